package income

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ConvoyTie makes a territory's income depend on transports.
type ConvoyTie struct {
	Territory state.Zone
	waters    []state.Zone
	// coast is the territory through which an inland one ships, or nowhere.
	coast state.Zone
}

// cutOff says why a territory pays its holder nothing, if it does not.
func cutOff(p *state.Position, t ConvoyTie) (rule, reason string) {
	holder := p.Owner(t.Territory)
	if t.coast != state.Nowhere && p.Owner(t.coast).Leader() != holder.Leader() {
		return "IN-4", p.Scenario.Board.Name(t.coast) + " is not held"
	}
	empty := lo.Filter(t.waters, func(z state.Zone, _ int) bool { return p.Transports(holder.Leader(), z) == 0 })
	if len(empty) == 0 {
		return "", ""
	}
	reason = "no transport in " + prose.Or(p.Scenario.Board.Names(empty))
	switch {
	case len(t.waters) > 1:
		return "IN-6", reason
	case t.coast != state.Nowhere:
		return "IN-4", reason
	}
	return "IN-3", reason
}

// tiesOf lists the convoys of a power and its treasuries, which its ships serve alike (TT-1).
func (m *State) tiesOf(p *state.Position, pw *state.Power) []ConvoyTie {
	return lo.Filter(m.Ties, func(t ConvoyTie, _ int) bool {
		return p.Owner(t.Territory).Leader() == pw.Leader() && p.Value(t.Territory) > 0
	})
}

func addIncome(p *state.Position, _ rules.Options, s *core.Statement) {
	m := state.Of[State](p)
	for _, t := range m.tiesOf(p, s.Power) {
		if rule, reason := cutOff(p, t); rule != "" && p.Owner(t.Territory) == s.Power {
			s.Add(rule, fmt.Sprintf("%s cut off, %s", p.Scenario.Board.Name(t.Territory), reason), -p.Value(t.Territory), "territory cut off")
		}
	}
	if penalties := m.penalties[s.Power.Index]; s.Round <= len(penalties) && penalties[s.Round-1] > 0 {
		s.Add("IN-1", fmt.Sprintf("production penalty of round %d", s.Round), -penalties[s.Round-1])
	}
	if m.usesManpower(s.Power) {
		s.Mention("IN-2", fmt.Sprintf("manpower: %d more", m.recruits(p, s.Power)))
	}
}

func transportsNeeded(p *state.Position, pw *state.Power, z state.Zone) int {
	return min(1, lo.CountBy(state.Of[State](p).tiesOf(p, pw), func(t ConvoyTie) bool { return slices.Contains(t.waters, z) }))
}

// convoyZones lists the convoy zones that a power needs, and what rests on each.
func (m *State) convoyZones(p *state.Position, pw *state.Power) (zones []state.Zone, worth map[state.Zone]int) {
	worth = map[state.Zone]int{}
	for _, t := range m.tiesOf(p, pw) {
		for _, z := range t.waters {
			zones, worth[z] = lists.AppendUnique(zones, z), worth[z]+p.Value(t.Territory)
		}
	}
	return zones, worth
}
