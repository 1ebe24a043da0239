package paratroops

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/area/state"
)

// translate makes a DROP of a post's move. TripleA gives jumps from a base a step of their own,
// and lists troops that are flown with their aircraft.
func (cfg *config) translate(t *forum.PostedTurn, l *forum.PostLine) bool {
	m, moves := l.Move()
	if !moves {
		return false
	}
	board := t.Turn.Pos.Scenario.Board
	planes, troops := lo.FilterReject(m.Lots, func(l state.Lot, _ int) bool { return slices.Contains(cfg.aircraft, l.Type) })
	flown := l.Step == forum.CombatMove && len(planes) > 0 && len(troops) > 0 && t.Turn.Pos.Knows(t.Turn.Power, cfg.technology) &&
		!board.IsSea(m.From) && !board.Atlas.Adjacent(m.From, m.To) && lo.EveryBy(troops, func(l state.Lot) bool { return slices.Contains(cfg.units, l.Type) })
	if !flown && l.Step != forum.Airborne {
		return false
	}
	l.Commands, m.Lots = []core.Command{drop{cfg, troops, m.From, m.To}}, nil
	carriers := cfg.carriersFor(lo.SumBy(troops, func(l state.Lot) int { return l.Count }))
	for _, group := range planes {
		n := min(carriers, group.Count)
		carriers, m.Lots = carriers-n, state.WithLot(m.Lots, state.Lot{Type: group.Type, Count: group.Count - n})
	}
	if len(m.Lots) > 0 {
		l.Commands = append(l.Commands, m)
	}
	return true
}
