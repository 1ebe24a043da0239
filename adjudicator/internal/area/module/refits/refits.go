// Package refits is the module of changes that events make to everybody's units of a type (SU-4).
// The position applies them as it does technologies.
package refits

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/ruletext"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// Load switches the module on if the scenario has the section "refits".
func Load(s *module.Setup) {
	l := s.Loader
	if len(s.File.Refits) == 0 {
		return
	}
	l.Under("refits")
	for _, w := range s.File.Refits {
		r := &state.Refit{Gain: state.Gain{Gain: w.Gain, Units: l.UnitTypes(w.Units)}, While: l.While(w.While)}
		l.Require(len(r.Units) > 0 && w.Gain != battle.Gain{} && r.While != nil && !s.Scenario.Opening.IsOn(r.While), w.While.Line,
			"a refit needs a list of units, something that they gain, and under while a switch that starts off")
		s.Scenario.Refits = append(s.Scenario.Refits, r)
	}
	s.Registry.AddRule("SU-4", "Refits", "An event can change what all units of a type do, whoever owns them. It counts at once, and technologies add to it. Reports list the refits that are in force.")
	s.Present.Sections = append(s.Present.Sections, func(p *state.Position, _ *state.Power) []view.Section {
		return compose.SectionIfAny("", compose.List(lo.FilterMap(p.Scenario.Refits, func(r *state.Refit, _ int) (string, bool) {
			return fmt.Sprintf("%s (SU-4).", prose.Capitalise(ruletext.DescribeGain(r.Gain))), p.IsOn(r.While)
		})...))
	})
}
