package module

import (
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/present"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
)

// Module is one entry in the family's list of modules.
type Module struct {
	// Name is one word in lower case.
	Name string
	// Prepare, which few need, changes the scenario's file before anything is built from it.
	Prepare func(*schema.Scenario)
	// Load is called for every scenario. It finds out whether the module is on,
	// checks its settings, and registers its rules.
	Load func(*Setup)
}

// Setup is what a module reads from and registers with, as a scenario loads.
type Setup struct {
	// Name is the module's own.
	Name string
	File *schema.Scenario
	// Loader looks up the names in the file, and collects the mistakes.
	Loader *load.Loader
	// Scenario is complete, with its opening position.
	Scenario *state.Scenario

	Registry *core.Registry
	Present  *present.Hooks
	StandIn  *standin.Hooks
	Forum    *forum.Hooks
}

// Provide fills a hook that replaces the rule for something. The scenario fails
// to load if another module has filled it.
func Provide[T any](s *Setup, hook *family.Single[T], what string, value T) {
	err := hook.Provide(what, s.Name, value)
	s.Loader.Require(err == nil, 0, "%v", err)
}
