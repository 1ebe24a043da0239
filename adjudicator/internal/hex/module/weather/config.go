package weather

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/yamlfile"
)

// Config is the scenario's section.
type Config struct {
	Conditions []struct {
		Name     schema.Text   `yaml:"name"`
		Movement schema.Number `yaml:"movement"`
		Die      schema.Number `yaml:"die"`
		Supply   schema.Number `yaml:"supply"`
		Frozen   bool          `yaml:"frozen"`
		Grounded bool          `yaml:"grounded"`
		Bogged   bool          `yaml:"bogged"`
	} `yaml:"conditions"`
	Months      []yamlfile.At[[]string] `yaml:"months"`
	FirstWinter struct {
		Until schema.Text   `yaml:"until"`
		Die   schema.Number `yaml:"die"`
	} `yaml:"first-winter"`
}

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	for _, row := range c.Conditions {
		m.conditions = append(m.conditions, &condition{
			name: l.Text(row.Name, "name"), movement: l.Number(row.Movement, "movement", 1, state.Percent),
			die: l.OptionalNumber(row.Die, "die", -state.MaxDie, state.MaxDie), supply: l.OptionalNumber(row.Supply, "supply", -state.MaxFactor, 0),
			frozen: row.Frozen, grounded: row.Grounded, bogged: row.Bogged,
		})
	}
	if len(c.Months) != len(m.months) || len(m.conditions) == 0 {
		l.Failf(l.LastLine(), "the weather needs \"conditions\", and a row of \"months\" for each of the twelve")
		return
	}
	for month, row := range c.Months {
		m.months[month] = lo.Map(row.Value, func(name string, _ int) *condition { return m.find(name) })
		if n := len(row.Value); n != 1 && n != state.Faces || slices.Contains(m.months[month], nil) {
			l.Failf(row.Line, "a month has one weather, or one for each face of the die, out of %s", prose.And(m.names()))
		}
	}
	if winter := c.FirstWinter; winter.Until.Line+winter.Die.Line > 0 {
		m.thaw, m.winterDie = l.FirstTurnOf(winter.Until, "until"), l.Number(winter.Die, "die", 1, state.MaxDie)
	}
}
