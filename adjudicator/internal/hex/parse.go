package hex

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// command is the meaning of one order.
type command interface {
	order(*scenario) rules.Order
}

// verb is one kind of order, and how to read the words after it.
type verb struct {
	rules.Verb
	read func(reader, phrase.Words) ([]command, error)
	// link joins the words after the verb to the units, where the units were
	// written first and the verb's own form has them last.
	link string
}

// reader finds the names in one side's orders.
type reader struct {
	*position
	side *side
}

var (
	toWords   = []string{"to", "toward", "towards", "into", "at", "on", "onto", "for", "in"}
	viaWords  = []string{"via", "through", "thru"}
	fromWords = []string{"from"}
	withWords = []string{"with", "using", "by"}
)

// Parse implements rules.Position.
func (p *position) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	s := p.seated(seat)
	if s == nil {
		return nil, rules.RefuseUnseated()
	}
	commands, err := p.read(s, line)
	if err != nil {
		return nil, err
	}
	return lists.Each(commands, func(c command) rules.Order { return c.order(p.scenario) }), nil
}

func (p *position) read(s *side, line string) ([]command, error) {
	r := reader{p, s}
	words := phrase.Split(line).Trim("please")
	if len(words) == 0 {
		return nil, rules.ErrNoOrder
	}
	if len(words) <= phrase.Longest {
		words = r.paraphrase(words)
	}
	v, rest := r.verb(words[0]), words[1:]
	if len(words) > phrase.Longest {
		return nil, lists.Either[error](v == nil, rules.ErrNoOrder, rules.Refuse("", "The line is too long. Write one order to a line."))
	}
	if v == nil && moduleOf[*airForce](p).leads(s, words) {
		v, rest = r.verb("FLY"), slices.DeleteFunc(words, func(word string) bool { return phrase.Among(word, "fly", "flies") })
	}
	if v == nil {
		if v, rest = r.unitsFirst(words); v == nil {
			return nil, r.verbless(words)
		}
	}
	commands, err := v.read(r, rest)
	if err != nil && !r.meant(v, rest) {
		return nil, rules.ErrNoOrder
	}
	return commands, err
}

// verb finds a verb by any of its words, also as in "moves" and "marches".
func (r reader) verb(word string) *verb {
	word = strings.ToUpper(word)
	forms := []string{word, strings.TrimSuffix(word, "S"), strings.TrimSuffix(word, "ES")}
	for i, v := range r.book.verbs {
		if slices.ContainsFunc(forms, v.Called) {
			return &r.book.verbs[i]
		}
	}
	return nil
}

// unitsFirst rearranges "11 Regt attacks Jitra" or "11 Regt to Jitra".
func (r reader) unitsFirst(words phrase.Words) (*verb, phrase.Words) {
	i := slices.IndexFunc(words, func(word string) bool { return r.verb(word) != nil })
	if i < 0 {
		subject, _, found := words.Cut("to", "toward", "towards")
		if !found || !r.startsWithUnit(subject) {
			return nil, nil
		}
		return r.verb(lists.Either(phrase.Among(words[len(subject)], "to"), "MOVE", "MARCH")), words
	}
	subject, v, rest := words[:i].Trim("will", "to"), r.verb(words[i]), words[i+1:]
	switch {
	case !r.startsWithUnit(subject):
		return nil, nil
	case v.link == "":
		return v, slices.Concat(subject, rest)
	default:
		return v, slices.Concat(phrase.Words{v.link}, subject, phrase.Words{"at"}, rest)
	}
}

func (r reader) startsWithUnit(subject phrase.Words) bool {
	subject, _, _ = subject.Cut(fromWords...)
	items := subject.Items()
	if len(items) == 0 {
		return false
	}
	_, exact := r.side.names.Exact(items[0].String())
	return exact || phrase.Numeric(items[0][0]) || r.side.group(items[0].String()) != nil
}

// verbless judges a line with no verb. One that names the side's own unit is
// probably an order, and ignoring it could cost the player a turn.
func (r reader) verbless(words phrase.Words) error {
	named := words.Mentions(func(name string) bool { _, ok := r.side.names.Exact(name); return ok })
	if who, where, cut := words.Cut(toWords[:3]...); cut && !named { // "Tank to Singora"
		_, err := r.destination(where)
		named = err == nil && slices.ContainsFunc(r.side.units, func(u *unit) bool { return phrase.Among(lists.Last(phrase.Split(u.name)), who...) })
	}
	if !named && !r.mentionsAircraft(words) && !r.addressesGroup(words) {
		return rules.ErrNoOrder
	}
	verbs := lists.Each(r.book.verbs, func(v verb) string { return v.Word })
	return rules.Refuse("", "This names one of your units, but is not an order. Begin it with %s, or with # if it is a remark.",
		prose.Or(verbs))
}

// meant tells a mistyped order from chat that happens to begin with a verb.
func (r reader) meant(v *verb, rest phrase.Words) bool {
	if rest.Mentions(r.resemblesName) || r.mentionsAircraft(rest) {
		return true
	}
	if phrase.Among(v.Word, "BUILD", "DEMOLISH", "REPLACE") && phrase.Among(rest.Trim("a", "an").String(), "fort", "airfield", "large airfield", "all", "everything") {
		return true
	}
	if v.Word == "CHOOSE" {
		return len(rest) == 1 && strings.Contains(rest[0], "-")
	}
	if _, err := phrase.List(rest, r.side.names.Find); err == nil && slices.ContainsFunc(rest, phrase.Numeric) {
		return true
	}
	before, after, shaped := rest.Cut(slices.Concat(toWords[:3], withWords[:1])...)
	numbered := func(ph phrase.Words) bool { return len(ph) > 0 && phrase.Numeric(ph[0]) }
	return shaped && (numbered(before) || numbered(after))
}

// resemblesName allows a slip for every five letters, so that short words of
// ordinary English do not pass for towns.
func (r reader) resemblesName(folded string) bool {
	if _, ok := r.names.Exact(folded); ok || len(folded) == 4 && onMap(r.decode(folded)) {
		return true
	}
	slips := min(len(folded)/5, 2)
	return slices.ContainsFunc(r.landmarks, func(name string) bool {
		return max(len(name)-len(folded), len(folded)-len(name)) <= slips && syntax.Distance(folded, name) <= slips
	})
}

func (r reader) unit(typed string) (*unit, error) {
	u, err := r.side.names.Find(typed)
	if err != nil {
		return nil, cmp.Or(r.mistaken(typed), err)
	}
	return u, nil
}

func (r reader) units(ph phrase.Words) ([]*unit, error) {
	groups, ph := r.side.groupsIn(ph)
	var units []*unit
	var err error
	if groups == nil || len(ph) > 0 {
		units, err = phrase.List(ph, r.unit)
	}
	for _, g := range groups {
		units = append(units, lists.Only(g.units, func(u *unit) bool { return onMap(r.at(u)) })...)
	}
	if err == nil && units == nil {
		err = rules.Refuse("", "%s has no unit on the map.", groups[0].name)
	}
	return lists.Distinct(units), err
}
