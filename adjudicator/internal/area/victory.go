package area

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

func (l *loader) loadVictory(f *schema.Scenario) {
	l.Under("victory")
	l.lastRound, l.citiesToWin = f.Victory.LastRound.Value, map[string]int{}
	l.require(l.lastRound >= 1 && l.lastRound <= mostRounds, f.Victory.LastRound.Line, "victory: last-round must be from 1 to %d", mostRounds)
	for _, side := range slices.Sorted(maps.Keys(f.Victory.Cities)) {
		n, held := f.Victory.Cities[side], len(l.opening.cities(side))
		if l.require(slices.Contains(l.sides, side), n.Line, "victory: the sides are %s, and no others", prose.And(l.sides)) {
			l.require(n.Value > held && n.Value <= l.cityCount(), n.Line,
				"victory: the side %s needs a number of cities above the %d that it starts with, and %d at most", side, held, l.cityCount())
		}
		l.citiesToWin[side] = n.Value
	}
}

func (s *scenario) cityCount() int {
	return lo.CountBy(s.sites, func(s site) bool { return s.city != "" })
}

// cities lists the victory cities that a side holds.
func (p *position) cities(side string) (held []string) {
	for z, s := range p.sites {
		if s.city != "" && p.owner(zone(z)).side == side {
			held = append(held, s.city)
		}
	}
	return held
}

// unconquered lists what a side that wins by conquest has yet to take: the
// enemy's capitals or, if the enemy has none, all its land.
func (p *position) unconquered(side string) []zone {
	enemies := lo.Filter(p.powers, func(pw *power, _ int) bool { return pw.side != side })
	goals := lo.Filter(lo.Map(enemies, func(pw *power, _ int) zone { return pw.capital }), func(z zone, _ int) bool { return z != nowhere })
	if len(goals) == 0 {
		goals = slices.Concat(lo.Map(enemies, func(item *power, _ int) []zone { return p.territories(item) })...)
	}
	return lo.Filter(goals, func(z zone, _ int) bool { return p.owner(z).side != side && !p.sites[z].impassable })
}

// measure is what decides a game that reaches its last round.
func (s *scenario) measure() string {
	if s.cityCount() > 0 {
		return "victory cities"
	}
	return s.currency + " of territory"
}

func (p *position) score(side string) int {
	if p.cityCount() > 0 {
		return len(p.cities(side))
	}
	worth := 0
	for _, pw := range p.powers {
		if pw.side == side {
			worth += lo.SumBy(p.territories(pw), p.value)
		}
	}
	return worth
}

// verdict is how the game stands as a round ends (WC-15).
func (t *turn) verdict() *won {
	for _, side := range t.sides {
		switch need, byCities := t.citiesToWin[side]; {
		case byCities && t.score(side) >= need:
			return &won{Side: side, Text: fmt.Sprintf("The %s won in round %d, with %d victory cities.", side, t.round, t.score(side))}
		case !byCities && len(t.unconquered(side)) == 0:
			return &won{Side: side, Text: fmt.Sprintf("The %s won in round %d, by conquest.", side, t.round)}
		}
	}
	if t.round < t.options.Int(lastRoundOption) {
		return nil
	}
	sides := lists.Falling(t.sides, t.score)
	first, second := t.score(sides[0]), t.score(sides[1])
	if first == second {
		return &won{Text: fmt.Sprintf("The last round ended in a draw, with %d %s each.", first, t.measure())}
	}
	return &won{Side: sides[0], Text: fmt.Sprintf("The %s won after the last round, with %d %s to %d.", sides[0], first, t.measure(), second)}
}

// progress says how near a side is to winning.
func (p *position) progress(side string) string {
	need, byCities := p.citiesToWin[side]
	if !byCities {
		left := p.unconquered(side)
		task := "take " + prose.And(p.names(left))
		if len(left) == 0 {
			task = "hold on until the round ends"
		}
		return fmt.Sprintf("%s: %d %s. To win, %s.", side, p.score(side), p.measure(), task)
	}
	held := p.cities(side)
	listing := ""
	if len(held) > 0 {
		listing = " (" + strings.Join(held, ", ") + ")"
	}
	return fmt.Sprintf("%s: %d victory cities of the %d needed%s.", side, len(held), need, listing)
}

// victoryTerms is the text of WC-15.
func (s *scenario) victoryTerms() string {
	if len(s.citiesToWin) >= len(s.sides) {
		return "As a round ends, a side that holds the scenario's number of victory cities wins. After the last round, the side that holds more of them wins."
	}
	goal := "every enemy capital"
	if len(s.citiesToWin) > 0 {
		goal = "its number of victory cities or, if the scenario gives it none, " + goal
	}
	return "As a round ends, a side wins if it holds " + goal + ". If its enemies have no capital, it must take all their land. " +
		"After the last round, the side that holds most " + s.measure() + " wins."
}

// lastRoundOption names the option that ends a game (WC-15).
const lastRoundOption = "last-round"

// mostRounds bounds the length of a game.
const mostRounds = 999
