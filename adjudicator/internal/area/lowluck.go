package area

import (
	"fmt"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const lowLuckOption = "low-luck"

func (s *scenario) lowLuckSwitch() rules.Option {
	fallback := "off"
	if s.profile.LowLuck {
		fallback = "on"
	}
	return rules.Switch(lowLuckOption, fallback,
		"Adds up each side's fire, and rolls only for what is left over (LG-2).")
}

// profileIn is the profile of one game, or the scenario's where no options are given.
func (s *scenario) profileIn(options rules.Options) battle.Profile {
	if options[lowLuckOption] == "" {
		return s.profile
	}
	return s.profile.WithLowLuck(options.On(lowLuckOption))
}

func (s *scenario) lowLuckClause() rules.Rule {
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
	off := s.profile.WithLowLuck(false)
	text := []string{"With the option low-luck on, this rule covers " + covers(s.profile.WithLowLuck(true)) + "."}
	if off.LowLuckFlak || off.LowLuckRaids {
		text = append(text, "With it off, it still covers "+covers(off)+".")
	}
	text = append(text, "The values of all that fire together are added up. Each full 6 is a hit, and one die is rolled for the rest: 14 is two hits, and a third on "+
		"a 1 or 2. Units that cannot hit the same targets are added up apart. Each shot of flak counts 1.")
	if s.profile.AimedFlak {
		text = append(text, "Our design: its die also says which aircraft fall. They are lined up as their owner would lose them, and a 2 "+
			"hits the second, the eighth and so on.")
	}
	text = append(text, "In a raid a die of 1 to 3 counts as 3, and any other as 4.")
	return ruleOf("LG-2", "Low Luck",
		text...)
}

// shareOut says what Low Luck makes of a sum: "2 sure hits and a die at 1".
func shareOut(sum int) string {
	var parts []string
	if sure := sum / battle.Faces; sure > 0 {
		parts = append(parts, prose.Count(sure, "sure hit"))
	}
	if rest := sum % battle.Faces; rest > 0 {
		parts = append(parts, fmt.Sprintf("a die at %d", rest))
	}
	return prose.And(parts)
}
