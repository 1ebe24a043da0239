package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// post is a place that wants units, and how badly.
type post struct {
	at   place
	need int
}

// line lists the hexes two steps in front of the enemy on the side's own side of
// it, so that the enemy has to come to them. They matter more where the enemy is
// strong, and near prizes.
func (v *frontView) line() (posts []*post) {
	home, enemies := v.way(v.side.home), v.stacks(v.side.enemy)
	mights := lists.Each(enemies, func(at place) int { return v.might(v.side.enemy, at) })
	for _, at := range v.away.hexes {
		if v.away.cost(at) > 2 {
			break
		}
		stake := 6
		for _, z := range v.victory.prizes {
			if d := v.board.Distance(at, z.at); v.holder(z.at) == v.side && d <= 6 {
				stake += lists.Either(v.vital(z.at), 5, 1) * z.points * (7 - d) / 4
			}
		}
		flanksGoal := v.board.Distance(at, v.victory.goal) == 1 && v.away.cost(at) == 1
		if !v.supplied[at] || !flanksGoal && (v.away.cost(at) < 2 || home.cost(at) > home.cost(v.away.path(at)[0])) {
			continue
		}
		threat := 0
		for i, enemy := range enemies {
			threat += mights[i] * max(0, 5-v.board.Distance(at, enemy))
		}
		posts = append(posts, &post{at, stake * min(threat, 150)})
	}
	return posts
}

// objectives lists the enemy's prizes, and a post in front of each of its stacks.
func (v *frontView) objectives() (posts []*post) {
	for _, z := range v.victory.prizes {
		if v.holder(z.at) != v.side {
			posts = append(posts, &post{z.at, 250 * z.points})
		}
	}
	home := v.way(v.side.home)
	for _, at := range v.stacks(v.side.enemy) {
		if way := home.path(at); len(way) > 1 {
			posts = append(posts, &post{way[len(way)-2], 60 * v.might(v.side.enemy, at)})
		}
	}
	return posts
}

// relieve lessens the need of the posts round a hex that a unit is to hold.
func (v *frontView) relieve(posts []*post, at place) {
	kept := lists.Either(v.offensive, []int{70, 80}, []int{25, 35, 80}) // per cent, by distance
	for _, p := range posts {
		if d := v.board.Distance(p.at, at); d < len(kept) {
			p.need = p.need * kept[d] / percent
		}
	}
}

// deploy pairs units with posts, each time the pair with the most need for the way there.
func (v *frontView) deploy() {
	posts := lists.Either(v.offensive, v.objectives, v.line)()
	var units []*unit
	for _, u := range v.fielded(v.side) {
		if goal, errand := v.errands[u]; v.settled[u.id] {
			v.relieve(posts, v.at(u))
		} else if errand {
			v.send(u, goal)
		} else {
			units = append(units, u)
		}
	}
	for len(units) > 0 && len(posts) > 0 {
		chosen, goal, highest := 0, nowhere, -1
		for i, u := range units {
			for _, p := range posts {
				d := 5 + v.board.Distance(v.at(u), p.at)
				if pull := percent * p.need / (d * d); pull > highest {
					chosen, goal, highest = i, p.at, pull
				}
			}
		}
		v.send(units[chosen], goal)
		v.relieve(posts, goal)
		units = slices.Delete(units, chosen, chosen+1)
	}
}

func (v *frontView) send(u *unit, goal place) {
	if way := v.way(goal); !v.entrain(u, goal) {
		v.head(u, func(at place) int { return 4*min(way.cost(at), mostFactor) + v.discomfort(u, at) })
	}
}

// discomfort rates a hex to stop in, in quarters of a movement point.
func (v *frontView) discomfort(u *unit, at place) int {
	cost := lists.Either(v.supplied[at], 0, lists.Either(v.offensive, 14, 30))
	if u.engineer {
		return cost + 20*max(0, 3-v.away.cost(at))
	}
	cost += lists.Either(v.holder(at) == v.side.enemy, -6-4*v.worth(at), 0)
	if v.away.cost(at) <= 2 {
		cost += lists.Either(v.offensive, 1, 3) * v.row(v.board.Terrain(at)).die
	}
	return cost
}

// entrain sends a unit by rail, if that gains much on walking.
func (v *frontView) entrain(u *unit, goal place) bool {
	r, way := moduleOf[*railways](v.position), v.way(goal)
	if r == nil || way.cost(v.at(u)) <= 2*v.allowance(u) || v.curbs[u.id].rule != "" || *trainsUsed(v.turn) >= r.trains[v.side.id] {
		return false
	}
	f := v.front(v.side)
	stations := lists.Only(r.lines(v.turn, v.at(u), f, r.longest(v.position, u)).hexes, func(at place) bool {
		// Trains arrive before the others have left or come, so the hex must be free all along.
		return at == v.at(u) || !v.occupies(v.side, at) && !slices.Contains(v.starts, at)
	})
	to := slices.MinFunc(stations, func(a, b place) int { return way.cost(a) - way.cost(b) })
	if way.cost(v.at(u))-way.cost(to) <= v.allowance(u)+1 || !v.try(railMove{u, to}, r.carry) {
		return false
	}
	v.starts[u.id], v.settled[u.id] = to, true
	return true
}
