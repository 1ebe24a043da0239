// Package victory says how near each side is to winning, and who has won (WC-15).
package victory

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// CityCount is how many victory cities the map has.
func CityCount(s *state.Scenario) int {
	return lo.CountBy(s.Board.Sites, func(s state.Site) bool { return s.City != "" })
}

// Cities lists the victory cities that a side holds.
func Cities(p *state.Position, side string) (held []string) {
	for z, s := range p.Scenario.Board.Sites {
		if s.City != "" && p.Owner(state.Zone(z)).Side == side {
			held = append(held, s.City)
		}
	}
	return held
}

// Unconquered lists what a side that wins by conquest has yet to take: the
// enemy's capitals or, if the enemy has none, all its land.
func Unconquered(p *state.Position, side string) []state.Zone {
	goals := capitals(p.Scenario, side, false)
	if len(goals) == 0 {
		goals = p.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return p.Owner(z) != nil && p.Scenario.Seated(p.Owner(z).Leader()) })
	}
	return lo.Filter(goals, func(z state.Zone, _ int) bool {
		return p.Owner(z).Side != side && !p.Scenario.Board.Sites[z].Impassable && len(p.Scenario.Board.Neighbours(z)) > 0
	})
}

// capitals lists a side's own, or else its enemies'.
func capitals(s *state.Scenario, side string, own bool) []state.Zone {
	return lo.FlatMap(s.Economies, func(pw *state.Power, _ int) []state.Zone {
		return lo.Ternary((pw.Side == side) == own, pw.Capitals, nil)
	})
}

// hasCapitals reports whether a side has all its own, and so many of the enemy's.
func hasCapitals(p *state.Position, side string, need int) bool {
	held := func(z state.Zone) bool { return p.Owner(z).Side == side }
	return lo.EveryBy(capitals(p.Scenario, side, true), held) && lo.CountBy(capitals(p.Scenario, side, false), held) >= need
}

// land is the value of a side's territories.
func land(p *state.Position, side string) int {
	return lo.SumBy(p.Scenario.Economies, func(pw *state.Power) int { return lo.Ternary(pw.Side == side, lo.SumBy(p.HeldBy(pw), p.Value), 0) })
}

// Goals lists what a side can win by holding as a round ends, apart from any trigger's terms.
func Goals(p *state.Position, side string) (goals []string) {
	s := p.Scenario
	if need, ok := s.CitiesToWin[side]; ok {
		goals = append(goals, fmt.Sprint(need, " victory cities"))
	}
	if need, ok := s.LandToWin[side]; ok {
		goals = append(goals, "land worth "+s.Cash(need))
	}
	if need, ok := s.CapitalsToWin[side]; ok {
		goals = append(goals, fmt.Sprintf("all its own capitals and %d of the enemy's", need))
	}
	return goals
}

// Measure is what decides a game that reaches its last round.
func Measure(s *state.Scenario) string {
	if CityCount(s) > 0 {
		return "victory cities"
	}
	return s.Currency + " of territory"
}

// Score is how much of the Measure a side holds.
func Score(p *state.Position, side string) int {
	if CityCount(p.Scenario) > 0 {
		return len(Cities(p, side))
	}
	return land(p, side)
}

// Progress says how near a side is to winning.
func Progress(p *state.Position, side string) string {
	need, byCities := p.Scenario.CitiesToWin[side]
	if !byCities {
		left := Unconquered(p, side)
		task := "take " + prose.And(p.Scenario.Board.Names(left))
		switch goals := Goals(p, side); {
		case len(left) == 0:
			task = "hold on until the round ends"
		case len(goals) > 0:
			task = "hold " + prose.Or(goals)
		case slices.Contains(p.Scenario.OwnWins, side):
			task = "meet the terms in HELP WAYS TO WIN"
		}
		return fmt.Sprintf("%s: %d %s. To win, %s.", side, Score(p, side), Measure(p.Scenario), task)
	}
	held := Cities(p, side)
	listing := ""
	if len(held) > 0 {
		listing = " (" + strings.Join(held, ", ") + ")"
	}
	return fmt.Sprintf("%s: %d victory cities of the %d needed%s.", side, len(held), need, listing)
}

// LastRoundOption names the option that ends a game (WC-15).
const LastRoundOption = "last-round"

// MaxRounds bounds the length of a game, even of one with no last round.
const MaxRounds = 999

// StandInRounds ends a game with no last round, if stand-ins play all its seats.
const StandInRounds = 30

// Outcome is how the game stands as a round ends (WC-15), or nil if it goes on.
func Outcome(p *state.Position, options rules.Options) *state.Won {
	for _, side := range p.Scenario.Sides {
		switch need, byCities := p.Scenario.CitiesToWin[side]; {
		case byCities && Score(p, side) >= need:
			return &state.Won{Side: side, Text: fmt.Sprintf("The %s won in round %d, with %d victory cities.", side, p.Round, Score(p, side))}
		case !byCities && len(Unconquered(p, side)) == 0:
			return &state.Won{Side: side, Text: fmt.Sprintf("The %s won in round %d, by conquest.", side, p.Round)}
		case lo.HasKey(p.Scenario.LandToWin, side) && land(p, side) >= p.Scenario.LandToWin[side]:
			return &state.Won{Side: side, Text: fmt.Sprintf("The %s won in round %d, with land worth %s.", side, p.Round, p.Scenario.Cash(land(p, side)))}
		case lo.HasKey(p.Scenario.CapitalsToWin, side) && hasCapitals(p, side, p.Scenario.CapitalsToWin[side]):
			return &state.Won{Side: side, Text: fmt.Sprintf("The %s won in round %d, with the enemy's capitals.", side, p.Round)}
		}
	}
	if p.Round < cmp.Or(options.Int(LastRoundOption), MaxRounds) {
		return nil
	}
	sides := lists.SortedByDesc(p.Scenario.Sides, func(side string) int { return Score(p, side) })
	first, second := Score(p, sides[0]), Score(p, sides[1])
	if first == second {
		return &state.Won{Text: fmt.Sprintf("The last round ended in a draw, with %d %s each.", first, Measure(p.Scenario))}
	}
	return &state.Won{Side: sides[0], Text: fmt.Sprintf("The %s won after the last round, with %d %s to %d.", sides[0], first, Measure(p.Scenario), second)}
}
