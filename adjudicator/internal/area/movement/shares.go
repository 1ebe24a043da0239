package movement

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// The ways in which one order can be shared among transports (WC-6).

// These bound the work of listing them, on maps whose transports hold a great deal.
const (
	maxLoads    = 30
	maxSharings = 200
	maxSteps    = 5000
)

// Sails reports whether the move may take transports from one sea zone to another.
func (m Move) Sails(s *state.Scenario) bool {
	return m.From != state.Nowhere && s.Board.IsSea(m.From) && s.Board.IsSea(m.To) &&
		slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Type == nil || isTransport(l.Type) })
}

// Ferries reports whether the move may take troops on to transports, off them, or both.
func (m Move) Ferries(s *state.Scenario) bool {
	if m.From == state.Nowhere {
		return false
	}
	fromSea, toSea := s.Board.IsSea(m.From), s.Board.IsSea(m.To)
	return (fromSea != toSea || m.BySea && !toSea) &&
		slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Type == nil || l.Type.Domain == battle.Land })
}

// NamesCargo reports whether a move of transports says what they carry, or that they are empty.
func (m Move) NamesCargo() bool {
	return m.Empty || state.HasType(m.Lots, func(k *state.UnitType) bool { return k.Domain == battle.Land })
}

func isTransport(k *state.UnitType) bool { return k.Domain == battle.Sea && k.Hold() > 0 }

// ShipState is the same for two transports that can do the same in a step.
func ShipState(t *core.Turn, step core.StepID, z state.Zone, ship state.Unit) string {
	var cargo []int
	for _, u := range t.Pos.Stacks[z] {
		if u.Aboard == ship.ID {
			cargo = append(cargo, u.Type.Index<<16|u.Owner.Index<<2|lo.Ternary(u.Boarded, 2, 0)|lo.Ternary(u.Beach != state.Nowhere, 1, 0))
		}
	}
	slices.Sort(cargo)
	figures := append([]int{int(z), ship.Type.Index, ship.Owner.Index, ship.MovesLeft(), int(ship.Beach), t.Pos.RoomAboard(z, ship), lo.Ternary(ship.Spent || ship.Fought, 1, 0), len(cargo)}, cargo...)
	for _, passed := range t.WakeOf(ship.ID, step) {
		figures = append(figures, int(passed))
	}
	var text []byte
	for _, n := range figures {
		text = append(strconv.AppendInt(text, int64(n), 10), ' ')
	}
	return string(text)
}

// Shared is what the move shares among transports: the ships that sail, or else the troops.
func (m Move) Shared(t *core.Turn, o *core.ParsedOrder) []state.Lot {
	sails := m.Sails(t.Pos.Scenario)
	return state.MergeLots(nil, lo.Filter(resolveAll(t, m.in(o.Step)), func(l state.Lot, _ int) bool {
		return sails && isTransport(l.Type) || !sails && l.Type.TransportSize > 0
	})...)
}

// Shares lists every part that a single transport could take in the move.
func (m Move) Shares(t *core.Turn, o *core.ParsedOrder) []core.Share {
	return lo.FlatMap(m.offers(t, o), func(one offer, _ int) []core.Share { return one.shares })
}

// Sharings lists the ways to share the move among transports. The rules may still refuse one.
func (m Move) Sharings(t *core.Turn, o *core.ParsedOrder) [][]core.Share {
	return shareOut(m.offers(t, o), m.Shared(t, o))
}

func (m Move) offers(t *core.Turn, o *core.ParsedOrder) []offer {
	j := &journey{turn: t, Move: m.in(o.Step), order: o}
	switch {
	case m.Sails(t.Pos.Scenario):
		return j.sailingOffers()
	case t.Pos.Scenario.Board.IsSea(m.From):
		return j.unloadingOffers(m.Shared(t, o))
	}
	return j.liftingOffers(m.Shared(t, o))
}

// offer is all that one transport could do for an order.
type offer struct {
	shipState string
	shares    []core.Share
}

func (j *journey) sailingOffers() (offers []offer) {
	for _, ship := range j.turn.Pos.UnitsOf(j.turn.Power, j.From) {
		if isTransport(ship.Type) && ship.MovesLeft() > 0 && (!j.Empty || len(j.turn.Pos.Cargo(j.From, ship)) == 0) {
			offers = append(offers, offer{ShipState(j.turn, j.order.Step, j.From, ship), []core.Share{{Ship: ship.ID, Load: []state.Lot{{Type: ship.Type, Count: 1}}}}})
		}
	}
	return offers
}

func (j *journey) unloadingOffers(troops []state.Lot) (offers []offer) {
	for _, ship := range j.turn.Pos.Units(j.From, func(u state.Unit) bool { return isTransport(u.Type) }) {
		cargo := lo.Filter(j.turn.Pos.Cargo(j.From, ship), func(u state.Unit, _ int) bool {
			return u.Owner == j.turn.Power && u.Beach == state.Nowhere && state.CountOf(troops, u.Type) > 0
		})
		if len(cargo) > 0 && j.checkUnloading(ship, cargo) == nil {
			offers = append(offers, offer{ShipState(j.turn, j.order.Step, j.From, ship), lo.Map(loadsOf(state.LotsOf(cargo), state.Far), func(load []state.Lot, _ int) core.Share {
				return core.Share{Ship: ship.ID, Load: load}
			})})
		}
	}
	return offers
}

func (j *journey) liftingOffers(troops []state.Lot) (offers []offer) {
	units := j.turn.Pos.Units(j.From, func(u state.Unit) bool { return u.Owner == j.turn.Power && state.CountOf(troops, u.Type) > 0 })
	passages := lists.SortedByDesc(j.passages(units), j.passageScore)
	for _, ways := range lo.PartitionBy(passages, func(c passage) int { return c.ship.ID }) {
		ship, z := ways[0].ship, ways[0].fetch[0]
		o := offer{shipState: ShipState(j.turn, j.order.Step, z, ship)}
		for _, load := range loadsOf(troops, j.turn.Pos.RoomAboard(z, ship)) {
			for _, c := range ways {
				o.shares = append(o.shares, core.Share{Ship: ship.ID, Load: load, Quay: c.quay, End: lo.LastOrEmpty(c.sail)})
			}
		}
		offers = append(offers, o)
	}
	return offers
}

// loadsOf lists the parts of some troops that fit into a room, the bulkiest first.
func loadsOf(troops []state.Lot, room int) [][]state.Lot {
	size := func(load []state.Lot) int {
		return lo.SumBy(load, func(l state.Lot) int { return l.Count * l.Type.TransportSize })
	}
	loads := [][]state.Lot{nil}
	for _, l := range troops {
		for _, load := range loads {
			for n := min(l.Count, (room-size(load))/l.Type.TransportSize); n > 0 && len(loads) <= maxLoads; n-- {
				loads = append(loads, state.WithLot(load, state.Lot{Type: l.Type, Count: n}))
			}
		}
	}
	return lists.SortedByDesc(loads[1:], size)
}

// shareOut lists the ways to make up some lots with at most one share of each
// offer. Ways that differ only in which of two like ships does what count as one.
func shareOut(offers []offer, lots []state.Lot) (found [][]core.Share) {
	offers = slices.Concat(lo.PartitionBy(offers, func(o offer) string { return o.shipState })...)
	count := func(list []state.Lot) int { return lo.SumBy(list, func(l state.Lot) int { return l.Count }) }
	most := make([]int, len(offers)+1) // what the offers from each one on can take at most
	for i, o := range slices.Backward(offers) {
		most[i] = most[i+1] + lo.Max(lo.Map(o.shares, func(s core.Share, _ int) int { return count(s.Load) }))
	}
	steps := 0
	var fill func(i, first int, left []state.Lot, taken []core.Share)
	fill = func(i, first int, left []state.Lot, taken []core.Share) {
		switch steps++; {
		case len(found) == maxSharings || steps > maxSteps || count(left) > most[i]:
			return
		case len(left) == 0:
			found = append(found, slices.Clone(taken))
			return
		case i > 0 && offers[i].shipState != offers[i-1].shipState:
			first = 0
		}
		for n := first; n < len(offers[i].shares); n++ {
			s := offers[i].shares[n]
			if !slices.ContainsFunc(s.Load, func(l state.Lot) bool { return l.Count > state.CountOf(left, l.Type) }) {
				fill(i+1, n, without(left, s.Load), append(taken, s))
			}
		}
		fill(i+1, len(offers[i].shares), left, taken)
	}
	fill(0, 0, lots, nil)
	return found
}

// unitsFor picks the units of some lots, or reports that there are too few.
func unitsFor(lots []state.Lot, units []state.Unit) (picked []state.Unit, enough bool) {
	for _, l := range lots {
		like := lo.Filter(units, func(u state.Unit, _ int) bool { return u.Type == l.Type })
		if len(like) < l.Count {
			return nil, false
		}
		picked = append(picked, like[:l.Count]...)
	}
	return picked, true
}

// stowedPassage is the next passage that the order's stowage asks for, with its
// load. The dice may have left none.
func (j *journey) stowedPassage(troops []state.Unit) (passage, bool) {
	for j.shared < len(j.order.Stowage.Shares) {
		s := j.order.Stowage.Shares[j.shared]
		j.shared++
		ship, z := j.turn.Pos.Find(s.Ship)
		load, enough := unitsFor(s.Load, troops)
		if z == state.Nowhere || !enough {
			continue
		}
		if c, found := lo.Find(j.passagesOf(ship, z, load), func(c passage) bool {
			return c.quay == s.Quay && lo.LastOrEmpty(c.sail) == s.End && len(c.load) == len(load)
		}); found {
			return c, true
		}
	}
	return passage{}, false
}

// stowedFirst puts first the units that the order's stowage names: transports
// that are to sail, or cargo that is to be landed.
func (j *journey) stowedFirst(units []state.Unit) []state.Unit {
	var named []state.Unit
	for _, s := range j.order.Stowage.Shares {
		part := lo.Filter(units, func(u state.Unit, _ int) bool { return u.ID == s.Ship || u.Aboard == s.Ship })
		named = append(named, part[:min(len(part), state.CountOf(s.Load, units[0].Type))]...)
	}
	return append(named, lo.Without(units, named...)...)
}
