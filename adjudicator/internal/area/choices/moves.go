package choices

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// trip is a move that a search has found for one of the turn's steps, with no mission or timing yet.
type trip struct {
	movement.Move
	movers
	path []state.Zone
	// restows is set if it needs the draft's other orders to be shared out among the ships in another way.
	restows bool
}

func (s *selection) offerMoves() {
	trips := slices.Concat(
		lo.FlatMap(s.steps, func(step movers, _ int) []trip { return s.underOwnPower(step) }),
		lo.FlatMap(s.steps, func(step movers, _ int) []trip { return s.byTransport(step, s.picked) }))
	if !s.Scenario.Board.IsSea(s.at) && !slices.ContainsFunc(trips, s.ferries) && s.oneCanSail() {
		s.result.Note = "Pick fewer troops to see where the transports can take them."
	}
	if plain := lo.Reject(trips, func(t trip, _ int) bool { return t.restows }); s.quick && len(plain) > 0 {
		trips, s.result.Partial = plain, len(plain) < len(trips)
	}
	var here rules.Control
	for _, alike := range lo.PartitionBy(trips, func(t trip) [2]any { return [2]any{t.To, t.BySea} }) {
		for _, move := range s.movesFor(alike) {
			offer := s.offer(move, alike[0].path)
			if move.To == s.at {
				here.Options = append(here.Options, offer)
			} else {
				s.result.Offers = append(s.result.Offers, offer)
			}
		}
	}
	s.result.Controls = append(s.result.Controls, here)
}

func (s *selection) moveTo(to state.Zone, lots []state.Lot) movement.Move {
	return movement.Move{Lots: lots, From: s.at, To: to, Airfield: state.Nowhere}
}

func ofDomain(lots []state.Lot, domain battle.Domain) (those, others []state.Lot) {
	return lo.FilterReject(lots, func(l state.Lot, _ int) bool { return l.Type.Domain == domain })
}

// underOwnPower finds where the picked units can all go. Cargo goes with its ships.
func (s *selection) underOwnPower(step movers) (trips []trip) {
	going, cargo := s.picked, []state.Lot(nil)
	if s.Scenario.Board.IsSea(s.at) {
		cargo, going = ofDomain(s.picked, battle.Land)
	}
	var searches []pathfind.Paths
	for _, l := range going {
		units := lists.SortedByDesc(lo.Filter(step.units, func(u state.Unit, _ int) bool { return u.Type == l.Type }), state.Unit.MovesLeft)
		if len(units) < l.Count {
			return nil
		}
		searches = append(searches, movement.Reach(step.turn, step.step, units[l.Count-1], s.at, going))
	}
	for _, hop := range lo.FirstOrEmpty(searches).Ends() {
		if lo.EveryBy(searches, func(ways pathfind.Paths) bool { return ways.To(hop.Zone, true) != nil }) {
			trips = append(trips, trip{Move: s.withCargo(s.moveTo(hop.Zone, going), cargo), movers: step, path: searches[0].To(hop.Zone, true)})
		}
	}
	return trips
}

// withCargo says which transports are meant, if some stay behind.
func (s *selection) withCargo(move movement.Move, cargo []state.Lot) movement.Move {
	aboard, _ := ofDomain(s.free, battle.Land)
	if slices.Equal(cargo, aboard) || !s.Scenario.Board.IsSea(s.at) ||
		!slices.ContainsFunc(move.Lots, func(l state.Lot) bool { return l.Type.Hold() > 0 && l.Count < state.CountOf(s.free, l.Type) }) {
		return move
	}
	move.Lots, move.Empty = state.MergeLots(move.Lots, cargo...), len(cargo) == 0
	return move
}

// byTransport finds where the troops among some lots can be shipped. The ships are the judge's to choose.
func (s *selection) byTransport(step movers, lots []state.Lot) (trips []trip) {
	board := s.Scenario.Board
	troops, _ := ofDomain(lots, battle.Land)
	planes, _ := ofDomain(lots, battle.Air)
	if len(troops) == 0 {
		return nil
	}
	waters, room := s.shipping()
	if !board.IsSea(s.at) && room < lo.SumBy(troops, func(l state.Lot) int { return l.Count * l.Type.TransportSize }) {
		return nil
	}
	shores := lo.Uniq(lo.FlatMap(waters, func(z state.Zone, _ int) []state.Zone { return board.Neighbours(z) }))
	for _, to := range lo.Without(lo.Union(waters, shores), s.at) {
		move := s.moveTo(to, state.MergeLots(troops, planes...))
		move.BySea = !board.IsSea(s.at) && !board.IsSea(to)
		if board.IsSea(to) && (board.IsSea(s.at) || len(planes) > 0 || !slices.Contains(waters, to)) {
			continue
		}
		if fits := worksIn(step.turn, move, step.step); fits || worksIn(s.Before(step.step), move, step.step) {
			trips = append(trips, trip{Move: move, movers: step, path: []state.Zone{s.at, to}, restows: !fits})
		}
	}
	return trips
}

// shipping lists the sea zones that a transport could reach by way of the selected zone or
// its coast, if nothing were in its way. It also adds up the room that the draft leaves in those ships.
func (s *selection) shipping() (waters []state.Zone, room int) {
	board, quays := s.Scenario.Board, s.Scenario.Board.Coast(s.at)
	if board.IsSea(s.at) {
		quays = []state.Zone{s.at}
	}
	steps, spare := board.Distances(board.IsSea, quays...), -1
	ready := cmp.Or(s.Before(core.CombatMoveStep), s.Start) // with what bases add
	for z := range board.Zones {
		for _, u := range ready.Pos.Stacks[z] {
			if u.Hold() > 0 && steps[z] <= u.MovesLeft() && s.End.Pos.Friends(s.Power, u.Owner) {
				spare = max(spare, u.MovesLeft()-steps[z])
				if ship, at := s.End.Pos.Find(u.ID); at != state.Nowhere {
					room += s.End.Pos.RoomAboard(at, ship)
				}
			}
		}
	}
	return board.ZonesWhere(func(z state.Zone) bool { return board.IsSea(z) && steps[z] <= spare }), room
}

func (s *selection) ferries(t trip) bool {
	troops, _ := ofDomain(t.Lots, battle.Land)
	return len(troops) > 0 && (t.BySea || s.Scenario.Board.IsSea(t.From) != s.Scenario.Board.IsSea(t.To))
}

func (s *selection) oneCanSail() bool {
	troops, _ := ofDomain(s.picked, battle.Land)
	return len(troops) > 0 && slices.ContainsFunc(s.steps, func(step movers) bool {
		return len(s.byTransport(step, []state.Lot{{Type: troops[0].Type, Count: 1}})) > 0
	})
}

// movesFor turns the steps' trips to one place into orders, the most usual first.
func (s *selection) movesFor(trips []trip) (moves []movement.Move) {
	waits := s.waitsAt(len(s.Draft))
	usual := movement.StepOf(s.filed, trips[0].Move, waits)
	for _, t := range trips {
		attack := s.Before(core.CombatMoveStep) != nil && movement.IsAttack(s.filed, t.Move)
		// Timing matters among friends only to ships, for which a battle can open or close a sea zone.
		needless := t.step != usual && len(trips) > 1 && !attack && (len(s.End.Battles()) == 0 || !s.Scenario.Board.IsSea(t.To) || s.ferries(t))
		// Troops that only board attack nothing, whoever else is in that sea.
		attack = attack && (!s.ferries(t) || !s.Scenario.Board.IsSea(t.To))
		switch {
		case t.step == core.CombatMoveStep && (attack || t.To == s.at || s.onlyFlies(t)):
			moves = slices.Concat(s.strikes(t, attack), moves)
		case t.To == s.at || needless || s.onlyFlies(t) && !s.canLand(t):
		case t.step == usual:
			moves = lo.Ternary(attack, append(slices.Clip(moves), t.Move), slices.Concat([]movement.Move{t.Move}, moves))
		default:
			t.Timing = lo.Ternary(t.step == core.CombatMoveStep, movement.Early, movement.Late)
			moves = append(moves, t.Move)
		}
		if t.step == core.CombatMoveStep {
			moves = append(moves, s.missions(t)...)
		}
	}
	return moves
}

func (*selection) onlyFlies(t trip) bool {
	_, others := ofDomain(t.Lots, battle.Air)
	return len(others) == 0
}

// canLand leaves out the open sea, to which the judge might yet sail a carrier.
func (s *selection) canLand(t trip) bool {
	return !s.Scenario.Board.IsSea(t.To) || t.turn.Pos.Has(t.To, func(u state.Unit) bool { return u.Decks() > 0 && t.turn.Pos.Friends(s.Power, u.Owner) })
}

// strikes has the attack on a place, unless aircraft would find nobody there.
func (s *selection) strikes(t trip, attack bool) []movement.Move {
	t.Mission, t.Timing = state.Attacking, movement.Early
	if !attack || s.onlyFlies(t) && len(s.Start.Pos.Stacks[t.To]) == 0 || !s.ferries(t) && !worksIn(t.turn, t.Move, t.step) {
		return nil
	}
	return []movement.Move{t.Move}
}

// missions has what else the rules and the modules let the units do there.
func (s *selection) missions(t trip) (moves []movement.Move) {
	for _, rule := range s.Start.Registry.Hooks.Missions {
		t.Mission, t.Timing = rule.Mission, movement.Early
		for _, t.Target = range s.facilities(t) {
			if rule.Check(t.turn, &core.ParsedOrder{}, core.Strike{From: t.From, To: t.To, Ordered: t.Lots, Going: t.Lots, Target: t.Target}) == nil {
				moves = append(moves, t.Move)
			}
		}
	}
	return moves
}

// facilities lists what a mission could name. Only bombers name any, and only where there are bases (FA-3).
func (s *selection) facilities(t trip) []*state.UnitType {
	if t.Mission != state.Bombing || !s.Scenario.HasBases() || onlyEscorts(t.Move) {
		return []*state.UnitType{nil}
	}
	return lo.Uniq(lo.Map(t.turn.Pos.Targets(t.To, nil), func(u state.Unit, _ int) *state.UnitType { return u.Type }))
}

func onlyEscorts(move movement.Move) bool {
	return move.Mission == state.Bombing && !state.HasType(move.Lots, func(k *state.UnitType) bool { return k.Bombing || !k.Escorts })
}

const bySea = " by sea"

// label names a move for a button.
func (m *Menu) label(move movement.Move) string {
	board, label := m.Scenario.Board, "Move"
	troops := state.HasType(move.Lots, func(k *state.UnitType) bool { return k.Domain == battle.Land })
	switch {
	case onlyEscorts(move):
		return "Escort the raid"
	case move.Target != nil:
		return "Bomb the " + move.Target.FacilityName()
	case move.Mission != state.Travelling:
		return prose.Capitalise(string(move.Mission)) + lo.Ternary(move.BySea, bySea, "")
	case move.BySea:
		label += bySea
	case troops && move.From != state.Nowhere && board.IsSea(move.From) != board.IsSea(move.To):
		label = lo.Ternary(board.IsSea(move.To), "Load", "Unload")
	}
	return label + [...]string{movement.Early: " before the dice", movement.Late: " after the dice"}[move.Timing]
}

func (s *selection) offer(move movement.Move, path []state.Zone) rules.Offer {
	offer := s.Offer(s.label(move), lo.Ternary(move.Mission == state.Travelling, "move", "attack"), s.withMove(move), path)
	if s.isQuiet(move) {
		if result, refusal := execute(s.End, move, core.NonCombatStep); refusal == nil {
			offer.Like, offer.Note = "quiet move", prose.DropDoubleStops(result.Note)
		}
	}
	return offer
}

// isQuiet reports whether a move's goal can make no difference to the rest of the draft: it
// comes after the dice, needs no ship, and ends in a territory that no order names and that it does not take over.
func (s *selection) isQuiet(move movement.Move) bool {
	board := s.Scenario.Board
	return !board.IsSea(move.To) && !move.Ferries(s.Scenario) && !lo.FromPtr(s.End.Pos.Relationship(s.Power, s.End.Pos.Owner(move.To))).TakeOver &&
		s.Before(core.NonCombatStep) != nil && movement.StepOf(s.filed, move, s.waitsAt(len(s.Draft))) == core.NonCombatStep &&
		!slices.ContainsFunc(s.Draft, func(o rules.Order) bool { return slices.Contains(o.Places, board.Name(move.To)) })
}

// withMove adds a move's units to the draft's order that says the same of others, if it has one.
func (m *Menu) withMove(move movement.Move) (e rules.Edit) {
	for i, old := range Commands[movement.Move](m) {
		lots := old.Lots
		old.Lots = move.Lots
		if !m.Draft[i].IsConditional() && old.From == move.From && old.To == move.To && old.Order(m.Scenario).Text == move.Order(m.Scenario).Text &&
			(move.Timing != movement.Untimed || m.waitsAt(i) == m.waitsAt(len(m.Draft))) && !slices.ContainsFunc(lots, func(l state.Lot) bool { return l.Count == state.All }) {
			move.Lots = state.MergeLots(lots, move.Lots...)
			return e.Rewrite(i, move.Order(m.Scenario))
		}
	}
	return e.Add(move.Order(m.Scenario))
}
