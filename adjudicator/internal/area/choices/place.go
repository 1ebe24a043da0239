package choices

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
)

const placePanelID = "place"

func (m *Menu) placePanel() rules.Panel {
	t := m.Before(core.PlacementStep)
	if t == nil || len(t.Pos.Waiting(m.Power)) == 0 {
		return rules.Panel{}
	}
	note := "all placed"
	if left := m.End.Pos.Waiting(m.Power); len(left) > 0 {
		note = state.ListLots(left) + " left"
	}
	return rules.Panel{ID: placePanelID, Title: "Place", Note: note, Controls: func() []rules.Control { return m.placeControls(state.Nowhere) }}
}

// placeControls has a row for each type in a reserve and each place with room for it,
// or for those of them that bear on one zone. The factories of every treasury come first.
func (m *Menu) placeControls(only state.Zone) (controls []rules.Control) {
	if m.Before(core.PlacementStep) == nil {
		return nil
	}
	t := m.Before(core.PlacementStep).Fork()
	held := lo.FlatMap(m.Power.Economies(), func(pw *state.Power, _ int) []state.Zone { return t.Pos.HeldBy(pw) })
	factories, others := lo.FilterReject(held, func(z state.Zone, _ int) bool { return t.Pos.HasFactory(z) })
	for _, site := range slices.Concat(factories, others) {
		t.Power = t.Pos.Owner(site)
		for _, l := range t.Pos.Reserve(t.Power) {
			for _, pl := range m.placements(t, l.Type, site) {
				if only == state.Nowhere || only == site || only == pl.At {
					controls = append(controls, m.placeRows(t.Power, l.Type, site, pl)...)
				}
			}
		}
	}
	return controls
}

// placements lists where a territory's new units of a type can go, with no lots yet.
func (m *Menu) placements(t *core.Turn, k *state.UnitType, site state.Zone) (list []economy.Placement) {
	if economy.RoomFor(t, k, site) == 0 {
		return nil
	}
	if k.Domain != battle.Sea {
		list = append(list, economy.Placement{At: site, Factory: state.Nowhere})
	}
	for _, water := range economy.LaunchZones(t.Pos, t.Power, k, site) {
		if k.Domain == battle.Sea || k.LandsOnCarriers() && m.End.Pos.Has(water, func(u state.Unit) bool { return u.Decks() > 0 }) {
			list = append(list, economy.Placement{At: water, Factory: site})
		}
	}
	return list
}

// placeRows is a placement's row, and those of the aircraft that could board it (WC-12).
func (m *Menu) placeRows(builder *state.Power, k *state.UnitType, site state.Zone, pl economy.Placement) []rules.Control {
	row := rules.Control{Heading: "Place in " + m.Scenario.Board.Name(site), Label: k.Name, Stepper: m.PlaceStepper(k, pl)}
	if pl.At != site {
		row.Label += " in " + m.Scenario.Board.Name(pl.At)
	}
	if state.CountOf(m.End.Pos.Reserve(builder), k) == 0 {
		row.Stepper.More = nil
	}
	rows := []rules.Control{row}
	if k.Decks() == 0 || row.Stepper.Value == 0 || !m.Scenario.Profile.NewCarriersTakeFromLand {
		return rows
	}
	for _, l := range state.LotsOf(m.Before(core.PlacementStep).Pos.Units(site, func(u state.Unit) bool { return u.Owner == m.Power && u.Type.LandsOnCarriers() })) {
		crew := newTally(m, l.Type, pl, func(p *economy.Placement) *[]state.Lot { return &p.Crew }, func(p economy.Placement) bool {
			return p.At == pl.At && state.CountOf(p.Lots, k) > 0
		})
		rows = append(rows, rules.Control{Heading: row.Heading, Label: l.Type.Plural + " aboard the " + row.Label, Stepper: crew.stepper()})
	}
	return rows
}

// PlaceStepper counts the units of a type that the draft places where a placement does.
func (m *Menu) PlaceStepper(k *state.UnitType, pl economy.Placement) *rules.Stepper {
	stepper := m.placed(k, pl, func(other economy.Placement) bool {
		return other.At == pl.At && (other.Factory == pl.Factory || other.Factory == state.Nowhere)
	}).stepper()
	if stepper.Less != nil && k.Decks() > 0 {
		m.dropSpoilt(stepper.Less)
	}
	return stepper
}

func (m *Menu) placed(k *state.UnitType, blank economy.Placement, counts func(economy.Placement) bool) tally {
	return newTally(m, k, blank, func(p *economy.Placement) *[]state.Lot { return &p.Lots }, counts)
}

// tally is how many of a type some of the draft's orders have between them.
type tally struct {
	count int
	// set adds to an edit what makes the count one more, or one less.
	set func(e rules.Edit, count int) rules.Edit
}

// newTally counts in one list of the commands that pass a test. It changes the last
// that has the type, or else the first, and with none it begins from a blank one.
func newTally[C core.Command](m *Menu, k *state.UnitType, blank C, list func(*C) *[]state.Lot, counts func(C) bool) tally {
	index, chosen, total := -1, blank, 0
	for i, c := range Commands[C](m) {
		if !counts(c) {
			continue
		}
		n := max(0, state.CountOf(*list(&c), k))
		if total += n; n > 0 || index < 0 {
			index, chosen = i, c
		}
	}
	return tally{total, func(e rules.Edit, count int) rules.Edit {
		c := chosen
		lots := list(&c)
		*lots = withCount(*lots, k, max(0, max(0, state.CountOf(*lots, k))+count-total))
		switch {
		case index < 0:
			return e.Add(c.Order(m.Scenario))
		case isEmpty(c):
			return e.Drop(index)
		}
		return e.Rewrite(index, c.Order(m.Scenario))
	}}
}

func isEmpty(c core.Command) bool {
	purchase, _ := c.(economy.Purchase)
	placement, _ := c.(economy.Placement)
	return len(purchase.Lots)+len(placement.Lots) == 0
}

func (t tally) stepper() *rules.Stepper {
	return family.Stepper(t.count, func(n int) rules.Edit { return t.set(rules.Edit{}, n) })
}
