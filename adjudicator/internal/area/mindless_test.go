//go:build integration

package area

import (
	"fmt"
	"testing"

	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
)

// massOn spends all on one type of unit, and has every troop take a step toward a goal, if there is one.
func massOn(unit string, goal func(*state.Position, *state.Power) state.Zone) rulecase.Plan {
	return func(pos rules.Position, c rules.SeatContext) (lines []string) {
		p := pos.(*game).pos
		pw, board := p.Scenario.PowerOf(c.Seat), p.Scenario.Board
		t, _ := p.Scenario.UnitNames.Exact(unit)
		k := p.Scenario.TypeOf(t)
		left := state.CountOf(p.Reserve(pw), k)
		if n := p.Money(pw) / p.Price(pw, k); !p.AfterDice && n > 0 {
			lines, left = append(lines, fmt.Sprintf("BUY %d %s", n, unit)), left+n
		}
		if to := goal(p, pw); to != state.Nowhere && !p.AfterDice {
			steps := board.Distances(func(z state.Zone) bool { return !board.IsSea(z) }, to)
			for _, z := range board.ZonesWhere(func(z state.Zone) bool { return !board.IsSea(z) }) {
				troops := p.Units(z, func(u state.Unit) bool { return u.Owner == pw && standin.IsTroop(u) })
				next, _ := lists.MaxBy(board.Neighbours(z), func(next state.Zone) int {
					if board.IsSea(next) {
						return -2 * state.Far
					}
					return -steps[next]
				})
				if len(troops) > 0 && steps[next] < steps[z] {
					lines = append(lines, fmt.Sprintf("MOVE %s from %s to %s", state.ListLots(state.LotsOf(troops)), board.Name(z), board.Name(next)))
				}
			}
		}
		lines = append(lines, "NONCOMBAT")
		for _, z := range lists.SortedByDesc(p.HeldBy(pw), p.Value) {
			if n := min(left, economy.FactoryOutput(p, pw, z)); n > 0 {
				lines, left = append(lines, fmt.Sprintf("PLACE %d %s in %s", n, unit, board.Name(z))), left-n
			}
		}
		return lines
	}
}

func nearestEnemyCapital(p *state.Position, pw *state.Power) state.Zone {
	board := p.Scenario.Board
	steps := board.Distances(func(z state.Zone) bool { return !board.IsSea(z) }, p.Base(pw))
	if z, found := lists.MaxBy(victory.Unconquered(p, pw.Side), func(z state.Zone) int { return -steps[z] }); found {
		return z
	}
	return state.Nowhere
}

func TestIntegrationMindlessPlansLose(t *testing.T) {
	for _, name := range []string{"world-1939", "world-1942"} {
		rulecase.BeatsMindlessPlans(t, worlds()[name], 5, map[string]rulecase.Plan{
			"pass":   rulecase.Pass,
			"dig in": massOn("infantry", func(*state.Position, *state.Power) state.Zone { return state.Nowhere }),
			"turtle": massOn("infantry", (*state.Position).Base),
			"rush":   massOn("tank", nearestEnemyCapital),
		})
	}
}

func BenchmarkStandIn(b *testing.B) {
	for _, name := range []string{"world-1939", "world-1942"} {
		b.Run(name, func(b *testing.B) { rulecase.TimeStandIn(b, worlds()[name]) })
	}
}
