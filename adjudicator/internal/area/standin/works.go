package standin

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// Factories, bases and forts. The stand-in repairs all bases, and buys those that serve its transports.

// repair mends the factories that can build little, and the bases that are out of action.
func (s *Planner) repair() {
	const enough = 6
	for _, r := range economy.Repairs(s.Turn.Pos, s.Turn.Power) {
		p, pw := s.Turn.Pos, s.Turn.Power
		budget := max(1, p.Money(pw)/4)
		if r.Target == nil || r.Target.Factory {
			if r.Points = min(r.Points, enough, budget); economy.FactoryOutput(p, pw, r.At) < enough {
				s.Try(r)
			}
		} else if limit := r.Target.Works.DisabledAt; limit > 0 {
			if r.Points -= limit - 1; r.Points > 0 && r.Points <= budget {
				s.Try(r)
			}
		}
	}
}

func isFactoryType(k *state.UnitType) bool { return k.Factory }

// wantedFactory is the type that the power should build now, or nil.
func (b *basket) wantedFactory() *state.UnitType {
	if !b.longWar() {
		k := b.Cheapest(isFactoryType)
		return lo.Ternary(k != nil && b.money > 2*b.price(k) && b.factorySite() != state.Nowhere, k, nil)
	}
	troop := b.Cheapest(IsTroopType)
	if troop == nil || b.musters(troop) || state.HasType(b.Turn.Pos.Reserve(b.Turn.Power), isFactoryType) {
		return nil
	}
	// Its factories are too few if they could not spend the money on units of twice the lowest price.
	spare := b.money - 2*b.price(troop)*max(0, b.room)
	merit := func(k *state.UnitType) float64 {
		return lo.Max(lo.Map(economy.PlacesFor(b.Turn, k), func(z state.Zone, _ int) float64 {
			if !b.isSafe(z) || spare < b.price(k)/2 && (z != b.factorySite() || b.money <= 2*b.price(k)) {
				return 0
			}
			return b.siteMerit(k, z)
		})) / float64(b.price(k))
	}
	k, _ := lists.MaxBy(b.forSale(func(k *state.UnitType) bool { return k.Factory && b.price(k) <= b.money && merit(k) > 0 }), merit)
	return k
}

// siteMerit is the output that a new factory would add in a territory, the more so near the front.
func (s *Planner) siteMerit(k *state.UnitType, z state.Zone) float64 {
	p, pw := s.Turn.Pos, s.Turn.Power
	gain := p.Output(pw, k, z)
	if k.Site.Replaces != nil && k.Site.Replaces.Factory {
		gain -= p.Output(pw, k.Site.Replaces, z)
	}
	const most = 10 // that the stand-in has money for
	return float64(min(gain, most)-1) * (0.5 + s.Priority[z])
}

func (s *Planner) isSafe(z state.Zone) bool {
	return s.Danger[z] <= s.Strength(s.Turn.Pos.Stacks[z], false)
}

// siteFor is where a factory or a naval base that has been bought goes. It is nowhere for other types.
func (s *Planner) siteFor(k *state.UnitType) state.Zone {
	if isNavalBase(k) {
		site, _ := s.navalBaseSite(k)
		return site
	}
	if !k.Factory {
		return state.Nowhere
	}
	if !s.longWar() {
		return s.factorySite()
	}
	site, ok := lists.MaxBy(lo.Filter(economy.PlacesFor(s.Turn, k), func(z state.Zone, _ int) bool { return s.isSafe(z) }), func(z state.Zone) float64 { return s.siteMerit(k, z) })
	return lo.Ternary(ok, site, state.Nowhere)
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
		return !s.Turn.Pos.HasFactory(z) && !s.Turn.Pos.Territories[z].Taken && s.Turn.Pos.Value(z) > 2 && s.Priority[z] > 1 && s.Danger[z] < s.Strength(s.Turn.Pos.Stacks[z], false)
	}), func(z state.Zone) float64 { return s.Priority[z] * float64(s.Turn.Pos.Value(z)) })
	if ok {
		return site
	}
	return state.Nowhere
}

// addForts spends what the factories could not on defences that need none: one for each prize in danger.
func (b *basket) addForts() {
	fort := b.Cheapest(func(k *state.UnitType) bool { return k.IsConstruction() && k.Defence > 0 })
	if fort == nil || state.CountOf(b.Turn.Pos.Reserve(b.Turn.Power), fort) > 0 {
		return
	}
	for _, z := range economy.PlacesFor(b.Turn, fort) {
		if b.Danger[z] > 0 && b.isPrize(z) {
			b.add(fort)
		}
	}
}
