package core

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// CheckRoom is HX-5 for units that arrive before the ordinary moves are made.
// It leaves out those that have orders to go somewhere else, with no condition.
func CheckRoom(t *Turn, o *ParsedOrder, at terrain.Place, arriving ...*state.Unit) *rules.Refusal {
	staying := slices.DeleteFunc(lo.Uniq(append(t.Pos.Stack(t.Side, at), arriving...)), func(u *state.Unit) bool {
		return slices.ContainsFunc(t.Orders, func(other *ParsedOrder) bool {
			d, ok := other.Command.(order.Departure)
			return ok && other != o && other.Pending() && !other.IsConditional() && d.Leaves(u, at)
		})
	})
	points := state.StackingPoints(staying)
	if points <= t.Scenario.Stacking {
		return nil
	}
	return o.Breaks("HX-5", "%s would end the move with %d stacking points, and the limit is %d. Move %s elsewhere.",
		t.Map.Label(at), points, t.Scenario.Stacking, prose.Or(state.UnitNames(staying)))
}

// unstack shortens marches and refuses moves until no move ends in an
// overstacked hex. Either can crowd another hex, so it takes them one by one.
func unstack(t *Turn, legs []*leg) []*leg {
	for {
		l, others := nextToYield(t, legs)
		switch {
		case l == nil:
			return legs
		case l.move.March:
			l.path = l.path[:len(l.path)-1]
		case t.fog != nil: // a train or an overrun has been stopped in its way
			l.path, l.halted = l.path[:len(l.path)-1], true
		default:
			u := l.move.Unit
			t.Refuse(l.order, l.order.Breaks("HX-5",
				"%s would end the move with %d stacking points, and the limit is %d. Stop %s in another hex, or move %s elsewhere.",
				t.Map.Label(l.move.To), state.StackingPoints(others)+u.Stacking, t.Scenario.Stacking, u.Name, prose.Or(state.UnitNames(others))))
			legs = lo.Without(legs, l)
		}
	}
}

// haltAtContact cuts short the moves that meet a hidden enemy, and then any that are left no room (FW-5).
func haltAtContact(t *Turn, legs []*leg) []*leg {
	if t.fog == nil {
		return legs
	}
	for _, l := range legs {
		if covered := t.UntilContact(l.path); len(covered) < len(l.path) {
			l.path, l.halted = covered, true
		}
	}
	for l, _ := nextToYield(t, legs); l != nil; l, _ = nextToYield(t, legs) {
		l.path, l.halted = l.path[:len(l.path)-1], true
	}
	return legs
}

// nextToYield picks the leg that has to give way, and returns it with the units
// that leave it no room. Marches yield to moves, and later orders to earlier.
func nextToYield(t *Turn, legs []*leg) (*leg, []*state.Unit) {
	ends := t.Pos.Places(t.Scenario.Units)
	for _, l := range legs {
		ends[l.move.Unit.ID] = terrain.End(l.path)
		if l.order != nil && slices.Contains(l.order.Waived, "HX-5") {
			ends[l.move.Unit.ID] = terrain.Nowhere
		}
	}
	points := make([]int16, t.Map.Size())
	for _, u := range t.Side.Units {
		if terrain.OnMap(ends[u.ID]) {
			points[ends[u.ID]] += int16(u.Stacking)
		}
	}
	for _, marching := range []bool{true, false} {
		for _, l := range slices.Backward(legs) {
			u := l.move.Unit
			end := ends[u.ID]
			if l.move.March != marching || !terrain.OnMap(end) || end == l.path[0] || int(points[end]) <= t.Scenario.Stacking || lastLeg(legs, u) != l {
				continue
			}
			return l, lo.Filter(t.Side.Units, func(other *state.Unit, _ int) bool { return other != u && ends[other.ID] == end })
		}
	}
	return nil, nil
}
