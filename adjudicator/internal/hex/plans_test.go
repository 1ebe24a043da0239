//go:build integration

package hex

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
)

// marchOn sends every unit toward a place, by sea too if it can, and has it attack any enemy beside it if asked.
func marchOn(goal func(*state.Scenario, *state.Side) terrain.Place, attacks bool) rulecase.Plan {
	return func(pos rules.Position, c rules.SeatContext) (lines []string) {
		p := pos.(*position).state
		side, busy := p.Scenario.Side(c.Seat), map[*state.Unit]bool{}
		for _, target := range p.Occupied(side.Enemy) {
			var names []string
			for _, u := range p.Fielded(side.Units) {
				if attacks && !busy[u] && p.At(u).Distance(target) == 1 && p.Strength(u).Attack > 0 {
					names, busy[u] = append(names, u.Name), true
				}
			}
			if names != nil {
				lines = append(lines, fmt.Sprintf("ATTACK %s with %s advance", p.Map.Code(target), strings.Join(names, ", ")))
			}
		}
		for _, u := range side.Units {
			if p.Map.Box(p.At(u)) != nil {
				lines = append(lines, fmt.Sprintf("SAIL %s to %s", u.Name, []string{"Singora", "Patani"}[u.ID%2]))
			}
			if !busy[u] {
				lines = append(lines, fmt.Sprintf("MARCH %s toward %s", u.Name, p.Map.Name(goal(p.Scenario, side))))
			}
		}
		return append(lines, "EXPLOIT none")
	}
}

// Mindless has the plans that suit every scenario.
var Mindless = map[string]rulecase.Plan{
	"pass":   rulecase.Pass,
	"turtle": marchOn(func(_ *state.Scenario, side *state.Side) terrain.Place { return side.Home }, false),
	"rush": marchOn(func(s *state.Scenario, side *state.Side) terrain.Place {
		if side.First() {
			return s.Victory.Goal
		}
		return side.Enemy.Home
	}, true),
}

// Fortress is one mail of marches to Singapore and the hexes before it, with the best options, and no order after that.
func Fortress(pos rules.Position, _ rules.SeatContext) []string {
	if pos.(*position).state.Turn > 1 {
		return nil
	}
	return []string{
		"CHOOSE fortify-johore", "STANDING force z bold",
		"MOVE 1 Malaya, 2 Malaya to Johore Bahru", "MARCH 22 Australian, 27 Australian, 12 Indian toward Singapore", "MARCH 28 Indian, 22 Indian toward 2026",
		"MARCH 6 Indian, 15 Indian, 8 Indian, Krohcol toward Johore Bahru", "MARCH FMS, SS Vol, Endau Force toward 2226",
	}
}
