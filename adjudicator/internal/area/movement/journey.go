package movement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// journey is one move being made.
type journey struct {
	turn *core.Turn
	Move
	order *core.ParsedOrder

	went        []state.Unit
	rule        string
	notes, tags []string
	// crossed lists the guns that its aircraft fly over.
	crossed []state.Zone
	// shared counts the shares of the order's stowage that have been dealt with.
	shared int
	// partners has the type beside which a lot travels, one for one (SU-2).
	partners map[*state.UnitType]*state.UnitType
}

func (j *journey) note(format string, args ...any) {
	j.notes = lists.AppendUnique(j.notes, fmt.Sprintf(format, args...))
}

func (j *journey) combat() bool { return j.order.Step == core.CombatMoveStep }

func (j *journey) travellerFor(k *state.UnitType) *pathfind.Traveller {
	w := pathfind.NewTraveller(j.turn.Pos, j.turn.Power, k, j.combat(), j.order.Waived)
	if j.partners[k] != nil {
		return w.Paired()
	}
	return w
}

// travel sends each lot in the way that suits it.
func (j *journey) travel(list []state.Lot) *rules.Refusal {
	var troops []state.Lot
	j.pair(list)
	for _, l := range list {
		switch {
		case l.Type.AntiAircraft && l.Count > 1 && j.turn.Pos.Scenario.Profile.OneGunEach && !j.turn.Pos.Scenario.Board.IsSea(j.To) && !j.order.Waives("WC-9"):
			return rules.Refuse("WC-9", "In this game a territory holds only one gun.")
		case l.Type.OffBoard:
			return j.turn.Registry.Hooks.Purchasables[l.Type].RefuseMove()
		case l.Type.Move == 0:
			return rules.Refuse("WC-12", "%s cannot move.", prose.Capitalise(l.Type.Plural))
		case l.Type.LacksCombatMove() && j.combat() && (!j.turn.Pos.Scenario.Board.IsSea(j.To) || !j.turn.Pos.Scenario.Board.IsSea(j.From)):
			if r := j.order.Breaks("WC-9", "%s cannot move in the combat move. Put the line below NONCOMBAT.", prose.Capitalise(l.Type.Plural)); r != nil {
				return r
			}
		}
		if l.Type.Domain == battle.Land && (j.BySea || j.turn.Pos.Scenario.Board.IsSea(j.From) || j.turn.Pos.Scenario.Board.IsSea(j.To)) {
			troops = append(troops, l)
		} else if r := j.send(l); r != nil {
			return r
		}
	}
	if len(troops) > 0 {
		return j.ferry(troops)
	}
	return nil
}

// refuseShortage says that there are fewer units than a lot, and whether another order has taken them.
func (j *journey) refuseShortage(l state.Lot, there []state.Unit) *rules.Refusal {
	have, wanted := state.NameUnits(there), fmt.Sprint(", not ", l.Count)
	if len(there) == 0 {
		have, wanted = "no "+l.Type.Plural, ""
	}
	counting, advice := lo.Ternary(len(j.turn.Orders) > 1, " once your other orders are counted", ""), ""
	if other, found := lo.Find(j.turn.Orders, func(o *core.ParsedOrder) bool {
		m, moves := o.Command.(Move)
		return moves && o != j.order && o.Executed && !core.Refused(o) && m.From == j.From && slices.ContainsFunc(m.Lots, func(taken state.Lot) bool { return taken.Type == l.Type })
	}); found {
		advice = fmt.Sprintf(" If this is in place of %s, CANCEL that first.", prose.Quote(other.Text))
	}
	return rules.Refuse("WC-1", "You have %s in %s%s%s. What you have there: %s.%s",
		have, j.turn.Pos.Scenario.Board.Name(j.From), counting, wanted, state.NameUnits(j.turn.Pos.UnitsOf(j.turn.Power, j.From)), advice)
}

// pick returns the units of a kind that could leave, the freshest first, if
// there are enough of them.
func (j *journey) pick(l state.Lot, free func(state.Unit) bool) ([]state.Unit, *rules.Refusal) {
	there := j.turn.Pos.Units(j.From, func(u state.Unit) bool { return u.Owner == j.turn.Power && u.Type == l.Type })
	if len(there) < l.Count {
		return nil, j.refuseShortage(l, there)
	}
	if able := lo.Filter(there, func(u state.Unit, _ int) bool { return free(u) }); len(able) >= l.Count {
		there = able
	} else if r := j.order.Breaks(l.Type.RangeRule(), "Of your %s in %s, %d can still move: the rest have moved, fought or just been placed.%s",
		state.NameUnits(there), j.turn.Pos.Scenario.Board.Name(j.From), len(able), landingEndsMove(there)); r != nil {
		return nil, r
	}
	slices.SortStableFunc(there, func(a, b state.Unit) int { return b.MovesLeft() - a.MovesLeft() })
	return there, nil
}

func landingEndsMove(units []state.Unit) string {
	if slices.ContainsFunc(units, func(u state.Unit) bool { return u.Beach != state.Nowhere }) {
		return " After a landing neither the transport nor its troops move again that turn (WC-6)."
	}
	return ""
}

// send moves a lot under its own power.
func (j *journey) send(l state.Lot) *rules.Refusal {
	breaksOff := l.Type.Domain == battle.Land && j.turn.Pos.Contested(j.turn.Power, j.From)
	if j.combat() && !breaksOff && j.turn.Pos.Owner(j.From) == j.turn.Pos.Scenario.Neutral && len(j.turn.Pos.UnitsOf(j.turn.Power, j.From)) > 0 && (l.Type.Domain != battle.Air || !j.turn.Pos.Scenario.Profile.NeutralsOverflown) {
		if r := j.order.Breaks("WC-14", "%s is not in the war: it can be attacked, but not %s, even in two steps.", j.turn.Pos.Scenario.Board.Name(j.From), j.travellerFor(l.Type).ForbiddenCrossing()); r != nil {
			return r
		}
	}
	if j.combat() && l.Type.Domain == battle.Air && j.turn.Pos.HasClosedSky(j.From) && j.turn.Pos.Foreign(j.turn.Power, j.From) && len(j.turn.Pos.UnitsOf(j.turn.Power, j.From)) > 0 {
		if r := j.order.Breaks("PO-3", "%s is neutral, and no aircraft crosses it until it has been attacked, even in two steps.", j.turn.Pos.Scenario.Board.Name(j.From)); r != nil {
			return r
		}
	}
	stays := j.From == j.To && len(j.Via) == 0
	units, r := j.pick(l, func(u state.Unit) bool { return u.MovesLeft() > 0 || stays && !u.Halted })
	if r != nil {
		return r
	}
	var via []state.Zone
	if l.Type.Domain != battle.Air || !j.BySea {
		via = j.Via
	}
	path, r := j.travellerFor(l.Type).FindPath(j.From, j.To, via, j.rangeOf(units[l.Count-1], j.partners[l.Type]))
	if r != nil {
		return cmp.Or(j.lacksPartner(units[l.Count-1], via), j.suggestSea(l, r))
	}
	if l.Type.Domain == battle.Air && len(j.Via) == 0 {
		path = j.avoidGuns(units[l.Count-1], path)
	}
	units = j.choose(units, l.Count, len(path)-1)
	mission, _ := j.turn.Registry.Hooks.Mission(j.Mission)
	j.went, j.rule = append(j.went, units...), cmp.Or(j.rule, mission.Rule, l.Type.RangeRule())
	if len(path) > 2 {
		j.note("%s:%s.", prose.Capitalise(l.Type.Plural), j.turn.Pos.Scenario.Board.ByWayOf(path))
	}
	if l.Type.Domain == battle.Air {
		return j.fly(units, path)
	}
	return j.advance(units, path)
}

// suggestSea adds to the refusal of a march along a coast, if the mover has a transport off the place that it starts from.
func (j *journey) suggestSea(l state.Lot, r *rules.Refusal) *rules.Refusal {
	p := j.turn.Pos
	hasTransport := func(z state.Zone) bool {
		return p.Has(z, func(u state.Unit) bool { return u.Owner == j.turn.Power && u.Hold() > 0 })
	}
	if r.Rule != "WC-3" || l.Type.TransportSize == 0 || len(j.Via) > 0 || strings.Contains(r.Text, "by sea") ||
		len(p.Scenario.Board.Coast(j.To)) == 0 || !slices.ContainsFunc(p.Scenario.Board.Coast(j.From), hasTransport) {
		return r
	}
	r.Text += ` Add "by sea" to send them by transport.`
	return r
}

// choose prefers, of the units that can make the trip, those that are meant:
// loaded transports, and aircraft that are back from a battle.
func (j *journey) choose(units []state.Unit, count, steps int) []state.Unit {
	rank := func(u state.Unit) int {
		switch {
		case u.MovesLeft() < steps:
			return state.Far
		case u.Hold() > 0:
			preference := -1
			if j.Empty {
				preference = 1
			}
			return preference * len(j.turn.Pos.Cargo(j.From, u))
		case j.combat():
			return u.MovesUsed
		}
		return u.MovesLeft()
	}
	slices.SortStableFunc(units, func(a, b state.Unit) int { return rank(a) - rank(b) })
	able := lo.Filter(units, func(u state.Unit, _ int) bool { return u.MovesLeft() >= steps })
	if units[0].Hold() == 0 || len(able) < count {
		return units[:count]
	}
	wanted := lo.Filter(j.Lots, func(l state.Lot, _ int) bool {
		return l.Type != nil && l.Type.Domain == battle.Land && l.Count != state.All
	})
	if len(wanted) > 0 {
		return j.carrying(wanted, able, count)
	}
	return j.stowedFirst(able)[:count]
}

// carrying picks the transports whose cargo is most like a list of troops, as
// forums give it beside the ships.
func (j *journey) carrying(troops []state.Lot, ships []state.Unit, count int) (picked []state.Unit) {
	troops = slices.Clone(troops)
	for range count {
		ship, _ := lists.MaxBy(ships, func(u state.Unit) int {
			return lo.SumBy(state.LotsOf(j.turn.Pos.Cargo(j.From, u)), func(l state.Lot) int { return 2*min(l.Count, state.CountOf(troops, l.Type)) - l.Count })
		})
		picked, ships = append(picked, ship), lo.Filter(ships, func(u state.Unit, _ int) bool { return u.ID != ship.ID })
		for _, l := range state.LotsOf(j.turn.Pos.Cargo(j.From, ship)) {
			for i := range troops {
				if troops[i].Type == l.Type {
					troops[i].Count = max(0, troops[i].Count-l.Count)
				}
			}
		}
	}
	return picked
}

// advance takes land units or ships along a path, with what follows from that.
func (j *journey) advance(units []state.Unit, path []state.Zone) *rules.Refusal {
	k, end := units[0].Type, path[len(path)-1]
	blitzable := func(z state.Zone) bool {
		open := j.turn.Pos.Enemies(j.turn.Power, j.turn.Pos.Owner(z)) || j.turn.Pos.Owner(z) == j.turn.Pos.Scenario.Neutral && j.turn.Pos.Scenario.Profile.NeutralsBlitzed

		return j.travellerFor(k).Blitzes() && open && !j.turn.Pos.StopsBlitz(j.turn.Power, z)
	}
	halts := !j.Mission.JoinsBattle() || j.travellerFor(k).Obstacle(end, end, false).Found()
	j.turn.Do(state.Moved{Units: state.IDs(units), Path: j.turn.Pos.Scenario.Board.Names(path), Spent: len(path) - 1, Mission: j.Mission, Halted: halts, Power: j.turn.Power.Seat})
	if k.Decks() > 0 {
		j.carryGuests(path)
	}
	if k.Domain == battle.Sea && (!isTransport(k) || !j.NamesCargo()) {
		for _, ship := range units {
			j.turn.Wakes = append(j.turn.Wakes, core.Wake{Ship: ship.ID, Order: j.order, Step: j.order.Step, Path: path, Carries: ship.Type.TransportCapacity > 0})
		}
	}
	for _, z := range path[1:] {
		if j.combat() && blitzable(z) {
			if z != end && owesNeutralCharge(j.turn, z) {
				if r := j.payNeutralCharge(z); r != nil {
					return r
				}
			}
			taken, facts := combat.Capture(j.turn, z)
			j.turn.Do(facts...)
			j.note("%s", taken.Text)
			j.tags = append(j.tags, taken.Tags...)
			j.tags = lists.AppendUnique(j.tags, "blitz")
		}
	}
	j.drawIntoWar(end)
	return nil
}

// drawIntoWar brings a power at peace into the war by entering its land (WC-14).
func (j *journey) drawIntoWar(z state.Zone) {
	victim := j.turn.Pos.Owner(z)
	if victim == nil || j.turn.Pos.Scenario.HasPolitics() || victim == j.turn.Pos.Scenario.Neutral || j.turn.Pos.SameSide(j.turn.Power, victim) {
		return
	}
	if !j.turn.Pos.AtWar(j.turn.Power) { // by a waiver
		j.turn.Do(state.WarSet{Power: j.turn.Power.Seat})
	}
	if !j.turn.Pos.PowerStates[victim.Index].Attacked && j.turn.Pos.AtWar(victim) {
		j.turn.Do(state.WarSet{Power: victim.Seat, Attacked: true})
	}
	if !j.turn.Pos.AtWar(victim) {
		j.turn.Do(state.WarSet{Power: victim.Seat, Attacked: true})
		j.note("This brings %s into the war.", victim.Name)
		j.tags = append(j.tags, "war joined")
	}
}
