// Package seabox is the rule family for a war on trade, fought in sea areas that
// each have five boxes. docs/games/atlantic.md has its rules.
//
// This package lists the modules, and fits the packages below it to the contract
// of package rules. Each imports only those after it:
//
//	module/escort             convoy escorts, which a scenario can ask for
//	load                      reads and checks a scenario's files
//	standin, present, adjust  the automatic player; reports and maps; ADJUST
//	choices                   proposes orders for the board
//	dialect                   orders in everyday words
//	core                      orders, the dry run, the turn, and the modules' hooks
//	battle                    combats and raids, with dice
//	standing                  standing orders
//	grammar                   the clauses of an order, and the names in them
//	state                     the scenario, the position and its facts
//	schema                    the YAML files
package seabox

import (
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/dialect"
	"umpire/adjudicator/internal/seabox/load"
	"umpire/adjudicator/internal/seabox/module/escort"
	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/yamlfile"
)

// modules has the modules that a scenario can name.
var modules = map[string]core.Module{
	"escorts": escort.Module{},
}

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File) error { return file.Decode(&schema.Scenario{}) }

// Load reads a scenario from its own file and its map's.
func Load(files []yamlfile.File) (rules.Scenario, error) {
	game, info, err := load.Read(files, load.Family{Modules: modules, Position: func(g core.Game) rules.Position { return position{game: g} }})
	if err != nil {
		return nil, err
	}
	return &scenario{info: info, facts: state.FactTypes(), opening: position{game, dialect.NewLanguage(game.Pos.Scenario, info.Verbs)}}, nil
}

// scenario implements ask.Scenario.
type scenario struct {
	info    rules.ScenarioInfo
	facts   rules.FactTypes
	opening position
}

func (s *scenario) Info() *rules.ScenarioInfo { return &s.info }
func (s *scenario) AskTerms() ask.Terms       { return s.opening.game.AskTerms() }
func (s *scenario) Open() rules.Position      { return s.opening.Clone() }

func (s *scenario) Decode(kind string, version int, data []byte) (rules.Fact, error) {
	return s.facts.Decode(kind, version, data)
}
