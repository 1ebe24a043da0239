// Package bonus is the module of the invader's early edge in armour and at
// rivers (ET-12, EF-14, EF-16).
package bonus

import (
	"fmt"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
)

// Config is the scenario's section.
type Config struct {
	RiverDie       schema.Number `yaml:"river-die"`
	RiverUntil     schema.Text   `yaml:"river-until"`
	MotorizedUntil schema.Text   `yaml:"motorized-until"`
}

// Module holds the rules of one scenario.
type Module struct {
	// The first side has riverDie before the turn riverEnds (EF-14), and the
	// second side's armour is motorised before the turn armourFrom (EF-16).
	riverDie, riverEnds, armourFrom int
}

const forRiverBonus = "the river bonus"

// New returns the module, to be loaded for one scenario.
func New() *Module { return &Module{} }

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.riverDie = l.Number(c.RiverDie, "river-die", 0, state.MaxDie)
	m.riverEnds = l.FirstTurnOf(c.RiverUntil, "river-until")
	m.armourFrom = l.FirstTurnOf(c.MotorizedUntil, "motorized-until")
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s, hooks := r.Scenario, &r.Core.Hooks
	s.Hooks.DeniesArmour = append(s.Hooks.DeniesArmour, m.motorised)
	hooks.Modifiers = append(hooks.Modifiers, m.riverBonus)
	hooks.BattleTags[forRiverBonus], hooks.BattleTags[core.ForArmour] = "river-bonus", "armour-bonus"

	first, second := s.Sides[0].Name, s.Sides[1].Name
	r.Core.AddRules(
		core.Rule("ET-12", "The armour and river bonuses",
			fmt.Sprintf("Our design: an attack that includes armour has %s, unless armour defends.", present.Signed(s.Combat.ArmourDie)),
			fmt.Sprintf("Before %s, an attack by %s that suffers for crossing a river has %s to make up for it.", s.Calendar.Month(m.riverEnds), first, present.Signed(m.riverDie))),
		core.Rule("EF-14", "The river bonus in overruns",
			fmt.Sprintf("Before %s, %s has its river bonus also when it overruns across a river during movement.", s.Calendar.Month(m.riverEnds), first)),
		core.Rule("EF-16", "Early Soviet armour",
			fmt.Sprintf("Before %s, the armour of %s counts as motorized troops whenever it fights.", s.Calendar.Month(m.armourFrom), second),
			"So it does not cancel the enemy's armour bonus, earns none of its own, and cannot lead an overrun. It still moves and exploits as armour."),
	)
	return nil
}

func (m *Module) motorised(p *state.Position, u *state.Unit) bool {
	return !u.Side.First() && p.Turn < m.armourFrom
}

func (m *Module) riverBonus(t *core.Turn, b core.Battle) core.Modifier {
	if !b.HasModifier(core.ForRiver) || !t.Side.First() || t.Pos.Turn >= m.riverEnds {
		return core.Modifier{}
	}
	return core.Modifier{Die: m.riverDie, Reason: forRiverBonus}
}

// HasRiverBonus reports whether a battle's die includes the river bonus.
func (*Module) HasRiverBonus(b core.Battle) bool { return b.HasModifier(forRiverBonus) }
