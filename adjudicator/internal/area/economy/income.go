// Package economy holds the rules of money: buying, repairing, placing new units
// and collecting income.
package economy

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Register adds free units and income to the turn.
func Register(r *core.Registry) {
	r.AddAction(core.PurchaseStep, "purchases", (*core.Turn).GiveGrants)
	r.AddAction(core.IncomeStep, "income", collectIncome)
}

// IncomeOf works out what a power would collect now.
func IncomeOf(r *core.Registry, p *state.Position, pw *state.Power, options rules.Options) core.Statement {
	s := core.Statement{Power: pw, Round: p.NextRoundOf(pw)}
	held := p.HeldBy(pw)
	if pw.NoIncome {
		s.Add("WC-1", "this power collects no money", 0)
		return s
	}
	s.Add("WC-1", state.CountTerritories(len(held)), lo.SumBy(held, p.Value))
	if !p.HoldsCapital(pw) {
		s.Add("WC-13", "the capital is lost", -s.Total)
		return s
	}
	for _, account := range r.Hooks.Income {
		account(p, options, &s)
	}
	return s
}

// collectIncome makes a ruling of each line that a module adds, so that each can be disputed.
func collectIncome(t *core.Turn) {
	if t.Power.NoIncome {
		t.Rule(rules.Ruling{Rule: "WC-1", Text: t.Power.Subject() + " ended its turn."})
		return
	}
	s := IncomeOf(t.Registry, t.Pos, t.Power, t.Options)
	for _, e := range s.Lines[1:] {
		if !e.Remark {
			t.Rule(rules.Ruling{Rule: e.Rule, Text: fmt.Sprintf("%s: %s.", prose.Capitalise(e.What), e.Figure()), Tags: e.Tags})
		}
	}
	figures := lo.Map(lo.Filter(s.Lines[1:], func(e core.IncomeLine, _ int) bool { return !e.Remark }), func(e core.IncomeLine, _ int) string { return e.Figure() })
	working := strings.Join(append([]string{fmt.Sprintf("%s worth %d", s.Lines[0].What, s.Lines[0].Amount)}, figures...), ", ")
	t.Rule(rules.Ruling{Rule: "WC-1", Text: fmt.Sprintf("%s collected %s (%s), and has %d.", t.Power.Subject(), t.Pos.Scenario.Cash(s.Total), working, t.Pos.Money(t.Power)+s.Total)},
		state.Paid{To: t.Power.Seat, Amount: s.Total, For: "income"})
}
