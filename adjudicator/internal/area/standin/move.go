package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// moveTroops sends spare troops to wherever the priority is highest.
func (s *Planner) moveTroops() {
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		if s.Turn.Pos.Scenario.Board.IsSea(z) || s.overseas(z) && s.Turn.Pos.HasFactory(z) && s.overseas(s.Turn.Pos.Base(s.Turn.Power)) && s.stepsToPort(z) == state.Far {
			continue
		}
		troops := s.spare(z, s.Danger[z])
		if len(troops) > 2 && s.Danger[z] > 0 && s.Turn.Pos.Value(z) > 1 {
			troops = troops[1:] // a picket stops a blitz
		}
		for _, l := range state.LotsOf(troops) {
			group := lo.Filter(troops, func(u state.Unit, _ int) bool { return u.Type == l.Type })
			goal, _ := lists.MaxBy(pathfind.NewTraveller(s.Turn.Pos, s.Turn.Power, l.Type, false, nil).Search(z, group[0].MovesLeft()).Ends(), func(h pathfind.Hop) float64 {
				var coming []state.Unit
				if h.Zone != z {
					coming = troops
				}
				return s.safePriority(h.Zone, coming)
			})
			if goal.Zone != z {
				s.send(state.Travelling, group, z, goal.Zone, false)
			}
		}
	}
}

// holds reports whether a territory is the power's, or one of its treasuries'.
func (s *Planner) holds(z state.Zone) bool {
	owner := s.Turn.Pos.Owner(z)
	return owner != nil && owner.Leader() == s.Turn.Power.Leader()
}

func (s *Planner) sailToward(ships []state.Unit, from state.Zone, goals ...state.Zone) bool {
	if len(ships) == 0 {
		return false
	}
	slowest, _ := lists.MaxBy(ships, func(u state.Unit) int {
		if u.Type.Submarine { // it can go where the others cannot
			return -2 * u.MovesLeft()
		}
		return -2*u.MovesLeft() + 1
	})
	path := pathfind.Approach(s.Turn.Pos, slowest, from, s.Turn.Pos.Scenario.Board.Distances(s.Turn.Pos.Scenario.Board.IsSea, goals...))
	return len(path) > 1 && s.send(state.Travelling, ships, from, lo.LastOrEmpty(path), false)
}

// vacancies lists the posts that are worth a transport and lack one.
func (s *Planner) vacancies() []station {
	return lo.Filter(s.stations, func(p station, _ int) bool {
		hostile := func(z state.Zone) bool {
			return s.Turn.Pos.Scenario.Board.IsSea(z) && s.Strength(s.Turn.Pos.Foes(s.Turn.Power, z), true) > s.Strength(s.Turn.Pos.UnitsOf(s.Turn.Power, p.at), false)
		}
		return s.Turn.Pos.Transports(s.Turn.Power, p.at) < p.ships && p.worth > 1 && !slices.ContainsFunc(append(s.Turn.Pos.Scenario.Board.Neighbours(p.at), p.at), hostile)
	})
}

func (s *Planner) fillStations() {
	for _, p := range s.vacancies() {
		steps := s.Turn.Pos.Scenario.Board.Distances(s.navigable, p.at)
		from, ok := lists.MaxBy(s.Turn.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return steps[z] <= 4 && len(s.idleTransports(z)) > 0 }), func(z state.Zone) int { return -steps[z] })
		if ok {
			s.sailToward(s.idleTransports(from)[:1], from, p.at)
		}
	}
}

// moveWarships has warships cover the transports, and submarines seek the enemy.
func (s *Planner) moveWarships() {
	waters := s.Turn.Pos.Scenario.Board.ZonesWhere(s.Turn.Pos.Scenario.Board.IsSea)
	roams := func(u state.Unit) bool { return (isWarship(u) || u.Type.Decks() > 0) && !u.Type.Escort }
	hunted := lo.Filter(waters, func(z state.Zone, _ int) bool {
		return s.Turn.Pos.HasFoes(s.Turn.Power, z) && !s.Turn.Pos.Blockaded(s.Turn.Power, z)
	})
	const convoy = 4 // ships and troops, which a port that the enemy has shut counts as
	shut := lo.Ternary(s.isPortShut(), s.quays(), nil)
	for _, z := range waters {
		fleet := s.Idle(z, roams)
		if !slices.ContainsFunc(fleet, isWarship) { // carriers that cannot attack do not sail alone
			continue
		}
		if boats := lo.Filter(fleet, func(u state.Unit, _ int) bool { return u.Type.Submarine }); len(hunted) > 0 && s.sailToward(boats, z, hunted...) {
			fleet = s.Idle(z, roams)
		}
		steps := s.Turn.Pos.Scenario.Board.Distances(s.Turn.Pos.Scenario.Board.IsSea, z)
		charge, _ := lists.MaxBy(waters, func(w state.Zone) float64 {
			ships := s.Turn.Pos.Count(w, func(u state.Unit) bool { return u.Owner == s.Turn.Power && (isTransport(u) || u.Aboard != 0) })
			if slices.Contains(shut, w) {
				ships += convoy
			}
			return float64(ships) / float64(3+steps[w])
		})
		if s.Turn.Pos.Transports(s.Turn.Power, charge) > 0 || slices.Contains(shut, charge) {
			s.sailToward(fleet, z, charge)
		}
	}
}

// moveAircraft brings idle aircraft up behind the front. The judge lands the rest.
func (s *Planner) moveAircraft() {
	appeal := s.airfieldAppeal()
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		idle := s.Idle(z, func(u state.Unit) bool { return isPlane(u) && u.MovesUsed == 0 && !s.Turn.Pos.Scenario.Board.IsSea(z) })
		for _, l := range state.LotsOf(idle) {
			group := lo.Filter(idle, func(u state.Unit, _ int) bool { return u.Type == l.Type })
			goal, ok := lists.MaxBy(movement.NewFlight(s.Turn.Pos, group[0], z, group[0].MovesLeft()).SafeFields(), func(field state.Zone) float64 {
				safe := s.Danger[field] <= s.Strength(s.Turn.Pos.Units(field, IsTroop), false)
				if safe || s.isCapital(field) {
					return appeal(field)
				}
				return -1
			})
			if ok && goal != z {
				s.send(state.Travelling, group, z, goal, false)
			}
		}
	}
}

// airfieldAppeal ranks places for aircraft. A long war has backwaters that draw troops, where aircraft would find nothing to fight.
func (s *Planner) airfieldAppeal() func(state.Zone) float64 {
	if !s.longWar() {
		return func(z state.Zone) float64 { return s.Priority[z] }
	}
	const inRange = 2
	p := s.Turn.Pos
	steps := p.Scenario.Board.Distances(state.AnyZone, p.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return s.wantsToTake(z) && p.Scenario.Seated(p.Owner(z).Leader())
	})...)
	return func(z state.Zone) float64 {
		return lo.Ternary(steps[z] <= inRange, s.Priority[z], 0) + 0.01/float64(1+steps[z])
	}
}
