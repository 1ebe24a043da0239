package area

import (
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File) error { return file.Decode(&schema.Scenario{}) }

// Load reads a scenario and the map that it names.
func Load(files []yamlfile.File) (rules.Scenario, error) { return loadWith(modules(), files) }

func loadWith(modules []Module, files []yamlfile.File) (rules.Scenario, error) {
	file, chart, err := readFiles(files)
	if err != nil {
		return nil, err
	}
	for _, m := range modules {
		if m.Prepare != nil {
			m.Prepare(file)
		}
	}
	l := build(files[0], file, chart)
	if l.Failed() {
		return nil, l.Err()
	}
	s := &ruleset{registry: newRegistry(l.scenario)}
	registerBase(s.registry)
	for _, m := range modules {
		l.Under("powers") // where the settings are of a module that has no section
		m.Load(&Setup{
			Name: m.Name, File: file, Loader: l, Scenario: l.scenario,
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
func registerBase(r *registry) {
	r.AddFacts(coreFacts()...)
	registerVerbs(r)
	registerCombat(r)
	registerMovement(r)
	registerEconomy(r)
	registerPlay(r)
	registerSettings(r)
	registerTexts(r)
}

// registerProfile adds Low Luck and, if the profile has them, the technologies.
func registerProfile(s *Setup) {
	r := s.Registry
	r.AddOptions(r.lowLuckSwitch())
	r.AddRules(r.lowLuckClause())
	if r.profile.Technology {
		r.AddVerbs(rocketVerb())
		r.AddRules(r.technologyClauses()...)
		registerTechnologySetting(r)
	}
}
