package area

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

func shipped(name string) string {
	text, err := os.ReadFile("../../scenarios/" + name + ".yaml")
	if err != nil {
		panic(err)
	}
	return string(text)
}

func loadText(text string) (rules.Scenario, error) {
	return Load([]yamlfile.File{{Name: "test.yaml", Text: text}, {Name: "world.yaml", Text: shipped("maps/world")}})
}

// worlds has the shipped scenarios, and "world-all": 1942 with the merchant marine on top.
var worlds = sync.OnceValue(func() rulecase.Scenarios {
	overlay, err := os.ReadFile("testdata/merchant-1942.yaml")
	if err != nil {
		panic(err)
	}
	const freighter = "  - {name: freighter, short: frt, domain: sea, cost: 4, move: 3, freighter: true}\n"
	all := rulecase.Scenarios{}
	for name, text := range map[string]string{
		"world-1939": shipped("world-1939"),
		"world-1942": shipped("world-1942"),
		"world-all":  strings.Replace(shipped("world-1942"), "\npowers:\n", freighter+"\npowers:\n", 1) + string(overlay),
	} {
		if all[name], err = loadText(text); err != nil {
			panic(err)
		}
	}
	return all
})

func TestRuleCases(t *testing.T) { rulecase.Run(t, "testdata/cases", withProfiles(t)) }

func TestEveryRuleHasCases(t *testing.T) {
	rulecase.Covers(t, "testdata/cases", worlds()["world-all"].Info().Rules)
}

// The manual covers both scenarios, so it is checked against their two sheets as one.
func TestManual(t *testing.T) {
	info := *worlds()["world-all"].Info()
	early, late := worlds()["world-1939"].Info(), worlds()["world-1942"].Info()
	info.Tables, info.Options = nil, early.Options
	// The core's texts follow the scenario, and those of 1939 have the most in them.
	info.Rules = slices.Clone(info.Rules)
	copy(info.Rules, lo.Filter(early.Rules, func(r rules.Rule, _ int) bool { return strings.HasPrefix(r.ID, "WC-") }))
	for _, s := range []*rules.ScenarioInfo{early, late} {
		for _, table := range s.Tables {
			if table.Title != "Canals" {
				table.Title += " of " + s.Name
			} else if s == late {
				continue
			}
			info.Tables = append(info.Tables, table)
		}
	}
	everyone := rules.SeatInfo{Title: "Any that it concerns"}
	for _, seat := range info.Seats {
		everyone.Standing = lo.UniqBy(append(everyone.Standing, seat.Standing...), func(topic rules.StandingTopic) string { return topic.Topic })
	}
	info.Seats = []rules.SeatInfo{everyone}
	rulecase.Manual(t, "../../../docs/games/world.md", &info)
}
