// Package replacements is the module that makes losses good from pools of
// points, through cities (ET-4, EF-12).
package replacements

import (
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// AirUnits are replaced like ground units. They are known here by their names.
type AirUnits interface {
	// Find returns the name of the side's air unit that has that whole name or alias.
	Find(s *state.Side, typed string) (name string, ok bool)
	Destroyed(*state.Position, *state.Side) []string
	HasRoom(*state.Position, *state.Side, terrain.Place) bool
	// Rebase returns the fact that puts an air unit at a base.
	Rebase(p *state.Position, name string, base terrain.Place) rules.Fact
}

// Module holds the rules of one scenario.
type Module struct {
	air AirUnits

	pools []pool
	// income and prices are so many points of each pool.
	income state.Schedule[[]int]
	// prices holds what a step costs, and homes the only country where it can be
	// rebuilt, by the name of each ground and air unit.
	prices map[string][]int
	homes  map[string]string
	// capacity is the steps that a city can replace in a turn, as far away as radius.
	cities   []terrain.Place
	capacity map[terrain.Place]int
	radius   int
}

// pool is the points for one nation's infantry, armour or air units.
type pool struct {
	name string
	side *state.Side
}

// New returns the module, to be loaded for one scenario.
func New(air AirUnits) *Module { return &Module{air: air} }

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	r.AddFacts(poolSet{})
	r.AddLedger(m.ledger)
	r.AddSetting("pool NAME N", m.setPool, "pool")
	r.Core.AddVerbs(m.verb(r.Scenario))
	r.Core.AddStep("replacement points", core.Arrivals, m.payIncome)
	r.Core.AddStep("replacements", core.Refit, m.replaceSteps)
	r.Core.AddRules(m.rules()...)

	r.Present.Sections = append(r.Present.Sections, m.describe)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Present.Features = append(r.Present.Features, m.features)
	r.Present.Charts = append(r.Present.Charts, m.chart(r.Scenario))
	r.Choices.Panels = append(r.Choices.Panels, m.panel)
	r.StandIn.BeforeMoves = append(r.StandIn.BeforeMoves, m.plan)
	return nil
}
