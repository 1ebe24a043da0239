// Package module is what a rule module is made with. Each package beneath it is
// one: an optional system of rules that a scenario switches on by having its
// section. Nothing but the family's list of modules imports them.
//
// A module is made anew for each scenario, and never changes after loading.
// What changes in play is in the position (state.ModuleState) or in the turn
// (core.Local). One module knows another only through an interface that its
// constructor takes. It gets that even if the other is switched off, so the
// methods that a module offers must work without its having been loaded.
package module

import (
	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Module is a system of rules.
type Module interface {
	// Register adds the module's rules. It is called only if the module is
	// switched on, and once the whole scenario has been read without mistakes.
	// Its error is that of a family.Single which another module has provided.
	Register(*Registry) error
}

// Configured is a Module whose section holds a C, a struct with YAML tags.
type Configured[C any] interface {
	Module
	// Load reads the section, and reports its mistakes to the loader.
	Load(*load.Loader, *C)
}

// AbsenceChecker is a Module that has keys outside its section, which are
// mistakes while it is switched off.
type AbsenceChecker interface{ CheckAbsent(*load.Loader) }

// Registry is all that a module can add to. Most use only a few parts.
type Registry struct {
	// Scenario takes the module's state, and has the hooks that need no turn.
	Scenario *state.Scenario
	// Core takes verbs, steps, standing orders, options and rule texts, and has
	// the hooks of a turn.
	Core    *core.Registry
	Dialect dialect.Hooks
	Present present.Hooks
	Choices choices.Hooks
	StandIn standin.Hooks
	// Settings are for ADJUST SET.
	Settings []adjust.Setting

	facts []rules.Fact
}

// AddFacts takes a zero value of each of the module's facts.
func (r *Registry) AddFacts(facts ...state.Fact) {
	for _, f := range facts {
		r.facts = append(r.facts, f)
	}
}

// AddLedger takes the function that lists the module's state.
func (r *Registry) AddLedger(list func(*state.Position) []rules.Entry) {
	r.Scenario.Hooks.Ledger = append(r.Scenario.Hooks.Ledger, list)
}

// AddSetting lets ADJUST SET change a part of the module's state. The cues are
// the words that can open it, folded.
func (r *Registry) AddSetting(usage string, read func(*state.Position, syntax.Words) (adjust.Change, error), cues ...string) {
	r.Settings = append(r.Settings, adjust.Setting{Cues: cues, Usage: usage, Read: read})
}
