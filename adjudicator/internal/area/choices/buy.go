package choices

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// buyPanels has a panel for the power, and one for each of its treasuries (TT-1).
func (m *Menu) buyPanels() []rules.Panel {
	if m.Before(core.PurchaseStep) == nil {
		return nil
	}
	return lo.Map(m.Power.Economies(), m.buyPanel)
}

func (m *Menu) buyPanel(pw *state.Power, _ int) rules.Panel {
	p := m.Before(core.PurchaseStep).Pos
	forSale, repairs := p.ForSale(pw), economy.Repairs(p, pw)
	repairs = lo.Filter(repairs, func(r economy.Repair, _ int) bool { r.Points = 1; return m.Works(r) })
	if len(forSale)+len(repairs) == 0 {
		return rules.Panel{}
	}
	// What the battles plunder comes too late to be spent, unless the purchases follow them.
	spent := lo.Ternary(m.Start.Registry.PeriodOf(core.PurchaseStep) == core.AfterDice, m.End, m.Before(core.RaidStep))
	panel := rules.Panel{ID: "buy", Title: "Buy", Note: fmt.Sprintf("%d of %d left", spent.Pos.Money(pw), p.Money(pw)), Controls: func() []rules.Control {
		return slices.Concat(lo.Map(forSale, func(k *state.UnitType, _ int) rules.Control { return m.buyControl(pw, k) }), lo.Map(repairs, m.repairControl))
	}}
	if pw != m.Power {
		panel.ID, panel.Title = "buy-"+string(pw.Seat), "Buy for "+pw.Title
	}
	return panel
}

// market is the position whose prices count: a trigger can change them as the purchases open.
func (m *Menu) market() *state.Position { return cmp.Or(m.Before(core.PurchaseStep), m.Start).Pos }

// PriceNote gives what a type costs a power, and what it can do.
func (m *Menu) PriceNote(pw *state.Power, k *state.UnitType) string {
	prices := prose.Or(lo.Map(m.market().Offers(pw, k), func(b state.Bundle, _ int) string {
		return lo.Ternary(b.Count == 1, fmt.Sprintf("%d each", b.Price), fmt.Sprintf("%d for %d", b.Count, b.Price))
	}))
	switch {
	case k.Site.Replaces != nil:
		return prices + "; replaces " + state.Lot{Type: k.Site.Replaces, Count: 1}.String()
	case k.Works.Builds > 0:
		return fmt.Sprintf("%s; places %d a turn", prices, k.Works.Builds)
	case k.Move == 0 && k.Defence == 0:
		return prices
	}
	return fmt.Sprintf("%s; attack %d, defence %d, move %d", prices, k.Attack, k.Defence, k.Move)
}

func (m *Menu) buyControl(pw *state.Power, k *state.UnitType) rules.Control {
	blank := economy.Purchase{For: lo.Ternary(pw == m.Power, nil, pw)}
	bought := newTally(m, k, blank, func(p *economy.Purchase) *[]state.Lot { return &p.Lots }, func(p economy.Purchase) bool { return p.For == blank.For })
	stepper := m.soldStepper(pw, k, bought)
	if stepper.Less != nil {
		// Those that are no longer bought are no longer placed.
		placed := m.placed(k, economy.Placement{}, func(pl economy.Placement) bool {
			return cmp.Or(m.End.Pos.Owner(lo.Ternary(pl.Factory == state.Nowhere, pl.At, pl.Factory)), pw) == pw
		})
		if lacking := bought.count - m.nextSold(pw, k, bought.count, -1) - state.CountOf(m.End.Pos.Reserve(pw), k); placed.count > 0 && lacking > 0 {
			stepper.Less.Edit = placed.set(stepper.Less.Edit, placed.count-lacking)
		}
		m.dropSpoilt(stepper.Less)
	}
	return rules.Control{Label: k.Name, Note: m.PriceNote(pw, k), Stepper: stepper}
}

// soldStepper steps through the numbers in which a type is sold.
func (m *Menu) soldStepper(pw *state.Power, k *state.UnitType, t tally) *rules.Stepper {
	return family.Stepper(t.count, func(n int) rules.Edit { return t.set(rules.Edit{}, m.nextSold(pw, k, t.count, n-t.count)) })
}

// nextSold is the nearest number above or below a count that the power's bundles add up to.
func (m *Menu) nextSold(pw *state.Power, k *state.UnitType, count, step int) int {
	for n := count + step; n > 0 && n <= count+m.market().Smallest(pw, k).Count; n += step {
		if _, sold := m.market().PriceOf(pw, state.Lot{Type: k, Count: n}); sold {
			return n
		}
	}
	return 0
}

// repairControl is given the repair of all of a facility's damage.
func (m *Menu) repairControl(whole economy.Repair, _ int) rules.Control {
	spell := func(n int) rules.Order {
		return economy.Repair{At: whole.At, Points: n, Target: whole.Target}.Order(m.Scenario)
	}
	ordered := 0
	for i, r := range Commands[economy.Repair](m) {
		if m.Draft[i].Clashes(spell(1)) {
			ordered += lo.Ternary(r.Points == state.All, whole.Points, r.Points)
		}
	}
	control := rules.Control{Heading: "Repairs", Label: combat.NameTarget(m.Scenario, whole.Target, whole.At), Note: fmt.Sprintf("%d damage", whole.Points), Stepper: m.Count(ordered, spell)}
	if k := whole.Target; k != nil && k.Works.DisabledAt > 0 {
		control.Note += fmt.Sprintf("; works with %d or less", k.Works.DisabledAt-1)
	}
	if control.Stepper.Less != nil { // a base that stays out of action lends no movement
		m.dropSpoilt(control.Stepper.Less)
	}
	return control
}
