package sentence

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/syntax"
)

// The actions of an [Edit], besides Move and Put.
const (
	Add    Action = "ADD"
	Remove Action = "REMOVE"
	Set    Action = "SET"
	// Own gives a place to a side.
	Own Action = "OWN"

	// These become one of those above, by what they are said of.
	give    Action = "GIVE"
	destroy Action = "DESTROY"
	lower   Action = "LOWER"
	owner   Action = "OWNER"
)

// gone is the state of a unit that is out of the game. An [Edit] has it as Remove.
const gone Manner = "gone"

// The words that turn a setting into a sum.
const (
	more Manner = "more"
	less Manner = "less"
)

var editVerbs = map[Action]string{
	Add:     `add, add back, gain, get, receive, increase, raise, credit, refund, create, bring in, bring back, bring on, restore, revive, reinstate`,
	give:    `give, give back, grant, award, hand, hand over, hand back, cede, assign`,
	Remove:  `remove, lose, take away, take off, take out, clear, empty`,
	lower:   `deduct, subtract, reduce, lower, decrease, cut, dock`,
	destroy: `destroy, eliminate, kill, sink, delete, disband, scuttle, shoot down, wipe out, get rid of`,
	Set:     `set, reset, make, change, correct, have, has, become, mark, flip, it's`,
	Own:     `own, belong, control, hold, held by, owned by, controlled by`,
	owner:   `owner, ownership`,
	Put:     `put, put back, place`,
}

// idleInEdits are the fillers that add nothing to an edit either. Others, such as
// "behind" and "this turn", could change its sense.
var idleInEdits = lo.Keyify(keys(`back, just, straight, directly, at once, immediately, together, too, as well, it, there, hex, zone,
	sea zone, area, territory, hms`))

// demonyms has what else the sides of these wars are called.
var demonyms = map[string]string{
	"germany": "german, germans", "japan": "japanese", "italy": "italian, italians", "france": "french", "china": "chinese",
	"uk": "british, britain", "usa": "american, americans", "ussr": "soviet, soviets, russian, russians",
	"soviet": "soviets, russian, russians, ussr", "axis": "german, germans, germany", "commonwealth": "british, britain, uk, allies, allied",
}

// AddSide enters what a side is called, in a gamemaster's lexicon. It comes after
// the places, of which one may have the same name.
func (l *Lexicon) AddSide(seat string, spellings ...string) {
	if l.sides == nil {
		l.sides = map[string]string{}
	}
	for _, spelling := range slices.Concat([]string{seat}, spellings) {
		l.addName(term{class: own, value: seat}, spelling)
		l.sides[syntax.Fold(spelling)] = seat
	}
}

// AddEditWords completes a gamemaster's lexicon, once it has all names and sides.
func (l *Lexicon) AddEditWords() {
	for _, seat := range slices.Sorted(slices.Values(lo.UniqValues(l.sides))) {
		l.AddSide(seat, lo.Reject(keys(demonyms[seat]), func(key string, _ int) bool { return l.sides[key] != "" })...)
	}
	verbs := map[string]term{}
	for action, list := range editVerbs {
		for phrase := range strings.SplitSeq(list, ",") {
			addVerb(verbs, phrase, term{class: verb, value: string(action)})
		}
	}
	l.AddManner(gone, "lost", "sunk", "destroyed", "eliminated", "removed", "dead", "gone", "off the map", "off the board", "from the map",
		"from the board", "from play", "from the game", "out of play", "out of the game")
	l.AddManner(more, "more", "extra", "additional", "further", "new", "up")
	l.AddManner(less, "less", "fewer", "minus", "down")
	l.add(term{class: from}, "away from")
	for key, t := range verbs {
		l.add(t, key)
	}
}

// AddStateVerb enters a verb that sets a state, as "repair" does.
func (l *Lexicon) AddStateVerb(state Manner, word string) {
	l.add(term{class: manner, value: string(state), everyday: true}, word)
}

// is reports whether the token is one of some manners.
func (t token) is(manners ...Manner) bool {
	return t.class == manner && slices.Contains(manners, Manner(t.value))
}

// sideOf returns the seat that a token can stand for, or "".
func (l *Lexicon) sideOf(t token) string {
	switch {
	case t.class == own:
		return t.value
	case t.class != place && t.class != kind:
		return ""
	case strings.ContainsAny(t.typed, "'’"):
		return l.sides[strings.TrimSuffix(t.key, "s")]
	}
	return l.sides[t.key]
}
