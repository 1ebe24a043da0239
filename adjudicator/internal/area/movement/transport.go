package movement

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ferry takes troops on to transports, off them, or both (WC-6).
func (j *journey) ferry(troops []state.Lot) *rules.Refusal {
	if j.turn.Pos.Scenario.Board.IsSea(j.From) && j.turn.Pos.Scenario.Board.IsSea(j.To) {
		if slices.ContainsFunc(j.went, func(u state.Unit) bool { return u.Hold() > 0 }) {
			return nil // forums list the cargo with its ship
		}
		return rules.Refuse("WC-6", "Troops at sea go where their transport goes. Move the transport, or name a territory to land in.")
	}
	var units []state.Unit
	for _, l := range troops {
		picked, r := j.pick(l, func(u state.Unit) bool { return !u.Halted && u.MovesUsed == 0 && u.Beach == state.Nowhere })
		if r != nil {
			return r
		}
		if l.Type.TransportSize == 0 {
			return rules.Refuse("WC-6", "%s cannot go by transport.", prose.Capitalise(l.Type.Plural))
		}
		slices.SortStableFunc(picked, func(a, b state.Unit) int { return j.readiness(b) - j.readiness(a) })
		units = append(units, j.stowedFirst(picked)[:l.Count]...)
	}
	if !j.turn.Pos.Scenario.Board.IsSea(j.To) {
		if b := j.travellerFor(units[0].Type).Obstacle(j.From, j.To, true); b.Found() {
			return j.order.Breaks(b.Rule, b.Reason, j.turn.Pos.Scenario.Board.Name(b.At))
		}
		if len(j.turn.Pos.Scenario.Board.Coast(j.To)) == 0 {
			return rules.Refuse("WC-6", "%s has no coast. Land in a territory beside the sea.", j.turn.Pos.Scenario.Board.Name(j.To))
		}
	}
	rule := "WC-6"
	if j.combat() && j.turn.Pos.Hostile(j.turn.Power, j.To) {
		rule = "WC-7"
	}
	j.went, j.rule = append(j.went, units...), rule
	defer j.drawIntoWar(j.To)
	if j.turn.Pos.Scenario.Board.IsSea(j.From) {
		return j.unload(units)
	}
	return j.lift(units)
}

// readiness ranks cargo by how freely its transport can put it on the beach.
func (j *journey) readiness(u state.Unit) int {
	if u.Aboard == 0 {
		return 0
	}
	ship, _ := j.turn.Pos.Find(u.Aboard)
	switch {
	case ship.Fought || j.resting(ship):
		return 0
	case ship.Beach == j.To:
		return 2
	case ship.Beach == state.Nowhere && (ship.Owner == j.turn.Power || !u.Boarded):
		return 1
	}
	return 0
}

// passage is one transport's way to a quay, and from there to where it unloads.
type passage struct {
	ship        state.Unit
	quay        state.Zone
	fetch, sail []state.Zone
	load        []state.Unit
}

// lift finds transports for troops ashore, the fullest and nearest first.
func (j *journey) lift(units []state.Unit) *rules.Refusal {
	slices.SortStableFunc(units, func(a, b state.Unit) int { return b.Type.TransportSize - a.Type.TransportSize })
	ships := 0
	var sailed []string
	for len(units) > 0 {
		chosen, found := j.stowedPassage(units)
		if !found {
			chosen, found = lists.MaxBy(j.passages(units), j.passageScore)
		}
		if !found {
			return j.noPassage(units, ships)
		}
		ships++
		j.sail(chosen.ship, chosen.fetch)
		for _, u := range chosen.load {
			j.turn.Do(state.Boarded{Unit: u.ID, From: j.turn.Pos.Scenario.Board.Name(j.From), Zone: j.turn.Pos.Scenario.Board.Name(chosen.sail[0]), Ship: chosen.ship.ID})
		}
		j.sail(chosen.ship, chosen.sail)
		sailed = append(sailed, describePassage(j, chosen))

		if !j.turn.Pos.Scenario.Board.IsSea(j.To) {
			j.putAshore(lo.LastOrEmpty(chosen.sail), chosen.load)
		}
		units = lo.Filter(units, func(u state.Unit, _ int) bool { return !slices.Contains(state.IDs(chosen.load), u.ID) })
	}
	for _, alike := range lo.PartitionBy(sailed, func(text string) string { return text }) {
		if j.notes = append(j.notes, alike[0]); len(alike) > 1 {
			j.notes = append(j.notes, fmt.Sprintf("%d more %s the same.", len(alike)-1, prose.Plural(len(alike)-1, "does", "do")))
		}
	}
	return nil
}

func describePassage(j *journey, c passage) string {
	text := lo.Ternary(c.ship.Type.IsTransport(), "A transport", "One "+c.ship.Type.Name)
	if c.ship.Owner != j.turn.Power {
		text += " of " + c.ship.Owner.Name
	}
	if len(c.fetch) > 1 {
		text += " from " + j.turn.Pos.Scenario.Board.Name(c.fetch[0])
	}
	text += " loads " + state.NameUnits(c.load) + " in " + j.turn.Pos.Scenario.Board.Name(c.quay)
	if c.quay != c.sail[0] {
		text += " on its way to " + j.turn.Pos.Scenario.Board.Name(c.sail[0])
	}
	if len(c.sail) > 1 {
		text += " and sails" + j.turn.Pos.Scenario.Board.ByWayOf(c.sail) + " to " + j.turn.Pos.Scenario.Board.Name(lo.LastOrEmpty(c.sail))
	}
	return text + "."
}

func (j *journey) sail(ship state.Unit, path []state.Zone) {
	if len(path) > 1 {
		j.turn.Do(state.Moved{
			Units: []int{ship.ID}, Path: j.turn.Pos.Scenario.Board.Names(path), Spent: len(path) - 1, Mission: j.Mission,
			Halted: j.turn.Pos.Blockaded(j.turn.Power, lo.LastOrEmpty(path)), Power: j.turn.Power.Seat,
		})
		j.turn.Wakes = append(j.turn.Wakes, core.Wake{Ship: ship.ID, Order: j.order, Step: j.order.Step, Path: path, Carries: ship.Type.TransportCapacity > 0})
	}
}

// passages lists every way in which one transport can take some of the troops.
func (j *journey) passages(units []state.Unit) (found []passage) {
	near := j.turn.Pos.Scenario.Board.Distances(j.turn.Pos.Scenario.Board.IsSea, j.turn.Pos.Scenario.Board.Coast(j.From)...)
	known := map[shipLikeness][]passage{}
	for z := range j.turn.Pos.Scenario.Board.Zones {
		for _, ship := range j.turn.Pos.Stacks[z] {
			if ship.Hold() == 0 || near[z] > j.reach(ship)+ship.MovesUsed {
				continue
			}
			like := shipLikeness{ship, z, j.turn.Pos.RoomAboard(z, ship)}
			if len(j.turn.WakeOf(ship.ID, j.order.Step)) == 0 {
				like.ship.ID = 0
			}
			if !lo.HasKey(known, like) {
				known[like] = j.passagesOf(ship, z, units)
			}
			for _, c := range known[like] {
				c.ship = ship
				found = append(found, c)
			}
		}
	}
	return found
}

// shipLikeness is the same for transports that have the same passages, so that a large
// fleet needs few searches. One that has sailed in this step keeps its id.
type shipLikeness struct {
	ship state.Unit
	at   state.Zone
	room int
}

// passagesOf lists the ways in which a transport can take some of the troops. One
// that another order has sent past their coast has taken them on as it went.
func (j *journey) passagesOf(ship state.Unit, z state.Zone, units []state.Unit) (found []passage) {
	load := j.stow(z, ship, units)
	if len(load) == 0 || !j.takesTroops(ship) {
		return nil
	}
	ways, wake := j.travellerFor(ship.Type).Search(z, j.reach(ship)), j.turn.WakeOf(ship.ID, j.order.Step)
	for _, quay := range j.turn.Pos.Scenario.Board.Coast(j.From) {
		fetch, onward := ways.To(quay, true), *j
		if i := slices.Index(wake, quay); i >= 0 {
			fetch, onward.Via = []state.Zone{z}, lo.Without(j.Via, lo.Without(wake[i:], z)...)
			if j.order.Stowage.Place > 0 && slices.Contains(wake[i:], j.To) {
				onward.To = z // the troops were aboard when it sailed on
			}
		}
		if len(fetch) == 0 || j.turn.Pos.Blockaded(j.turn.Power, quay) && !j.order.Waives("WC-5") {
			continue
		}
		for _, sail := range onward.crossings(ship, lo.LastOrEmpty(fetch), j.reach(ship)-len(fetch)+1) {
			found = append(found, passage{ship, quay, fetch, sail, load})
		}
	}
	return found
}

// stow fills a transport, from troops that come the largest first.
func (j *journey) stow(z state.Zone, ship state.Unit, units []state.Unit) (load []state.Unit) {
	room := j.turn.Pos.RoomAboard(z, ship)
	for _, u := range units {
		if u.Type.TransportSize <= room || j.order.Waives("WC-6") && !ship.Laden {
			load, room = append(load, u), room-u.Type.TransportSize
		}
	}
	return load
}

// reach is how far a transport can be sent for this order.
func (j *journey) reach(ship state.Unit) int {
	if ship.Owner != j.turn.Power {
		return 0
	}
	if j.order.Waives("WC-5") {
		return state.Far - 1
	}
	return ship.MovesLeft()
}

func (j *journey) takesTroops(ship state.Unit) bool {
	if ship.Owner != j.turn.Power {
		return j.turn.Pos.Scenario.Board.IsSea(j.To) && j.turn.Pos.Friends(j.turn.Power, ship.Owner) && (j.turn.Pos.Scenario.Access.FleetRule() == "" || j.order.Waives(j.turn.Pos.Scenario.Access.FleetRule()))
	}
	return !ship.Fought && !j.resting(ship) && (ship.Beach == state.Nowhere || ship.Beach == j.To) || j.order.Waives("WC-6")
}

// resting is true of a transport that has had its turn before the dice, in an
// edition in which it then neither loads nor unloads.
func (j *journey) resting(ship state.Unit) bool {
	return ship.Spent && !j.combat() && !j.turn.Pos.Scenario.Profile.UnloadsLate()
}

// course gives the sea zones in which the order can end, and the waypoints before them.
func (j *journey) course() (goals, via []state.Zone) {
	if j.turn.Pos.Scenario.Board.IsSea(j.To) {
		goals = []state.Zone{j.To}
	} else {
		goals = j.turn.Pos.Scenario.Board.Coast(j.To)
	}
	if last := len(j.Via) - 1; last >= 0 && slices.Contains(goals, j.Via[last]) {
		return []state.Zone{j.Via[last]}, j.Via[:last]
	}
	return goals, j.Via
}

// crossings lists a transport's ways from a zone to where the order ends.
func (j *journey) crossings(ship state.Unit, from state.Zone, limit int) (paths [][]state.Zone) {
	goals, via := j.course()
	w := j.travellerFor(ship.Type)
	if len(j.Via) == 0 {
		ways := w.Search(from, limit)
		return lo.Filter(lo.Map(goals, func(z state.Zone, _ int) []state.Zone { return ways.To(z, true) }), func(path []state.Zone, _ int) bool { return len(path) > 0 })
	}
	for _, goal := range goals {
		if path, r := w.FindPath(from, goal, via, limit); r == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// passageScore prefers the fullest transport, then one that lands unopposed, then one
// that no convoy needs, and then the nearest.
func (j *journey) passageScore(c passage) int {
	score := 1000*lo.SumBy(c.load, func(u state.Unit) int { return u.Type.TransportSize }) - 10*(len(c.fetch)+len(c.sail))
	if j.turn.Pos.Blockaded(j.turn.Power, lo.LastOrEmpty(c.sail)) {
		score -= 100
	}
	if home := c.fetch[0]; lo.LastOrEmpty(c.sail) != home && j.turn.SpareTransports(home) <= 0 {
		score -= 50
	}
	if c.ship.Owner == j.turn.Power {
		score += 5
	}
	if c.ship.Beach == j.To {
		score += 3
	}
	return score
}
