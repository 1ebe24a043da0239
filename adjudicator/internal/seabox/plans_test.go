//go:build integration

package seabox

import (
	"fmt"

	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
)

// AllTo sends all that can go to one sea area and searches there, or else brings every ship home.
func AllTo(area string) rulecase.Plan {
	return func(pos rules.Position, c rules.SeatContext) (lines []string) {
		for _, u := range pos.(position).game.Pos.Scenario.Seated(c.Seat).Units {
			if area == "" {
				lines = append(lines, "SAIL "+u.Name+" home")
				continue
			}
			lines = append(lines, fmt.Sprintf("SAIL %s to %s", u.Name, area), fmt.Sprintf("FLY %s to %s", u.Name, area), "REPAIR "+u.Name, "BUILD "+u.Name)
		}
		return append(lines, "SEARCH "+area, "BUILD 5 convoy at Halifax")
	}
}
