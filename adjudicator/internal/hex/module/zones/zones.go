// Package zones is the module of limited zones of control, which weak units
// have under the gamemaster's option limited-zoc (EF-13).
package zones

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

const (
	limitedOption   = "limited-zoc"
	surchargeOption = "limited-zoc-surcharge"
)

// Config is the scenario's section.
type Config struct {
	Defence schema.Number `yaml:"defence"`
}

// Module holds the rules of one scenario.
type Module struct {
	// A unit whose counter shows this defence or less has a limited zone.
	defence int
}

// New returns the module, to be loaded for one scenario.
func New() *Module { return &Module{} }

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.defence = l.Number(c.Defence, "defence", 1, state.MaxFactor)
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	r.Core.Hooks.MarkFront = append(r.Core.Hooks.MarkFront, m.markFront)
	r.Core.AddOptions(
		rules.Switch(limitedOption, "off", "Weak units have a limited zone of control, which a unit slips into from another zone for 1 movement point."),
		rules.Switch(surchargeOption, "off", "As limited-zoc, but that point comes on top of the terrain."),
	)
	r.Core.AddRules(core.Rule("EF-13", "Limited zones of control",
		"With the option limited-zoc, a unit that begins its move in any enemy zone and steps straight into a limited one pays just 1 movement point.",
		"Reading: that is the whole cost of the step. With limited-zoc-surcharge it is added to the terrain's.",
		fmt.Sprintf("Our design: a zone is limited if every unit that exerts it shows a defence of %d or less.", m.defence),
		"A limited zone does not end a move, but is a zone for all other purposes."))
	return nil
}

// markFront softens the zones of the enemy's weak units, and then hardens
// again those that a strong unit covers too.
func (m *Module) markFront(t *core.Turn, f terrain.Front) {
	soft := terrain.SoftZoneFlat
	switch {
	case t.Options.On(surchargeOption):
		soft = terrain.SoftZoneSurcharge
	case !t.Options.On(limitedOption):
		return
	}
	weak, strong := lo.FilterReject(t.Pos.Fielded(t.Pos.UnitsOf(t.Side.Enemy)), func(u *state.Unit, _ int) bool {
		return !u.Unknown && t.Pos.Printed(u).Defence <= m.defence
	})
	for _, at := range zonesOf(t.Pos, weak) {
		f[at] |= soft
	}
	for _, at := range zonesOf(t.Pos, strong) {
		f[at] &^= soft
	}
}

func zonesOf(p *state.Position, units []*state.Unit) (hexes []terrain.Place) {
	for _, u := range units {
		for _, e := range p.Map.Exits(p.At(u)) {
			if !e.Has(board.Strait) {
				hexes = append(hexes, e.To)
			}
		}
	}
	return hexes
}
