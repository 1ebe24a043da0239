package area

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
)

// edge is how many times the defender's might the stand-in wants for an attack.
func (s *standIn) edge() float64 { return 1.45 + 0.5*s.whim.Float64() }

func (s *standIn) attackOnLand() {
	targets := s.zonesWhere(s.covets)
	ease := func(z zone) float64 {
		weight := 1.0
		if s.sites[z].city != "" {
			weight = 2.0
		}
		return s.prize(z) / float64(3+len(s.stacks[z])) * weight
	}
	slices.SortStableFunc(targets, func(a, b zone) int { return cmp.Compare(ease(b), ease(a)) })
	for _, z := range targets {
		if s.foreign(s.power, z) {
			s.storm(z)
		}
	}
}

// detachment is units that could attack from one place.
type detachment struct {
	from  zone
	units []unit
	bySea bool
}

// storm attacks a territory if it can do so in strength: first over land, then
// with aircraft, then from the sea.
func (s *standIn) storm(z zone) {
	defenders := s.units(z, func(u unit) bool { return !u.kind.Factory })
	need := might(defenders, false) * s.edge()
	steps := s.distances(anywhere, z)
	overland, seaborne := s.troopsNear(z, steps)
	if len(overland) == 0 && len(seaborne) == 0 {
		return
	}
	planes := s.planesNear(z, steps)
	var most []unit
	for _, d := range slices.Concat(overland, planes, seaborne) {
		most = append(most, d.units...)
	}
	if might(most, true) < need {
		return
	}
	// A prize that matters gets enough to hold it afterwards.
	want := max(need*1.3, 0.5)
	if s.prize(z) > 10 || len(defenders) > 4 {
		want = max(need*1.3, 4*s.danger[z]+2*need)
	}
	undo := s.mark()
	var force []unit
	for _, d := range slices.Concat(overland, seaborne, planes) {
		var going []unit
		for _, u := range d.units {
			enough := want
			if isPlane(u) {
				enough = 2 * need
			}
			if might(slices.Concat(force, going), true) < enough {
				going = append(going, u)
			}
		}
		for len(going) > 0 && !s.send(attacking, going, d.from, z, d.bySea) {
			if d.bySea { // the transports may have room for fewer
				going = going[:len(going)-1]
			} else {
				going = nil
			}
		}
		force = append(force, going...)
	}
	if might(force, true) < need || !slices.ContainsFunc(force, isTroop) {
		undo()
	} else if len(defenders) > 3 && len(force) > 6 && len(s.waysBack(z, s.attackers(z))) > 0 && (s.profile.OverlandRetreat || !s.invades(z)) {
		a := assault{z, terms{given: true, to: nowhere}}
		a.terms.when.LandUnitsBelow = 2
		s.try(a)
	}
}

func (s *standIn) troopsNear(z zone, steps []int) (overland, seaborne []detachment) {
	beaches := lo.Filter(s.coast(z), func(water zone, _ int) bool { return !s.blockaded(s.power, water) })
	for from := range s.everywhere {
		if steps[from] > 4 || !s.has(from, func(u unit) bool { return u.owner == s.power && isTroop(u) }) {
			continue
		}
		if s.atSea(from) {
			if cargo := s.mine(from, func(u unit) bool { return isTroop(u) && u.beach == nowhere }); len(cargo) > 0 && s.sails(from, beaches, 2) {
				seaborne = append(seaborne, detachment{from, cargo, false})
			}
			continue
		}
		danger := s.danger[from]
		if steps[from] == 1 {
			danger = max(0, danger-2*might(s.stacks[z], true))
		}
		troops := lo.Filter(s.spare(from, danger), func(u unit, _ int) bool { return !u.kind.LacksCombatMove() })
		slices.SortStableFunc(troops, func(a, b unit) int { return a.kind.Cost - b.kind.Cost })
		walkers := lo.Filter(troops, func(u unit, _ int) bool {
			return steps[from] == 1 || u.left() >= steps[from] && len(s.traveller(s.power, u.kind, true, nil).search(from, u.left()).path(z, true)) > 0
		})
		if len(walkers) > 0 {
			overland = append(overland, detachment{from, walkers, false})
		} else if ships := s.shippingNear(from); ships > 0 && len(troops) > 0 && slices.ContainsFunc(s.coast(from), func(quay zone) bool { return s.sails(quay, beaches, 2) }) {
			seaborne = append(seaborne, detachment{from, s.boatloads(troops, ships), true})
		}
	}
	slices.SortStableFunc(overland, func(a, b detachment) int { return steps[a.from] - steps[b.from] })
	return overland, seaborne
}

// sails reports whether one of some sea zones is within a few steps.
func (s *standIn) sails(from zone, goals []zone, steps int) bool {
	return slices.Contains(goals, from) || steps > 0 && slices.ContainsFunc(s.Neighbours(from), func(z zone) bool { return s.atSea(z) && s.sails(z, goals, steps-1) })
}

// shippingNear counts the empty transports beside a territory, or one zone off.
func (s *standIn) shippingNear(port zone) int {
	var waters []zone
	for _, quay := range s.coast(port) {
		for _, z := range append(s.coast(quay), quay) {
			waters = lists.Including(waters, z)
		}
	}
	return lo.SumBy(waters, func(z zone) int { return len(s.idleTransports(z)) })
}

// idleTransports lists the empty ones that no post needs.
func (s *standIn) idleTransports(z zone) []unit {
	ships := s.mine(z, func(u unit) bool { return u.kind.Hold() > 0 && s.room(z, u) == u.kind.Hold() && u.spent == 0 })
	needed := 0
	for _, p := range s.posts {
		if p.at == z {
			needed += p.ships
		}
	}
	return ships[:max(0, len(ships)-needed)]
}

// boatloads picks what some transports can hold, the heavy units first.
func (s *standIn) boatloads(troops []unit, ships int) (load []unit) {
	smallest, _ := lists.Best(s.kindsWhere(func(k *kind) bool { return k.Hold() > 0 }), func(k *kind) int { return -k.Hold() })
	if smallest == nil {
		return nil
	}
	rooms := slices.Repeat([]int{smallest.Hold()}, ships)
	for _, u := range lists.Falling(troops, func(u unit) int { return u.kind.TransportSize }) {
		if i := slices.IndexFunc(rooms, func(room int) bool { return room >= u.kind.TransportSize }); i >= 0 && u.kind.TransportSize > 0 {
			load, rooms[i] = append(load, u), rooms[i]-u.kind.TransportSize
		}
	}
	return load
}

// planesNear lists the aircraft that can reach a zone and then get to land.
func (s *standIn) planesNear(z zone, steps []int) (found []detachment) {
	for from := range s.everywhere {
		able := map[*kind]bool{}
		planes := s.mine(from, func(u unit) bool {
			if !isPlane(u) || steps[from] >= u.left() {
				return false
			}
			if _, known := able[u.kind]; !known {
				path := s.traveller(s.power, u.kind, true, nil).search(from, u.left()).path(z, true)
				able[u.kind] = len(path) > 1 && len(s.flight(u, z, u.left()-len(path)+1).fields) > 0
			}
			return able[u.kind]
		})
		if len(planes) > 0 {
			found = append(found, detachment{from, planes, false})
		}
	}
	return found
}

func (s *standIn) shipsNear(z zone, steps []int, test func(unit) bool) (found []detachment) {
	for from := range s.everywhere {
		ships := s.mine(from, func(u unit) bool {
			return isWarship(u) && !u.kind.LacksCombatMove() && u.kind.Decks() == 0 && test(u) && steps[from] <= u.left() &&
				len(s.traveller(s.power, u.kind, true, nil).search(from, u.left()).path(z, true)) > 0
		})
		if len(ships) > 0 {
			found = append(found, detachment{from, ships, false})
		}
	}
	return found
}

// strike sends detachments against a sea zone until they are enough, if they can be.
func (s *standIn) strike(why mission, z zone, detachments []detachment, need float64) {
	undo := s.mark()
	var force []unit
	for _, d := range detachments {
		if might(force, true) <= 2*need && s.send(why, d.units, d.from, z, false) {
			force = append(force, d.units...)
		}
	}
	if might(force, true) < need {
		undo()
	}
}

func (s *standIn) attackAtSea() {
	for z := range s.everywhere {
		foes := s.foes(s.power, z)
		if !s.atSea(z) || len(foes) == 0 {
			continue
		}
		steps := s.distances(anywhere, z)
		detachments := s.shipsNear(z, steps, anyUnit)
		if !s.profile.AircraftNeedDestroyer || slices.ContainsFunc(foes, func(u unit) bool { return !u.kind.Submarine }) {
			detachments = append(detachments, s.planesNear(z, steps)...)
		}
		need := might(foes, false) * s.edge()
		s.strike(attacking, z, detachments, need)
		if s.blockaded(s.power, z) && might(s.attackers(z), true) < need/2 {
			s.flee(z)
		}
	}
}

func (s *standIn) flee(z zone) {
	ships := s.mine(z, func(u unit) bool { return u.kind.Domain == battle.Sea })
	if refuge, ok := lists.Best(lo.Filter(s.coast(z), func(next zone, _ int) bool { return !s.hasFoes(s.power, next) }), func(next zone) int { return len(s.stacks[next]) }); ok {
		s.send(travelling, ships, z, refuge, false)
	}
}

// besieged reports whether some of its ships will have to fight where they are.
func (s *standIn) besieged() bool {
	return slices.ContainsFunc(slices.Collect(s.everywhere), func(z zone) bool { return s.atSea(z) && s.blockaded(s.power, z) && len(s.own(s.power, z)) > 0 })
}

// bombFactories fires what rockets it can, at the richest first, and sends idle bombers.
func (s *standIn) bombFactories() {
	if s.knows(s.power, rockets) {
		for _, r := range lists.Falling(s.freeRockets(), func(r rocket) int { return s.value(r.target) }) {
			s.try(r)
		}
	}
	for z := range s.everywhere {
		if !s.hasFactory(z) || !s.enemies(s.power, s.owner(z)) || int(s.grounds[z].damage) >= s.value(z) || len(s.attackers(z)) > 0 {
			continue
		}
		for _, d := range s.planesNear(z, s.distances(anywhere, z)) {
			s.send(bombing, lo.Filter(d.units, func(u unit, _ int) bool { return u.kind.Bombing }), d.from, z, false)
		}
	}
}
