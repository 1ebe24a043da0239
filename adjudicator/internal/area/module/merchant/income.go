package merchant

import (
	"fmt"

	"github.com/samber/lo"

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
		if !atWar(p, pw) && plan.peaceIncome > 0 && s.Total > plan.peaceIncome {
			s.Add("MM-16", fmt.Sprintf("held to %d at peace", plan.peaceIncome), plan.peaceIncome-s.Total)
		}
		if options.On(growthOption) {
			s.Add("MM-16", "growth of industry", plan.grant*min(s.Round, plan.growthFor))
		} else if m.granted(pw, options) {
			s.Mention("MM-16", fmt.Sprintf("%d more for freighters only", plan.grant))
		}
	}
	pw = pw.Leader() // whose fleet serves all of its treasuries (TT-1)
	if n := m.charged(pw); n > 0 {
		share, why := min(100, n*m.percent), "missing"
		if n > m.missing(pw) {
			why = "lost since the last collection"
		}
		s.Add("MM-11", fmt.Sprintf("%s %s, %d%% of %d", prose.Count(n, "freighter"), why, share, s.Total), -(s.Total*share+50)/100)
	}
}

// charged is how many ships a power pays for at its next collection. Replacements
// stand for the oldest losses, so the fresh ones are charged whatever it buys (MM-12).
func (m *State) charged(pw *state.Power) int { return max(m.missing(pw), m.uncharged[pw.Index]) }

// sink returns the facts of losing some ships. A loss that a prize makes up for
// leaves no gap, and is not charged (MM-19).
func (m *State) sink(ships ...Freighter) (facts []rules.Fact) {
	for _, fleet := range lo.PartitionBy(ships, func(f Freighter) int { return f.owner.Index }) {
		pw := fleet[0].owner
		for _, f := range fleet {
			facts = append(facts, freighterLost{Power: pw.Seat, Number: f.number})
		}
		if gaps := m.complete[pw.Index] - len(m.of(pw)) + len(fleet) - m.missing(pw); gaps > 0 {
			facts = append(facts, lossesSet{Power: pw.Seat, Uncharged: m.uncharged[pw.Index] + gaps})
		}
	}
	return facts
}

func settleLosses(t *core.Turn) {
	if state.Of[State](t.Pos).uncharged[t.Power.Index] > 0 {
		t.Record(lossesSet{Power: t.Power.Seat})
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
