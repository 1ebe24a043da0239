package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// attacks plans a battle against each enemy stack that can be beaten.
func (s *standIn) attacks() []attack {
	var attacks []attack
	for _, target := range s.enemyStacks() {
		units := s.gather(target)
		b := s.battle(target, units)
		if len(units) == 0 || !s.worthFighting(b) {
			s.standDown(units)
			continue
		}
		// The defending side only counter-attacks, and keeps the ground that it chose.
		attacks = append(attacks, s.commit(target, units, s.side == s.sides[0], s.stacking-bulk(b.attackers[:len(b.landings)])))
	}
	return attacks
}

// standDown puts back the units that were brought up for an attack that is not made.
func (s *standIn) standDown(units []*unit) {
	for _, u := range units {
		s.pieces[u.id].at = s.starts[u.id]
	}
}

// commit settles units on an attack. If it advances, as many do as there is room for.
func (s *standIn) commit(target place, units []*unit, advances bool, room int) attack {
	a := attack{target: target, units: units}
	for _, u := range units {
		s.settled[u.id] = true
		if advances && u.stacking <= room {
			a.advancing, room = append(a.advancing, u), room-u.stacking
		}
	}
	return a
}

// gather brings units up to a hex, each to the post that makes the battle best,
// until it is as good as won.
func (s *standIn) gather(target place) []*unit {
	var units []*unit
	for _, u := range s.free(target) {
		posts := lists.Only(s.posts(u, target, s.reaches[u.id]), func(at place) bool { return s.fits(u, at) })
		if len(posts) == 0 {
			continue
		}
		units = append(units, u)
		promise := func(post place) int {
			s.pieces[u.id].at = post
			return s.battle(target, units).modified(0)
		}
		s.pieces[u.id].at = slices.MaxFunc(posts, func(a, b place) int { return promise(a) - promise(b) })
		if b := s.battle(target, units); s.prospect(b).wins == faces && b.column == len(s.combat.columns)-1 {
			break
		}
	}
	return units
}

// worthFighting asks less of the side that the clock is against, and next to
// nothing for the goal itself when time is running out.
func (s *standIn) worthFighting(b battle) bool {
	if b.hopeless {
		return false
	}
	switch p := s.prospect(b); {
	case len(b.landings) > 0:
		return true
	case s.side != s.sides[0]:
		return p.wins >= 4 && p.defender > p.attacker
	case b.target == s.victory.goal && s.turn.turn+1 >= s.lastTurn(s.options):
		return p.wins > 0
	default:
		return p.wins >= 2 && p.defender >= p.attacker
	}
}

// pressOn sends detachments for the prizes near at hand, and the rest toward the
// goal. Those that find the road blocked seep round the flanks.
func (s *standIn) pressOn() {
	const detour = 12 // movement points
	for _, prize := range s.victory.prizes {
		if s.holder(prize.at) == s.side || prize.at == s.victory.goal {
			continue
		}
		wanted, way := 1+len(s.stack(s.side.enemy, prize.at)), s.distances(infantry, prize.at)
		for _, u := range s.free(prize.at) {
			extra := way.cost(s.at(u)) + s.toGoal.cost(prize.at) - s.toGoal.cost(s.at(u))
			if wanted > 0 && u.kind == infantry && extra <= detour+2*prize.points && way.cost(s.at(u)) <= detour {
				s.head(u, way.cost)
				wanted--
			}
		}
	}
	for _, u := range s.free(s.victory.goal) {
		s.head(u, s.distances(u.kind, s.victory.goal).cost)
	}
}
