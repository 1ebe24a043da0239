package merchant

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// buyFreighters replaces losses, and spends the fund.
func buyFreighters(s *standin.Planner) {
	m := state.Of[State](s.Turn.Pos)
	wanted := max(m.missing(s.Turn.Power), min(m.Fund[s.Turn.Power.Index]/max(1, m.unitType.Cost), m.maxShips[s.Turn.Power.Index]-len(m.of(s.Turn.Power))))
	for wanted = min(wanted, 4); wanted > 0 && !s.Try(economy.Purchase{Lots: []state.Lot{{Type: m.unitType, Count: wanted}}}); {
		wanted--
	}
}

// planRaids raids with the submarines and aircraft that have nothing better to do.
func planRaids(s *standin.Planner) {
	m := state.Of[State](s.Turn.Pos)
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		if len(m.enemiesIn(s.Turn.Pos, s.Turn.Power, z)) == 0 || len(combat.Attackers(s.Turn, z)) > 0 && s.Turn.Pos.Blockaded(s.Turn.Power, z) {
			continue
		}
		steps := s.Turn.Pos.Scenario.Board.Distances(state.AnyZone, z)
		raiders := s.ShipsNear(z, steps, func(u state.Unit) bool { return u.Type.Submarine })
		for _, d := range s.PlanesNear(z, steps) {
			raiders = append(raiders, standin.Detachment{From: d.From, Units: lo.Filter(d.Units, func(u state.Unit, _ int) bool { return canRaid(u.Type) }), BySea: false})
		}
		s.Strike(raiding, z, raiders, 3+s.Strength(lo.Filter(s.Turn.Pos.Foes(s.Turn.Power, z), func(u state.Unit, _ int) bool { return canEscort(u.Type) }), false)*s.Margin())
	}
}

// shipArms ships arms from a port that is in no danger to an ally that is.
func shipArms(s *standin.Planner) {
	m := state.Of[State](s.Turn.Pos)
	if m.aid.to == nil || !slices.Contains(m.aid.from, s.Turn.Power) {
		return
	}
	sent := 0
	for _, f := range lo.Filter(m.of(s.Turn.Power), func(f Freighter, _ int) bool {
		return f.port != state.Nowhere && holderOf(s.Turn.Pos, f.port) == s.Turn.Power && s.Danger[f.port] == 0
	}) {
		arms, ok := lists.MaxBy(state.LotsOf(s.Idle(f.port, func(u state.Unit) bool { return standin.IsTroop(u) && m.capacityFor(u.Type) > 0 })), func(l state.Lot) int { return l.Type.Cost * min(l.Count, m.capacityFor(l.Type)) })
		if ok && sent < 2 && slices.ContainsFunc(m.aid.ports, func(port state.Zone) bool {
			return s.Try(shipOrder{state.Lot{Type: arms.Type, Count: min(arms.Count, m.capacityFor(arms.Type))}, f.number, port})
		}) {
			sent++
		}
	}
}

// assignEscorts ties each free escort to a freighter in its zone.
func assignEscorts(s *standin.Planner) {
	for _, f := range state.Of[State](s.Turn.Pos).of(s.Turn.Power) {
		if f.at == state.Nowhere || slices.ContainsFunc(f.escorts, func(id int) bool { _, z := s.Turn.Pos.Find(id); return z != state.Nowhere }) {
			continue
		}
		if ships := s.Idle(f.at, func(u state.Unit) bool { return u.Type.Escort }); len(ships) > 0 {
			s.Try(escortOrder{f.number, []state.Lot{{Type: ships[0].Type, Count: 1}}})
		}
	}
}
