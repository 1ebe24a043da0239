package politics

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
)

// roundsOfPeace is how long a stand-in builds up before it starts a war of its own.
const roundsOfPeace = 2

// declare starts the wars that a stand-in wants. It leaves minors alone, since an attack on one can turn the rest against it.
func (cfg *config) declare(s *standin.Planner) {
	pw := s.Turn.Power
	for _, c := range cfg.commands(s.Turn) {
		d, declares := c.(declaration)
		if !declares {
			continue
		}
		if p, target := s.Turn.Pos, d.targets[0]; p.Scenario.Seated(target) && target.Side != pw.Side && !p.Enemies(pw, target) && cfg.wantsWar(s, target) {
			s.Try(d)
		}
	}
}

// wantsWar has a power join its side's war as soon as the scenario stops holding it back. A war that it could have
// had from the start waits until it is ready. The side that moves first must attack to win; the other needs the upper hand.
func (cfg *config) wantsWar(s *standin.Planner, target *state.Power) bool {
	p, pw := s.Turn.Pos, s.Turn.Power
	fought := slices.ContainsFunc(p.Scenario.Powers, func(ally *state.Power) bool { return ally.Side == pw.Side && p.Enemies(ally, target) })
	wasFree := slices.ContainsFunc(cfg.offered(p.Scenario.Opening, pw), func(a *action) bool { return slices.Contains(a.enemies(p), target) })
	switch {
	case fought && !wasFree:
		return true
	case p.Round <= roundsOfPeace:
		return false
	case pw.Side == p.Scenario.Sides[0]:
		return poised(s, pw, target) > 0
	}
	return poised(s, pw, target) > poised(s, target, pw)
}

// poised is the strength of a power's units within two steps of another's land or units.
func poised(s *standin.Planner, pw, against *state.Power) float64 {
	p, board := s.Turn.Pos, s.Turn.Pos.Scenario.Board
	steps := board.Distances(state.AnyZone, board.ZonesWhere(func(z state.Zone) bool {
		return p.Owner(z) != nil && p.Owner(z).Leader() == against || len(p.UnitsOf(against, z)) > 0
	})...)
	near := board.ZonesWhere(func(z state.Zone) bool { return steps[z] <= 2 })
	return s.Strength(lo.FlatMap(near, func(z state.Zone, _ int) []state.Unit { return p.UnitsOf(pw, z) }), true)
}

// claim sends one unit into each neighbouring territory that a stand-in can take over.
func claim(s *standin.Planner) {
	board := s.Turn.Pos.Scenario.Board
	for z := range board.Zones {
		if !s.CanClaim(z) {
			continue
		}
		for _, from := range board.Neighbours(z) {
			troops := s.Idle(from, standin.IsTroop)
			if len(troops) > 0 && !board.IsSea(from) && s.Try(movement.Move{Lots: state.LotsOf(troops[:1]), From: from, To: z, Airfield: state.Nowhere}) {
				break
			}
		}
	}
}
