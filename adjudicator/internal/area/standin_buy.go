package area

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
)

// cheapest returns the kind for sale that passes a test at the lowest price, or nil.
func (s *standIn) cheapest(test func(*kind) bool) *kind {
	k, _ := lists.Best(lo.Filter(s.forSale(s.power), func(k *kind, _ int) bool { return !k.OffBoard && test(k) }), func(k *kind) int { return -s.power.price(k) })
	return k
}

func (s *standIn) total(test func(unit) bool) int {
	return lo.SumBy(slices.Collect(s.everywhere), func(z zone) int { return s.count(z, func(u unit) bool { return u.owner == s.power && test(u) }) })
}

// buy mends factories, and then buys shipping if its troops need it, and an army.
func (s *standIn) buy() {
	for _, z := range s.territories(s.power) {
		if damage := int(s.grounds[z].damage); damage > 0 && s.output(s.power, z) < 6 {
			s.try(repair{z, min(damage, 6, max(1, s.money(s.power)/4))})
		}
	}
	var list []lot
	money, price := s.money(s.power), s.power.price
	room := lo.SumBy(s.territories(s.power), func(z zone) int { return s.output(s.power, z) }) - lo.SumBy(s.reserve(s.power), func(l lot) int { return l.count })
	recruitment, recruits := s.registry.Hooks.Recruitment.Get()
	add := func(k *kind) bool {
		if k == nil || price(k) > money || countOf(list, k) == mostOfAKind || len(s.placesFor(k)) == 0 || recruits && recruitment.affords(s.position, s.power, k) <= countOf(list, k) {
			return false
		}
		mustered := recruits && k.Infantry
		if room <= 0 && !mustered && !k.Factory {
			return false
		}
		list, money = withLot(list, lot{k, 1}), money-price(k)
		if !mustered && !k.Factory {
			room--
		}
		return true
	}
	for _, k := range s.navy() {
		if 2*(money-price(k)) >= s.money(s.power)-price(k) {
			add(k)
		}
	}
	infantry := cmp.Or(s.cheapest(func(k *kind) bool { return k.Infantry }), s.cheapest(isTroopKind), s.cheapest(func(k *kind) bool { return k.Attack > 0 }))
	artillery := s.cheapest(func(k *kind) bool { return k.Artillery })
	tank := s.cheapest(func(k *kind) bool { return k.Blitz })
	fighter := s.cheapest(func(k *kind) bool { return k.LandsOnCarriers() })
	if works := s.cheapest(func(k *kind) bool { return k.Factory }); works != nil && money > 2*price(works) && s.factorySite() != nowhere {
		add(works)
	}
	mix := []*kind{infantry, infantry, infantry, artillery, artillery, tank, tank, fighter}
	if s.danger[s.base(s.power)] > 0 {
		mix = []*kind{infantry, infantry, infantry, infantry, artillery}
	}
	for more := true; more; {
		if room > 0 && tank != nil && money/room > price(tank) { // factories are scarcer than money
			mix = []*kind{tank, tank, fighter}
		}
		more = add(mix[s.whim.IntN(len(mix))]) || add(infantry) || add(artillery)
	}
	if len(list) > 0 {
		s.try(purchase{list})
	}
}

// factorySite is a safe and rich territory near the front, for a power whose
// factories are mostly far from it.
func (s *standIn) factorySite() zone {
	held := s.territories(s.power)
	output := 0
	for _, z := range held {
		if s.hasFactory(z) && !s.stranded(z) {
			output += s.value(z)
		}
	}
	if output > 6 {
		return nowhere
	}
	site, ok := lists.Best(lo.Filter(held, func(z zone, _ int) bool {
		return !s.hasFactory(z) && !s.grounds[z].taken && s.value(z) > 2 && s.lure[z] > 1 && s.danger[z] < might(s.stacks[z], false)
	}), func(z zone) float64 { return s.lure[z] * float64(s.value(z)) })
	if ok {
		return site
	}
	return nowhere
}

// navy lists the ships that it would like.
func (s *standIn) navy() (wanted []*kind) {
	transport := s.cheapest(func(k *kind) bool { return k.Hold() > 0 })
	destroyer := cmp.Or(s.cheapest(func(k *kind) bool { return k.Destroyer }), s.cheapest(func(k *kind) bool { return k.blocks && k.Attack > 0 }))
	submarine := s.cheapest(func(k *kind) bool { return k.Submarine })
	waiting := 0
	for _, z := range s.territories(s.power) {
		if s.stranded(z) && s.hasFactory(z) {
			waiting += len(s.spare(z, s.danger[z]))
		}
	}
	ships := s.total(func(u unit) bool { return u.kind.Hold() > 0 }) - lo.SumBy(s.posts, func(p post) int { return min(p.ships, s.transports(s.power, p.at)) })
	if !s.stranded(s.base(s.power)) || !s.atWar(s.power) && waiting < 6 {
		if s.whim.IntN(3) == 0 && s.danger[s.base(s.power)] == 0 && s.power.side == s.sides[0] {
			wanted = append(wanted, submarine)
		}
	} else if s.total(isWarship) < 2+ships {
		wanted = append(wanted, destroyer)
	}
	if ships < 12 && s.stranded(s.base(s.power)) {
		wanted = append(wanted, slices.Repeat([]*kind{transport}, min(3, max(0, waiting/2-ships/2)))...)
	}
	if len(s.vacancies()) > 0 && s.stranded(s.base(s.power)) {
		wanted = append(wanted, transport)
	}
	return lo.Compact(wanted)
}

// deploy places ships in the safest waters, and the rest nearest the front.
func (s *standIn) deploy() {
	urge := func(z zone) float64 {
		var spare float64
		if s.hasFactory(z) {
			spare = float64(s.value(z)-s.count(z, isTroop)/2) / 1000
		}
		return s.lure[z] + spare
	}
	sites := lists.Falling(s.territories(s.power), urge)
	for _, l := range slices.Backward(s.reserve(s.power)) {
		if site := s.factorySite(); l.kind.Factory && site != nowhere {
			s.try(placement{lots: []lot{{l.kind, 1}}, at: site, yard: nowhere})
		}
		candidates := sites
		if l.kind.Domain == battle.Sea {
			candidates = s.byGarrison(sites)
		}
		for _, z := range candidates {
			n := min(countOf(s.reserve(s.power), l.kind), s.roomFor(l.kind, z))
			switch {
			case n == 0 || l.kind.Factory:
			case l.kind.Domain == battle.Sea:
				water, _ := lists.Best(s.slipways(s.power, l.kind, z), func(w zone) float64 { return might(s.own(s.power, w), false) - 10*might(s.foes(s.power, w), true) })
				s.try(placement{lots: []lot{{l.kind, n}}, at: water, yard: z})
			default:
				s.try(placement{lots: []lot{{l.kind, n}}, at: z, yard: nowhere})
			}
		}
	}
}

// byGarrison puts first the ports where most troops wait for shipping.
func (s *standIn) byGarrison(sites []zone) []zone {
	return lists.Falling(sites, func(z zone) int {
		if s.stranded(z) {
			return s.count(z, isTroop)
		}
		return 0
	})
}
