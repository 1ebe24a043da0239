package area

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rulecase"
)

// bareModules leave out all that has a default.
var bareModules = map[string]string{
	"merchant":  "merchant-marine: {fleets: [{power: west, routes: [{path: [Westmark, Isle], ships: 2}]}, {power: east, routes: [{path: [Eastmark, Cape], ships: 1}]}]}\n",
	"income":    "income: {convoys: [{territories: [Ford, Isle]}]}\n",
	"food":      "food: [{power: west, zone: Mid Sea}]\n",
	"diplomacy": "diplomacy: {}\n",
}

// marchesWithModules has each module alone, and all together, under each profile: "food-revised", "all-1942".
func marchesWithModules(t *testing.T) rulecase.Scenarios {
	t.Helper()
	revised, err := yaml.Marshal(map[string]battle.Profile{"profile": battle.Revised()})
	if err != nil {
		t.Fatal(err)
	}
	modules := maps.Clone(bareModules)
	modules["all"] = strings.Join(slices.Collect(maps.Values(bareModules)), "")
	modules["manpower"] = "income: {powers: [{power: east, manpower: 1, manpower-from: {Eastmark: 2}}]}\n"
	all := rulecase.Scenarios{}
	for name, module := range modules {
		for edition, profile := range map[string]string{"1942": "", "revised": string(revised)} {
			if all[name+"-"+edition], err = loadMarches(marchesText + module + profile); err != nil {
				t.Fatal(err)
			}
		}
	}
	return all
}

func TestModuleCasesOnAnotherMap(t *testing.T) {
	rulecase.Run(t, "testdata/anymap", marchesWithModules(t))
}

func TestStandInsPlayEachModuleOnAnotherMap(t *testing.T) {
	for name, s := range marchesWithModules(t) {
		t.Run(name, func(t *testing.T) {
			b := openTestGame(t, s, 1)
			for b.pos.End == nil {
				b.playPhase()
			}
			b.mustReplay()
		})
	}
}

func TestModulesNameNothingOfTheWorldOnAnotherMap(t *testing.T) {
	worldly := regexp.MustCompile(`\b(UK|USA|USSR|Soviet|German|Japan|Murmansk|Canada|Poland|Panama|light bomber)`)
	s := marchesWithModules(t)["all-revised"].(*ruleset)
	base, all := marches()["marches-revised"].(*ruleset).registry, s.registry
	var texts []string
	for _, rule := range all.RuleTexts[len(base.RuleTexts):] {
		texts = append(texts, rule.Title, rule.Text)
	}
	for _, option := range all.Options[len(base.Options):] {
		texts = append(texts, option.Help)
	}
	for _, topic := range all.Topics[len(base.Topics):] {
		texts = append(texts, topic.Help)
	}
	for _, v := range all.Verbs[len(base.Verbs):] {
		texts = append(texts, v.Help)
		if _, err := s.Open().Parse("west", v.Examples[0]); err != nil {
			t.Errorf("%s: %v", v.Examples[0], err)
		}
	}
	for _, text := range texts {
		if worldly.MatchString(text) {
			t.Error(text)
		}
	}
}
