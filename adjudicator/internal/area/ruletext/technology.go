package ruletext

import (
	"fmt"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// TechnologyRules are the texts of TE-2 to TE-7.
func TechnologyRules(s *state.Scenario) []rules.Rule {
	p := s.Profile
	rocketry := []string{fmt.Sprintf("Before the battles, a gun may fire a rocket at an enemy factory within %d moves, over land or sea.", combat.RocketRange)}
	if !p.RocketsOverImpassable {
		rocketry = append(rocketry, "It cannot cross a place that is closed to every unit.")
	}
	rocketry = append(rocketry, "In a turn a territory fires one rocket, and a factory is hit by one. A rocket meets no flak, and does what a bomber with one die does (WC-9).")
	submarines := []string{"Submarines add 1 to their attack."}
	if p.SuperSubmarineDefence > 0 {
		submarines = append(submarines, fmt.Sprintf("They add %d to their defence.", p.SuperSubmarineDefence))
	}
	heavy := "Each can hit, and a raid adds them up."
	if p.HeavyBombersBestDie {
		heavy = "Only the best counts, and a raid adds 1 to it. Under Low Luck each further die adds 1 to the bomber's attack."
	}
	return []rules.Rule{
		core.Rule("TE-2", "Jets", "Aircraft that are not bombers add 1 to their defence, and guns do not fire at them."),
		core.Rule("TE-3", "Rockets", rocketry...),
		core.Rule("TE-4", "Super submarines", submarines...),
		core.Rule("TE-5", "Long range", fmt.Sprintf("Aircraft have %d more moves.", state.LongRangeBonus)),
		core.Rule("TE-6", "Destroyer bombardment", "Destroyers bombard for a landing, at their attack value (WC-7)."),
		core.Rule("TE-7", "Heavy bombers", fmt.Sprintf("A bomber that attacks or raids rolls %d dice.", s.HeavyBomberDice()),
			heavy),
	}
}
