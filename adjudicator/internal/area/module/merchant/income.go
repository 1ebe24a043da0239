package merchant

import (
	"fmt"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const growthOption = "us-income-grows"

// addIncome adds the lines of MM-16 and MM-11.
func addIncome(p *state.Position, options rules.Options, s *core.Statement) {
	m, pw := state.Of[State](p), s.Power
	if plan := m.programme; pw == plan.power {
		if !p.AtWar(pw) && plan.peaceIncome > 0 && s.Total > plan.peaceIncome {
			s.Add("MM-16", fmt.Sprintf("held to %d at peace", plan.peaceIncome), plan.peaceIncome-s.Total)
		}
		if options.On(growthOption) {
			s.Add("MM-16", "growth of industry", plan.grant*min(s.Round, plan.growthFor))
		} else if m.granted(pw, options) {
			s.Mention("MM-16", fmt.Sprintf("%d more for freighters only", plan.grant))
		}
	}
	if n := m.missing(pw); n > 0 {
		share := min(100, n*m.percent)
		s.Add("MM-11", fmt.Sprintf("%s missing, %d%% of %d", prose.Count(n, "freighter"), share, s.Total), -(s.Total*share+50)/100)
	}
}

func (m *State) granted(pw *state.Power, options rules.Options) bool {
	return pw == m.programme.power && !options.On(growthOption) && m.complete[pw.Index] < m.maxShips[pw.Index]
}

func grantFund(t *core.Turn) {
	if m := state.Of[State](t.Pos); m.granted(t.Power, t.Options) && t.Pos.HoldsCapital(t.Power) {
		grant := m.programme.grant
		t.Rule(rules.Ruling{Rule: "MM-16", Text: fmt.Sprintf("%s got %s for freighters, and has %d for them.", t.Power.Subject(), t.Pos.Scenario.Cash(grant), m.Fund[t.Power.Index]+grant)},
			Funded{Power: t.Power.Seat, Amount: grant})
	}
}
