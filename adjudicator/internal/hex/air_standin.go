package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// standIn builds an airfield behind a part of the front that no base is near.
func (air *airForce) standIn(s *standIn) {
	if s.side != s.mover || s.paused {
		return
	}
	const near = 5 // hexes
	w, away := moduleOf[*works](s.position), s.enemyDistance()
	own := lists.Only(w.sites, func(x site) bool { return x.side == s.side && x.kind != fort })
	bases := append(lists.Each(own, func(x site) place { return x.at }), lists.Only(air.cities, func(at place) bool { return s.holder(at) == s.side })...)
	supplied := s.supplied(s.side)
	sites := lists.Only(away.hexes, func(at place) bool {
		return away.cost(at) == 3 && supplied[at] && !s.hostile(s.side, at) && s.strengthNear(s.side, at) > s.strengthNear(s.side.enemy, at) &&
			!slices.ContainsFunc(bases, func(base place) bool { return s.board.Distance(base, at) < near })
	})
	if len(sites) == 0 {
		return
	}
	at := slices.MaxFunc(sites, func(a, b place) int { return s.strengthNear(s.side, a) - s.strengthNear(s.side, b) })
	if all, _ := w.limits(s.position, s.side); len(own) >= all && all > 0 {
		rear := slices.MaxFunc(own, func(a, b site) int { return away.cost(a.at) - away.cost(b.at) })
		s.try(build{rear.kind, rear.at, true}, construct)
	}
	_ = s.try(build{kind: largeAirfield, at: at}, construct) || s.try(build{kind: airfield, at: at}, construct)
}

// sortie plans the air missions, once the ground units are settled.
func (air *airForce) sortie(s *standIn, attacks []attack) {
	if !s.sky().grounded {
		if s.settingUp() {
			air.raids(s)
		}
		for _, at := range s.starving(s.side) {
			air.send(s, airlift, at, air.ready(s.turn, s.side, transport, at), 1)
		}
		// The least certain battles need the bombers most.
		attacks = slices.Clone(attacks)
		wins := func(a attack) int { return s.prospect(s.battle(a.target, a.units)).wins }
		slices.SortStableFunc(attacks, func(a, b attack) int { return wins(a) - wins(b) })
		for _, a := range attacks {
			air.send(s, groundSupport, a.target, air.ready(s.turn, s.side, bomber, a.target), 2)
		}
		air.raids(s)
	}
	air.follow(s)
}

// send gives a mission to the first few planes, with an escort if it can be intercepted.
func (air *airForce) send(s *standIn, job task, at place, planes []*aircraft, most int) {
	if len(planes) == 0 {
		return
	}
	c := flight{task: job, target: at, planes: planes[:min(most, len(planes))]}
	if escorts := air.ready(s.turn, s.side, fighter, at); len(escorts) > 0 && len(air.ready(s.turn, s.side.enemy, fighter, at)) > 0 {
		c.escorts = escorts[:1]
	}
	for _, a := range slices.Concat(c.planes, c.escorts) {
		air.sorties(s.turn).flown[a.id] = true
	}
	s.give(c)
}

// raids bombs the enemy's bases where that can be done with an escort, or unopposed.
func (air *airForce) raids(s *standIn) {
	for _, at := range lists.Distinct(lists.Each(air.active(s.side.enemy), func(a *aircraft) place { return air.bases[a.id] })) {
		if len(air.ready(s.turn, s.side, fighter, at)) > 0 || len(air.ready(s.turn, s.side.enemy, fighter, at)) == 0 {
			air.send(s, raid, at, air.ready(s.turn, s.side, bomber, at), 2)
		}
	}
}

// follow moves idle air units up to the bases with the most enemy units in range.
func (air *airForce) follow(s *standIn) {
	if s.turn.turn == 1 && s.side != s.sides[0] {
		return // EF-15
	}
	enemies, away := s.stacks(s.side.enemy), s.enemyDistance()
	for _, a := range lists.Only(air.active(s.side), func(a *aircraft) bool { return !air.sorties(s.turn).flown[a.id] }) {
		from := air.bases[a.id]
		merit := func(base place) int {
			covered := lists.Count(enemies, func(at place) bool { return s.board.Distance(base, at) <= min(a.radius, 9) })
			return lists.Either(away.cost(base) < 2, -mostFactor, 3*covered-min(away.cost(base), mostFactor))
		}
		bases := lists.Only(air.openBases(s.position, s.side, from), func(at place) bool { return s.board.Distance(from, at) <= a.radius*air.ferry })
		if len(bases) == 0 {
			continue
		}
		if best := slices.MaxFunc(bases, func(x, y place) int { return merit(x) - merit(y) }); merit(best) > merit(from)+6 {
			air.bases[a.id] = best
			s.give(flight{task: transfer, target: best, planes: []*aircraft{a}})
		}
	}
}
