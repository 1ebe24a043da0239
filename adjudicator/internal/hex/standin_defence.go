package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// garrison keeps a unit in the goal, and fills it when the enemy draws near.
func (s *standIn) garrison() {
	const alarm = 12 // movement points
	goal, danger := s.victory.goal, s.spearhead() <= alarm
	units := lists.Only(s.free(goal), func(u *unit) bool { return s.reaches[u.id].has(goal) })
	manned := false
	for _, u := range units {
		if (!manned || danger || u.stacking == 0) && s.fits(u, goal) {
			s.settle(u, goal)
			manned = manned || u.stacking > 0
		}
	}
}

// holdLine blocks each enemy stack's way to the goal, leading stacks first. The
// rest fall in behind the foremost block.
func (s *standIn) holdLine() {
	var blocks []place
	for _, enemy := range s.enemyStacks() {
		way := s.toGoal.path(enemy)
		slices.Reverse(way)
		if len(way) < 2 {
			continue
		}
		const lookAhead = 8 // hexes
		way = way[:min(len(way), lookAhead)]
		if !slices.ContainsFunc(way, func(at place) bool { return slices.Contains(blocks, at) }) {
			if at := s.block(way); at != nowhere {
				blocks = append(blocks, at)
			}
		}
	}
	rally := s.victory.goal
	if len(blocks) > 0 {
		rally = blocks[0]
	} else if enemies := s.enemyStacks(); len(enemies) > 0 {
		rally = enemies[0]
	}
	way, f := s.distances(infantry, rally), s.front(s.side)
	for _, u := range s.free(rally) {
		s.head(u, func(at place) int {
			exposed := max(0, s.toGoal.cost(at)-s.toGoal.cost(rally)) + lists.Either(f.zone(at), 1, 0)
			return way.cost(at) + 2*exposed
		})
	}
}

// block puts units on the best ground along the enemy's way, and returns the
// hex, or nowhere if none can get in front of it.
func (s *standIn) block(way []place) place {
	best, highest := nowhere, 0
	var holders []*unit
	for i := 1; i < len(way); i++ {
		at := way[i]
		units := s.blockers(at)
		if len(units) == 0 {
			continue
		}
		score := s.random.IntN(3) + 2*s.worth(at) - 2*i - 3*(s.row(s.board.Terrain(at)).die+s.crossing(way[i-1], at).die)
		for _, u := range units {
			score += s.strength(u).defence
		}
		if best == nowhere || score > highest {
			best, highest, holders = at, score, units
		}
	}
	for _, u := range holders {
		s.settle(u, best)
	}
	return best
}

// blockers lists the free units that could stand in a hex together.
func (s *standIn) blockers(at place) []*unit {
	room := s.stacking - bulk(lists.Only(s.stack(s.side, at), func(u *unit) bool { return s.settled[u.id] }))
	var units []*unit
	for _, u := range s.free(at) {
		if s.reaches[u.id].has(at) && u.stacking <= room {
			units, room = append(units, u), room-u.stacking
		}
	}
	return units
}
