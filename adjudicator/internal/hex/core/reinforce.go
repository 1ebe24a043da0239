package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// reinforce brings on the units that are due (HX-9).
func reinforce(t *Turn) {
	for _, u := range t.Side.Units {
		if !t.Pos.Expected(u) || u.Turn > t.Pos.Turn || u.NeedsOption != "" && !t.Options.On(u.NeedsOption) {
			continue
		}
		at := arrivalHex(t.Pos, u, u.Entry)
		if at == terrain.Nowhere && t.Side.DivertsArrivals {
			for _, source := range slices.SortedStableFunc(slices.Values(t.Side.SupplySources), terrain.NearerTo(u.Entry)) {
				at = cmp.Or(at, arrivalHex(t.Pos, u, source))
			}
		}
		if at == terrain.Nowhere {
			t.Rule(nil, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s could not arrive at %s, and waits a turn.", u.Name, t.Map.Name(u.Entry))})
			continue
		}
		t.Rule(nil, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s arrived at %s.", u.Name, t.Map.Label(at))},
			state.Placed{Unit: u.Name, At: t.Map.Code(at), Steps: len(u.Values)})
	}
}

// arrivalHex is a place of entry or, if that is full, a neighbour with
// room that is clear of the enemy's zones. It is nowhere while the enemy has the place.
func arrivalHex(p *state.Position, u *state.Unit, entry terrain.Place) terrain.Place {
	if p.Hostile(u.Side, entry) {
		return terrain.Nowhere
	}
	if p.Fits(u, entry) {
		return entry
	}
	f := p.Front(u.Side)
	for _, e := range p.Map.Exits(entry) {
		if e.Cost[u.Kind] != terrain.Barred && !p.Hostile(u.Side, e.To) && f.Open(e.To) && p.Fits(u, e.To) {
			return e.To
		}
	}
	return terrain.Nowhere
}

// AddOptionalUnits declares the gamemaster's options that bring a unit (EF-17).
func (r *Registry) AddOptionalUnits(s *state.Scenario) {
	optional := lo.Filter(s.Units, func(u *state.Unit, _ int) bool { return u.NeedsOption != "" })
	for _, units := range lo.PartitionBy(optional, func(u *state.Unit) string { return u.NeedsOption }) {
		name := units[0].NeedsOption
		arrivals := prose.And(lo.Map(units, func(u *state.Unit, _ int) string {
			return fmt.Sprintf("%s (%s, %s) arrives at %s in %s", u.Name, u.Kind, u.Values[0], s.Map.Name(u.Entry), s.Calendar.Month(u.Turn))
		}))
		r.AddOptions(rules.Switch(name, "off", arrivals+"."))
		r.AddRules(Rule("EF-17", "Optional units",
			fmt.Sprintf("With the option %s, %s. Without it, nothing comes.", name, arrivals),
			"The table of replacements has any special price of replacing it."))
	}
}
