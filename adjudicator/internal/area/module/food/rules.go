package food

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ruleTexts tells, on another map than the world's, of the scenario's own convoys.
func (m *moduleState) ruleTexts(s *state.Scenario) []rules.Rule {
	rules := worldRules()
	texts := map[string]string{"IN-7": rules[0].Text, "IN-9": "", "IN-10": "", "IN-11": "", "IN-12": ""}
	for _, c := range m.convoys {
		victim := "a territory " + c.choice()
		if c.victim != state.Nowhere {
			victim = s.Board.Name(c.victim)
		} else {
			texts["IN-10"] = "Where no territory is named, the power picks one with STARVE or STANDING starve, but cannot take it below 1. " +
				"If there is none, nothing starves and nothing is counted."
		}
		texts[c.rule] = strings.TrimSpace(fmt.Sprintf("%s %s needs %s in %s, or %s starves, %s at most.",
			texts[c.rule], c.power.Subject(), prose.Count(c.ships, "transport"), s.Board.Name(c.water), victim, prose.Count(c.maxStarvations, "time")))
	}
	return module.Retell(s, rules, texts, map[string]string{"IN-9": "Food", "IN-10": "Where hunger falls", "IN-11": "Food", "IN-12": "Food"})
}

// choice says which territories a convoy's power may pick.
func (c *convoy) choice() string {
	var limits []string
	if c.continent != "" {
		limits = append(limits, "in "+c.continent)
	}
	if c.began != nil {
		limits = append(limits, "first owned by "+c.began.Name)
	}
	if len(limits) == 0 {
		return "of its choice"
	}
	return strings.Join(limits, " or ")
}

func worldRules() []rules.Rule {
	return []rules.Rule{
		core.Rule("IN-7", "Starvation", "In each round that a food transport is absent, one territory loses 1 of its value for good. Reading: this happens "+
			"after you collect, once for each transport that is missing, and a conqueror does not get the value back."),
		core.Rule("IN-8", "An end to hunger", "A food convoy causes only so many starvations. After the last it is not needed any more."),
		core.Rule("IN-9", "German food", "Germany needs one transport north of Brazil, in the Guiana Basin, for at most 3 starvations, and two west of "+
			"Western Europe, in Biscay, for at most 10. Reading: the 10 are for both of those together."),
		core.Rule("IN-10", "Where Germany starves", "Germany picks any territory of its own in Europe, or one that began Soviet, but cannot take one below 1. "+
			"Reading: it must hold the Soviet one as well, and picks with STARVE or STANDING starve. If there is none, nothing starves and nothing is counted."),
		core.Rule("IN-11", "Japanese food", "Japan needs one transport off its east coast, in the Japan Trench. Without it Tokyo starves, 5 times at most."),
		core.Rule("IN-12", "British food", "The UK needs one transport between Britain and Greenland, in the Iceland Basin. Without it London starves, 4 times at most."),
	}
}
