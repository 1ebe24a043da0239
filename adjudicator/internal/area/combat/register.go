// Package combat holds the rules of attacks: battles, landings, bombing, rockets,
// flak, retreats, captures and declarations of war. Package battle rolls the dice
// of each fight.
package combat

import (
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

// Register adds the raids and battles to the turn, and the standing orders that steer them.
func Register(r *core.Registry) {
	r.AddTopics(topics(r.Scenario)...)
	r.AddQuestions(questionTopics()...)
	r.Hooks.Missions = append(r.Hooks.Missions, core.MissionRule{Mission: state.Bombing, Rule: "WC-9", Purpose: "to bomb", Check: checkBombing})
	r.AddAction(core.CombatMoveStep, "combat move", checkAttacks)
	r.AddAction(core.RaidStep, "bombing", playRaids)
	r.AddAction(core.BattleStep, "sea battles", fightAtSea)
	r.AddAction(core.BattleStep, "land battles", fightOnLand)
	if r.Scenario.Profile.FlakAtOverflights {
		for _, step := range []core.StepID{core.CombatMoveStep, core.NonCombatStep} {
			r.AddAction(step, string(step), func(t *core.Turn) { fireAtOverflights(t, step) })
		}
	}
}
