package hex

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/kernel"
	"umpire/internal/lists"
)

// command is the meaning of one order.
type command interface {
	order(*scenario) kernel.Order
}

// verb is one kind of order, and how to read the words after it.
type verb struct {
	kernel.Verb
	read func(reader, phrase) ([]command, error)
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

// Parse implements kernel.Referee.
func (p *position) Parse(seat kernel.Seat, line string) ([]kernel.Order, error) {
	s := p.seated(seat)
	if s == nil {
		return nil, kernel.Unseated()
	}
	commands, err := p.read(s, line)
	if err != nil {
		return nil, err
	}
	return lists.Each(commands, func(c command) kernel.Order { return c.order(p.scenario) }), nil
}

func (p *position) read(s *side, line string) ([]command, error) {
	r := reader{p, s}
	words := split(line).trim("please")
	if len(words) == 0 {
		return nil, kernel.ErrNoOrder
	}
	if len(words) <= longestPhrase {
		words = r.paraphrase(words)
	}
	v, rest := r.verb(words[0]), words[1:]
	if len(words) > longestPhrase {
		return nil, lists.Either[error](v == nil, kernel.ErrNoOrder, kernel.Refuse("", "The line is too long. Write one order to a line."))
	}
	if v == nil && moduleOf[*airForce](p).leads(s, words) {
		v, rest = r.verb("FLY"), slices.DeleteFunc(words, func(word string) bool { return among(word, "fly", "flies") })
	}
	if v == nil {
		if v, rest = r.unitsFirst(words); v == nil {
			return nil, r.verbless(words)
		}
	}
	commands, err := v.read(r, rest)
	if err != nil && !r.meant(v, rest) {
		return nil, kernel.ErrNoOrder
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
func (r reader) unitsFirst(words phrase) (*verb, phrase) {
	i := slices.IndexFunc(words, func(word string) bool { return r.verb(word) != nil })
	if i < 0 {
		subject, _, found := words.cut("to", "toward", "towards")
		if !found || !r.startsWithUnit(subject) {
			return nil, nil
		}
		return r.verb(lists.Either(among(words[len(subject)], "to"), "MOVE", "MARCH")), words
	}
	subject, v, rest := words[:i].trim("will", "to"), r.verb(words[i]), words[i+1:]
	switch {
	case !r.startsWithUnit(subject):
		return nil, nil
	case v.link == "":
		return v, slices.Concat(subject, rest)
	default:
		return v, slices.Concat(phrase{v.link}, subject, phrase{"at"}, rest)
	}
}

func (r reader) startsWithUnit(subject phrase) bool {
	subject, _, _ = subject.cut(fromWords...)
	items := subject.items()
	if len(items) == 0 {
		return false
	}
	_, exact := r.side.names.Exact(items[0].String())
	return exact || numeric(items[0][0]) || r.side.group(items[0].String()) != nil
}

// verbless judges a line with no verb. One that names the side's own unit is
// probably an order, and ignoring it could cost the player a turn.
func (r reader) verbless(words phrase) error {
	named := words.mentions(func(name string) bool { _, ok := r.side.names.Exact(name); return ok })
	if who, where, cut := words.cut(toWords[:3]...); cut && !named { // "Tank to Singora"
		_, err := r.destination(where)
		named = err == nil && slices.ContainsFunc(r.side.units, func(u *unit) bool { return among(lists.Last(split(u.name)), who...) })
	}
	if !named && !r.mentionsAircraft(words) && !r.addressesGroup(words) {
		return kernel.ErrNoOrder
	}
	verbs := lists.Each(r.book.verbs, func(v verb) string { return v.Word })
	return kernel.Refuse("", "This names one of your units, but is not an order. Begin it with %s, or with # if it is a remark.",
		kernel.Or(verbs))
}

// meant tells a mistyped order from chat that happens to begin with a verb.
func (r reader) meant(v *verb, rest phrase) bool {
	if rest.mentions(r.resemblesName) || r.mentionsAircraft(rest) {
		return true
	}
	if among(v.Word, "BUILD", "DEMOLISH", "REPLACE") && among(rest.trim("a", "an").String(), "fort", "airfield", "large airfield", "all", "everything") {
		return true
	}
	if v.Word == "CHOOSE" {
		return len(rest) == 1 && strings.Contains(rest[0], "-")
	}
	if _, err := list(rest, r.side.names.Find); err == nil && slices.ContainsFunc(rest, numeric) {
		return true
	}
	before, after, shaped := rest.cut(slices.Concat(toWords[:3], withWords[:1])...)
	numbered := func(ph phrase) bool { return len(ph) > 0 && numeric(ph[0]) }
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
		return max(len(name)-len(folded), len(folded)-len(name)) <= slips && kernel.Distance(folded, name) <= slips
	})
}

func (r reader) unit(typed string) (*unit, error) {
	u, err := r.side.names.Find(typed)
	if err != nil {
		return nil, cmp.Or(r.mistaken(typed), err)
	}
	return u, nil
}

func (r reader) units(ph phrase) ([]*unit, error) {
	groups, ph := r.side.groupsIn(ph)
	var units []*unit
	var err error
	if groups == nil || len(ph) > 0 {
		units, err = list(ph, r.unit)
	}
	for _, g := range groups {
		units = append(units, lists.Only(g.units, func(u *unit) bool { return onMap(r.at(u)) })...)
	}
	if err == nil && units == nil {
		err = kernel.Refuse("", "%s has no unit on the map.", groups[0].name)
	}
	return lists.Distinct(units), err
}

// journey is what MOVE, MARCH and SAIL have in common.
type journey struct {
	// who is the words that name the units.
	who   phrase
	units []*unit
	to    place
	via   []place
}

// journey reads "units [from place] to place [via places]", or "place with units".
func (r reader) journey(ph phrase, example string) (j journey, err error) {
	c := ph.chained().clauses(toWords, viaWords, fromWords, withWords[:2])
	who, where := c[""], c["to"]
	if units, ok := c["with"]; ok {
		who, where = units, slices.Concat(who, where)
	}
	if j.who = who; len(where) == 0 {
		var ok bool
		if j.units, j.to, ok = divide(who, r.units, one(r.findPlace)); !ok {
			if _, err = r.units(who); err == nil || len(who) == 0 {
				err = kernel.Refuse("", "The order does not say who goes where. Write it like this: %s.", example)
			}
			return j, err
		}
	} else if j.units, err = r.units(who); err != nil {
		return j, err
	} else if j.to, err = r.destination(where); err != nil {
		return j, err
	}
	if from, ok := c["from"]; ok {
		if _, err = r.destination(from); err != nil {
			return j, err
		}
	}
	if via, ok := c["via"]; ok {
		j.via, err = list(via, r.findHex)
	}
	return j, err
}

// destination reads one place, also in the form that reports print: "Jitra (0405)".
func (s *scenario) destination(ph phrase) (place, error) {
	ph = ph.trim("hex")
	at, err := s.findPlace(ph.String())
	if err == nil {
		return at, nil
	}
	if places, listErr := list(ph, s.findPlace); listErr == nil {
		if places = lists.Distinct(places); len(places) == 1 {
			return places[0], nil
		}
		return nowhere, kernel.Refuse("", "%s names more than one place. Give one, and any on the way after \"via\".", kernel.Quote(ph.String()))
	}
	return nowhere, err
}
