package seabox

import (
	"errors"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// command is the meaning of one order.
type command interface {
	order() rules.Order
	stage() stage
	// plan judges it and, unless it is refused, enters it in the impulse.
	plan(*impulse, *filed) *rules.Refusal
}

// verb is one kind of order, and how to read what follows it.
type verb struct {
	rules.Verb
	read func(reader, *clauses) ([]command, error)
}

// reader finds the names in one side's orders.
type reader struct {
	*position
	side *side
}

// Parse implements rules.Position.
func (p *position) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	s := p.seated(seat)
	if s == nil {
		return nil, rules.RefuseUnseated()
	}
	commands, err := syntax.Read(line, reader{p, s}.read)
	return lists.Each(commands, command.order), err
}

func (r reader) read(line string) ([]command, error) {
	words := tokens(clipped(line))
	if len(words) > 0 && is(words[0], "please") {
		words = words[1:]
	}
	if len(words) > 1 && is(words[0], "port", "ground", "shore") && r.verb(words[1]) != nil {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil, rules.ErrNoOrder
	}
	v := r.verb(words[0])
	if v == nil {
		return nil, r.verbless(words)
	}
	if len(line) > longestLine {
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	c := sortWords(words[1:])
	commands, err := v.read(r, &c)
	if err == nil {
		return commands, nil
	}
	if shouted := words[0] == strings.ToUpper(words[0]); !shouted && !r.namesSomething(&c) {
		return nil, rules.ErrNoOrder
	}
	refusal := rules.AsRefusal(err)
	if refusal.Rule != "" || strings.HasSuffix(refusal.Text, "?") {
		return nil, refusal
	}
	return nil, rules.Refuse("", "%s The order is written like %s.", refusal.Text, v.Examples[0])
}

func (r reader) verb(word string) *verb {
	return syntax.FindVerb(r.verbs, word)
}

// namesSomething tells a mistyped order from chat that begins with a verb: one
// of its items is the name of something, or a slip away from one.
func (r reader) namesSomething(c *clauses) bool {
	const mostTried = 6 // each is compared with every name
	for which := range parts {
		if items := c.items(which); slices.ContainsFunc(items[:min(len(items), mostTried)], r.resemblesName) {
			return true
		}
	}
	return false
}

func (r reader) resemblesName(item string) bool {
	_, convoys := convoyItem(item)
	_, noUnit := r.unitNames.Find(item)
	_, noPlace := r.placeNames.Find(item)
	if _, alias := r.unitNames.Exact(strings.Fields(item)[0]); convoys || alias || noUnit == nil || noPlace == nil {
		return true
	}
	typed := strings.Join(syntax.FoldedWords(item), " ")
	return slices.ContainsFunc(slices.Concat(names(r.units), placeNames(r.places)), func(name string) bool {
		name = strings.Join(syntax.FoldedWords(name), " ")
		return strings.HasPrefix(typed+" ", name+" ") || len(name) > 4 && len(typed) < 2*len(name) && syntax.Distance(typed, name) <= 1
	})
}

// verbless refuses "Hood to Faroes Gap" and "Then sail Hood to Faroes Gap",
// which are hardly chat.
func (r reader) verbless(words []string) error {
	if i := slices.IndexFunc(words, func(w string) bool { return r.verb(w) != nil }); i > 0 && r.leadsIn(words[:i]) {
		v, c := r.verb(words[i]), sortWords(words[i+1:])
		if _, err := v.read(r, &c); err == nil {
			return rules.Refuse("", "Begin the order with its verb, as in %s.", v.Examples[0])
		}
	}
	c := sortWords(slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		return is(w, "sail", "sails", "fly", "flies", "move", "moves")
	}))
	_, _, noUnits := r.force(c.items(subject))
	to, noPlace := r.place(&c, target)
	if errors.Join(noUnits, noPlace) != nil || to == nil && c[escortPart] == nil {
		return rules.ErrNoOrder
	}
	return rules.Refuse("", "Begin the order with its verb, such as SAIL for ships or FLY for aircraft.")
}

// leadsIn reports whether the words before a verb leave it a command: they are
// units, or say nothing. "Lucky search in Biscay" is chat.
func (r reader) leadsIn(words []string) bool {
	c := sortWords(slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		return is(w, "i", "i'll", "i’ll", "will", "then", "now", "also", "first", "next", "finally", "ok")
	}))
	_, _, err := r.force(c.items(subject))
	return err == nil || c.text(subject) == ""
}

func coreVerbs() []verb {
	return []verb{
		{rules.Verb{
			Word: "SAIL", Synonyms: []string{"MOVE", "SEND", "RETURN"},
			Help: "Sends ships or convoy points to a sea area or a port. With no box named, a ship takes the highest that it can reach.",
			Examples: []string{
				"SAIL 2 Flotilla to Faroes Gap box 3", "SAIL 13 convoy from Liverpool to Faroes Gap", "SAIL Hood to Halifax", "SAIL Hood home",
			},
		}, reader.readMove},
		{rules.Verb{
			Word: "FLY", Synonyms: []string{"PATROL"}, Help: "Sends aircraft from their base to a box of a sea area.",
			Examples: []string{"FLY 120 Squadron to North Atlantic box 2"},
		}, reader.readMove},
		{rules.Verb{
			Word: "REBASE", Synonyms: []string{"TRANSFER"}, Help: "Moves aircraft to another port, or carrier planes to a carrier.",
			Examples: []string{"REBASE 810 Squadron to Furious", "REBASE 120 Squadron to Reykjavik"},
		}, reader.readRebase},
		{rules.Verb{
			Word: "SEARCH", Synonyms: []string{"HUNT"},
			Help:     "Starts a combat after all your moves, and turns the units named face down. With none named, the judge turns as few as give the best roll.",
			Examples: []string{"SEARCH Faroes Gap with 2 Flotilla, 7 Flotilla", "SEARCH North Atlantic"},
		}, reader.readSearch},
		bombardment.verb("Shells an enemy port from an area on it, which costs the enemy points.", "BOMBARD Brest with Hood", "BOMBARDMENT", "SHELL"),
		groundStrike.verb("Makes a ground strike on the aircraft at an enemy port.", "STRIKE Bordeaux with 810 Squadron"),
		portAttack.verb("Makes a port attack by air on the ships in an enemy port. PORT ATTACK works too.", "ATTACK Brest with 810 Squadron", "RAID", "PORT-ATTACK"),
		{rules.Verb{
			Word: "REPAIR", Synonyms: []string{"REFIT"}, Help: "Pays to mend a damaged unit, which is ready next turn.", Examples: []string{"REPAIR Hood"},
		}, reader.readRepair},
		{rules.Verb{
			Word: "BUILD", Synonyms: []string{"BUY", "REBUILD"}, Help: "Pays for convoy points, a new unit, or a lost one that can be replaced.",
			Examples: []string{"BUILD 5 convoy at Halifax", "BUILD Audacity"},
		}, reader.readBuild},
	}
}
