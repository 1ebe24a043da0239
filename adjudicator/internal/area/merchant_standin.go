package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
)

// buyFreighters replaces losses, and spends the fund.
func buyFreighters(s *standIn) {
	m := Of[merchant](s.position)
	wanted := max(m.missing(s.power), min(m.fund[s.power.id]/max(1, m.kind.Cost), m.ceiling[s.power.id]-len(m.of(s.power))))
	for wanted = min(wanted, 4); wanted > 0 && !s.try(purchase{[]lot{{m.kind, wanted}}}); {
		wanted--
	}
}

// hunt raids with the submarines and aircraft that have nothing better to do.
func hunt(s *standIn) {
	m := Of[merchant](s.position)
	for z := range s.everywhere {
		if len(m.prey(s.position, s.power, z)) == 0 || len(s.attackers(z)) > 0 && s.blockaded(s.power, z) {
			continue
		}
		steps := s.distances(anywhere, z)
		raiders := s.shipsNear(z, steps, func(u unit) bool { return u.kind.Submarine })
		for _, d := range s.planesNear(z, steps) {
			raiders = append(raiders, detachment{d.from, lo.Filter(d.units, func(u unit, _ int) bool { return raids(u.kind) }), false})
		}
		s.strike(raiding, z, raiders, 3+might(lo.Filter(s.foes(s.power, z), func(u unit, _ int) bool { return guards(u.kind) }), false)*s.edge())
	}
}

// supply ships arms from a port that is in no danger to an ally that is.
func supply(s *standIn) {
	m := Of[merchant](s.position)
	if m.aid.to == nil || !slices.Contains(m.aid.from, s.power) {
		return
	}
	sent := 0
	for _, f := range lo.Filter(m.of(s.power), func(f freighter, _ int) bool {
		return f.port != nowhere && s.owner(f.port) == s.power && s.danger[f.port] == 0
	}) {
		arms, ok := lists.Best(lots(s.mine(f.port, func(u unit) bool { return isTroop(u) && stowage(u.kind) > 0 })), func(l lot) int { return l.kind.Cost * min(l.count, stowage(l.kind)) })
		if ok && sent < 2 && slices.ContainsFunc(m.aid.ports, func(port zone) bool {
			return s.try(consignment{lot{arms.kind, min(arms.count, stowage(arms.kind))}, f.number, port})
		}) {
			sent++
		}
	}
}

// assignEscorts ties each free escort to a freighter in its zone.
func assignEscorts(s *standIn) {
	for _, f := range Of[merchant](s.position).of(s.power) {
		if f.at == nowhere || slices.ContainsFunc(f.escorts, func(id int) bool { _, z := s.find(id); return z != nowhere }) {
			continue
		}
		if ships := s.mine(f.at, func(u unit) bool { return u.kind.Escort }); len(ships) > 0 {
			s.try(escort{f.number, []lot{{ships[0].kind, 1}}})
		}
	}
}
