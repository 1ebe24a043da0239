package seabox

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// spare is how many convoy points the stand-in likes to have in an area beyond
// its chains' needs, and reserve how many more in port.
const (
	spare   = 2
	reserve = 12
)

// fillChains sails convoy points into the widest gaps, and keeps a move or two
// back for escorts.
func (a *standIn) fillChains() {
	short := func(area *place) int { return a.demand(area) - a.tonnage(area) }
	moves := a.side.navalMoves - lists.Either(a.impulse.impulse == a.impulses, 0, 2)
	for _, area := range lists.Rising(a.areas, func(area *place) int { return -short(area) }) {
		for _, port := range a.sources(area) {
			if short(area) > 0 && len(a.navalMoves) < max(1, moves) {
				a.try(convoyMove{min(short(area)+spare, a.sailable[port.id]), port, area, highest})
			}
		}
	}
}

// guardConvoys sends escorts where the convoys are many and least protected.
func (a *standIn) guardConvoys() {
	weigh := func(most int) func([]*unit, map[*unit][]int, *place) sortie {
		return func(units []*unit, reach map[*unit][]int, area *place) sortie {
			if a.convoys[area.id] == 0 {
				return sortie{}
			}
			able := lists.Rising(lists.Only(units, func(u *unit) bool { return reach[u][area.id] >= faceDownBox }), func(u *unit) int { return -u.asw })
			able = able[:min(len(able), most)]
			guards := a.inBox(a.side, area, convoyBox)
			gain := lists.Sum(able, func(u *unit) int { return 1 + u.asw + lists.Either(reach[u][area.id] >= faceUpBox, 1, 0) })
			cover := lists.Sum(guards, func(u *unit) int { return u.asw + lists.Either(a.of(u).down, 1, 2) })
			return sortie{able, area, 20 * gain * a.convoys[area.id] * (1 + a.threat(area)) / (2 + cover)}
		}
	}
	thrifty := a.options.On(oilOption) && a.fuel[a.side.id] < a.side.fuelIncome
	box := lists.Either(slices.ContainsFunc(a.side.units, a.doctrine.mayEscort), convoyBox, 0)
	a.launch(func(u *unit) bool { return u.surfaced() && !u.carriesTroops() && (u.fuel < 2 || !thrifty) }, box, weigh(3))
	a.launch(func(u *unit) bool { return u.class == bomber }, box, weigh(1))
	a.launch(func(u *unit) bool { return u.cargo > 0 }, highest, func(units []*unit, reach map[*unit][]int, area *place) sortie {
		return sortie{lists.Only(units, func(u *unit) bool { return reach[u][area.id] > 0 }), area, a.demand(area) - a.tonnage(area)}
	})
}

// threat counts the enemy submarines that are in an area or near enough to it.
func (a *standIn) threat(area *place) int {
	return lists.Sum(a.side.enemy.units, func(u *unit) int {
		pc := a.of(u)
		near := pc.at == area || pc.at != nil && pc.at.port && slices.ContainsFunc(pc.at.next, func(off *place) bool {
			return off == area || slices.Contains(off.next, area)
		})
		return lists.Either(u.dives() && near, 1, 0)
	}) / 3
}

// embark puts carrier planes that are ashore on a carrier with room.
func (a *standIn) embark() {
	for _, plane := range a.side.units {
		if pc := a.of(plane); plane.class != carrierPlane || pc.at == nil || pc.carrier != nil {
			continue
		}
		for _, ship := range a.side.units {
			if ship.planes > len(a.aboard(ship)) && a.try(rebase{unit: plane, ship: ship}) {
				break
			}
		}
	}
}

// buildConvoys keeps up the reserve, at the port next to the most traffic that has least.
func (a *standIn) buildConvoys() {
	want := reserve + lists.Sum(a.places, func(at *place) int {
		return lists.Either(at.port, 0, a.demand(at)) - min(a.convoys[at.id]+a.resting[at.id], lists.Either(at.port, reserve, a.demand(at)))
	})
	if points := min(want, a.points[a.side.id]*4/5/a.convoy.cost); points > 0 {
		port := lists.Rising(a.portsOf(a.side), func(port *place) int {
			return 2*(a.convoys[port.id]+a.resting[port.id]) - lists.Sum(port.next, func(area *place) int { return 2*a.demand(area) - a.tonnage(area) })
		})[0]
		a.try(build{points: points, port: port})
	}
}
