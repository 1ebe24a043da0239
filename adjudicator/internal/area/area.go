package area

import (
	"umpire/adjudicator/internal/area/adjust"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/movement"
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
func CheckKeys(file yamlfile.File) error { return file.Decode(&schema.Scenario{}) }

// Load reads a scenario and the map that it names.
func Load(files []yamlfile.File) (rules.Scenario, error) { return loadWith(modules(), files) }

func loadWith(modules []module.Module, files []yamlfile.File) (rules.Scenario, error) {
	file, chart, err := load.ReadFiles(files)
	if err != nil {
		return nil, err
	}
	for _, m := range modules {
		if m.Prepare != nil {
			m.Prepare(file)
		}
	}
	l := load.Build(files[0], file, chart)
	if l.Failed() {
		return nil, l.Err()
	}
	s := &ruleset{registry: core.NewRegistry(l.Scenario)}
	registerBase(s.registry)
	for _, m := range modules {
		l.Under("powers") // where the settings are of a module that has no section
		m.Load(&module.Setup{
			Name: m.Name, File: file, Loader: l, Scenario: l.Scenario,
			Registry: s.registry, Present: &s.presentHooks, StandIn: &s.standInHooks, Forum: &s.forumHooks,
		})
	}
	if l.Failed() {
		return nil, l.Err()
	}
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
func registerProfile(s *module.Setup) {
	r := s.Registry
	r.AddOptions(ruletext.LowLuckSwitch(r.Scenario))
	r.AddRules(ruletext.LowLuckRule(r.Scenario))
	if r.Scenario.Profile.Technology {
		r.AddVerbs(parse.RocketVerb())
		r.AddRules(ruletext.TechnologyRules(r.Scenario)...)
		adjust.RegisterTechnologySetting(r)
	}
}
