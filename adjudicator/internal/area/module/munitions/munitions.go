// Package munitions is the module of units that are fired once before a battle, and spent (SU-5).
package munitions

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const rule = "SU-5"

// Load switches the module on if a type of unit is a munition.
func Load(s *module.Setup) {
	munitions, proof := s.Scenario.TypesWhere(func(k *state.UnitType) bool { return k.Munition }), s.Scenario.TypesWhere(func(k *state.UnitType) bool { return k.Proof })
	if len(munitions) == 0 {
		return
	}
	s.Registry.Hooks.Assaults = append(s.Registry.Hooks.Assaults, fire)
	s.Registry.AddRules(core.Rule(rule, "Munitions",
		prose.Capitalise(state.NameTypes(munitions, prose.And))+" that are sent into an attack fire once before the battle, with no support, and are then spent. Their victims do not fire back.",
		lo.Ternary(len(proof) == 0, "", "They cannot hit "+state.NameTypes(proof, prose.Or)+"."),
		"They take no territory, and in defence they are facilities (FA-1)."))
}

// fire leaves a dry run's defenders whole, and has the odds of their battle sampled.
func fire(t *core.Turn, z state.Zone) {
	p := t.Pos
	shells := p.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Type.Munition })
	if len(shells) == 0 || !p.Hostile(t.Power, z) {
		return
	}
	targets := lo.Filter(combat.Defenders(t, z), func(u state.Unit, _ int) bool { return p.Scenario.TakesHits(u.Type) && !u.Type.Proof })
	switch {
	case len(targets) == 0:
	case t.IsDryRun():
		t.Reactions = append(t.Reactions, core.Reaction{At: z})
	default:
		e := combat.Engage(t, z, shells, targets)
		e.AsBarrage(rule)
		combat.Fight(t, e)
	}
	t.Rule(rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s spent %s in %s.", t.Power.Subject(), state.NameUnits(shells), p.Scenario.Board.Name(z))}, p.Remove(z, shells, false)...)
}
