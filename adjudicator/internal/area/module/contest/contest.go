// Package contest is the module of battles that are left undecided (ZN-3). It words the rule
// and lists the contested territories; the base rules play it from the profile.
package contest

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

const rule = "ZN-3"

// Load switches the module on if the profile limits the rounds of a battle, or has contested land.
func Load(s *module.Setup) {
	profile, r := s.Scenario.Profile, s.Registry
	limits := lo.Compact([]string{
		lo.Ternary(profile.LandRounds > 0, prose.Count(profile.LandRounds, "round")+" on land", ""), lo.Ternary(profile.SeaRounds > 0, prose.Count(profile.SeaRounds, "round")+" at sea", ""),
	})
	if len(limits) == 0 && !profile.ContestedLand {
		return
	}
	limit, ending := "Some territories begin with enemies in them", "."
	if len(limits) > 0 {
		limit = "A battle lasts at most " + prose.And(limits)
		ending = ", with no retreat after the last. Then both sides stay, apart from the attacker's aircraft. " +
			"The odds in a question, and those that a retreat goes by, are of a battle without the limit."
	}
	r.AddRules(core.Rule(rule, "Undecided battles", limit+ending,
		lo.Ternary(!profile.HasContests(), "", "A contested territory stays its owner's, who collects and builds there. In each power's turn, its units there attack, "+
			"unless they leave in the combat move for friendly land. To enter it is an attack, and no aircraft lands there. If the owner's side leaves, the enemy takes it in its own turn.")))
	r.Hooks.Briefings = append(r.Hooks.Briefings, func(*state.Power) string { return limit + " (" + rule + ")." })
	s.Present.Sections = append(s.Present.Sections, list)
}

func list(p *state.Position, _ *state.Power) []view.Section {
	zones := p.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return slices.ContainsFunc(p.OwnersIn(z), func(pw *state.Power) bool { return p.Scenario.Seated(pw) && p.Contested(pw, z) })
	})
	if len(zones) == 0 {
		return nil
	}
	return compose.SectionIfAny("", compose.Text("Contested: %s. Units that stay there attack in their own turn (%s).", prose.And(p.Scenario.Board.Names(zones)), rule))
}
