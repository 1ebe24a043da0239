// Package area referees games of territories, sea zones and six-sided dice: the
// base rules (WC), and the modules that a scenario switches on, such as the
// merchant marine (MM), income, food and diplomacy (IN), the rules of league
// games (LG) and research (TE).
//
// This package only wires its parts to the rules contract. Each part imports
// only those below it:
//
//	module/*   one package for each optional system of rules
//	module     what a module registers with
//	need       the terms of objectives, political actions and triggers
//	standin    plays a seat
//	present    reports, forms, maps and answers
//	choices    proposes orders for the board
//	adjust     reads a gamemaster's changes
//	load       reads a scenario's files
//	dialect    reads orders in everyday words
//	forum      reads a pasted TripleA post
//	ruletext   the texts and tables of the base rules
//	play       checks and resolves a phase; start here
//	parse      reads orders as the manual writes them
//	movement   moves, transports and landing aircraft
//	economy    buying, placing and income
//	combat     attacks, raids, retreats and captures
//	core       the turn, and the registry of verbs, steps and hooks
//	pathfind   path searches
//	phrase     reads places, units and numbers
//	victory    who wins
//	state      the scenario, the position and the facts
//	schema     the YAML structs
//	atlas      the map file
//	odds       the chances in a battle that is on no map
//	battle     fights one battle
package area

import (
	"slices"

	"umpire/adjudicator/internal/area/adjust"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/dialect"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/need"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/ruletext"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File) error {
	return yamlfile.NewDocument[schema.Scenario](module.Sections(slices.Concat(leagueModules(), modules()))).Decode(file)
}

// Load reads a scenario and the map that it names.
func Load(files []yamlfile.File) (rules.Scenario, error) {
	return loadWith(leagueModules(), modules(), files)
}

func loadWith(league, others []module.Module, files []yamlfile.File) (rules.Scenario, error) {
	all := slices.Concat(league, others)
	doc, chart, err := load.ReadFiles(files, module.Sections(all))
	if err != nil {
		return nil, err
	}
	file := doc.Core()
	for _, m := range all {
		if m.Prepare != nil {
			m.Prepare(file)
		}
	}
	l := load.Build(files[0], file, chart)
	if l.Failed() {
		return nil, l.Err()
	}
	s := &ruleset{registry: core.NewRegistry(l.Scenario)}
	setup := module.Setup{
		File: file, Loader: l, Scenario: l.Scenario,
		Registry: s.registry, Present: &s.presentHooks, StandIn: &s.standInHooks, Forum: &s.forumHooks, Choices: &s.choiceHooks,
	}
	registerBase(s.registry)
	setup.Needs = need.NewReader(l, s.registry, file.Conditions)
	module.LoadAll(league, setup, doc.Sections())
	registerProfile(s.registry)
	module.LoadAll(others, setup, doc.Sections())
	if l.Failed() {
		return nil, l.Err()
	}
	s.registry.Seal()
	s.language = dialect.NewLanguage(s.registry)
	s.factTypes, s.info = rules.NewFactTypes(s.registry.Facts...), describeScenario(s.registry, file)
	return s, nil
}

// registerBase adds the rules that every scenario has (WC). The actions of a step
// are played in the sequence of these calls.
func registerBase(r *core.Registry) {
	r.AddFacts(state.BaseFacts()...)
	parse.Register(r)
	combat.Register(r)
	movement.Register(r)
	economy.Register(r)
	play.Register(r)
	adjust.Register(r)
	ruletext.Register(r)
}

// registerProfile adds Low Luck and, if the profile has them, the technologies.
// They are base rules, which help lists after those of league games.
func registerProfile(r *core.Registry) {
	r.AddOptions(ruletext.LowLuckSwitch(r.Scenario))
	r.AddRules(ruletext.LowLuckRule(r.Scenario))
	if r.Scenario.Profile.Technology {
		if terms, _ := r.Scenario.Opening.Rockets(r.Scenario.Powers[0]); terms != nil {
			r.AddVerbs(parse.RocketVerb())
		}
		r.AddRules(ruletext.TechnologyRules(r.Scenario)...)
		adjust.RegisterTechnologySetting(r)
	}
}
