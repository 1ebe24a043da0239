package area

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Why no transport can take some troops (WC-6).

func (j *journey) noPassage(left []unit, ships int) *rules.Refusal {
	if len(j.coast(j.from)) == 0 {
		return rules.Refuse("WC-6", "%s has no coast. Troops board from a territory beside the sea, and cannot march there in the same turn.", j.name(j.from))
	}
	if apart := j.Access.fleetRule(); apart != "" && j.atSea(j.to) &&
		j.has(j.to, func(u unit) bool { return u.kind.Hold() > 0 && u.owner != j.power && j.friends(j.power, u.owner) }) {
		if r := j.filed.Breaks(apart, "Allies never use each other's transports, and none of your own in reach has room for %s.", spelt(left)); r != nil {
			return r
		}
	}
	if ships > 0 {
		return rules.Refuse("WC-6", "The %s in reach can take all but %s. Each carries %s, to one territory a turn.",
			prose.Count(ships, "transport"), spelt(left), j.holdsText())
	}
	fleet := j.transports()
	if why := j.nearestMiss(fleet, left); why != "" {
		return rules.Refuse("WC-6", "%s", why)
	}
	free := j.freeIn(fleet, left)
	if len(free) == 0 {
		return rules.Refuse("WC-6", "You have no transport that is free to take %s. Each carries %s, to one territory a turn.", spelt(left), j.holdsText())
	}
	return rules.Refuse("WC-6", "No transport with room can fetch %s from %s and reach %s this turn. It cannot load beside enemy %s or sail "+
		"past them. You have transports with room in %s.", spelt(left), j.name(j.from), j.name(j.to), j.blockers(), prose.And(free))
}

// ferryboat is one of the power's transports, and where it lies.
type ferryboat struct {
	unit
	at zone
}

func (j *journey) transports() (fleet []ferryboat) {
	for z := range j.everywhere {
		for _, ship := range j.units(z, func(u unit) bool { return u.owner == j.power && u.kind.Hold() > 0 }) {
			fleet = append(fleet, ferryboat{ship, z})
		}
	}
	return fleet
}

func (j *journey) free(ship ferryboat, troops []unit) bool {
	return j.takesTroops(ship.unit) && len(j.stow(ship.at, ship.unit, troops)) > 0
}

// freeIn names the zones with a transport that could take some of the troops.
func (j *journey) freeIn(fleet []ferryboat, troops []unit) []string {
	free := lo.Filter(fleet, func(ship ferryboat, _ int) bool { return j.free(ship, troops) })
	return j.names(lo.Uniq(lo.Map(free, func(ship ferryboat, _ int) zone { return ship.at })))
}

// nearestMiss says what stops the transport that the player most likely meant:
// one that a whole move would bring there, then one that is free, then the nearest.
func (j *journey) nearestMiss(fleet []ferryboat, troops []unit) string {
	ship, found := lists.Best(fleet, func(ship ferryboat) int {
		_, need := j.trip(ship.at)
		score := -need
		if need <= ship.wholeMove() {
			score += 4 * far
		}
		if j.free(ship, troops) {
			score += 2 * far
		}
		return score
	})
	if !found {
		sold := slices.ContainsFunc(j.forSale(j.power), func(k *kind) bool { return k.Hold() > 0 })
		advice := ""
		if sold {
			advice = " BUY one, and it can sail in the turn after it is placed."
		}
		return fmt.Sprintf("You have no transport to take %s.%s", spelt(troops), advice)
	}
	why := cmp.Or(j.engagement(ship, troops), j.shortfall(ship, troops))
	if why == "" {
		return ""
	}
	why = fmt.Sprintf("%s, in %s, %s", prose.Plural(len(fleet), "Your transport", "Your best placed transport"), j.name(ship.at), why)
	if others := j.freeIn(lo.Filter(fleet, func(other ferryboat, _ int) bool { return other.at != ship.at }), troops); len(others) > 0 {
		why += fmt.Sprintf(" Those with room in %s cannot make the trip either.", prose.And(others))
	}
	return why
}

// engagement says what else a transport is doing this turn, if that is what stops it.
func (j *journey) engagement(ship ferryboat, troops []unit) string {
	switch {
	case j.free(ship, troops):
		return ""
	case ship.beach != nowhere && ship.beach != j.to:
		along := *j
		along.to, along.via = ship.beach, nil
		alternative := ""
		if len(along.passages(troops)) > 0 {
			alternative = "to " + j.name(ship.beach) + " too, or wait for your "
		}
		return fmt.Sprintf("unloads into %s, and a transport unloads into one territory a turn. Send these troops %snext turn.",
			j.name(ship.beach), alternative)
	case !j.takesTroops(ship.unit):
		return "is in a battle this turn, and takes no troops after it. Send them next turn."
	case ship.laden:
		freight, _ := j.registry.Hooks.Freight.Get()
		return "carries " + freight + ", and takes no troops until it has delivered that."
	}
	return fmt.Sprintf("has no room left for %s. It carries %s, and no second load in a turn. Send these troops next turn, or in place of others.",
		spelt(troops), j.holdsText())
}

// shortfall says why a transport that is free cannot make the trip.
func (j *journey) shortfall(ship ferryboat, troops []unit) string {
	quay, need := j.trip(ship.at)
	reach, ashore := j.reach(ship.unit), lo.Filter(j.via, func(z zone, _ int) bool { return !j.atSea(z) })
	switch {
	case len(ashore) > 0:
		return fmt.Sprintf(`cannot sail by way of %s, which is land. Name sea zones after "via".`, j.name(ashore[0]))
	case need >= far:
		return fmt.Sprintf("has no way by sea that leads past %s to %s.", j.name(j.from), j.name(j.to))
	case need > reach && ship.beach != nowhere:
		return fmt.Sprintf("unloads into %s, and so sails no further this turn. It cannot fetch %s from %s until the next.",
			j.name(ship.beach), spelt(troops), j.name(j.from))
	case need > reach:
		advice := "Spread the trip over more turns: troops can wait aboard."
		if need <= ship.wholeMove() {
			advice = "It has used the rest this turn, so send these troops in the next."
		}
		return fmt.Sprintf("needs %s to fetch %s from %s and reach %s, and has %d left. %s", prose.Count(need, "move"), spelt(troops), j.name(j.from), j.name(j.to), reach,
			advice)
	case j.blockaded(j.power, quay) && !j.filed.waives("WC-5"):
		return fmt.Sprintf("cannot load beside enemy %s, and there are some in %s. Clear that zone first.", j.blockers(), j.name(quay))
	}
	fetch, r := j.as(ship.kind).way(ship.at, quay, nil, reach)
	if r != nil {
		return fmt.Sprintf("cannot reach the coast of %s. %s", j.name(j.from), r.Text)
	}
	if why := j.noCrossing(ship.unit, quay, reach-max(0, len(fetch)-1)); why != "" {
		return fmt.Sprintf("cannot go on to %s. %s", j.name(j.to), why)
	}
	return ""
}

// trip is the shortest way from a zone to the troops and on to where they go,
// with nothing in the way: where it loads, and how many moves it takes.
func (j *journey) trip(from zone) (quay zone, moves int) {
	fetch := j.distances(j.atSea, from)
	length := func(quay zone) int {
		_, sail := j.landfall(quay)
		return min(far, fetch[quay]+sail)
	}
	quay, _ = lists.Best(j.coast(j.from), func(quay zone) int {
		if j.blockaded(j.power, quay) {
			return -2*length(quay) - 1
		}
		return -2 * length(quay)
	})
	return quay, length(quay)
}

// landfall is the nearest zone in which the order can end, and the moves to it by the waypoints.
func (j *journey) landfall(from zone) (goal zone, moves int) {
	goals, via := j.course()
	for _, stop := range via {
		from, moves = stop, moves+j.distances(j.atSea, from)[stop]
	}
	steps := j.distances(j.atSea, from)
	goal = slices.MinFunc(goals, func(a, b zone) int { return steps[a] - steps[b] })
	return goal, moves + steps[goal]
}

// noCrossing says what bars a crossing that is short enough, if anything does.
func (j *journey) noCrossing(ship unit, from zone, limit int) string {
	goal, moves := j.landfall(from)
	if moves > limit {
		return ""
	}
	_, via := j.course()
	if _, r := j.as(ship.kind).way(from, goal, via, limit); r != nil {
		return r.Text
	}
	return ""
}
