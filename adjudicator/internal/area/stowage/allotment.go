package stowage

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

// allotment says which transports take which units of each order.
type allotment struct {
	omitted []int
	berths  map[int][]berth
}

// berth is one transport's part in an order.
type berth struct {
	ship, kind int
	load       []state.Lot
	stops      []state.Zone
	// leg is the index of the first stop to which the order moves the ship, or 0.
	leg int
}

// allotment gives each voyage to a ship of its class.
func (f *fleet) allotment(voyages []voyage, omitted []int) *allotment {
	a, used := &allotment{omitted: omitted, berths: map[int][]berth{}}, make([]int, len(f.classes))
	waiting := lo.Map(f.parts, func(p part, _ int) []int { return lo.Without(p.orders, omitted...) })
	for _, v := range voyages {
		ship := f.classes[v.class][used[v.class]]
		used[v.class]++
		for _, t := range v.tasks {
			p := f.parts[t.part]
			for _, order := range waiting[t.part][:t.count] {
				a.add(order, berth{ship, p.kind, []state.Lot{{Type: p.Type, Count: 1}}, v.stops, t.leg})
			}
			waiting[t.part] = waiting[t.part][t.count:]
		}
	}
	return a
}

func (a *allotment) add(order int, b berth) {
	berths := a.berths[order]
	if last := len(berths) - 1; last >= 0 && berths[last].ship == b.ship {
		berths[last].load = state.MergeLots(berths[last].load, b.load...)
		return
	}
	a.berths[order] = append(berths, b)
}

// next returns the first of some orders that waits for none of the others, or else the very first.
func (a *allotment) next(orders []int) int {
	return lo.FindOrElse(orders, orders[0], func(order int) bool {
		return !slices.ContainsFunc(orders, func(other int) bool { return a.waits(order, other) })
	})
}

// waits reports whether a ship has to serve another order before this one.
func (a *allotment) waits(order, other int) bool {
	return slices.ContainsFunc(a.berths[order], func(b berth) bool { return slices.ContainsFunc(a.berths[other], b.follows) })
}

func (b berth) follows(first berth) bool {
	switch {
	case b.ship != first.ship:
		return false
	case b.kind != first.kind && max(b.kind, first.kind) >= unloading:
		return first.kind < b.kind
	case b.leg == 0 || first.leg == 0: // troops can board as if on its way
		return false
	}
	return first.leg < b.leg || first.leg == b.leg && first.kind < b.kind
}

// sharings has the order's one sharing, if all its ships are among those that can now take part.
func (a *allotment) sharings(order int, offers []core.Share) [][]core.Share {
	if slices.Contains(a.omitted, order) {
		return nil
	}
	var shares []core.Share
	for _, b := range a.berths[order] {
		share, found := lo.Find(offers, b.fits)
		if !found {
			return nil
		}
		share.Load = b.load
		shares = append(shares, share)
	}
	return [][]core.Share{shares}
}

func (b berth) fits(offer core.Share) bool {
	switch b.kind {
	case loading:
		return offer.Ship == b.ship && lo.Every(b.stops, []state.Zone{offer.Quay, offer.End})
	case lifting:
		return offer.Ship == b.ship && slices.Contains(b.stops, offer.Quay) && offer.End == lo.LastOrEmpty(b.stops)
	}
	return offer.Ship == b.ship
}
