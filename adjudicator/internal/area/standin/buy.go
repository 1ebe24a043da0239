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
	k, _ := lists.MaxBy(s.forSale(test), func(k *state.UnitType) int { return -s.price(k) })
	return k
}

func (s *Planner) forSale(test func(*state.UnitType) bool) []*state.UnitType {
	return s.Turn.Pos.Scenario.TypesWhere(func(k *state.UnitType) bool { return !k.OffBoard && test(k) && s.price(k) > 0 })
}

func countUnits(s *Planner, test func(state.Unit) bool) int {
	return lo.SumBy(slices.Collect(s.Turn.Pos.Scenario.Board.Zones), func(z state.Zone) int {
		return s.Turn.Pos.Count(z, func(u state.Unit) bool { return u.Owner == s.Turn.Power.Leader() && test(u) })
	})
}

// basket is a purchase in the making.
type basket struct {
	*Planner
	lots []state.Lot
	// money and room are what is left of the treasury, and of the factories' output.
	money, room int
	// sited remembers which types have somewhere to go.
	sited map[*state.UnitType]bool
}

func (s *Planner) newBasket() *basket {
	p, pw := s.Turn.Pos, s.Turn.Power
	output := lo.SumBy(p.HeldBy(pw), func(z state.Zone) int { return economy.FactoryOutput(p, pw, z) })
	return &basket{Planner: s, money: p.Money(pw), room: output - lo.SumBy(p.Reserve(pw), func(l state.Lot) int { return l.Count }), sited: map[*state.UnitType]bool{}}
}

func (s *Planner) price(k *state.UnitType) int { return s.Turn.Pos.Price(s.Turn.Power, k) }

// musters reports whether the power has land in which a type needs no factory (LG-6).
func (s *Planner) musters(k *state.UnitType) bool {
	p, pw := s.Turn.Pos, s.Turn.Power
	grant := s.Turn.Registry.Hooks.GrantOf(pw, k)
	return grant != nil && slices.ContainsFunc(p.HeldBy(pw), func(z state.Zone) bool { return !grant.Obstacle(p, pw, z).Found() })
}

// add takes the fewest of a type that are sold, if the power can pay for them and place them.
func (b *basket) add(k *state.UnitType) bool {
	if k == nil {
		return false
	}
	p, pw := b.Turn.Pos, b.Turn.Power
	if !lo.HasKey(b.sited, k) {
		b.sited[k] = b.musters(k) || len(economy.PlacesFor(b.Turn, k)) > 0
	}
	offer := p.Smallest(pw, k)
	recruitment, recruits := b.Turn.Registry.Hooks.Recruitment.Get()
	count, most := state.CountOf(b.lots, k)+offer.Count, state.MaxOfAType
	if recruits {
		most = min(most, recruitment.Affords(p, pw, k))
	}
	if k.Site.MostOwned > 0 {
		most = min(most, k.Site.MostOwned-economy.Owned(p, pw, k))
	}
	if offer.Price > b.money || count > most || !b.sited[k] {
		return false
	}
	if needsNoFactory := recruits && k.Infantry || k.IsConstruction() || b.musters(k); !needsNoFactory {
		if b.room < offer.Count {
			return false
		}
		b.room -= offer.Count
	}
	b.lots, b.money = state.WithLot(b.lots, offer.Lot), b.money-offer.Price
	return true
}

// buy spends the treasury of the turn's power: on repairs, then on shipping if its troops need it, and on an army.
func (s *Planner) buy() {
	s.repair()
	b, pw := s.newBasket(), s.Turn.Power
	for _, k := range s.wantedShips() {
		if 2*(b.money-s.price(k)) >= s.Turn.Pos.Money(pw)-s.price(k) {
			b.add(k)
		}
	}
	b.add(s.wantedMarine())
	b.add(b.wantedFactory())
	b.add(b.wantedNavalBase())
	b.addArmy()
	b.addForts()
	if len(b.lots) > 0 {
		s.Try(economy.Purchase{Lots: b.lots, For: lo.Ternary(pw.Lead == nil, nil, pw)})
	}
}

func (b *basket) addArmy() {
	infantry := cmp.Or(b.Cheapest(func(k *state.UnitType) bool { return k.Infantry }), b.Cheapest(IsTroopType), b.Cheapest(func(k *state.UnitType) bool { return k.Attack > 0 }))
	if infantry == nil {
		return
	}
	artillery := b.Cheapest(func(k *state.UnitType) bool { return IsTroopType(k) && b.backsUp(k, infantry) })
	tank := b.bestValue(func(k *state.UnitType) bool { return k.Blitz && k.Attack > 1 })
	fighter := cmp.Or(b.Cheapest(func(k *state.UnitType) bool { return k.LandsOnCarriers() }), b.bestValue(func(k *state.UnitType) bool { return k.Domain == battle.Air }))
	mix := []*state.UnitType{infantry, infantry, infantry, artillery, artillery, tank, tank, fighter}
	if b.isPressed() {
		mix = []*state.UnitType{infantry, infantry, infantry, infantry, artillery}
	}
	heavy := cmp.Or(tank, artillery)
	for more := true; more; {
		if b.room > 0 && heavy != nil && b.money/b.room > b.price(heavy) { // factories are scarcer than money
			mix = []*state.UnitType{heavy, heavy, fighter}
		}
		k := mix[b.RNG.IntN(len(mix))]
		if b.longWar() && k == fighter && state.CountOf(b.lots, k) > 0 && b.money < b.room*b.price(cmp.Or(heavy, infantry)) {
			k = infantry // one aircraft is enough while the factories have room for an army
		}
		more = b.add(k) || b.add(infantry) || b.add(artillery)
	}
}

// bestValue returns the kind for sale that passes a test and fights best for its price, or nil.
func (s *Planner) bestValue(test func(*state.UnitType) bool) *state.UnitType {
	k, _ := lists.MaxBy(s.forSale(test), func(k *state.UnitType) float64 { return float64(k.Attack+k.Defence) / float64(s.price(k)) })
	return k
}

// isPressed reports whether the enemy is near enough to the power's base that it buys for defence.
func (s *Planner) isPressed() bool {
	base := s.Turn.Pos.Base(s.Turn.Power)
	return s.Danger[base] > lo.Ternary(s.longWar(), s.Strength(s.Turn.Pos.Stacks[base], false)/2, 0)
}

func isMarineType(k *state.UnitType) bool { return k.Marine > 0 && k.TransportSize > 0 }

// wantedMarine is a type of marine that a warship waits for, or nil (SU-3).
func (s *Planner) wantedMarine() *state.UnitType {
	k := s.Cheapest(isMarineType)
	if k == nil || !slices.ContainsFunc(economy.PlacesFor(s.Turn, k), func(z state.Zone) bool { return s.wantsMarine(k, z) }) {
		return nil
	}
	return k
}

// wantsMarine reports whether a port's troops go by sea, and more warships beside it have room than it has marines.
func (s *Planner) wantsMarine(k *state.UnitType, port state.Zone) bool {
	berths := lo.SumBy(s.Turn.Pos.Scenario.Board.Coast(port), func(z state.Zone) int {
		return len(s.emptyShips(z, func(u state.Unit) bool { return isWarship(u) && u.Hold() >= k.TransportSize }))
	})
	return s.overseas(port) && berths > s.Turn.Pos.Count(port, func(u state.Unit) bool { return u.Type == k })
}

// wantedShips lists the ships that it would like.
func (s *Planner) wantedShips() (wanted []*state.UnitType) {
	transport := s.Cheapest(func(k *state.UnitType) bool { return k.IsTransport() })
	destroyer := cmp.Or(s.Cheapest(func(k *state.UnitType) bool { return k.Destroyer }), s.Cheapest(func(k *state.UnitType) bool { return k.Blocks && k.Attack > 0 }))
	submarine := s.Cheapest(func(k *state.UnitType) bool { return k.Submarine })
	waiting := 0
	for _, z := range s.Turn.Pos.HeldBy(s.Turn.Power) {
		if s.overseas(z) && s.Turn.Pos.HasFactory(z) {
			waiting += len(s.spare(z, s.Danger[z]))
		}
	}
	ships := countUnits(s, isTransport) - lo.SumBy(s.stations, func(p station) int { return min(p.ships, s.Turn.Pos.Transports(s.Turn.Power, p.at)) })
	if !s.overseas(s.Turn.Pos.Base(s.Turn.Power)) || !s.isFighting() && waiting < 6 {
		if s.RNG.IntN(3) == 0 && s.Danger[s.Turn.Pos.Base(s.Turn.Power)] == 0 && s.Turn.Power.Side == s.Turn.Pos.Scenario.Sides[0] {
			wanted = append(wanted, submarine)
		}
	} else if countUnits(s, isWarship) < 2+ships || s.isPortShut() {
		wanted = append(wanted, destroyer)
	}
	if s.toPort != nil && s.Turn.Power.Lead == nil {
		wanted = append(wanted, slices.Repeat([]*state.UnitType{transport}, s.transportsLacking(ships))...)
	} else if ships < 12 && s.overseas(s.Turn.Pos.Base(s.Turn.Power)) {
		wanted = append(wanted, slices.Repeat([]*state.UnitType{transport}, min(3, max(0, waiting/2-ships/2)))...)
	}
	if len(s.vacancies()) > 0 && s.overseas(s.Turn.Pos.Base(s.Turn.Power)) {
		wanted = append(wanted, transport)
	}
	return lo.Compact(wanted)
}
