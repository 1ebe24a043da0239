package area

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
)

// barredZones has, for each power with limits, whether each zone is closed to it.
type barredZones map[*power][]bool

// LoadLimits switches limits on if any power has the key "confined-to" or "barred-from".
func LoadLimits(s *Setup) {
	l, barred := s.Loader, barredZones{}
	var terms []string
	for i, pw := range s.Scenario.powers {
		w := s.File.Powers[i]
		names := slices.Concat(w.ConfinedTo, w.BarredFrom)
		if len(names) == 0 || !l.require(w.ConfinedTo == nil || w.BarredFrom == nil, names[0].Line, "%s may have confined-to or barred-from, not both", pw.seat) {
			continue
		}
		zones, confined := l.Zones(names), w.ConfinedTo != nil
		for z := range s.Scenario.everywhere {
			barred[pw] = append(barred[pw], slices.Contains(zones, z) != confined)
		}
		keep := "keep out of"
		if confined {
			keep = "keep to"
		}
		terms = append(terms, fmt.Sprintf("The units of %s %s %s.", pw.name, keep, prose.And(s.Scenario.names(zones))))
	}
	if len(terms) == 0 {
		return
	}
	s.Registry.AddRule("LG-4", "Limits on movement", strings.Join(terms, " ")+" That holds for attacks, for flying over and for placing new units.")
	s.Registry.Hooks.Briefings = append(s.Registry.Hooks.Briefings, barred.briefing)
	s.Scenario.Access.Limits = append(s.Scenario.Access.Limits, barred.limit)
}

func (b barredZones) limit(pw *power, z zone) obstacle {
	if closed, limited := b[pw]; limited && closed[z] {
		return obstacle{"LG-4", "%s is out of bounds for your units.", z}
	}
	return obstacle{}
}

func (b barredZones) briefing(pw *power) string {
	if _, limited := b[pw]; !limited {
		return ""
	}
	return "Some places are out of bounds for you (LG-4)."
}
