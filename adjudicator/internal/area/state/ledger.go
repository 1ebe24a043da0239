package state

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Ledger lists the position, less the modules' state. Each zone has an entry, and one more
// for each power in it: "Poland", "Germany in Poland". What a turn has used up is apart,
// under "moves in Poland", so that it does not spoil orders filed ahead.
func Ledger(p *Position) []rules.Entry {
	entries := []rules.Entry{turnEntry(p)}
	for _, pw := range p.Scenario.Economies {
		entries = append(entries, powerEntry(p, pw))
	}
	for z := range p.Scenario.Board.Zones {
		entries = append(entries, zoneEntries(p, z)...)
	}
	for _, s := range p.Scenario.Switches {
		entries = append(entries, rules.Entry{Subject: "switch " + s.Name, State: lo.Ternary(p.IsOn(s), "on", "off")})
	}
	for a, b := range p.Scenario.Pairs {
		if t := p.tie(a, b); t.is != nil {
			entries = append(entries, rules.Entry{Subject: a.Title + " and " + b.Title, State: prose.Commas(t.is.Name, lo.Ternary(t != p.Scenario.Opening.tie(a, b), fmt.Sprint("since round ", t.since), ""))})
		}
	}
	return entries
}

func turnEntry(p *Position) rules.Entry {
	phase := "combat"
	if p.AfterDice {
		phase = "non-combat"
	}
	parts := []string{fmt.Sprintf("round %d", p.Round), p.Mover.Title, phase, p.Resumed}
	if p.End != nil {
		parts = append(parts, "game over")
	}
	return rules.Entry{Subject: "turn", State: prose.Commas(parts...)}
}

func powerEntry(p *Position, pw *Power) rules.Entry {
	s, war := p.PowerStates[pw.Index], "at peace"
	if p.AtWar(pw) {
		war = "at war"
	}
	parts := []string{p.Scenario.Cash(s.Money), war}
	if s.Attacked {
		parts = append(parts, "attacked")
	}
	if s.Bought {
		parts = append(parts, "has bought")
	}
	for _, l := range s.reserve {
		parts = append(parts, l.String()+" to place")
	}
	parts = append(parts, p.Scenario.TechnologiesIn(s.Known)...)
	for _, name := range p.Scenario.TechnologiesIn(s.Awaited) {
		parts = append(parts, name+" next turn")
	}
	return rules.Entry{Subject: "power " + pw.Title, State: prose.Commas(parts...)}
}

// ForceSubject is the subject of the entry for a power's units in a zone.
func ForceSubject(pw *Power, zone string) string { return pw.Title + " in " + zone }

// Lists reports whether the entry for a power's units, if there is one, has exactly a lot.
func Lists(force *rules.Entry, l Lot) bool {
	return force != nil && slices.Contains(strings.Split(force.State, ", "), l.String())
}

// OwnerIn returns the title of the owner in a territory's own entry.
func OwnerIn(territory *rules.Entry) string {
	title, _, _ := strings.Cut(territory.State, ", ")
	return title
}

func zoneEntries(p *Position, z Zone) []rules.Entry {
	name, g := p.Scenario.Board.Name(z), p.Territories[z]
	about := "sea"
	if g.Owner != nil {
		about = prose.Commas(g.Owner.Title, fmt.Sprintf("value %d", g.Value), prose.IfAny(int(g.Damage), "damage"), lo.Ternary(g.Owner.ClosedSkies && g.attacked, "attacked", ""))
	}
	var present []string
	var entries []rules.Entry
	for _, pw := range p.Scenario.Owners {
		if own := p.UnitsOf(pw, z); len(own) > 0 {
			holds := lo.Map(lo.Filter(own, func(u Unit, _ int) bool { return len(p.Cargo(z, u)) > 0 }), func(u Unit, _ int) string { return "one with " + NameForces(p.Cargo(z, u)) })
			for _, u := range lo.Filter(own, func(u Unit, _ int) bool { return u.damage > 0 }) {
				holds = append(holds, fmt.Sprintf("%s with %d damage", u.Type.Name, u.damage))
			}
			slices.Sort(holds)
			present = append(present, "units of "+pw.Title)
			entries = append(entries, rules.Entry{Subject: ForceSubject(pw, name), Place: name, State: prose.Commas(append(lo.Map(LotsOf(own), func(l Lot, _ int) string { return l.String() }), holds...)...)})
		}
	}
	entries = slices.Insert(entries, 0, rules.Entry{Subject: name, Place: name, State: prose.Commas(about, cmp.Or(prose.Commas(present...), "empty"))})
	used := turnStates(p, z)
	if g.Taken {
		used = append(used, "taken")
	}
	if g.ceded {
		used = append(used, "taken over")
	}
	if used := prose.Commas(append(used, prose.IfAny(int(g.Built), "built"))...); used != "" {
		entries = append(entries, rules.Entry{Subject: "moves in " + name, State: used})
	}
	return entries
}

// turnStates says what the turn has taken out of a zone's units, alike ones together.
func turnStates(p *Position, z Zone) []string {
	alike := map[string][]Unit{}
	for _, u := range p.Units(z, func(u Unit) bool { return u.TurnState != NewTurnState() }) {
		how := turnStateText(p, u)
		alike[how] = append(alike[how], u)
	}
	var parts []string
	for how, units := range alike {
		parts = append(parts, lo.Map(LotsOf(units), func(l Lot, _ int) string { return l.String() + " (" + how + ")" })...)
	}
	slices.Sort(parts)
	return parts
}

func turnStateText(p *Position, u Unit) string {
	parts := []string{prose.Count(u.MovesLeft(), "move") + " left"}
	if u.Fought {
		parts = append(parts, "fought")
	}
	if u.Boarded {
		parts = append(parts, "boarded")
	}
	if u.Fresh {
		parts = append(parts, "new")
	}
	parts = append(parts, string(u.Mission), prose.IfAny(u.ferried, "ferried"))
	if u.Beach != Nowhere {
		parts = append(parts, "for "+p.Scenario.Board.Name(u.Beach))
	}
	return prose.Join("; ", parts...)
}
