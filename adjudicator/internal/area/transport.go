package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ferry takes troops on to transports, off them, or both (WC-6).
func (j *journey) ferry(troops []lot) *rules.Refusal {
	if j.atSea(j.from) && j.atSea(j.to) {
		if slices.ContainsFunc(j.went, func(u unit) bool { return u.kind.Hold() > 0 }) {
			return nil // forums list the cargo with its ship
		}
		return rules.Refuse("WC-6", "Troops at sea go where their transport goes. Move the transport, or name a territory to land in.")
	}
	var units []unit
	for _, l := range troops {
		picked, r := j.pick(l, func(u unit) bool { return !u.halted && u.spent == 0 && u.beach == nowhere })
		if r != nil {
			return r
		}
		if l.kind.TransportSize == 0 {
			return rules.Refuse("WC-6", "%s cannot go by transport.", prose.Capitalise(l.kind.Plural))
		}
		slices.SortStableFunc(picked, func(a, b unit) int { return j.readiness(b) - j.readiness(a) })
		units = append(units, picked[:l.count]...)
	}
	if !j.atSea(j.to) {
		if b := j.as(units[0].kind).hindrance(j.from, j.to, true); b.found() {
			return j.filed.Breaks(b.rule, b.reason, j.name(b.at))
		}
		if len(j.coast(j.to)) == 0 {
			return rules.Refuse("WC-6", "%s has no coast. Land in a territory beside the sea.", j.name(j.to))
		}
	}
	rule := "WC-6"
	if j.combat() && j.foreign(j.power, j.to) {
		rule = "WC-7"
	}
	j.went, j.rule = append(j.went, units...), rule
	defer j.provoke(j.to)
	if j.atSea(j.from) {
		return j.unload(units)
	}
	return j.lift(units)
}

// readiness ranks cargo by how freely its transport can put it on the beach.
func (j *journey) readiness(u unit) int {
	if u.aboard == 0 {
		return 0
	}
	ship, _ := j.find(u.aboard)
	switch {
	case ship.beach == j.to:
		return 2
	case ship.beach == nowhere && (ship.owner == j.power || !u.boarded):
		return 1
	}
	return 0
}

// room is what a transport can still take this turn. What it has put ashore
// counts, so that it cannot ferry a second load.
func (p *position) room(z zone, ship unit) int {
	if ship.laden {
		return 0
	}
	room := ship.kind.Hold() - ship.ferried
	for _, u := range p.stacks[z] {
		if u.aboard == ship.id {
			room -= u.kind.TransportSize
		}
	}
	return room
}

// passage is one transport's way to a quay, and from there to where it unloads.
type passage struct {
	ship        unit
	fetch, sail []zone
	load        []unit
}

// lift finds transports for troops ashore, the fullest and nearest first.
func (j *journey) lift(units []unit) *rules.Refusal {
	slices.SortStableFunc(units, func(a, b unit) int { return b.kind.TransportSize - a.kind.TransportSize })
	ships := 0
	for len(units) > 0 {
		chosen, found := lists.Best(j.passages(units), j.passageScore)
		if !found {
			return j.noPassage(units, ships)
		}
		ships++
		quay := lo.LastOrEmpty(chosen.fetch)
		j.sail(chosen.ship, chosen.fetch)
		for _, u := range chosen.load {
			j.do(boarded{Unit: u.id, From: j.name(j.from), Zone: j.name(quay), Ship: chosen.ship.id})
		}
		j.sail(chosen.ship, chosen.sail)
		j.notes = append(j.notes, j.describePassage(chosen))
		if !j.atSea(j.to) {
			j.putAshore(lo.LastOrEmpty(chosen.sail), chosen.load)
		}
		units = lo.Filter(units, func(u unit, _ int) bool { return !slices.Contains(ids(chosen.load), u.id) })
	}
	return nil
}

func (j *journey) describePassage(c passage) string {
	text := "A transport"
	if c.ship.owner != j.power {
		text += " of " + c.ship.owner.name
	}
	if len(c.fetch) > 1 {
		text += " from " + j.name(c.fetch[0])
	}
	text += " loads " + spelt(c.load) + " in " + j.name(lo.LastOrEmpty(c.fetch))
	if len(c.sail) > 1 {
		text += " and sails" + j.byWayOf(c.sail) + " to " + j.name(lo.LastOrEmpty(c.sail))
	}
	return text + "."
}

func (j *journey) sail(ship unit, path []zone) {
	if len(path) > 1 {
		j.do(moved{
			Units: []int{ship.id}, Path: j.names(path), Spent: len(path) - 1, Mission: j.mission,
			Halted: j.blockaded(j.power, lo.LastOrEmpty(path)), Power: j.power.seat,
		})
	}
}

// passages lists every way in which one transport can take some of the troops.
func (j *journey) passages(units []unit) (found []passage) {
	quays := j.coast(j.from)
	near := j.distances(j.atSea, quays...)
	for z := range j.everywhere {
		for _, ship := range j.stacks[z] {
			if ship.kind.Hold() == 0 || near[z] > j.reach(ship) || !j.takesTroops(ship) {
				continue
			}
			load := j.stow(z, ship, units)
			if len(load) == 0 {
				continue
			}
			ways := j.as(ship.kind).search(z, j.reach(ship))
			for _, quay := range quays {
				fetch := ways.path(quay, true)
				if len(fetch) == 0 || j.blockaded(j.power, quay) && !j.filed.waives("WC-5") {
					continue
				}
				for _, sail := range j.crossings(ship, quay, j.reach(ship)-len(fetch)+1) {
					found = append(found, passage{ship, fetch, sail, load})
				}
			}
		}
	}
	return found
}

// stow fills a transport, from troops that come the largest first.
func (j *journey) stow(z zone, ship unit, units []unit) (load []unit) {
	room := j.room(z, ship)
	for _, u := range units {
		if u.kind.TransportSize <= room || j.filed.waives("WC-6") && !ship.laden {
			load, room = append(load, u), room-u.kind.TransportSize
		}
	}
	return load
}

// reach is how far a transport can be sent for this order.
func (j *journey) reach(ship unit) int {
	if ship.owner != j.power {
		return 0
	}
	if j.filed.waives("WC-5") {
		return far - 1
	}
	return ship.left()
}

func (j *journey) takesTroops(ship unit) bool {
	if ship.owner != j.power {
		return j.atSea(j.to) && j.friends(j.power, ship.owner) && (j.Access.fleetRule() == "" || j.filed.waives(j.Access.fleetRule()))
	}
	return !ship.fought && (ship.beach == nowhere || ship.beach == j.to) || j.filed.waives("WC-6")
}

// course gives the sea zones in which the order can end, and the waypoints before them.
func (j *journey) course() (goals, via []zone) {
	if j.atSea(j.to) {
		goals = []zone{j.to}
	} else {
		goals = j.coast(j.to)
	}
	if last := len(j.via) - 1; last >= 0 && slices.Contains(goals, j.via[last]) {
		return []zone{j.via[last]}, j.via[:last]
	}
	return goals, j.via
}

// crossings lists a transport's ways from a zone to where the order ends.
func (j *journey) crossings(ship unit, from zone, limit int) (paths [][]zone) {
	goals, via := j.course()
	w := j.as(ship.kind)
	if len(j.via) == 0 {
		ways := w.search(from, limit)
		return lo.Filter(lo.Map(goals, func(z zone, _ int) []zone { return ways.path(z, true) }), func(path []zone, _ int) bool { return len(path) > 0 })
	}
	for _, goal := range goals {
		if path, r := w.way(from, goal, via, limit); r == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// passageScore prefers the fullest transport, then one that lands unopposed, and then the nearest.
func (j *journey) passageScore(c passage) int {
	score := 1000*lo.SumBy(c.load, func(u unit) int { return u.kind.TransportSize }) - 10*(len(c.fetch)+len(c.sail))
	if j.blockaded(j.power, lo.LastOrEmpty(c.sail)) {
		score -= 100
	}
	if c.ship.owner == j.power {
		score += 5
	}
	if c.ship.beach == j.to {
		score += 3
	}
	return score
}
