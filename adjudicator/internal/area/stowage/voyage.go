package stowage

import (
	"math/bits"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
)

// part is the units of one type that make the same move: transports if it sails, and otherwise troops.
type part struct {
	kind int
	state.Lot
	// orders has the order of each unit. Troops from different shores are one part if the same ships can fetch them.
	orders     []int
	from, to   state.Zone
	beforeDice bool
	// offers has, for troops that board, what each transport could do if no other order used it.
	offers []offer
}

// offer is where a transport would load troops, and where it would take them.
type offer struct {
	ship      int
	quay, end state.Zone
}

func (p part) isLike(other part) bool {
	return p.boards() && p.kind == other.kind && p.Type == other.Type && p.to == other.to && p.beforeDice == other.beforeDice && slices.Equal(p.offers, other.offers)
}

func (p part) boards() bool { return p.kind == loading || p.kind == lifting }

// task is a transport's share of a part, by its index. Its leg is that of the part's use.
type task struct{ part, count, leg int }

// voyage is all that one transport does in a turn.
type voyage struct {
	// class is the index of the like ships that can make it.
	class int
	// stops are the sea zones in which it begins, is needed and ends.
	stops []state.Zone
	tasks []task
}

// use is how a part would use a list of stops. The sets are bits, by the index of a stop.
type use struct {
	part int
	// calls has the stops that it brings the ship to, and legs those that it orders the ship to leave.
	calls, legs int
	// start has the stop to which another order must have brought the ship.
	start int
	// at is the stop at which the ship's work for it ends, or for unloading begins.
	at int
}

// leg is the index of the first stop to which it moves the ship, or 0.
func (u use) leg() int {
	if moves := u.calls&^1 | u.legs<<1; moves != 0 {
		return bits.TrailingZeros(uint(moves))
	}
	return 0
}

// stopLists lists where a transport could call, the shortest lists first.
func (f *fleet) stopLists(home state.Zone, moves int) [][]state.Zone {
	lists, used := [][]state.Zone{{home}}, []int{0} // used has the moves that each takes
	for i := 0; i < len(lists) && !f.exhausted(); i++ {
		last := lo.LastOrEmpty(lists[i])
		for _, z := range f.waters {
			if n := used[i] + f.distances[last][z]; z != last && n <= moves {
				lists, used = append(lists, append(slices.Clone(lists[i]), z)), append(used, n)
				f.work += workPerVoyage
			}
		}
	}
	return lists
}

// useOf reports whether a ship that makes some stops can serve a part, and how.
func (f *fleet) useOf(i int, ship state.Unit, stops []state.Zone) (use, bool) {
	p, last := f.parts[i], len(stops)-1
	u := use{part: i, at: lo.LastIndexOf(stops, p.to)}
	switch p.kind {
	case sailing:
		from := slices.Index(stops, p.from)
		if from < 0 || u.at <= from || ship.Type != p.Type || ship.Owner != f.turn.Power {
			return u, false
		}
		u.calls, u.legs, u.start = 1<<u.at, 1<<u.at-1<<from, 1<<from
		return u, true
	case unloading:
		coast := f.turn.Pos.Scenario.Board.Coast(p.to)
		if u.at = lo.LastIndexOf(stops, p.from); u.at < 0 || !slices.Contains(coast, stops[last]) {
			return u, false
		}
		u.calls, u.start = 1<<last, 1<<u.at
		return u, u.at == last || !slices.Contains(coast, p.from) // it sails no further than it must
	case lifting:
		u.at = last
	}
	for _, o := range p.offers {
		if quay := slices.Index(stops, o.quay); o.ship == ship.ID && quay >= 0 && quay <= u.at && o.end == stops[u.at] {
			u.calls |= 1<<quay | 1<<u.at
		}
	}
	return u, u.calls != 0
}

// voyages lists what a transport could do for the orders.
func (f *fleet) voyages(class int, ship state.Unit, home state.Zone) (found []voyage) {
	cargo := state.LotsOf(lo.Filter(f.turn.Pos.Cargo(home, ship), func(u state.Unit, _ int) bool { return u.Owner == f.turn.Power }))
	for _, stops := range f.stopLists(home, lo.Ternary(ship.Owner == f.turn.Power, ship.MovesLeft(), 0)) {
		if f.work += workPerVoyage * len(f.parts); f.exhausted() {
			break
		}
		uses := lo.FilterMap(f.parts, func(_ part, i int) (use, bool) { return f.useOf(i, ship, stops) })
		var extend func(uses []use, d draft)
		extend = func(uses []use, d draft) {
			if f.work += workPerVoyage; len(d.tasks) > 0 && d.calls|1 == 1<<len(stops)-1 && d.starts&^(d.sent|1) == 0 {
				found = append(found, voyage{class: class, stops: stops, tasks: d.tasks})
			}
			for i, u := range uses {
				for n := f.most(d, u); n > 0 && !f.exhausted(); n-- {
					extend(uses[i+1:], d.with(f.parts[u.part], u, n))
				}
			}
		}
		extend(uses, draft{room: f.turn.Pos.RoomAboard(home, ship), cargo: cargo, beach: ship.Beach})
	}
	return found
}

// draft is a voyage in the making. It takes the parts in the sequence of their kinds.
type draft struct {
	tasks               []task
	calls, legs, starts int
	// sent has the stops at which orders to sail or load leave the ship.
	sent  int
	room  int
	cargo []state.Lot
	beach state.Zone
	// spent and late say whether it sails or unloads before the dice, and takes or lands troops after them.
	spent, late bool
}

// most is how many units of a part a draft can still take on.
func (f *fleet) most(d draft, u use) int {
	p := f.parts[u.part]
	next := d.with(p, u, 0)
	switch {
	case next.spent && next.late && !f.turn.Pos.Scenario.Profile.UnloadsLate(),
		d.legs&u.legs != 0,
		d.beach != state.Nowhere && d.beach != next.beach,
		p.kind == unloading && d.sent>>u.at > 1:
		return 0
	case p.kind == sailing:
		return 1
	case p.kind == unloading:
		return min(p.Count, state.CountOf(d.cargo, p.Type))
	}
	return min(p.Count, d.room/p.Type.TransportSize)
}

func (d draft) with(p part, u use, count int) draft {
	d.calls, d.legs, d.starts = d.calls|u.calls, d.legs|u.legs, d.starts|u.start
	d.spent = d.spent || p.beforeDice && (p.kind != loading || u.calls > 1)
	d.late = d.late || !p.beforeDice && p.kind != sailing
	if p.kind <= loading {
		d.sent |= 1 << u.at
	} else {
		d.beach = p.to
	}
	if count == 0 {
		return d
	}
	d.tasks = append(slices.Clip(d.tasks), task{u.part, count, u.leg()})
	switch p.kind {
	case loading:
		d.room, d.cargo = d.room-count*p.Type.TransportSize, state.WithLot(d.cargo, state.Lot{Type: p.Type, Count: count})
	case lifting:
		d.room -= count * p.Type.TransportSize
	case unloading:
		d.cargo = state.WithLot(d.cargo, state.Lot{Type: p.Type, Count: -count})
	}
	return d
}
