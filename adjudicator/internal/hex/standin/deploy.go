package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
)

// post is a place that wants units, and how badly.
type post struct {
	at   terrain.Place
	need int
}

// deploy pairs units with posts, best pair first, weighing a post's need against its distance.
func (f *frontPlan) deploy() {
	var posts []*post
	if f.offensive {
		posts = f.objectives()
	} else {
		posts = f.defenceLine()
	}
	var units []*state.Unit
	for _, u := range f.plan.Turn.Fielded() {
		switch goal, sent := f.plan.goals[u]; {
		case f.plan.settled[u.ID]:
			f.relieve(posts, f.pos.At(u))
		case sent:
			f.send(u, goal)
		default:
			units = append(units, u)
		}
	}
	for len(units) > 0 && len(posts) > 0 {
		chosen, goal, highest := 0, terrain.Nowhere, -1
		for i, u := range units {
			for _, p := range posts {
				d := 5 + f.pos.At(u).Distance(p.at)
				if pull := state.Percent * p.need / (d * d); pull > highest {
					chosen, goal, highest = i, p.at, pull
				}
			}
		}
		f.send(units[chosen], goal)
		f.relieve(posts, goal)
		units = slices.Delete(units, chosen, chosen+1)
	}
}

// defenceLine lists the hexes two steps from the enemy on the way home, so that
// the enemy has to come to them. They matter more where the enemy is strong,
// and near prizes.
func (f *frontPlan) defenceLine() (posts []*post) {
	home, enemies := f.wayTo(f.side.Home), f.pos.Occupied(f.side.Enemy)
	strengths := lo.Map(enemies, func(at terrain.Place, _ int) int { return StackStrength(f.pos, f.side.Enemy, at) })
	for _, at := range f.fromEnemy.Hexes {
		distance := f.fromEnemy.Cost(at)
		if distance > 2 {
			break
		}
		flanksGoal := at.Distance(f.victory.Goal) == 1 && distance == 1
		if !f.supplied[at] || !flanksGoal && (distance < 2 || home.Cost(at) > home.Cost(f.fromEnemy.Path(at)[0])) {
			continue
		}
		threat := 0
		for i, enemy := range enemies {
			threat += strengths[i] * max(0, 5-at.Distance(enemy))
		}
		posts = append(posts, &post{at, f.stake(at) * min(threat, 150)})
	}
	return posts
}

// stake rates a hex by the side's prizes near it.
func (f *frontPlan) stake(at terrain.Place) int {
	stake := 6
	for _, prize := range f.victory.Prizes {
		if d := at.Distance(prize.At); f.pos.Holder(prize.At) == f.side && d <= 6 {
			points := prize.Points
			if f.vital(prize.At) {
				points *= 5
			}
			stake += points * (7 - d) / 4
		}
	}
	return stake
}

// objectives lists the enemy's prizes, and a post in front of each of its stacks.
func (f *frontPlan) objectives() (posts []*post) {
	for _, prize := range f.victory.Prizes {
		if f.pos.Holder(prize.At) != f.side {
			posts = append(posts, &post{prize.At, 250 * prize.Points})
		}
	}
	home := f.wayTo(f.side.Home)
	for _, at := range f.pos.Occupied(f.side.Enemy) {
		if way := home.Path(at); len(way) > 1 {
			posts = append(posts, &post{way[len(way)-2], 60 * StackStrength(f.pos, f.side.Enemy, at)})
		}
	}
	return posts
}

// relieve lessens the need of the posts round a hex that a unit is to hold.
func (f *frontPlan) relieve(posts []*post, at terrain.Place) {
	kept := []int{25, 35, 80} // per cent, by distance
	if f.offensive {
		kept = []int{70, 80}
	}
	for _, p := range posts {
		if d := p.at.Distance(at); d < len(kept) {
			p.need = p.need * kept[d] / state.Percent
		}
	}
}

func (f *frontPlan) send(u *state.Unit, goal terrain.Place) {
	way := f.wayTo(goal)
	for _, transport := range f.plan.hooks.Transport {
		if transport(f.plan, u, way) {
			return
		}
	}
	f.plan.settleCheapest(u, func(at terrain.Place) int { return 4*min(way.Cost(at), state.MaxFactor) + f.stopPenalty(u, at) })
}

// stopPenalty rates a hex to stop in, in quarters of a movement point.
func (f *frontPlan) stopPenalty(u *state.Unit, at terrain.Place) (penalty int) {
	unsupplied, terrainWeight := 30, 3
	if f.offensive {
		unsupplied, terrainWeight = 14, 1
	}
	if !f.supplied[at] {
		penalty = unsupplied
	}
	if u.Engineer {
		return penalty + 20*max(0, 3-f.fromEnemy.Cost(at))
	}
	if f.pos.Holder(at) == f.side.Enemy {
		penalty -= 6 + 4*f.victory.Worth(at)
	}
	if f.fromEnemy.Cost(at) <= 2 {
		penalty += terrainWeight * f.pos.Map.RowAt(at).Die
	}
	return penalty
}
