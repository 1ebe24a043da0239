package hex

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// paraphrase puts the right verb in front of an order that is written without it,
// such as "Bomb Riga with 1 KG". Any other line comes back as it is.
func (r reader) paraphrase(words phrase.Words) phrase.Words {
	head, rest := strings.ToLower(words[0]), words[1:]
	places := func() bool { _, err := phrase.List(rest.Trim(toWords...), r.findHex); return err == nil }
	train := slices.IndexFunc(rest, func(word string) bool { return phrase.Among(word, "by") })
	var order phrase.Words
	switch job := taskWords[head]; {
	case phrase.Among(head, "move", "send") && train >= 0 && train+1 < len(rest) && phrase.Among(rest[train+1], "rail", "train"):
		order = slices.Concat(phrase.Words{"RAIL"}, rest[:train], rest[train+2:])
	case job != "" && job != airlift && (r.mentionsAircraft(rest) || places()):
		order = slices.Concat(phrase.Words{"FLY"}, words)
	case head == "fortify" && places():
		order = slices.Concat(phrase.Words{"BUILD", string(fort)}, rest)
	case head == "airlift" && places():
		order = slices.Concat(phrase.Words{"SUPPLY"}, rest, phrase.Words{"by", "air"})
	case head == "no" && phrase.Among(rest.String(), "exploit", "exploits", "exploitation"):
		order = phrase.Words{"EXPLOIT", "none"}
	}
	return lists.Either(order != nil && r.verb(order[0]) != nil, order, words)
}

// aircraft finds one of the side's air units by its whole name.
func (r reader) aircraft(typed string) (*aircraft, bool) {
	if air := moduleOf[*airForce](r.position); air != nil {
		return air.names[r.side.id].Exact(typed)
	}
	return nil, false
}

func (r reader) mentionsAircraft(ph phrase.Words) bool {
	return ph.Mentions(func(name string) bool { _, ok := r.aircraft(name); return ok })
}

// addressesGroup reports whether a line is a group's name and a few words with
// a place among them. A mere mention will not do, since "north" names a group.
func (r reader) addressesGroup(words phrase.Words) bool {
	const longestName, longestRest = 3, 4 // words
	for i := max(1, len(words)-longestRest); i <= min(longestName, len(words)); i++ {
		if r.side.group(words[:i].String()) != nil && words[i:].Mentions(r.resemblesName) {
			return true
		}
	}
	return false
}

// mistaken explains a name that is no ground unit of the side, if it can tell what was meant.
func (r reader) mistaken(typed string) error {
	if theirs, ok := r.side.enemy.names.Exact(typed); ok {
		return rules.Refuse("", "%s belongs to %s. You can order only your own units.", theirs.name, theirs.side.name)
	}
	if a, ok := r.aircraft(typed); ok {
		return rules.Refuse("", "%s is an air unit, and needs a line of its own: FLY %[1]s support place, or bomb, or transfer. With none it stays at its base.", a.name)
	}
	const slips = 2
	words := syntax.FoldedWords(typed)
	near := lists.Only(r.side.groups, func(g *group) bool {
		return len(words) > 0 && (syntax.Distance(phrase.Fold(words), g.keys[0]) <= slips || slices.Contains(g.keys, lists.Last(words)))
	})
	if len(near) > 0 {
		return rules.Refuse("", "There is no group called %s. Did you mean %s?", prose.Quote(typed), prose.Or(lists.Each(near, func(g *group) string { return g.name })))
	}
	return nil
}
