package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// placeUnits places ships in the safest waters, and the rest nearest the front. In a long war a capital in danger comes first.
func (s *Planner) placeUnits() {
	urge := func(z state.Zone) float64 {
		var spare float64
		if s.Turn.Pos.HasFactory(z) {
			spare = float64(s.Turn.Pos.Value(z)-s.Turn.Pos.Count(z, IsTroop)/2) / 1000
		}
		const hopeless = 3 // times the garrison's strength
		switch {
		case !s.longWar() || s.isSafe(z):
		case s.isOwnCapital(z):
			return state.Far
		case s.Danger[z] > hopeless*s.Strength(s.Turn.Pos.Stacks[z], false):
			return caution*s.Priority[z] + spare
		}
		if steps := s.stepsToPort(z); steps < state.Far {
			return 1/float64(2+steps) + spare
		}
		return s.Priority[z] + spare
	}
	sites := lists.SortedByDesc(s.Turn.Pos.HeldBy(s.Turn.Power), urge)
	for _, l := range slices.Backward(s.Turn.Pos.Reserve(s.Turn.Power)) {
		if site := s.siteFor(l.Type); site != state.Nowhere {
			s.Try(economy.Placement{Lots: []state.Lot{{Type: l.Type, Count: 1}}, At: site, Factory: state.Nowhere})
		}
		candidates := sites
		if l.Type.Domain == battle.Sea {
			candidates = s.byGarrison(sites)
		} else if isMarineType(l.Type) {
			candidates = slices.Concat(lo.FilterReject(sites, func(z state.Zone, _ int) bool { return s.wantsMarine(l.Type, z) }))
		}
		for _, z := range candidates {
			n := min(state.CountOf(s.Turn.Pos.Reserve(s.Turn.Power), l.Type), economy.RoomFor(s.Turn, l.Type, z))
			switch {
			case n == 0 || l.Type.Factory || isNavalBase(l.Type) && s.longWar():
			case l.Type.Domain == battle.Sea:
				water, _ := lists.MaxBy(economy.LaunchZones(s.Turn.Pos, s.Turn.Power, l.Type, z), func(w state.Zone) float64 {
					return s.Strength(s.Turn.Pos.UnitsOf(s.Turn.Power.Leader(), w), false) - 10*s.Strength(s.Turn.Pos.Foes(s.Turn.Power, w), true)
				})
				s.Try(economy.Placement{Lots: []state.Lot{{Type: l.Type, Count: n}}, At: water, Factory: z})
			default:
				s.Try(economy.Placement{Lots: []state.Lot{{Type: l.Type, Count: n}}, At: z, Factory: state.Nowhere})
			}
		}
	}
}

// byGarrison puts first the ports where most troops wait for shipping, and in a long war puts last those that the enemy's fleet commands.
func (s *Planner) byGarrison(sites []state.Zone) []state.Zone {
	return lists.SortedByDesc(sites, func(z state.Zone) int {
		if s.longWar() && s.Turn.Pos.HasFactory(z) && lo.EveryBy(s.Turn.Pos.Scenario.Board.Coast(z), s.isOutgunned) {
			return -1
		}
		if s.stepsToPort(z) == 0 {
			return state.Far
		}
		if s.overseas(z) {
			return s.Turn.Pos.Count(z, IsTroop)
		}
		return 0
	})
}
