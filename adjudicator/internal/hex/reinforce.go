package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// expected reports whether a unit is still to come.
func (p *position) expected(u *unit) bool {
	piece := p.pieces[u.id]
	return piece.at == nowhere && piece.steps > 0 && (u.choice == nil || p.bought[u.choice.id])
}

// reinforce brings on the units that are due (HX-9).
func (t *turn) reinforce() {
	for _, u := range t.side.units {
		if !t.expected(u) || u.turn > t.turn || u.needs != "" && !t.options.On(u.needs) {
			continue
		}
		at := t.arrivalHex(u, u.entry)
		if at == nowhere && t.side.diverts {
			for _, source := range slices.SortedStableFunc(slices.Values(t.side.sources), t.nearer(u.entry)) {
				at = cmp.Or(at, t.arrivalHex(u, source))
			}
		}
		if at == nowhere {
			t.rule(nil, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s could not arrive at %s, and waits a turn.", u.name, t.name(u.entry))})
			continue
		}
		t.rule(nil, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s arrived at %s.", u.name, t.label(at))},
			placed{Unit: u.name, At: t.code(at), Steps: len(u.values)})
	}
}

// arrivalHex is a place of entry or, if that is full, a neighbour with
// room that is clear of the enemy's zones. It is nowhere while the enemy has the place.
func (p *position) arrivalHex(u *unit, entry place) place {
	friendly := func(at place) bool { return p.holder(at) != u.side.enemy && !p.occupies(u.side.enemy, at) }
	if !friendly(entry) {
		return nowhere
	}
	if p.fits(u, entry) {
		return entry
	}
	f := p.front(u.side)
	for _, e := range p.exits[entry] {
		if e.cost[u.kind] != barred && friendly(e.to) && f.open(e.to) && p.fits(u, e.to) {
			return e.to
		}
	}
	return nowhere
}

// optionalUnits declares the gamemaster's options that bring a unit (EF-17).
func (s *scenario) optionalUnits() (book rulebook) {
	optional := lists.Only(s.units, func(u *unit) bool { return u.needs != "" })
	for _, name := range lists.Distinct(lists.Each(optional, func(u *unit) string { return u.needs })) {
		arrivals := lists.Each(lists.Only(optional, func(u *unit) bool { return u.needs == name }), func(u *unit) string {
			return fmt.Sprintf("%s (%s, %s) arrives at %s in %s", u.name, kindNames[u.kind], u.values[0], s.name(u.entry), s.month(u.turn))
		})
		book.options = append(book.options, rules.Switch(name, "off", prose.And(arrivals)+"."))
		book.add(rulebook{rules: []rules.Rule{clause("EF-17", "Optional units",
			fmt.Sprintf("With the option %s, %s. Without it, nothing comes.", name, prose.And(arrivals)),
			"The table of replacements has any special price of replacing it.")}})
	}
	return book
}
