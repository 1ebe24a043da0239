package area

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Ledger lists the position, less the modules' state. Each zone has an entry, and one more
// for each power in it: "Poland", "Germany in Poland". What a turn has used up is apart,
// under "moves in Poland", so that it does not spoil orders filed ahead.
func (p *position) Ledger() []rules.Entry {
	entries := []rules.Entry{p.turnEntry()}
	for _, pw := range p.powers {
		entries = append(entries, p.powerEntry(pw))
	}
	for z := range p.everywhere {
		entries = append(entries, p.zoneEntries(z)...)
	}
	return entries
}

func (p *position) turnEntry() rules.Entry {
	phase := "combat"
	if p.afterDice {
		phase = "non-combat"
	}
	parts := []string{fmt.Sprintf("round %d", p.round), p.mover.title, phase, p.Resumed}
	if p.end != nil {
		parts = append(parts, "game over")
	}
	return rules.Entry{Subject: "turn", State: joined(parts...)}
}

func (p *position) powerEntry(pw *power) rules.Entry {
	s, war := p.states[pw.id], "at peace"
	if p.atWar(pw) {
		war = "at war"
	}
	parts := []string{p.cash(s.money), war}
	if s.attacked {
		parts = append(parts, "attacked")
	}
	if s.bought {
		parts = append(parts, "has bought")
	}
	for _, l := range s.reserve {
		parts = append(parts, l.String()+" to place")
	}
	parts = append(parts, technologiesIn(s.known)...)
	for _, name := range technologiesIn(s.awaited) {
		parts = append(parts, name+" next turn")
	}
	return rules.Entry{Subject: "power " + pw.title, State: joined(parts...)}
}

// joined joins the parts of an entry's state that are not empty.
func joined(parts ...string) string { return prose.Join(", ", parts...) }

func counted(n int, what string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%d %s", n, what)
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
		if own := p.own(pw, z); len(own) > 0 {
			holds := lo.Map(lo.Filter(own, func(u unit, _ int) bool { return len(p.cargo(z, u)) > 0 }), func(u unit, _ int) string { return "one with " + forces(p.cargo(z, u)) })
			slices.Sort(holds)
			present = append(present, "units of "+pw.title)
			entries = append(entries, rules.Entry{Subject: pw.title + " in " + name, Place: name, State: joined(append(lo.Map(lots(own), func(l lot, _ int) string { return l.String() }), holds...)...)})
		}
	}
	entries = slices.Insert(entries, 0, rules.Entry{Subject: name, Place: name, State: joined(about, cmp.Or(joined(present...), "empty"))})
	used := p.exertions(z)
	if g.taken {
		used = append(used, "taken")
	}
	if used := joined(append(used, counted(int(g.built), "built"))...); used != "" {
		entries = append(entries, rules.Entry{Subject: "moves in " + name, State: used})
	}
	return entries
}

// exertions says what the turn has taken out of a zone's units, alike ones together.
func (p *position) exertions(z zone) []string {
	alike := map[string][]unit{}
	for _, u := range p.units(z, func(u unit) bool { return u.exertion != Rested() }) {
		how := p.turnStateText(u)
		alike[how] = append(alike[how], u)
	}
	var parts []string
	for how, units := range alike {
		parts = append(parts, lo.Map(lots(units), func(l lot, _ int) string { return l.String() + " (" + how + ")" })...)
	}
	slices.Sort(parts)
	return parts
}

func (p *position) turnStateText(u unit) string {
	parts := []string{prose.Count(u.left(), "move") + " left"}
	if u.fought {
		parts = append(parts, "fought")
	}
	if u.boarded {
		parts = append(parts, "boarded")
	}
	if u.fresh {
		parts = append(parts, "new")
	}
	parts = append(parts, string(u.mission), counted(u.ferried, "ferried"))
	if u.beach != nowhere {
		parts = append(parts, "for "+p.name(u.beach))
	}
	return prose.Join("; ", parts...)
}
