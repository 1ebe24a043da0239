package module

import (
	"reflect"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// Entry is one line of the list of modules.
type Entry struct {
	section      yamlfile.Section
	module       Module
	read         func(l *load.Loader, config any)
	needs        string
	beforeArmies bool
}

// Section lists a module that a scenario switches on with a section of that key.
func Section[C any](key string, m Configured[C]) Entry {
	return Entry{
		section: yamlfile.Section{Key: key, Type: reflect.TypeFor[C]()}, module: m,
		read: func(l *load.Loader, config any) { m.Load(l, config.(*C)) },
	}
}

// EmptySection lists a module with nothing to configure, which a scenario
// switches on with "key: {}".
func EmptySection(key string, m Module) Entry {
	return Entry{section: yamlfile.Section{Key: key, Type: reflect.TypeFor[struct{}]()}, module: m, read: func(*load.Loader, any) {}}
}

// Needs makes it a mistake to have the module without the section of an earlier one.
func (e Entry) Needs(key string) Entry {
	e.needs = key
	return e
}

// BeforeArmies loads the module before the units, which may start in a place that it adds.
func (e Entry) BeforeArmies() Entry {
	e.beforeArmies = true
	return e
}

// List holds the modules in the sequence in which they are loaded and
// registered, and so in which their hooks are called.
type List []Entry

// Sections lists the keys that the modules add to a scenario's file.
func (list List) Sections() []yamlfile.Section {
	return lo.Map(list, func(e Entry, _ int) yamlfile.Section { return e.section })
}

// Load reads a scenario, and registers the modules that it switches on.
func (list List) Load(l *load.Loader) (*Registry, error) {
	if !l.ReadRules() {
		return nil, l.Err()
	}
	early, late := lo.FilterReject(list, func(e Entry, _ int) bool { return e.beforeArmies })
	early.read(l)
	l.ReadArmies()
	// The other sections refer to units, towns and dates, so these must be sound.
	if l.Err() == nil {
		late.read(l)
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	s := l.Scenario
	r := &Registry{Scenario: s, Core: core.NewRegistry(s), facts: state.CoreFacts()}
	for _, e := range list {
		if l.Section(e.section.Key) == nil {
			continue
		}
		if err := e.module.Register(r); err != nil {
			l.Failf(0, "%v", err)
		}
	}
	r.Core.AddOptionalUnits(s)
	s.Facts = rules.NewFactTypes(r.facts...)
	return r, l.Err()
}

func (list List) read(l *load.Loader) {
	for _, e := range list {
		switch config := l.Section(e.section.Key); {
		case config == nil:
			if checker, ok := e.module.(AbsenceChecker); ok {
				checker.CheckAbsent(l)
			}
		case e.needs != "" && l.Section(e.needs) == nil:
			l.Failf(0, "the section %q needs the section %q", e.section.Key, e.needs)
		default:
			e.read(l, config)
		}
	}
}
