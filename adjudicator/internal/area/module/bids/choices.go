package bids

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// bidControls has a row for each type that the bid could put in a zone.
func bidControls(m *choices.Menu, z state.Zone) []rules.Control {
	if !bidding(m.Start) || !canPlaceIn(m.Start.Pos, m.Power, z) {
		return nil
	}
	return lo.FilterMap(m.Start.Pos.Priced(m.Power), func(k *state.UnitType, _ int) (rules.Control, bool) {
		fits := (k.Domain == battle.Sea) == m.Scenario.Board.IsSea(z) || k.LandsOnCarriers()
		return rules.Control{
			Heading: "Place in " + m.Scenario.Board.Name(z), Label: k.Name, Note: m.PriceNote(m.Power, k),
			Stepper: m.PlaceStepper(k, economy.Placement{At: z, Factory: state.Nowhere}),
		}, fits && !k.OffBoard
	})
}

// bidPanel has what has been placed so far.
func bidPanel(m *choices.Menu) rules.Panel {
	if !bidding(m.Start) {
		return rules.Panel{}
	}
	note := fmt.Sprintf("%d of %d left. Tap a place to put units there.", m.End.Spendable(), bidOf(m.Start))
	return rules.Panel{ID: "bid", Title: "Bid", Note: note, Controls: func() (controls []rules.Control) {
		for z := range m.Scenario.Board.Zones {
			controls = append(controls, lo.Filter(bidControls(m, z), func(c rules.Control, _ int) bool { return c.Stepper.Value > 0 })...)
		}
		return controls
	}}
}
