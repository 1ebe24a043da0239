package area

import (
	"fmt"
	"maps"
	"slices"
	"strings"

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
	return lists.Count(s.sites, func(s site) bool { return s.city != "" })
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
	enemies := lists.Only(p.powers, func(pw *power) bool { return pw.side != side })
	goals := lists.Only(lists.Each(enemies, func(pw *power) zone { return pw.capital }), func(z zone) bool { return z != nowhere })
	if goals == nil {
		goals = slices.Concat(lists.Each(enemies, p.territories)...)
	}
	return lists.Only(goals, func(z zone) bool { return p.owner(z).side != side && !p.sites[z].impassable })
}

// measure is what decides a game that reaches its last round.
func (s *scenario) measure() string {
	return lists.Either(s.cityCount() > 0, "victory cities", s.currency+" of territory")
}

func (p *position) score(side string) int {
	if p.cityCount() > 0 {
		return len(p.cities(side))
	}
	return lists.Sum(p.powers, func(pw *power) int { return lists.Either(pw.side == side, lists.Sum(p.territories(pw), p.value), 0) })
}

// verdict is how the game stands as a round ends (WC-15).
func (t *turn) verdict() *won {
	for _, side := range t.sides {
		switch need, byCities := t.citiesToWin[side]; {
		case byCities && t.score(side) >= need:
			return &won{Side: side, Text: fmt.Sprintf("The %s won in round %d, with %d victory cities.", side, t.round, t.score(side))}
		case !byCities && t.unconquered(side) == nil:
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
		return fmt.Sprintf("%s: %d %s. To win, %s.", side, p.score(side), p.measure(), lists.Either(left == nil, "hold on until the round ends", "take "+prose.And(p.names(left))))
	}
	held := p.cities(side)
	return fmt.Sprintf("%s: %d victory cities of the %d needed%s.", side, len(held), need, lists.Either(held == nil, "", " ("+strings.Join(held, ", ")+")"))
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
