// Package module is what a rule module is made with. Each package beneath it is
// one: an optional system of rules that a scenario switches on. Only the family's
// list of modules imports them, and none imports another.
//
// A module's settings never change after loading. What changes in play is in the
// position: see state.Attach. A new module is listed with Section or EmptySection,
// unless the TripleA converter must write its keys, which then go in package
// schema.
package module

import (
	"reflect"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/need"
	"umpire/adjudicator/internal/area/present"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/yamlfile"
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

	// sectionType is nil for a module whose keys are in package schema.
	sectionType reflect.Type
}

// Section lists a module that a scenario switches on with a section of that key,
// which holds a C, a struct with YAML tags. Only then is load called.
func Section[C any](key string, load func(*Setup, *C)) Module {
	return Module{Name: key, sectionType: reflect.TypeFor[C](), Load: func(s *Setup) {
		if config, on := s.section.(*C); on {
			s.Loader.Under(key)
			load(s, config)
		}
	}}
}

// EmptySection lists a module with nothing to configure, which a scenario
// switches on with "key: {}".
func EmptySection(key string, load func(*Setup)) Module {
	return Section(key, func(s *Setup, _ *struct{}) { load(s) })
}

// Sections lists the keys that the modules add to a scenario's file.
func Sections(modules []Module) (sections []yamlfile.Section) {
	for _, m := range modules {
		if m.sectionType != nil {
			sections = append(sections, yamlfile.Section{Key: m.Name, Type: m.sectionType})
		}
	}
	return sections
}

// LoadAll loads the modules in turn. The sections are those that the scenario has, by key.
func LoadAll(modules []Module, s Setup, sections map[string]any) {
	for _, m := range modules {
		s.name, s.section = m.Name, sections[m.Name]
		s.Loader.Under("powers") // where the settings are of a module that has no section
		m.Load(&s)
	}
}

// Setup is what a module reads from and registers with, as a scenario loads.
type Setup struct {
	File *schema.Scenario
	// Loader looks up the names in the file, and collects the mistakes.
	Loader *load.Loader
	// Scenario is complete, with its opening position.
	Scenario *state.Scenario
	// Needs reads the terms of objectives, actions and triggers.
	Needs *need.Reader

	Registry *core.Registry
	Present  *present.Hooks
	StandIn  *standin.Hooks
	Forum    *forum.Hooks
	Choices  *choices.Hooks

	// name and section are the module's own.
	name    string
	section any
}

// Provide fills a hook that replaces the rule for something. The scenario fails
// to load if another module has filled it.
func Provide[T any](s *Setup, hook *family.Single[T], what string, value T) {
	err := hook.Provide(what, s.name, value)
	s.Loader.Require(err == nil, 0, "%v", err)
}
