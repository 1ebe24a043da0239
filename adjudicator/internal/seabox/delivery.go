package seabox

import (
	"fmt"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// What the convoys deliver (SB-12), and who wins by it.

// tonnage is an area's convoy points, and the cargo of the transports in it.
func (p *position) tonnage(area *place) int {
	return p.convoys[area.id] + lists.Sum(p.unitsAt(p.sides[0], area), func(u *unit) int { return u.cargo })
}

// flow gives what each chain would deliver now (SB-12). Where chains share an
// area, the first listed is served first.
func (p *position) flow() []int {
	used := make([]int, len(p.areas))
	cargoes := make([]int, len(p.chains))
	for i, c := range p.chains {
		cargoes[i] = c.most
		for _, area := range c.areas {
			cargoes[i] = min(cargoes[i], p.tonnage(area)-used[area.id])
		}
		for _, area := range c.areas {
			used[area.id] += cargoes[i]
		}
	}
	return cargoes
}

// demand is the convoy points that fill every chain through an area.
func (s *scenario) demand(area *place) int {
	return lists.Sum(s.chains, func(c chain) int {
		return lists.Sum(c.areas, func(at *place) int { return lists.Either(at == area, c.most, 0) })
	})
}

// quota is the deliveries that win. A shorter game needs its share of them.
func (s *scenario) quota(options rules.Options) int {
	return max(1, options.Int(neededOption)*options.Int(lastTurnOption)/s.turns)
}

// outcome ends the game as soon as the deliveries decide it.
func (p *position) outcome(options rules.Options) *rules.End {
	trader, quota := p.sides[0], p.quota(options)
	left := max(0, options.Int(lastTurnOption)-p.turn+1)
	tally := fmt.Sprintf("%s delivered %d of the %d that it needed", prose.Capitalise(trader.name), p.delivered, quota)
	switch {
	case p.delivered >= quota:
		return &rules.End{Winner: trader.title, Text: fmt.Sprintf("%s delivered %d, needing %d, and won.", prose.Capitalise(trader.name), p.delivered, quota)}
	case left == 0:
		return &rules.End{Winner: trader.enemy.title, Text: fmt.Sprintf("%s, so %s won.", tally, trader.enemy.name)}
	case p.delivered+left*lists.Sum(p.chains, func(c chain) int { return c.most }) < quota:
		return &rules.End{Winner: trader.enemy.title, Text: fmt.Sprintf("%s and could no longer make up the rest, so %s won.", tally, trader.enemy.name)}
	}
	return nil
}
