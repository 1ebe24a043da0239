// Package play checks and resolves a phase, and passes the turn on.
//
// Checking orders and resolving them run the same code. A check is a dry run on a
// copy of the position in which every attack succeeds without loss, so a receipt
// and a report cannot disagree about a rule.
package play

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/stowage"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/rules"
)

// Resolve plays the open phase to the next prompt.
func Resolve(r *core.Registry, p *state.Position, resolution *rules.Resolution, asker *ask.Asker) {
	if prelude, duties := r.OpenPrelude(p, resolution.Options); prelude != nil {
		for _, duty := range duties {
			prelude.Play(openResolution(r, p, p.Scenario.PowerOf(duty.Seat), resolution))
		}
		resolution.Record(state.TurnBegan{Round: p.Round, Power: p.Mover.Seat})
		return
	}
	t, second := openResolution(r, p, p.Mover, resolution), p.AfterDice
	t.Asker = asker
	if playOrders(t); !t.Pos.AfterDice { // a step ended the phase early
		return
	}
	if reason := whyUnfinished(t); !second && reason != "" {
		t.Segment("end of combat")
		t.Rule(rules.Ruling{Rule: "WC-1", Text: fmt.Sprintf("The turn of %s goes on: %s.", t.Power.Name, reason)})
		return
	}
	if len(t.Orders) == 0 {
		economy.PlaceUnasked(t)
	}
	if playPeriod(t, core.TurnEnd); !t.Ruled { // as where income comes early (SQ-1)
		t.Rule(rules.Ruling{Rule: "WC-1", Text: t.Power.Subject() + " ended its turn."})
	}
	handOver(t)
}

// openResolution opens a power's part in a resolution, with its orders filed.
func openResolution(r *core.Registry, p *state.Position, pw *state.Power, resolution *rules.Resolution) *core.Turn {
	t := core.NewTurn(r, p, pw, resolution.Options)
	t.Resolution, t.Standing = resolution, resolution.Standing[pw.Seat]
	orders, _ := parseOrders(r, pw, resolution.Orders[pw.Seat])
	orders = lo.Compact(orders)
	if lo.CountBy(orders, func(o *core.ParsedOrder) bool { return stowage.Concerns(p.Scenario, o) }) > 1 {
		// The transports are shared out as the receipt said, before any die is known.
		dryRun(r, p, rules.SeatContext{Seat: pw.Seat, Options: t.Options, Standing: t.Standing}, orders, false, nil)
	}
	fileOrders(t, orders)
	return t
}

func closeCombat(t *core.Turn) {
	if t.Ruled {
		t.Record(state.DiceEnded{})
		return
	}
	t.Rule(rules.Ruling{Rule: "WC-1", Text: t.Power.Subject() + " bought nothing and made no attack."}, state.DiceEnded{})
}

// whyUnfinished says why a turn needs its second phase, if it does.
func whyUnfinished(t *core.Turn) string {
	switch {
	case len(t.Orders) == 0:
		return ""
	case t.Lapsed:
		return "the dice overtook one of its orders"
	case comesLate(t.Registry, core.PlacementStep) && t.Pos.HasBought(t.Power) && len(economy.Placeable(t)) > 0:
		return "it has " + state.NameLots(economy.Placeable(t)) + " to place"
	case len(movement.PlanLandings(t).Lost) > 0:
		return "some of its aircraft have nowhere to land"
	case slices.ContainsFunc(t.Orders, func(o *core.ParsedOrder) bool { return o.Command == core.Heading{AfterDice: true} }):
		return ""
	case comesLate(t.Registry, core.PurchaseStep) && !t.Pos.HasBought(t.Power) && len(t.Pos.ForSale(t.Power)) > 0:
		return "its non-combat moves and purchases come next"
	}
	for z := range t.Pos.Scenario.Board.Zones {
		if t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power && u.MovesLeft() > 0 }) {
			return "its non-combat moves come next"
		}
	}
	return ""
}

// comesLate reports whether a step follows the dice, which a scenario can change (SQ-1).
func comesLate(r *core.Registry, step core.StepID) bool { return r.PeriodOf(step) == core.AfterDice }
