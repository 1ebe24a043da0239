// Package economy holds the rules of money: buying, repairing, placing new units
// and collecting income.
package economy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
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
	if yield := yieldOf(p, pw); yield != 0 {
		s.Add("FA-1", "what its units yield", yield)
	}
	for _, account := range r.Hooks.Income {
		account(p, options, &s)
	}
	return s
}

func yieldOf(p *state.Position, pw *state.Power) (yield int) {
	if !slices.ContainsFunc(p.Scenario.UnitTypes, func(k *state.UnitType) bool { return k.Yields != 0 }) {
		return 0
	}
	for z := range p.Scenario.Board.Zones {
		yield += lo.SumBy(p.UnitsOf(pw, z), func(u state.Unit) int { return lo.Ternary(p.IsWorking(z, u), u.Type.Yields, 0) })
	}
	return yield
}

func collectIncome(t *core.Turn) {
	for range t.Economies {
		collect(t)
	}
}

// sellBonds adds the dice that the power's technologies give it (TE-8).
func sellBonds(t *core.Turn, s *core.Statement) {
	for known := range t.Pos.Technologies(t.Power) {
		for i := range lo.Ternary(t.Power.Lead == nil, known.Bonds, 0) {
			s.Add("TE-8", known.Name, t.Resolution.Roll(dice.Label{Rule: "TE-8", Seat: string(t.Power.Seat), Unit: known.Name, Index: i + 1}, battle.Faces))
		}
	}
}

// collect makes a ruling of each line that a module adds, so that each can be disputed.
func collect(t *core.Turn) {
	if t.Power.NoIncome {
		t.Rule(rules.Ruling{Rule: "WC-1", Text: t.Power.Subject() + " ended its turn."})
		return
	}
	s := IncomeOf(t.Registry, t.Pos, t.Power, t.Options)
	if !t.IsDryRun() && t.Pos.HoldsCapital(t.Power) {
		for _, add := range append(slices.Clip(t.Registry.Hooks.Collections), sellBonds) {
			add(t, &s)
		}
	}
	for _, e := range s.Lines[1:] {
		if !e.Remark {
			t.Rule(rules.Ruling{Rule: e.Rule, Text: fmt.Sprintf("%s: %s.", prose.Capitalise(e.What), e.Figure()), Tags: e.Tags})
		}
	}
	figures := lo.Map(lo.Filter(s.Lines[1:], func(e core.IncomeLine, _ int) bool { return !e.Remark }), func(e core.IncomeLine, _ int) string { return e.Figure() })
	working := strings.Join(append([]string{fmt.Sprintf("%s worth %d", s.Lines[0].What, s.Lines[0].Amount)}, figures...), ", ")
	text := fmt.Sprintf("%s collected %s (%s), and has %d.", t.Power.Subject(), t.Pos.Scenario.Cash(s.Total), working, t.Pos.Money(t.Power)+s.Total)
	facts := t.NoteTakings(t.Power, s.Total, &text, state.Paid{To: t.Power.Seat, Amount: s.Total, For: "income"})
	t.Rule(rules.Ruling{Rule: "WC-1", Text: text}, facts...)
}
