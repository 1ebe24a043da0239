package movement

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Why no transport can take some troops (WC-6).

func (j *journey) noPassage(left []state.Unit, ships int) *rules.Refusal {
	if len(j.turn.Pos.Scenario.Board.Coast(j.From)) == 0 {
		return rules.Refuse("WC-6", "%s has no coast. Troops board from a territory beside the sea, and cannot march there in the same turn.", j.turn.Pos.Scenario.Board.Name(j.From))
	}
	if apart := j.turn.Pos.Scenario.Access.FleetRule(); apart != "" && j.turn.Pos.Scenario.Board.IsSea(j.To) &&
		j.turn.Pos.Has(j.To, func(u state.Unit) bool {
			return u.Hold() > 0 && u.Owner != j.turn.Power && j.turn.Pos.Friends(j.turn.Power, u.Owner)
		}) {
		if r := j.order.Breaks(apart, "Allies never use each other's transports, and none of your own in reach has room for %s.", state.NameUnits(left)); r != nil {
			return r
		}
	}
	if ships > 0 {
		return rules.Refuse("WC-6", "The %s in reach can take all but %s. Each carries %s, to one territory a turn.",
			prose.Count(ships, "transport"), state.NameUnits(left), j.turn.Pos.Scenario.TransportLoads())
	}
	fleet := j.transports()
	if why := j.whyNoTransport(fleet, left); why != "" {
		return rules.Refuse("WC-6", "%s", why)
	}
	free := j.freeIn(fleet, left)
	if len(free) == 0 {
		return rules.Refuse("WC-6", "You have no transport that is free to take %s. Each carries %s, to one territory a turn.", state.NameUnits(left), j.turn.Pos.Scenario.TransportLoads())
	}
	return rules.Refuse("WC-6", "No transport with room can fetch %s from %s and reach %s this turn. It cannot load beside enemy %s or sail "+
		"past them. You have transports with room in %s.", state.NameUnits(left), j.turn.Pos.Scenario.Board.Name(j.From), j.turn.Pos.Scenario.Board.Name(j.To), j.turn.Pos.Scenario.Blockers(), prose.And(free))
}

// transportAt is one of the power's transports, and where it lies.
type transportAt struct {
	state.Unit
	at state.Zone
}

func (j *journey) transports() (fleet []transportAt) {
	for z := range j.turn.Pos.Scenario.Board.Zones {
		for _, ship := range j.turn.Pos.Units(z, func(u state.Unit) bool { return u.Owner == j.turn.Power && u.Hold() > 0 }) {
			fleet = append(fleet, transportAt{ship, z})
		}
	}
	return fleet
}

func (j *journey) free(ship transportAt, troops []state.Unit) bool {
	return j.takesTroops(ship.Unit) && len(j.stow(ship.at, ship.Unit, troops)) > 0
}

// freeIn names the zones with a transport that could take some of the troops.
func (j *journey) freeIn(fleet []transportAt, troops []state.Unit) []string {
	free := lo.Filter(fleet, func(ship transportAt, _ int) bool { return j.free(ship, troops) })
	return j.turn.Pos.Scenario.Board.Names(lo.Uniq(lo.Map(free, func(ship transportAt, _ int) state.Zone { return ship.at })))
}

// whyNoTransport says what stops the transport that the player most likely meant:
// one that a whole move would bring there, then one that is free, then the nearest.
func (j *journey) whyNoTransport(fleet []transportAt, troops []state.Unit) string {
	trip := j.trips()
	ship, found := lists.MaxBy(fleet, func(ship transportAt) int {
		_, need := trip(ship.at)
		score := -need
		if need <= ship.FullMove() {
			score += 4 * state.Far
		}
		if j.free(ship, troops) {
			score += 2 * state.Far
		}
		return score
	})
	if !found {
		sold := slices.ContainsFunc(j.turn.Pos.Priced(j.turn.Power), func(k *state.UnitType) bool { return k.Hold() > 0 })
		advice := ""
		if sold {
			advice = " BUY one, and it can sail in the turn after it is placed."
		}
		return fmt.Sprintf("You have no transport to take %s.%s", state.NameUnits(troops), advice)
	}
	why := cmp.Or(j.whyBusy(ship, troops), j.whyOutOfReach(ship, troops))
	if why == "" {
		return ""
	}
	why = fmt.Sprintf("%s, in %s, %s", prose.Plural(len(fleet), "Your transport", "Your best placed transport"), j.turn.Pos.Scenario.Board.Name(ship.at), why)
	if others := j.freeIn(lo.Filter(fleet, func(other transportAt, _ int) bool { return other.at != ship.at }), troops); len(others) > 0 {
		why += fmt.Sprintf(" Those with room in %s cannot make the trip either.", prose.And(others))
	}
	return why
}

// whyBusy says what else a transport is doing this turn, if that is what stops it.
func (j *journey) whyBusy(ship transportAt, troops []state.Unit) string {
	switch {
	case j.free(ship, troops):
		return ""
	case ship.Beach != state.Nowhere && ship.Beach != j.To:
		along := *j
		along.To, along.Via = ship.Beach, nil
		alternative := ""
		if len(along.passages(troops)) > 0 {
			alternative = "to " + j.turn.Pos.Scenario.Board.Name(ship.Beach) + " too, or wait for your "
		}
		return fmt.Sprintf("unloads into %s, and a transport unloads into one territory a turn. Send these troops %snext turn.",
			j.turn.Pos.Scenario.Board.Name(ship.Beach), alternative)
	case !ship.Fought && j.resting(ship.Unit):
		if _, need := j.trips()(ship.at); need > ship.FullMove()-ship.MovesUsed {
			return "" // the distance is the greater obstacle
		}
		return j.restingAdvice(ship.Unit)
	case !j.takesTroops(ship.Unit):
		return "is in a battle this turn, and takes no troops after it. Send them next turn."
	case ship.Laden:
		freight, _ := j.turn.Registry.Hooks.Freight.Get()
		return "carries " + freight + ", and takes no troops until it has delivered that."
	}
	return fmt.Sprintf("has no room left for %s. It carries %s, and no second load in a turn. Send these troops next turn, or in place of others.",
		state.NameUnits(troops), j.turn.Pos.Scenario.TransportLoads())
}

// whyOutOfReach says why a transport that is free cannot make the trip.
func (j *journey) whyOutOfReach(ship transportAt, troops []state.Unit) string {
	quay, need := j.trips()(ship.at)
	reach, ashore := j.reach(ship.Unit), lo.Filter(j.Via, func(z state.Zone, _ int) bool { return !j.turn.Pos.Scenario.Board.IsSea(z) })
	switch {
	case len(ashore) > 0:
		return fmt.Sprintf(`cannot sail by way of %s, which is land. Name sea zones after "via".`, j.turn.Pos.Scenario.Board.Name(ashore[0]))
	case need >= state.Far:
		return fmt.Sprintf("has no way by sea that leads past %s to %s.", j.turn.Pos.Scenario.Board.Name(j.From), j.turn.Pos.Scenario.Board.Name(j.To))
	case need > reach && ship.Beach != state.Nowhere:
		return fmt.Sprintf("unloads into %s, and so sails no further this turn. It cannot fetch %s from %s until the next.",
			j.turn.Pos.Scenario.Board.Name(ship.Beach), state.NameUnits(troops), j.turn.Pos.Scenario.Board.Name(j.From))
	case need > reach:
		advice := "Spread the trip over more turns: troops can wait aboard."
		if need <= ship.FullMove() {
			advice = "It has used the rest this turn, so send these troops in the next."
		}
		return fmt.Sprintf("needs %s to fetch %s from %s and reach %s, and has %d left. %s", prose.Count(need, "move"), state.NameUnits(troops), j.turn.Pos.Scenario.Board.Name(j.From), j.turn.Pos.Scenario.Board.Name(j.To), reach,
			advice)
	case j.turn.Pos.Blockaded(j.turn.Power, quay) && !j.order.Waives("WC-5"):
		return fmt.Sprintf("cannot load beside enemy %s, and there are some in %s. Clear that zone first.", j.turn.Pos.Scenario.Blockers(), j.turn.Pos.Scenario.Board.Name(quay))
	}
	fetch, r := j.travellerFor(ship.Type).FindPath(ship.at, quay, nil, reach)
	if r != nil {
		return fmt.Sprintf("cannot reach the coast of %s. %s", j.turn.Pos.Scenario.Board.Name(j.From), r.Text)
	}
	if why := j.noCrossing(ship.Unit, quay, reach-max(0, len(fetch)-1)); why != "" {
		return fmt.Sprintf("cannot go on to %s. %s", j.turn.Pos.Scenario.Board.Name(j.To), why)
	}
	return ""
}

// trips returns a search for the shortest way from a sea zone to the troops and on to
// where they go, with nothing in the way: where it loads, and how many moves it takes.
func (j *journey) trips() func(from state.Zone) (quay state.Zone, moves int) {
	board := j.turn.Pos.Scenario.Board
	quays, fetch, sail := board.Coast(j.From), map[state.Zone][]int{}, map[state.Zone]int{}
	for _, quay := range quays {
		fetch[quay] = board.Distances(board.IsSea, quay)
		_, sail[quay] = j.landfall(quay)
	}
	return func(from state.Zone) (state.Zone, int) {
		length := func(quay state.Zone) int { return min(state.Far, fetch[quay][from]+sail[quay]) }
		quay, _ := lists.MaxBy(quays, func(quay state.Zone) int {
			if j.turn.Pos.Blockaded(j.turn.Power, quay) {
				return -2*length(quay) - 1
			}
			return -2 * length(quay)
		})
		return quay, length(quay)
	}
}

// landfall is the nearest zone in which the order can end, and the moves to it by the waypoints.
func (j *journey) landfall(from state.Zone) (goal state.Zone, moves int) {
	goals, via := j.course()
	for _, stop := range via {
		from, moves = stop, moves+j.turn.Pos.Scenario.Board.Distances(j.turn.Pos.Scenario.Board.IsSea, from)[stop]
	}
	steps := j.turn.Pos.Scenario.Board.Distances(j.turn.Pos.Scenario.Board.IsSea, from)
	goal = slices.MinFunc(goals, func(a, b state.Zone) int { return steps[a] - steps[b] })
	return goal, moves + steps[goal]
}

// noCrossing says what bars a crossing that is short enough, if anything does.
func (j *journey) noCrossing(ship state.Unit, from state.Zone, limit int) string {
	goal, moves := j.landfall(from)
	if moves > limit {
		return ""
	}
	_, via := j.course()
	if _, r := j.travellerFor(ship.Type).FindPath(from, goal, via, limit); r != nil {
		return r.Text
	}
	return ""
}
