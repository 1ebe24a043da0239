package area

import (
	"umpire/adjudicator/internal/area/schema"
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
	Loader *loader
	// Scenario is complete, with its opening position.
	Scenario *scenario

	Registry *registry
	Present  *PresentHooks
	StandIn  *StandInHooks
	Forum    *ForumHooks
}

// Provide fills a hook that replaces the rule for something. The scenario fails
// to load if another module has filled it.
func Provide[T any](s *Setup, hook *family.Single[T], what string, value T) {
	err := hook.Provide(what, s.Name, value)
	s.Loader.require(err == nil, 0, "%v", err)
}
