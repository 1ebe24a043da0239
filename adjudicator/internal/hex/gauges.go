package hex

import "umpire/adjudicator/internal/rules"

// Gauges implements rules.Measurer.
func (p *position) Gauges(rules.Options) []rules.Gauge {
	var gauges []rules.Gauge
	for _, s := range p.sides {
		strength := 0
		for _, u := range s.units {
			if v := p.printed(u); p.at(u) != nowhere {
				strength += v.attack + v.defence
			}
		}
		gauges = append(gauges, rules.Gauge{Name: "Strength: attack and defence factors in play", Seat: s.seat, Value: strength})
	}
	return append(gauges, rules.Gauge{Name: "Victory points", Seat: p.sides[0].seat, Value: p.points()})
}
