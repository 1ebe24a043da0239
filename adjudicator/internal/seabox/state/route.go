package state

import (
	"slices"

	"umpire/adjudicator/internal/rules"
)

// OutOfReach stands for the box of a unit that cannot get to an area at all.
const OutOfReach = -1

// boxFlightCosts is the range that an aircraft pays for each box (SB-2).
var boxFlightCosts = [...]int{0, 1, 3, 6, 10}

// BoxFlightCost is the range that an aircraft pays for a box (SB-2).
func BoxFlightCost(box int) int { return boxFlightCosts[box] }

// Route is a way into a sea area.
type Route struct {
	// Path begins where the unit does. It is nil if there is no way.
	Path []*Place
	// Cost is in movement for a ship, and in range for an aircraft.
	Cost int
}

// Entered counts the areas that it enters.
func (r Route) Entered() int { return len(r.Path) - 1 }

// End is where its Path ends.
func (r Route) End() *Place { return r.Path[r.Entered()] }

// PathTo is the whole path to a place. It adds a port, which Path stops short of.
func (r Route) PathTo(to *Place) []*Place {
	if to.Port {
		return append(slices.Clip(r.Path), to)
	}
	return r.Path
}

// HighestBox is the best that a unit can pay for at the end of the route, or
// [OutOfReach].
func (r Route) HighestBox(t *UnitType) int {
	if r.Path == nil {
		return OutOfReach
	}
	if t.IsShip() {
		return max(OutOfReach, min(TopBox, t.Movement-r.Cost))
	}
	above, _ := slices.BinarySearch(boxFlightCosts[:], t.Range-r.Cost+1)
	return above - 1
}

// Routes holds the cheapest route from one place into each area, by its ID.
type Routes []Route

// To returns the cheapest route into an area, or into any area that a port is on.
func (routes Routes) To(to *Place) (best Route) {
	if !to.Port {
		return routes[to.ID]
	}
	for _, area := range to.Next {
		if r := routes[area.ID]; r.Path != nil && (best.Path == nil || r.Cost < best.Cost) {
			best = r
		}
	}
	return best
}

// Flights finds an aircraft's routes, whatever its range.
func (s *Scenario) Flights(from *Place) Routes {
	return s.routes(from, len(s.Areas), func(area *Place) int { return area.FlightCost })
}

// Voyages finds a ship's routes that enter no more than maxAreas.
func (s *Scenario) Voyages(from *Place, maxAreas int, enemy Presence) Routes {
	return s.routes(from, maxAreas, func(area *Place) int {
		if enemy != nil && enemy[area.ID] {
			return 2
		}
		return 1
	})
}

// RoutesFor finds the flights or voyages of a type of unit. Presence slows only
// surface ships (SB-3).
func (s *Scenario) RoutesFor(t *UnitType, from *Place, enemy Presence) Routes {
	switch {
	case t.IsAircraft():
		return s.Flights(from)
	case t.IsSubmarine():
		return s.Voyages(from, t.Range, nil)
	default:
		return s.Voyages(from, t.Range, enemy)
	}
}

// routes searches breadth first, so of equally cheap routes it keeps the shortest.
func (s *Scenario) routes(from *Place, maxAreas int, entryCost func(*Place) int) Routes {
	best := make(Routes, len(s.Areas))
	frontier := []Route{{Path: []*Place{from}}}
	if !from.Port {
		best[from.ID] = frontier[0]
	}
	for ; maxAreas > 0 && len(frontier) > 0; maxAreas-- {
		var next []Route
		for _, r := range frontier {
			for _, area := range r.End().Next {
				if cost := r.Cost + entryCost(area); best[area.ID].Path == nil || cost < best[area.ID].Cost {
					best[area.ID] = Route{append(slices.Clip(r.Path), area), cost}
					next = append(next, best[area.ID])
				}
			}
		}
		frontier = next
	}
	return best
}

// Presence marks, by ID, the areas in which the enemy slows a side's surface
// ships (SB-3). A nil Presence slows nothing.
type Presence []bool

// Slowing is the presence that a side's voyages are planned with. Under fog there is
// none, since a ship finds the enemy only by meeting it (FW-12).
func (p *Position) Slowing(s *Side, options rules.Options) Presence {
	if options.Fog() {
		return nil
	}
	return p.EnemyPresence(s, options)
}

// FirstMet returns the part of a route that ends where it first enters the enemy's
// presence, with the cost of that, if it ever does.
func (enemy Presence) FirstMet(r Route) (Route, bool) {
	for entered := 1; enemy != nil && entered < len(r.Path); entered++ {
		if enemy[r.Path[entered].ID] {
			return Route{r.Path[:entered+1], entered + 1}, true
		}
	}
	return r, false
}

// EnemyPresence finds where a side is slowed as things stand.
func (p *Position) EnemyPresence(s *Side, options rules.Options) Presence {
	if !options.On(PresenceOption) {
		return nil
	}
	slowed := make(Presence, len(p.Scenario.Areas))
	for _, area := range p.Scenario.Areas {
		slowed[area.ID] = p.patrols(s.Enemy, area) && !p.patrols(s, area)
	}
	return slowed
}

// patrols reports whether a side has warships or aircraft on patrol in an area.
// Escorts are not on patrol (ES-11).
func (p *Position) patrols(s *Side, area *Place) bool {
	return slices.ContainsFunc(s.Units, func(u *Unit) bool {
		return p.Piece(u).At == area && !p.Piece(u).Escorting() && !u.IsSubmarine() && !u.CarriesTroops()
	})
}

// Reach gives the highest box that a unit can take in each area, by its ID. All
// are [OutOfReach] unless the unit is ready to leave a port.
func (p *Position) Reach(u *Unit, enemy Presence) []int {
	boxes := slices.Repeat([]int{OutOfReach}, len(p.Scenario.Areas))
	pc := p.Piece(u)
	if pc.At == nil || !pc.At.Port || pc.Carrier != nil || pc.FaceDown || pc.Damaged {
		return boxes
	}
	for i, route := range p.Scenario.RoutesFor(u.UnitType, pc.At, enemy) {
		if u.IsShip() || !p.Weather[i].Stormy() {
			boxes[i] = route.HighestBox(u.UnitType)
		}
	}
	return boxes
}
