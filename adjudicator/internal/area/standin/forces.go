package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// Detachment is units that could attack from one place.
type Detachment struct {
	From  state.Zone
	Units []state.Unit
	BySea bool
}

func (s *Planner) troopsNear(z state.Zone, steps []int) (overland, seaborne []Detachment) {
	beaches := lo.Filter(s.Turn.Pos.Scenario.Board.Coast(z), func(water state.Zone, _ int) bool { return !s.Turn.Pos.Blockaded(s.Turn.Power, water) })
	if !s.isWorthALanding(z) {
		beaches = nil
	}
	for from := range s.Turn.Pos.Scenario.Board.Zones {
		if steps[from] > lo.Ternary(s.longWar(), 5, 4) || !s.Turn.Pos.Has(from, func(u state.Unit) bool { return u.Owner == s.Turn.Power && IsTroop(u) }) {
			continue
		}
		if s.Turn.Pos.Scenario.Board.IsSea(from) {
			if cargo := s.Idle(from, func(u state.Unit) bool { return IsTroop(u) && u.Beach == state.Nowhere }); len(cargo) > 0 && withinSail(s, from, beaches, s.sailingRange(s.Idle(from, func(u state.Unit) bool { return u.Hold() > 0 }))) {
				seaborne = append(seaborne, Detachment{From: from, Units: cargo, BySea: false})
			}
			continue
		}
		if s.isRecalled(from, steps) {
			continue
		}
		danger := s.Danger[from]
		if steps[from] == 1 {
			danger = max(0, danger-2*s.Strength(s.Turn.Pos.Stacks[z], true))
		}
		troops := lo.Filter(s.spare(from, danger), func(u state.Unit, _ int) bool { return !u.Type.LacksCombatMove() })
		slices.SortStableFunc(troops, func(a, b state.Unit) int { return a.Type.Cost - b.Type.Cost })
		reaches := s.reachTest(from, z)
		walkers := lo.Filter(troops, func(u state.Unit, _ int) bool { return steps[from] == 1 || u.MovesLeft() >= steps[from] && reaches(u) })
		if len(walkers) > 0 {
			overland = append(overland, Detachment{From: from, Units: walkers, BySea: false})
		} else if ships := s.shippingNear(from); len(ships) > 0 && len(troops) > 0 && slices.ContainsFunc(s.Turn.Pos.Scenario.Board.Coast(from), func(quay state.Zone) bool { return withinSail(s, quay, beaches, s.sailingRange(ships)) }) {
			seaborne = append(seaborne, Detachment{From: from, Units: pickLoads(troops, ships), BySea: true})
		}
	}
	slices.SortStableFunc(overland, func(a, b Detachment) int { return steps[a.From] - steps[b.From] })
	return overland, seaborne
}

// isRecalled reports whether a territory's troops are beside a capital that needs them, and
// a target is not. The steps are each zone's distance from that target.
func (s *Planner) isRecalled(from state.Zone, steps []int) bool {
	return s.longWar() && slices.ContainsFunc(s.Turn.Pos.Scenario.Board.Neighbours(from), func(z state.Zone) bool {
		return steps[z] > 1 && s.isOwnCapital(z) && s.holds(z) && !s.isSafe(z)
	})
}

// reachTest tells which units can attack one zone from another. It searches once for units that are alike.
func (s *Planner) reachTest(from, to state.Zone) func(state.Unit) bool {
	known := map[[2]int]bool{}
	return func(u state.Unit) bool {
		like := [2]int{u.Type.Index, u.MovesLeft()}
		if !lo.HasKey(known, like) {
			known[like] = len(pathfind.NewTraveller(s.Turn.Pos, s.Turn.Power, u.Type, true, nil).Search(from, u.MovesLeft()).To(to, true)) > 0
		}
		return known[like]
	}
}

// withinSail reports whether one of some sea zones is within a few steps.
func withinSail(s *Planner, from state.Zone, goals []state.Zone, steps int) bool {
	return slices.Contains(goals, from) || steps > 0 && slices.ContainsFunc(s.Turn.Pos.Scenario.Board.Neighbours(from), func(z state.Zone) bool { return s.Turn.Pos.Scenario.Board.IsSea(z) && withinSail(s, z, goals, steps-1) })
}

// shippingNear lists the shipping beside a territory, or one zone off.
func (s *Planner) shippingNear(port state.Zone) []state.Unit {
	var waters []state.Zone
	for _, quay := range s.Turn.Pos.Scenario.Board.Coast(port) {
		for _, z := range append(s.Turn.Pos.Scenario.Board.Coast(quay), quay) {
			waters = lists.AppendUnique(waters, z)
		}
	}
	return lo.FlatMap(waters, func(z state.Zone, _ int) []state.Unit { return s.shipping(z) })
}

// shipping lists the empty ships in a zone that could take troops, the warships first.
func (s *Planner) shipping(z state.Zone) []state.Unit {
	return append(s.emptyShips(z, isWarship), s.idleTransports(z)...)
}

func (s *Planner) emptyShips(z state.Zone, test func(state.Unit) bool) []state.Unit {
	return s.Idle(z, func(u state.Unit) bool {
		return u.Hold() > 0 && test(u) && s.Turn.Pos.RoomAboard(z, u) == u.Hold() && u.MovesUsed == 0
	})
}

// idleTransports lists the empty ones that no post needs.
func (s *Planner) idleTransports(z state.Zone) []state.Unit {
	ships, needed := s.emptyShips(z, isTransport), 0
	for _, p := range s.stations {
		if p.at == z {
			needed += p.ships
		}
	}
	return ships[:max(0, len(ships)-needed)]
}

// pickLoads picks what some empty ships can hold, the heavy units first. Warships have other work, and take only marines.
func pickLoads(troops, ships []state.Unit) (load []state.Unit) {
	rooms := lo.Map(ships, func(ship state.Unit, _ int) int { return ship.Hold() })
	for _, u := range lists.SortedByDesc(troops, func(u state.Unit) int { return u.Type.TransportSize }) {
		for i, ship := range ships {
			if size := u.Type.TransportSize; size > 0 && size <= rooms[i] && (isTransport(ship) || u.Type.Marine > 0) {
				load, rooms[i] = append(load, u), rooms[i]-size
				break
			}
		}
	}
	return load
}

// PlanesNear lists the aircraft that can reach a zone and then get to land.
func (s *Planner) PlanesNear(z state.Zone, steps []int) (found []Detachment) {
	for from := range s.Turn.Pos.Scenario.Board.Zones {
		able := map[*state.UnitType]bool{}
		planes := s.Idle(from, func(u state.Unit) bool {
			if !isPlane(u) || steps[from] >= u.MovesLeft() {
				return false
			}
			if _, known := able[u.Type]; !known {
				path := pathfind.NewTraveller(s.Turn.Pos, s.Turn.Power, u.Type, true, nil).Search(from, u.MovesLeft()).To(z, true)
				able[u.Type] = len(path) > 1 && len(movement.NewFlight(s.Turn.Pos, u, z, u.MovesLeft()-len(path)+1).Fields) > 0
			}
			return able[u.Type]
		})
		if len(planes) > 0 {
			found = append(found, Detachment{From: from, Units: planes, BySea: false})
		}
	}
	return found
}

// ShipsNear lists the idle warships that pass a test and can attack a zone.
// The steps are each zone's distance from it.
func (s *Planner) ShipsNear(z state.Zone, steps []int, test func(state.Unit) bool) (found []Detachment) {
	for from := range s.Turn.Pos.Scenario.Board.Zones {
		reaches := s.reachTest(from, z)
		ships := s.Idle(from, func(u state.Unit) bool {
			return isWarship(u) && !u.Type.LacksCombatMove() && u.Type.Decks() == 0 && test(u) && steps[from] <= u.MovesLeft() && reaches(u)
		})
		if len(ships) > 0 {
			found = append(found, Detachment{From: from, Units: ships, BySea: false})
		}
	}
	return found
}
