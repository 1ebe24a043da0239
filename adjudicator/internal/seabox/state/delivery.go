package state

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Chain is a run of areas along which cargo reaches home (SB-12).
type Chain struct {
	Name  string
	Areas []*Place
	// Limit is the most that it delivers in a turn.
	Limit int
	Oil   bool
}

// Tonnage is an area's convoy points, and the cargo of the transports in it.
func (p *Position) Tonnage(area *Place) int {
	return p.Convoys[area.ID] + lo.SumBy(p.UnitsAt(p.Scenario.ConvoySide(), area), func(u *Unit) int { return u.Cargo })
}

// Demand is the tonnage that fills every chain through an area.
func (s *Scenario) Demand(area *Place) (points int) {
	for _, c := range s.Chains {
		if slices.Contains(c.Areas, area) {
			points += c.Limit
		}
	}
	return points
}

// Shortfall is the tonnage that an area lacks. It is negative for a surplus.
func (p *Position) Shortfall(area *Place) int { return p.Scenario.Demand(area) - p.Tonnage(area) }

// Cargoes gives what each chain would deliver now. Where chains share an area,
// the first listed is served first (SB-12).
func (p *Position) Cargoes() []int {
	used := make([]int, len(p.Scenario.Areas))
	cargoes := make([]int, len(p.Scenario.Chains))
	for i, c := range p.Scenario.Chains {
		cargoes[i] = c.Limit
		for _, area := range c.Areas {
			cargoes[i] = min(cargoes[i], p.Tonnage(area)-used[area.ID])
		}
		for _, area := range c.Areas {
			used[area.ID] += cargoes[i]
		}
	}
	return cargoes
}

// Quota is the deliveries that win. A shortened game needs its share of them.
func (s *Scenario) Quota(options rules.Options) int {
	return max(1, options.Int(DeliveriesOption)*options.Int(LastTurnOption)/s.Turns)
}

// TurnsLeft counts the turns that remain, with this one.
func (p *Position) TurnsLeft(options rules.Options) int {
	return max(0, options.Int(LastTurnOption)-p.Turn+1)
}

// Outcome is nil until the deliveries decide the game, which they can do early.
func (p *Position) Outcome(options rules.Options) *rules.End {
	trader, quota, left := p.Scenario.ConvoySide(), p.Scenario.Quota(options), p.TurnsLeft(options)
	tally := fmt.Sprintf("%s delivered %d of the %d that it needed", prose.Capitalise(trader.Name), p.Delivered, quota)
	switch {
	case p.Delivered >= quota:
		return &rules.End{Winner: trader.Title, Text: fmt.Sprintf("%s delivered %d, needing %d, and won.", prose.Capitalise(trader.Name), p.Delivered, quota)}
	case left == 0:
		return &rules.End{Winner: trader.Enemy.Title, Text: fmt.Sprintf("%s, so %s won.", tally, trader.Enemy.Name)}
	case p.Delivered+left*lo.SumBy(p.Scenario.Chains, func(c Chain) int { return c.Limit }) < quota:
		return &rules.End{Winner: trader.Enemy.Title, Text: fmt.Sprintf("%s and could no longer make up the rest, so %s won.", tally, trader.Enemy.Name)}
	}
	return nil
}
