package standin

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// Cheapest returns the kind for sale that passes a test at the lowest price, or nil.
func (s *Planner) Cheapest(test func(*state.UnitType) bool) *state.UnitType {
	k, _ := lists.MaxBy(lo.Filter(s.Turn.Pos.ForSale(s.Turn.Power), func(k *state.UnitType, _ int) bool { return !k.OffBoard && test(k) }), func(k *state.UnitType) int { return -s.Turn.Pos.Price(s.Turn.Power, k) })
	return k
}

func countUnits(s *Planner, test func(state.Unit) bool) int {
	return lo.SumBy(slices.Collect(s.Turn.Pos.Scenario.Board.Zones), func(z state.Zone) int {
		return s.Turn.Pos.Count(z, func(u state.Unit) bool { return u.Owner == s.Turn.Power && test(u) })
	})
}

// buy mends factories, and then buys shipping if its troops need it, and an army.
func (s *Planner) buy() {
	for _, z := range s.Turn.Pos.HeldBy(s.Turn.Power) {
		if damage := int(s.Turn.Pos.Territories[z].Damage); damage > 0 && economy.FactoryOutput(s.Turn.Pos, s.Turn.Power, z) < 6 {
			s.Try(economy.Repair{At: z, Points: min(damage, 6, max(1, s.Turn.Pos.Money(s.Turn.Power)/4))})
		}
	}
	var list []state.Lot
	money, price := s.Turn.Pos.Money(s.Turn.Power), func(k *state.UnitType) int { return s.Turn.Pos.Price(s.Turn.Power, k) }
	room := lo.SumBy(s.Turn.Pos.HeldBy(s.Turn.Power), func(z state.Zone) int { return economy.FactoryOutput(s.Turn.Pos, s.Turn.Power, z) }) - lo.SumBy(s.Turn.Pos.Reserve(s.Turn.Power), func(l state.Lot) int { return l.Count })
	recruitment, recruits := s.Turn.Registry.Hooks.Recruitment.Get()
	add := func(k *state.UnitType) bool {
		if k == nil || price(k) > money || state.CountOf(list, k) == state.MaxOfAType || len(economy.PlacesFor(s.Turn, k)) == 0 || recruits && recruitment.Affords(s.Turn.Pos, s.Turn.Power, k) <= state.CountOf(list, k) {
			return false
		}
		mustered := recruits && k.Infantry
		if room <= 0 && !mustered && !k.Factory {
			return false
		}
		list, money = state.WithLot(list, state.Lot{Type: k, Count: 1}), money-price(k)
		if !mustered && !k.Factory {
			room--
		}
		return true
	}
	for _, k := range s.wantedShips() {
		if 2*(money-price(k)) >= s.Turn.Pos.Money(s.Turn.Power)-price(k) {
			add(k)
		}
	}
	infantry := cmp.Or(s.Cheapest(func(k *state.UnitType) bool { return k.Infantry }), s.Cheapest(IsTroopType), s.Cheapest(func(k *state.UnitType) bool { return k.Attack > 0 }))
	artillery := s.Cheapest(func(k *state.UnitType) bool { return k.Artillery })
	tank := s.Cheapest(func(k *state.UnitType) bool { return k.Blitz })
	fighter := s.Cheapest(func(k *state.UnitType) bool { return k.LandsOnCarriers() })
	if works := s.Cheapest(func(k *state.UnitType) bool { return k.Factory }); works != nil && money > 2*price(works) && s.factorySite() != state.Nowhere {
		add(works)
	}
	mix := []*state.UnitType{infantry, infantry, infantry, artillery, artillery, tank, tank, fighter}
	if s.Danger[s.Turn.Pos.Base(s.Turn.Power)] > 0 {
		mix = []*state.UnitType{infantry, infantry, infantry, infantry, artillery}
	}
	for more := true; more; {
		if room > 0 && tank != nil && money/room > price(tank) { // factories are scarcer than money
			mix = []*state.UnitType{tank, tank, fighter}
		}
		more = add(mix[s.RNG.IntN(len(mix))]) || add(infantry) || add(artillery)
	}
	if len(list) > 0 {
		s.Try(economy.Purchase{Lots: list})
	}
}

// factorySite is a safe and rich territory near the front, for a power whose
// factories are mostly far from it.
func (s *Planner) factorySite() state.Zone {
	held := s.Turn.Pos.HeldBy(s.Turn.Power)
	output := 0
	for _, z := range held {
		if s.Turn.Pos.HasFactory(z) && !s.overseas(z) {
			output += s.Turn.Pos.Value(z)
		}
	}
	if output > 6 {
		return state.Nowhere
	}
	site, ok := lists.MaxBy(lo.Filter(held, func(z state.Zone, _ int) bool {
		return !s.Turn.Pos.HasFactory(z) && !s.Turn.Pos.Territories[z].Taken && s.Turn.Pos.Value(z) > 2 && s.Priority[z] > 1 && s.Danger[z] < Strength(s.Turn.Pos.Stacks[z], false)
	}), func(z state.Zone) float64 { return s.Priority[z] * float64(s.Turn.Pos.Value(z)) })
	if ok {
		return site
	}
	return state.Nowhere
}

// wantedShips lists the ships that it would like.
func (s *Planner) wantedShips() (wanted []*state.UnitType) {
	transport := s.Cheapest(func(k *state.UnitType) bool { return k.Hold() > 0 })
	destroyer := cmp.Or(s.Cheapest(func(k *state.UnitType) bool { return k.Destroyer }), s.Cheapest(func(k *state.UnitType) bool { return k.Blocks && k.Attack > 0 }))
	submarine := s.Cheapest(func(k *state.UnitType) bool { return k.Submarine })
	waiting := 0
	for _, z := range s.Turn.Pos.HeldBy(s.Turn.Power) {
		if s.overseas(z) && s.Turn.Pos.HasFactory(z) {
			waiting += len(s.spare(z, s.Danger[z]))
		}
	}
	ships := countUnits(s, func(u state.Unit) bool { return u.Type.Hold() > 0 }) - lo.SumBy(s.stations, func(p station) int { return min(p.ships, s.Turn.Pos.Transports(s.Turn.Power, p.at)) })
	if !s.overseas(s.Turn.Pos.Base(s.Turn.Power)) || !s.Turn.Pos.AtWar(s.Turn.Power) && waiting < 6 {
		if s.RNG.IntN(3) == 0 && s.Danger[s.Turn.Pos.Base(s.Turn.Power)] == 0 && s.Turn.Power.Side == s.Turn.Pos.Scenario.Sides[0] {
			wanted = append(wanted, submarine)
		}
	} else if countUnits(s, isWarship) < 2+ships {
		wanted = append(wanted, destroyer)
	}
	if ships < 12 && s.overseas(s.Turn.Pos.Base(s.Turn.Power)) {
		wanted = append(wanted, slices.Repeat([]*state.UnitType{transport}, min(3, max(0, waiting/2-ships/2)))...)
	}
	if len(s.vacancies()) > 0 && s.overseas(s.Turn.Pos.Base(s.Turn.Power)) {
		wanted = append(wanted, transport)
	}
	return lo.Compact(wanted)
}

// placeUnits places ships in the safest waters, and the rest nearest the front.
func (s *Planner) placeUnits() {
	urge := func(z state.Zone) float64 {
		var spare float64
		if s.Turn.Pos.HasFactory(z) {
			spare = float64(s.Turn.Pos.Value(z)-s.Turn.Pos.Count(z, IsTroop)/2) / 1000
		}
		return s.Priority[z] + spare
	}
	sites := lists.SortedByDesc(s.Turn.Pos.HeldBy(s.Turn.Power), urge)
	for _, l := range slices.Backward(s.Turn.Pos.Reserve(s.Turn.Power)) {
		if site := s.factorySite(); l.Type.Factory && site != state.Nowhere {
			s.Try(economy.Placement{Lots: []state.Lot{{Type: l.Type, Count: 1}}, At: site, Factory: state.Nowhere})
		}
		candidates := sites
		if l.Type.Domain == battle.Sea {
			candidates = s.byGarrison(sites)
		}
		for _, z := range candidates {
			n := min(state.CountOf(s.Turn.Pos.Reserve(s.Turn.Power), l.Type), economy.RoomFor(s.Turn, l.Type, z))
			switch {
			case n == 0 || l.Type.Factory:
			case l.Type.Domain == battle.Sea:
				water, _ := lists.MaxBy(economy.LaunchZones(s.Turn.Pos, s.Turn.Power, l.Type, z), func(w state.Zone) float64 {
					return Strength(s.Turn.Pos.UnitsOf(s.Turn.Power, w), false) - 10*Strength(s.Turn.Pos.Foes(s.Turn.Power, w), true)
				})
				s.Try(economy.Placement{Lots: []state.Lot{{Type: l.Type, Count: n}}, At: water, Factory: z})
			default:
				s.Try(economy.Placement{Lots: []state.Lot{{Type: l.Type, Count: n}}, At: z, Factory: state.Nowhere})
			}
		}
	}
}

// byGarrison puts first the ports where most troops wait for shipping.
func (s *Planner) byGarrison(sites []state.Zone) []state.Zone {
	return lists.SortedByDesc(sites, func(z state.Zone) int {
		if s.overseas(z) {
			return s.Turn.Pos.Count(z, IsTroop)
		}
		return 0
	})
}
