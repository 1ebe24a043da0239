package area

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Ledger lists the position, less the modules' state. Each zone has an entry, and one more for each
// power in it: "Poland", "Germany in Poland". What a turn has used up is apart,
// under "moves in Poland", so that it does not spoil orders filed ahead.
func (p *position) Ledger() []rules.Entry {
	turn := fmt.Sprintf("round %d, %s, %s", p.round, p.mover.title, lists.Either(p.afterDice, "non-combat", "combat"))
	entries := []rules.Entry{{Subject: "turn", State: joined(turn, p.Resumed, lists.Either(p.end == nil, "", "game over"))}}
	for _, pw := range p.powers {
		s := p.states[pw.id]
		parts := []string{p.cash(s.money), lists.Either(s.atPeace, "at peace", "at war"), lists.Either(s.attacked, "attacked", ""), lists.Either(s.bought, "has bought", "")}
		parts = append(parts, lists.Each(s.reserve, func(l lot) string { return l.String() + " to place" })...)
		parts = slices.Concat(parts, technologiesIn(s.known), lists.Each(technologiesIn(s.awaited), func(name string) string { return name + " next turn" }))
		entries = append(entries, rules.Entry{Subject: "power " + pw.title, State: joined(parts...)})
	}
	for z := range p.everywhere {
		entries = append(entries, p.zoneEntries(z)...)
	}
	return entries
}

// joined joins the parts of an entry's state that are not empty.
func joined(parts ...string) string { return prose.Join(", ", parts...) }

func counted(n int, what string) string {
	return lists.Either(n == 0, "", fmt.Sprintf("%d %s", n, what))
}

func (p *position) zoneEntries(z zone) []rules.Entry {
	name, g := p.name(z), p.grounds[z]
	about := "sea"
	if g.owner != nil {
		about = joined(g.owner.title, fmt.Sprintf("value %d", g.value), counted(int(g.damage), "damage"))
	}
	var present []string
	var entries []rules.Entry
	for _, pw := range append(slices.Clone(p.powers), p.neutral) {
		if own := p.own(pw, z); own != nil {
			holds := lists.Each(lists.Only(own, func(u unit) bool { return len(p.cargo(z, u)) > 0 }), func(u unit) string { return "one with " + forces(p.cargo(z, u)) })
			slices.Sort(holds)
			present = append(present, "units of "+pw.title)
			entries = append(entries, rules.Entry{Subject: pw.title + " in " + name, Place: name, State: joined(append(lists.Each(lots(own), lot.String), holds...)...)})
		}
	}
	entries = slices.Insert(entries, 0, rules.Entry{Subject: name, Place: name, State: joined(about, lists.Either(present == nil, "empty", joined(present...)))})
	used := p.exertions(z)
	if used := joined(append(used, lists.Either(g.taken, "taken", ""), counted(int(g.built), "built"))...); used != "" {
		entries = append(entries, rules.Entry{Subject: "moves in " + name, State: used})
	}
	return entries
}

// exertions says what the turn has taken out of a zone's units, alike ones together.
func (p *position) exertions(z zone) []string {
	alike := map[string][]unit{}
	for _, u := range p.units(z, func(u unit) bool { return u.exertion != rested }) {
		how := prose.Join("; ", prose.Count(u.left(), "move")+" left", lists.Either(u.fought, "fought", ""), lists.Either(u.boarded, "boarded", ""),
			lists.Either(u.fresh, "new", ""), string(u.mission), counted(u.ferried, "ferried"), lists.Either(u.beach == nowhere, "", "for "+p.nameIfAny(u.beach)))
		alike[how] = append(alike[how], u)
	}
	var parts []string
	for how, units := range alike {
		parts = append(parts, lists.Each(lots(units), func(l lot) string { return l.String() + " (" + how + ")" })...)
	}
	slices.Sort(parts)
	return parts
}
