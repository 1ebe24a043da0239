// Package surprise is the module of a first turn that catches the defenders unready (SU-6).
package surprise

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// Load switches the module on if the scenario has the section "surprise".
func Load(s *module.Setup) {
	l, w := s.Loader, s.File.Surprise
	if w == nil {
		return
	}
	l.Under("surprise")
	by, spared := l.Powers(w.By), append(l.Countries(w.Spares), s.Scenario.Neutral)
	l.Require(len(by) > 0, 0, "surprise needs a list of powers under by")
	s.Registry.Hooks.Defences = append(s.Registry.Hooks.Defences, func(t *core.Turn, u state.Unit, k *battle.Type) *battle.Type {
		if t.Pos.Round > 1 || k.Defence <= 1 || !slices.Contains(by, t.Power) || slices.Contains(spared, u.Owner) {
			return k
		}
		return k.With(battle.Gain{Defence: 1 - k.Defence})
	})
	text := fmt.Sprintf("In round 1, units that %s attacks defend at 1 at most, apart from those of %s", prose.Or(state.NamePowers(by)), prose.And(state.NamePowers(spared)))
	s.Registry.AddRule("SU-6", "Surprise", text+". Supports and terrain add to that.")
	s.Registry.Hooks.Briefings = append(s.Registry.Hooks.Briefings, func(*state.Power) string { return text + " (SU-6)." })
}
