// Package hex referees hex-and-counter games for two sides: the core rules (HX)
// and the modules that a scenario switches on, such as naval movement (NM) and
// the systems of the Eastern Front (EF, ET).
//
// This package only wires its parts to the rules contract. Each part imports
// only those below it:
//
//	module/*   one package for each optional system of rules
//	module     what a module implements, and registers with
//	standin    plays a seat
//	present    reports, forms, maps, answers and charts
//	choices    proposes orders for the board
//	adjust     reads a gamemaster's changes
//	load       reads a scenario's files
//	core       plays a turn: movement, combat, supply, and the hooks in them
//	dialect    reads orders in everyday words
//	order      reads orders as the manual writes them
//	state      the scenario, the position and the facts
//	terrain    places, costs and path searches
//	schema     the YAML structs
//	board      the map file
package hex

import (
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File) error {
	return yamlfile.NewDocument[schema.Scenario](newModules().Sections()).Decode(file)
}

// Load reads a scenario from its files: its own, its map, and any that it
// includes. The error lists each mistake with its line.
func Load(files []yamlfile.File) (rules.Scenario, error) { return loadWith(newModules(), files) }

func loadWith(modules module.List, files []yamlfile.File) (rules.Scenario, error) {
	l, err := load.Open(files, modules.Sections())
	if err != nil {
		return nil, err
	}
	r, err := modules.Load(l)
	if err != nil {
		return nil, err
	}
	s := &scenario{registry: r, info: present.Info(r.Scenario, r.Core, &r.Present)}
	s.language = dialect.NewLanguage(r.Scenario, &r.Core.Grammar, &r.Dialect)
	s.info.RulesVersion, s.info.RuleChanges = rulesVersion, ruleChanges()
	for i, side := range l.File.Sides {
		family.TrySample(s.Open(), rules.SeatContext{Seat: s.info.Seats[i].Seat, Options: s.info.Defaults()}, side.Sample, l.Failf)
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// scenario implements ask.Scenario.
type scenario struct {
	registry *module.Registry
	language *dialect.Language
	info     *rules.ScenarioInfo
}

func (s *scenario) Info() *rules.ScenarioInfo { return s.info }

func (s *scenario) AskTerms() ask.Terms { return s.registry.Core.AskTerms(s.registry.Scenario.Map) }

func (s *scenario) Open() rules.Position {
	return &position{s.registry.Scenario.Opening.Clone(), s.registry, s.language}
}

func (s *scenario) Decode(kind string, version int, data []byte) (rules.Fact, error) {
	return s.registry.Scenario.Facts.Decode(kind, version, data)
}
