package seabox

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Gauges implements rules.Measurer.
func (p *position) Gauges(rules.Options) []rules.Gauge {
	convoys := lists.Sum(p.convoys, func(n int) int { return n }) + lists.Sum(p.resting, func(n int) int { return n })
	gauges := []rules.Gauge{
		{Name: "Deliveries so far", Seat: p.sides[0].seat, Value: p.delivered},
		{Name: "Convoy points afloat", Seat: p.sides[0].seat, Value: convoys},
	}
	for _, s := range p.sides {
		inPlay := lists.Only(s.units, func(u *unit) bool { return p.of(u).at != nil })
		gauges = append(gauges, rules.Gauge{Name: "Strength: the factors of all units in play", Seat: s.seat, Value: lists.Sum(inPlay, power)})
	}
	return gauges
}
