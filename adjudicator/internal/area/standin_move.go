package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
)

// march sends spare troops to wherever the lure is strongest.
func (s *standIn) march() {
	for z := range s.everywhere {
		if s.atSea(z) || s.stranded(z) && s.hasFactory(z) && s.stranded(s.base(s.power)) {
			continue
		}
		troops := s.spare(z, s.danger[z])
		if len(troops) > 2 && s.danger[z] > 0 && s.value(z) > 1 {
			troops = troops[1:] // a picket stops a blitz
		}
		for _, l := range lots(troops) {
			group := lo.Filter(troops, func(u unit, _ int) bool { return u.kind == l.kind })
			goal, _ := lists.Best(s.traveller(s.power, l.kind, false, nil).search(z, group[0].left()).ends(), func(h hop) float64 {
				var coming []unit
				if h.zone != z {
					coming = troops
				}
				return s.appeal(h.zone, coming)
			})
			if goal.zone != z {
				s.send(travelling, group, z, goal.zone, false)
			}
		}
	}
}

// appeal is a territory's lure, less if troops that went there would be overrun.
// Troops that have no war to walk to gather at a factory on the coast.
func (s *standIn) appeal(z zone, coming []unit) float64 {
	if s.lure[z] == 0 {
		// These are below any lure, and only rank such places among themselves.
		appeal := 0.0
		if s.hasFactory(z) {
			appeal += 2e-9
		}
		if len(s.coast(z)) > 0 {
			appeal += 3e-9
		}
		return appeal
	}
	held := might(slices.Concat(s.stacks[z], coming), false)
	caution := 1.0
	if s.danger[z] > 1.7*held && s.sites[z].city == "" {
		caution = 0.3
	}
	return s.lure[z] * caution * (1 + min(held, 2000)/20000)
}

// stranded is true of a territory whose troops can only get to the war by sea.
func (s *standIn) stranded(z zone) bool { return s.lure[z] < 1 && len(s.coast(z)) > 0 }

// beachhead is the coast that troops afloat should make for.
func (s *standIn) beachhead(from zone) (zone, bool) {
	steps := s.distances(s.navigable, from)
	coasts := s.zonesWhere(func(z zone) bool {
		return !s.atSea(z) && steps[z] < far && s.lure[z] >= 2.5 && (s.covets(z) || s.enterable(z))
	})
	return lists.Best(coasts, func(z zone) float64 {
		var guard float64
		if s.covets(z) {
			guard = float64(len(s.stacks[z]))
		}
		return s.lure[z] / (1 + guard*guard/8) / float64(6+steps[z]*steps[z])
	})
}

func (s *standIn) navigable(z zone) bool { return s.atSea(z) && !s.blockaded(s.power, z) }

// ferryTroops lands cargo, loads stranded troops, and brings empty transports back.
func (s *standIn) ferryTroops() {
	var ports []zone
	for _, z := range lo.Filter(s.territories(s.power), func(z zone, _ int) bool { return s.stranded(z) }) {
		troops := s.spare(z, s.danger[z])
		if len(troops) > 1 || s.hasFactory(z) {
			ports = append(ports, z)
		}
		for _, quay := range s.coast(z) {
			s.send(travelling, s.boatloads(s.spare(z, s.danger[z]), len(s.idleTransports(quay))), z, quay, false)
		}
	}
	for z := range s.everywhere {
		loaded := s.mine(z, func(u unit) bool { return u.kind.Hold() > 0 && len(s.cargo(z, u)) > 0 })
		if len(loaded) == 0 {
			continue
		}
		if goal, ok := s.beachhead(z); ok && (s.covets(goal) || !s.send(travelling, s.mine(z, isTroop), z, goal, false)) {
			s.sailToward(loaded, z, s.coast(goal)...)
		}
	}
	for z := range s.everywhere {
		if empty := s.idleTransports(z); len(empty) > 0 {
			steps := s.distances(s.navigable, z)
			if port, ok := lists.Best(ports, func(port zone) float64 { return float64(1+s.count(port, isTroop)) / float64(1+steps[port]*steps[port]) }); ok {
				s.sailToward(empty, z, s.coast(port)...)
			}
		}
	}
}

func (s *standIn) sailToward(ships []unit, from zone, goals ...zone) bool {
	if len(ships) == 0 {
		return false
	}
	slowest, _ := lists.Best(ships, func(u unit) int {
		if u.kind.Submarine { // it can go where the others cannot
			return -2 * u.left()
		}
		return -2*u.left() + 1
	})
	path := s.approach(slowest, from, s.distances(s.atSea, goals...))
	return len(path) > 1 && s.send(travelling, ships, from, lo.LastOrEmpty(path), false)
}

// vacancies lists the posts that are worth a transport and lack one.
func (s *standIn) vacancies() []post {
	return lo.Filter(s.posts, func(p post, _ int) bool {
		hostile := func(z zone) bool {
			return s.atSea(z) && might(s.foes(s.power, z), true) > might(s.own(s.power, p.at), false)
		}
		return s.transports(s.power, p.at) < p.ships && p.worth > 1 && !slices.ContainsFunc(append(s.Neighbours(p.at), p.at), hostile)
	})
}

func (s *standIn) staffPosts() {
	for _, p := range s.vacancies() {
		steps := s.distances(s.navigable, p.at)
		from, ok := lists.Best(s.zonesWhere(func(z zone) bool { return steps[z] <= 4 && len(s.idleTransports(z)) > 0 }), func(z zone) int { return -steps[z] })
		if ok {
			s.sailToward(s.idleTransports(from)[:1], from, p.at)
		}
	}
}

// steam has warships cover the transports, and submarines seek the enemy.
func (s *standIn) steam() {
	waters := s.zonesWhere(s.atSea)
	roams := func(u unit) bool { return isWarship(u) && !u.kind.Escort }
	hunted := lo.Filter(waters, func(z zone, _ int) bool { return s.hasFoes(s.power, z) && !s.blockaded(s.power, z) })
	for _, z := range waters {
		fleet := s.mine(z, roams)
		if len(fleet) == 0 {
			continue
		}
		if boats := lo.Filter(fleet, func(u unit, _ int) bool { return u.kind.Submarine }); len(hunted) > 0 && s.sailToward(boats, z, hunted...) {
			fleet = s.mine(z, roams)
		}
		steps := s.distances(s.atSea, z)
		charge, _ := lists.Best(waters, func(w zone) float64 {
			ships := s.count(w, func(u unit) bool { return u.owner == s.power && (u.kind.Hold() > 0 || u.aboard != 0) })
			return float64(ships) / float64(3+steps[w])
		})
		if s.transports(s.power, charge) > 0 {
			s.sailToward(fleet, z, charge)
		}
	}
}

// rebase brings idle aircraft up behind the front. The judge lands the rest.
func (s *standIn) rebase() {
	for z := range s.everywhere {
		idle := s.mine(z, func(u unit) bool { return isPlane(u) && u.spent == 0 && !s.atSea(z) })
		for _, l := range lots(idle) {
			group := lo.Filter(idle, func(u unit, _ int) bool { return u.kind == l.kind })
			goal, ok := lists.Best(s.flight(group[0], z, group[0].left()).safeFields(), func(field zone) float64 {
				safe := s.danger[field] <= might(s.units(field, isTroop), false)
				if safe || s.sites[field].home.capital == field {
					return s.lure[field]
				}
				return -1
			})
			if ok && goal != z {
				s.send(travelling, group, z, goal, false)
			}
		}
	}
}
