package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// holdFront is the stand-in's plan for a continuous front: garrison the prizes
// in danger, attack where the odds are good, and share the other units out
// along the line, or toward the enemy's prizes where it is the stronger.
func (s *standIn) holdFront() {
	if s.paused {
		s.exploit()
		return
	}
	s.scout()
	v := &frontView{standIn: s, away: s.enemyDistance(), supplied: s.supplied(s.side), offensive: s.onOffensive(), ways: map[place]reach{}}
	v.guard()
	attacks := v.assaults()
	v.deploy()
	s.issue(attacks)
	if lines := moduleOf[*supplyLines](s.position); lines != nil {
		for _, at := range s.starving(s.side) {
			s.try(shipment{at}, lines.ship)
		}
	}
	if air := moduleOf[*airForce](s.position); air != nil {
		air.sortie(s, attacks)
	}
}

// frontView is what the stand-in has worked out about the front.
type frontView struct {
	*standIn
	away      reach
	supplied  []bool
	offensive bool
	ways      map[place]reach
}

// enemyDistance measures the map in hexes from the enemy's units.
func (t *turn) enemyDistance() reach {
	return t.flood(t.stacks(t.side.enemy), unlimited, func(place, exit) bool { return true })
}

// might is the attack and defence of a stack together.
func (p *position) might(s *side, at place) (sum int) {
	for _, u := range s.units {
		if p.at(u) == at {
			sum += p.printed(u).attack + p.printed(u).defence
		}
	}
	return sum
}

func (s *standIn) onOffensive() bool {
	var total [2]int
	for _, u := range s.units {
		total[u.side.id] += lists.Either(onMap(s.at(u)), s.printed(u).attack, 0)
	}
	// The first side has the burden of attack, and so takes it up on worse terms.
	return 10*total[s.side.id] >= lists.Either(s.side == s.sides[0], 9, 12)*total[s.side.enemy.id]
}

func (v *frontView) way(to place) reach {
	if _, ok := v.ways[to]; !ok {
		v.ways[to] = v.distances(infantry, to)
	}
	return v.ways[to]
}

// troops lists the fighting units that are still free, nearest to a hex first.
func (v *frontView) troops(near place) []*unit {
	return lists.Only(v.free(near), func(u *unit) bool { return !u.engineer })
}

func (s *scenario) vital(at place) bool { return at == s.victory.goal || at == s.victory.capital }

// guard puts a unit into each prize that the enemy is near, and two into the greatest.
func (v *frontView) guard() {
	for _, u := range v.fielded(v.side) {
		// A garrison that can hardly move stays where it was raised.
		v.settled[u.id] = v.settled[u.id] || u.values[0].movement == 1
	}
	for _, z := range v.victory.prizes {
		vital := v.vital(z.at)
		if v.holder(z.at) != v.side || v.away.cost(z.at) > lists.Either(vital, 9, lists.Either(v.offensive, 1, 3+z.points/2)) {
			continue
		}
		wanted := lists.Either(vital || !v.offensive && z.points >= 4 && v.away.cost(z.at) <= 2, 2, 1)
		troops := v.troops(z.at)
		if vital {
			slices.SortStableFunc(troops, func(a, b *unit) int { return v.strength(b).defence - v.strength(a).defence })
		}
		for _, u := range troops {
			if wanted > 0 && (u.kind == infantry || vital) && v.reaches[u.id].has(z.at) && v.fits(u, z.at) {
				v.settle(u, z.at)
				wanted--
			}
		}
	}
}

// assaults plans the attacks, on prizes and on the enemy's leading stacks first.
func (v *frontView) assaults() (attacks []attack) {
	targets, home := v.stacks(v.side.enemy), v.way(v.side.home)
	urgency := func(at place) int { return 4*v.worth(at) - min(home.cost(at), mostFactor) }
	slices.SortStableFunc(targets, func(a, b place) int { return urgency(b) - urgency(a) })
	for _, target := range targets {
		units := v.muster(target)
		b := v.battle(target, units)
		if len(units) == 0 || b.hopeless || !v.tempting(b) {
			v.standDown(units)
			continue
		}
		attacks = append(attacks, v.commit(target, units, v.offensive || v.worth(target) > 0, v.stacking))
	}
	return attacks
}

// tempting asks less on the offensive, and for the second side any chance at all of the enemy's capital.
func (v *frontView) tempting(b battle) bool {
	p := v.prospect(b)
	if v.offensive && b.target == v.victory.capital && v.side == v.sides[1] {
		return p.wins > 0 || p.defender > 0
	}
	return p.wins >= lists.Either(v.offensive, lists.Either(v.worth(b.target) > 0, 2, 3), 4) && p.defender >= p.attacker
}

// muster brings units up to a hex until the battle is nearly sure.
func (v *frontView) muster(target place) (units []*unit) {
	for _, u := range v.troops(target) {
		posts := lists.Only(v.posts(u, target, v.reaches[u.id]), func(at place) bool { return v.fits(u, at) && (v.supplied[at] || v.offensive || at == v.at(u)) })
		if len(posts) == 0 || v.engaged[u.id] || v.strength(u).attack == 0 {
			continue
		}
		units = append(units, u)
		promise := func(post place) int {
			v.pieces[u.id].at = post
			return 2*v.battle(target, units).modified(0) + lists.Either(v.supplied[post], 3, 0)
		}
		v.pieces[u.id].at = slices.MaxFunc(posts, func(a, b place) int { return promise(a) - promise(b) })
		if v.prospect(v.battle(target, units)).wins >= faces-1 {
			break
		}
	}
	return units
}

// exploit sends each armoured unit against a weak enemy, or on toward the nearest prize.
func (s *standIn) exploit() {
	x := moduleOf[*exploitation](s.position)
	if x == nil || !s.onOffensive() {
		return
	}
	f, supplied := s.front(s.side), s.supplied(s.side)
	prizes := lists.Only(lists.Each(s.victory.prizes, func(z prize) place { return z.at }), func(at place) bool { return s.holder(at) != s.side })
	for _, u := range x.able(s.turn) {
		r := s.walker(u, f).search(s.at(u), nowhere, x.points(s.position, u))
		if target := s.prey(u, r); target != nowhere {
			s.give(exploit{u, target, true})
			continue
		}
		if len(prizes) == 0 || s.worth(s.at(u)) > 0 && f.zone(s.at(u)) {
			continue
		}
		goal := slices.MinFunc(prizes, s.nearer(s.at(u)))
		hexes := lists.Only(r.hexes, func(at place) bool { return at == s.at(u) || s.fits(u, at) && (supplied[at] || at == goal) })
		if to := slices.MinFunc(hexes, s.nearer(goal)); to != s.at(u) {
			s.pieces[u.id].at = to
			s.give(exploit{unit: u, to: to})
		}
	}
}

// prey finds an enemy in reach that a unit can expect to beat alone.
func (s *standIn) prey(u *unit, r reach) place {
	from := s.at(u)
	for _, target := range s.stacks(s.side.enemy) {
		if posts := lists.Only(s.posts(u, target, r), func(at place) bool { return s.fits(u, at) }); len(posts) > 0 {
			s.pieces[u.id].at = posts[0]
			if b := s.battle(target, []*unit{u}); !b.hopeless && s.prospect(b).wins >= 4 {
				return target
			}
			s.pieces[u.id].at = from
		}
	}
	return nowhere
}
