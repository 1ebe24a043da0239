// Package limits is the module of zones that are closed to a power's units (LG-4).
package limits

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// barredZones has, for each power with limits, whether each zone is closed to it.
type barredZones map[*state.Power][]bool

// Load switches limits on if any power has the key "confined-to" or "barred-from".
func Load(s *module.Setup) {
	l, barred := s.Loader, barredZones{}
	var terms []string
	for i, pw := range s.Scenario.Powers {
		w := s.File.Powers[i]
		names := slices.Concat(w.ConfinedTo, w.BarredFrom)
		if len(names) == 0 || !l.Require(w.ConfinedTo == nil || w.BarredFrom == nil, names[0].Line, "%s may have confined-to or barred-from, not both", pw.Seat) {
			continue
		}
		zones, confined := l.Zones(names), w.ConfinedTo != nil
		for z := range s.Scenario.Board.Zones {
			barred[pw] = append(barred[pw], slices.Contains(zones, z) != confined)
		}
		keep := "keep out of"
		if confined {
			keep = "keep to"
		}
		terms = append(terms, fmt.Sprintf("The units of %s %s %s.", pw.Name, keep, prose.And(s.Scenario.Board.Names(zones))))
	}
	if len(terms) == 0 {
		return
	}
	s.Registry.AddRule("LG-4", "Limits on movement", strings.Join(terms, " ")+" That holds for attacks, for flying over and for placing new units.")
	s.Registry.Hooks.Briefings = append(s.Registry.Hooks.Briefings, barred.briefing)
	s.Scenario.Access.Limits = append(s.Scenario.Access.Limits, barred.limit)
}

func (b barredZones) limit(pw *state.Power, z state.Zone) state.Obstacle {
	if closed, limited := b[pw]; limited && closed[z] {
		return state.Obstacle{Rule: "LG-4", Reason: "%s is out of bounds for your units.", At: z}
	}
	return state.Obstacle{}
}

func (b barredZones) briefing(pw *state.Power) string {
	if _, limited := b[pw]; !limited {
		return ""
	}
	return "Some places are out of bounds for you (LG-4)."
}
