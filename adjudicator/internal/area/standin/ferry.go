package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// beachhead is the coast that troops afloat should make for, with its appeal. That is 0 if there is none.
// It is a friend's, unless they may storm one.
func (s *Planner) beachhead(from state.Zone, storm bool) (state.Zone, float64) {
	steps := s.Turn.Pos.Scenario.Board.Distances(s.navigable, from)
	coasts := s.Turn.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return !s.Turn.Pos.Scenario.Board.IsSea(z) && steps[z] < state.Far && s.Priority[z] >= 2.5 && (storm && s.wantsToTake(z) && s.isWorthALanding(z) || !s.wantsToTake(z) && s.enterable(z))
	})
	appeal := func(z state.Zone) float64 {
		var guard float64
		if s.wantsToTake(z) {
			guard = float64(len(s.Turn.Pos.Stacks[z]))
		}
		return s.Priority[z] / (1 + guard*guard/8) / float64(6+steps[z]*steps[z])
	}
	coast, ok := lists.MaxBy(coasts, appeal)
	if !ok {
		return state.Nowhere, 0
	}
	return coast, appeal(coast)
}

// goalOf is the beachhead of some loaded ships. In a long war, troops that could have stormed it in this
// turn and were too few go ashore behind a front, if one is near.
func (s *Planner) goalOf(loaded []state.Unit, z state.Zone) (state.Zone, float64) {
	board := s.Turn.Pos.Scenario.Board
	goal, appeal := s.beachhead(z, true)
	waited := !s.Turn.Pos.Has(z, func(u state.Unit) bool { return u.Boarded })
	if s.longWar() && appeal > 0 && waited && withinSail(s, z, board.Coast(goal), s.sailingRange(loaded)) {
		if friend, appeal := s.beachhead(z, false); appeal > 0 && withinSail(s, z, board.Coast(friend), 2*s.sailingRange(loaded)) {
			return friend, appeal
		}
	}
	return goal, appeal
}

// quays lists the sea zones of the power's port.
func (s *Planner) quays() []state.Zone {
	board := s.Turn.Pos.Scenario.Board
	return lo.Uniq(lo.FlatMap(board.ZonesWhere(func(z state.Zone) bool { return s.stepsToPort(z) == 0 }), func(z state.Zone, _ int) []state.Zone { return board.Coast(z) }))
}

// isPortShut reports whether new transports would be sunk where they are launched.
func (s *Planner) isPortShut() bool {
	quays := s.quays()
	return len(quays) > 0 && lo.EveryBy(quays, s.isOutgunned)
}

func (s *Planner) navigable(z state.Zone) bool {
	return s.Turn.Pos.Scenario.Board.IsSea(z) && !s.Turn.Pos.Blockaded(s.Turn.Power, z)
}

// ferryTroops lands cargo, loads stranded troops, and brings empty transports back.
func (s *Planner) ferryTroops() {
	var ports []state.Zone
	for _, z := range s.Turn.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return s.holds(z) && s.overseas(z) }) {
		troops := s.spare(z, s.Danger[z])
		if len(troops) > 1 || s.Turn.Pos.HasFactory(z) {
			ports = append(ports, z)
		}
		for _, quay := range s.Turn.Pos.Scenario.Board.Coast(z) {
			s.send(state.Travelling, pickLoads(s.spare(z, s.Danger[z]), s.shipping(quay)), z, quay, false)
		}
	}
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		loaded := s.Idle(z, func(u state.Unit) bool { return u.Hold() > 0 && len(s.Turn.Pos.Cargo(z, u)) > 0 })
		if len(loaded) == 0 {
			continue
		}
		if goal, appeal := s.goalOf(loaded, z); appeal > 0 && (s.wantsToTake(goal) || !s.send(state.Travelling, s.Idle(z, IsTroop), z, goal, false)) {
			s.sailToward(loaded, z, s.Turn.Pos.Scenario.Board.Coast(goal)...)
		}
	}
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		if empty := s.idleTransports(z); len(empty) > 0 {
			steps := s.Turn.Pos.Scenario.Board.Distances(s.navigable, z)
			if port, ok := lists.MaxBy(ports, func(port state.Zone) float64 {
				return float64(1+s.Turn.Pos.Count(port, IsTroop)) / float64(1+steps[port]*steps[port])
			}); ok {
				s.sailToward(empty, z, s.Turn.Pos.Scenario.Board.Coast(port)...)
			}
		}
	}
}

// isLand is true of the territories that troops can cross, whoever holds them.
func (s *Planner) isLand(z state.Zone) bool {
	return !s.Turn.Pos.Scenario.Board.IsSea(z) && !s.Turn.Pos.IsClosed(z)
}

// planFerry finds the fronts that troops can be landed behind, and the port from which they had best sail.
func (s *Planner) planFerry() {
	p, board := s.Turn.Pos, s.Turn.Pos.Scenario.Board
	s.fromFriends = board.Distances(s.isLand, board.ZonesWhere(func(z state.Zone) bool {
		return p.Owner(z) != nil && p.Scenario.Seated(p.Owner(z).Leader()) && p.SameSide(s.Turn.Power, p.Owner(z))
	})...)
	s.toPort = nil
	home := board.Distances(s.isLand, p.Base(s.Turn.Power.Leader()))
	ports := board.ZonesWhere(func(z state.Zone) bool { return home[z] < state.Far && s.holds(z) && s.overseas(z) && p.HasFactory(z) })
	if port, ok := lists.MaxBy(ports, func(z state.Zone) float64 {
		// The army that waits there counts, so that the port does not change with every turn of the war.
		return float64(5+p.Count(z, IsTroop)) * lo.Max(lo.Map(board.Coast(z), func(quay state.Zone, _ int) float64 { _, appeal := s.beachhead(quay, true); return appeal }))
	}); ok {
		s.toPort = board.Distances(s.isLand, board.ZonesWhere(func(z state.Zone) bool {
			return slices.Contains(ports, z) && lo.Some(board.Coast(z), board.Coast(port))
		})...)
	}
}

// stepsToPort is how far troops that must go by sea are from where they sail. It is Far for all others.
func (s *Planner) stepsToPort(z state.Zone) int {
	if s.toPort == nil || s.Priority[z] >= 1 {
		return state.Far
	}
	return s.toPort[z]
}

// isWorthALanding is false, in a long war, of land that would take transports far out of their way for little.
func (s *Planner) isWorthALanding(z state.Zone) bool {
	const rich = 3
	value := s.Turn.Pos.Value(z)
	return !s.longWar() || s.isPrize(z) || value >= rich || value > 0 && s.fromFriends[z] < state.Far
}

// sailingRange is how many sea zones some ships count on to cross in a turn.
func (s *Planner) sailingRange(ships []state.Unit) int {
	if !s.longWar() {
		return 2
	}
	return lo.Max(lo.Map(ships, func(u state.Unit, _ int) int { return u.MovesLeft() }))
}

func isNavalBase(k *state.UnitType) bool { return k.Facility && k.Site.NeedsCoast }

// navalBaseSite is the safe coast by which most transports lie that no base serves, with their number.
func (s *Planner) navalBaseSite(k *state.UnitType) (site state.Zone, ships int) {
	p := s.Turn.Pos
	unserved := func(z state.Zone) int {
		return lo.Ternary(s.isSafe(z), lo.SumBy(p.Scenario.Board.Coast(z), func(water state.Zone) int {
			return p.Count(water, func(u state.Unit) bool {
				if u.Owner != s.Turn.Power.Leader() || !isTransport(u) {
					return false
				}
				for range p.BasesFor(u, water, k) {
					return false
				}
				return true
			})
		}), 0)
	}
	site, ok := lists.MaxBy(economy.PlacesFor(s.Turn, k), unserved)
	if !ok || unserved(site) == 0 {
		return state.Nowhere, 0
	}
	return site, unserved(site)
}

// wantedNavalBase is a type of base that would speed a fleet of transports (FA-4), or nil.
func (b *basket) wantedNavalBase() *state.UnitType {
	const fleet = 3
	k := b.Cheapest(isNavalBase)
	if k == nil || !b.longWar() || b.isPressed() || b.money < 2*b.price(k) || state.CountOf(b.Turn.Pos.Reserve(b.Turn.Power), k) > 0 {
		return nil
	}
	_, ships := b.navalBaseSite(k)
	return lo.Ternary(ships >= fleet, k, nil)
}

// transportsLacking is how many more the power should buy for the troops that wait to sail, given how many it has.
func (s *Planner) transportsLacking(ships int) int {
	const load, mostBought, mostOwned = 2, 4, 16
	p, board := s.Turn.Pos, s.Turn.Pos.Scenario.Board
	waiting := lo.SumBy(board.ZonesWhere(func(z state.Zone) bool { return s.holds(z) && s.stepsToPort(z) <= 1 }), func(z state.Zone) int { return len(s.spare(z, s.Danger[z])) })
	steps := board.Distances(s.navigable, board.ZonesWhere(func(z state.Zone) bool { return s.stepsToPort(z) == 0 })...)
	near := lo.SumBy(board.ZonesWhere(board.IsSea), func(z state.Zone) int {
		return p.Count(z, func(u state.Unit) bool {
			return u.Owner == s.Turn.Power && isTransport(u) && steps[z] <= u.FullMove()+1 && len(p.Cargo(z, u)) == 0
		})
	})
	if s.isPortShut() {
		return 0
	}
	// Those that lie near take a load now, and the factories make good about half of that.
	return max(0, min(mostBought, mostOwned-ships, (waiting-near)/load))
}
