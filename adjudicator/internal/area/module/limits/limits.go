// Package limits is the module of zones that are closed to a power's units (LG-4).
package limits

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// limit says of each zone whether it is closed, while a switch is on.
type limit struct {
	while  *state.Switch
	closed []bool
}

// barredZones has the limits of each power that has any.
type barredZones map[*state.Power][]limit

// Load switches limits on if any power has the key "confined-to", "barred-from" or "limits".
func Load(s *module.Setup) {
	l, barred := s.Loader, barredZones{}
	var terms []string
	for i, pw := range s.Scenario.Powers {
		own := s.File.Powers[i]
		for _, w := range append([]schema.Limit{{ConfinedTo: own.ConfinedTo, BarredFrom: own.BarredFrom}}, own.Limits...) {
			names := slices.Concat(w.ConfinedTo, w.BarredFrom)
			if len(names) == 0 || !l.Require(w.ConfinedTo == nil || w.BarredFrom == nil, names[0].Line, "%s may have confined-to or barred-from, not both", pw.Seat) {
				continue
			}
			zones, confined, lim := l.Zones(names), w.ConfinedTo != nil, limit{while: l.While(w.While)}
			for z := range s.Scenario.Board.Zones {
				lim.closed = append(lim.closed, slices.Contains(zones, z) != confined)
			}
			barred[pw] = append(barred[pw], lim)
			keep, while := "keep out of", ""
			if confined {
				keep = "keep to"
			}
			if lim.while != nil {
				while = ", while a trigger has it so"
			}
			terms = append(terms, fmt.Sprintf("The units of %s %s %s%s.", pw.Name, keep, prose.And(s.Scenario.Board.Names(zones)), while))
		}
	}
	if len(terms) == 0 {
		return
	}
	s.Registry.AddRule("LG-4", "Limits on movement", strings.Join(terms, " ")+" That holds for attacks, for flying over and for placing new units.")
	s.Registry.Hooks.Briefings = append(s.Registry.Hooks.Briefings, barred.briefing)
	s.Scenario.Access.Limits = append(s.Scenario.Access.Limits, barred.limit)
}

func (b barredZones) limit(p *state.Position, pw *state.Power, z state.Zone) state.Obstacle {
	if slices.ContainsFunc(b[pw], func(l limit) bool { return l.closed[z] && p.IsOn(l.while) }) {
		return state.Obstacle{Rule: "LG-4", Reason: "%s is out of bounds for your units.", At: z}
	}
	return state.Obstacle{}
}

func (b barredZones) briefing(pw *state.Power) string {
	if len(b[pw]) == 0 {
		return ""
	}
	return "Some places are out of bounds for you (LG-4)."
}
