package area

import (
	"fmt"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const lowLuckOption = "low-luck"

func (s *scenario) lowLuckSwitch() rules.Option {
	return rules.Switch(lowLuckOption, lists.Either(s.profile.LowLuck, "on", "off"),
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
		return prose.And(said(when(p.LowLuck, "battles"), when(p.FlakHasLowLuck(), "flak"), when(p.LowLuckRaids, "raids")))
	}
	off := s.profile.WithLowLuck(false)
	return ruleOf("LG-2", "Low Luck",
		"With the option low-luck on, this rule covers "+covers(s.profile.WithLowLuck(true))+".",
		when(off.LowLuckFlak || off.LowLuckRaids, "With it off, it still covers "+covers(off)+"."),
		"The values of all that fire together are added up. Each full 6 is a hit, and one die is rolled for the rest: 14 is two hits, and a third on "+
			"a 1 or 2. Units that cannot hit the same targets are added up apart. Each shot of flak counts 1.",
		when(s.profile.AimedFlak, "Our design: its die also says which aircraft fall. They are lined up as their owner would lose them, and a 2 "+
			"hits the second, the eighth and so on."),
		"In a raid a die of 1 to 3 counts as 3, and any other as 4.")
}

// shareOut says what Low Luck makes of a sum: "2 sure hits and a die at 1".
func shareOut(sum int) string {
	sure, rest := sum/battle.Faces, sum%battle.Faces
	return prose.And(said(when(sure > 0, prose.Count(sure, "sure hit")), when(rest > 0, fmt.Sprintf("a die at %d", rest))))
}

// said leaves out the parts that are empty.
func said(parts ...string) []string { return lists.Only(parts, func(s string) bool { return s != "" }) }
