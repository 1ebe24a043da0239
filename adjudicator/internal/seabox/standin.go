package seabox

import (
	"math/rand/v2"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// standIn writes a turn by entering each order in an impulse, stage by stage,
// and keeping those that the rules accept.
type standIn struct {
	*impulse
	whim  *rand.Rand
	lines []string
}

// StandIn implements rules.Player.
func (p *position) StandIn(b rules.SeatContext, whim *rand.Rand) []string {
	s := p.seated(b.Seat)
	if s == nil {
		return nil
	}
	// An absent player's orders on file stand, and the stand-in adds none that could clash.
	if s != p.mover() || len(b.Orders) > 0 {
		return nil
	}
	a := &standIn{impulse: p.begin(s, b.Options), whim: whim}
	if s.runsConvoys() {
		a.fillChains()
		a.guardConvoys()
		a.embark()
	} else {
		a.prowl()
	}
	a.buy()
	a.hunt()
	return a.lines
}

func (a *standIn) try(c command) bool {
	o := &filed{Order: c.order(), command: c}
	if a.admit(o) != nil {
		return false
	}
	a.lines = append(a.lines, o.Text)
	return true
}

// idle lists the units that could leave a port now.
func (a *standIn) idle(port *place, test func(*unit) bool) []*unit {
	return lists.Only(a.counters(a.side, port), func(u *unit) bool { return !a.of(u).down && !a.of(u).damaged && test(u) })
}

// sortie is units of one port that could go to an area, and what that is worth.
type sortie struct {
	units []*unit
	area  *place
	worth int
}

// launch sends out the best sortie, again and again, until none is any good or
// the rules refuse one.
func (a *standIn) launch(test func(*unit) bool, box int, weigh func(units []*unit, reach map[*unit][]int, area *place) sortie) {
	reach := map[*unit][]int{}
	for _, u := range lists.Only(a.side.units, test) {
		reach[u] = a.reach(u)
	}
	for {
		var best sortie
		for _, port := range a.portsOf(a.side) {
			units := a.idle(port, test)
			for _, area := range lists.Either(len(units) > 0, a.areas, nil) {
				s := weigh(units, reach, area)
				if s.worth += s.worth * a.whim.IntN(40) / 100; len(s.units) > 0 && s.worth > best.worth {
					best = s
				}
			}
		}
		if lists.Count(best.units, func(u *unit) bool { return a.try(move{unit: u, to: best.area, box: box}) }) == 0 {
			return
		}
	}
}

// prowl sends the hunters where convoys are many, their escorts few and a high
// box is within reach.
func (a *standIn) prowl() {
	weigh := func(pack, least int) func([]*unit, map[*unit][]int, *place) sortie {
		return func(units []*unit, reach map[*unit][]int, area *place) sortie {
			if a.convoys[area.id] == 0 {
				return sortie{}
			}
			able := lists.Rising(lists.Only(units, func(u *unit) bool { return reach[u][area.id] >= least }), func(u *unit) int { return -reach[u][area.id] })
			able = able[:min(len(able), pack)]
			punch := lists.Sum(able, func(u *unit) int {
				return u.attack * (reach[u][area.id] + 1 - lists.Either(a.weather[area.id].bad(), 1, 0))
			})
			danger := lists.Sum(a.unitsAt(a.side.enemy, area), func(u *unit) int {
				return lists.Either(slices.ContainsFunc(able, (*unit).surfaced), u.attack*3, u.asw)
			})
			return sortie{able, area, 20 * punch * (a.convoys[area.id] + 4) / (6 + danger) / (2 + len(a.counters(a.side, area)))}
		}
	}
	a.launch((*unit).dives, highest, weigh(3, 2))
	a.launch(func(u *unit) bool { return u.class == bomber }, highest, weigh(1, 1))
	a.launch(func(u *unit) bool { return u.class == warship && a.fuel[a.side.id] > 2*u.fuel }, highest, weigh(2, 2))
}

// hunt searches wherever there are convoys to attack, or a weaker enemy.
func (a *standIn) hunt() {
	for _, area := range a.areas {
		own, enemy := a.opposed(a.side, area)
		if enemy.boxes() == nil || len(own.turnable()) == 0 {
			continue
		}
		own.include(own.searchers(), true)
		enemy.include(enemy.boxes(), true)
		// A side with convoys there would only be offering them up.
		stronger := a.convoysOf(a.side, area) == 0 && max(own.margin(surfaceRound), own.margin(airRound)) > 0
		if enemy.convoysIncluded() > 0 || stronger {
			a.try(search{area: area})
		}
	}
}

// buy mends units, replaces sunk convoy points and then builds, the cheapest first.
func (a *standIn) buy() {
	if a.side.runsConvoys() {
		a.buildConvoys()
	}
	for _, u := range lists.Rising(a.side.units, func(u *unit) int { return u.repair }) {
		if a.of(u).damaged {
			a.try(repair{u})
		}
	}
	for _, u := range lists.Rising(lists.Only(a.side.units, a.buildable), func(u *unit) int { return u.cost }) {
		a.try(build{unit: u})
	}
}
