package ruletext

import (
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// LowLuckSwitch is the option low-luck, whose default is the profile's.
func LowLuckSwitch(s *state.Scenario) rules.Option {
	fallback := "off"
	if s.Profile.LowLuck {
		fallback = "on"
	}
	return rules.Switch(state.LowLuckOption, fallback,
		"Adds up each side's fire, and rolls only for what is left over (LG-2).")
}

// LowLuckRule is the text of LG-2.
func LowLuckRule(s *state.Scenario) rules.Rule {
	covers := func(p battle.Profile) string {
		var rolls []string
		if p.LowLuck {
			rolls = append(rolls, "battles")
		}
		if p.FlakHasLowLuck() {
			rolls = append(rolls, "flak")
		}
		if p.LowLuckRaids {
			rolls = append(rolls, "raids")
		}
		return prose.And(rolls)
	}
	off := s.Profile.WithLowLuck(false)
	text := []string{"With the option low-luck on, this rule covers " + covers(s.Profile.WithLowLuck(true)) + "."}
	if off.LowLuckFlak || off.LowLuckRaids {
		text = append(text, "With it off, it still covers "+covers(off)+".")
	}
	text = append(text, "The values of all that fire together are added up. Each full 6 is a hit, and one die is rolled for the rest: 14 is two hits, and a third on "+
		"a 1 or 2. Units that cannot hit the same targets are added up apart. Each shot of flak counts 1.")
	if s.Profile.AimedFlak {
		text = append(text, "Our design: its die also says which aircraft fall. They are lined up as their owner would lose them, and a 2 "+
			"hits the second, the eighth and so on.")
	}
	text = append(text, "In a raid a die of 1 to 3 counts as 3, and any other as 4.")
	return core.Rule("LG-2", "Low Luck", text...)
}
