package area

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// loadLimits reads where each power may not go (LG-4).
func (l *loader) loadLimits(f *schema.Scenario) rulebook {
	var terms []string
	for i, pw := range l.powers {
		w := f.Powers[i]
		names := slices.Concat(w.ConfinedTo, w.BarredFrom)
		if len(names) == 0 || !l.require(w.ConfinedTo == nil || w.BarredFrom == nil, names[0].Line, "%s may have confined-to or barred-from, not both", pw.seat) {
			continue
		}
		zones, confined := lists.Each(names, l.zone), w.ConfinedTo != nil
		pw.barred = lists.Each(slices.Collect(l.everywhere), func(z zone) bool { return slices.Contains(zones, z) != confined })
		terms = append(terms, "The units of "+pw.name+lists.Either(confined, " keep to ", " keep out of ")+prose.And(l.names(zones))+".")
	}
	if terms == nil {
		return rulebook{}
	}
	return rulebook{rules: []rules.Rule{ruleText("LG-4", "Limits on movement", strings.Join(terms, " ")+
		" That holds for attacks, for flying over and for placing new units.")}}
}

func (pw *power) barredFrom(z zone) bool { return pw.barred != nil && pw.barred[z] }

// outOfBounds is the obstacle of a zone that the traveller's power may never enter.
func (w *traveller) outOfBounds(z zone) obstacle {
	if !w.power.barredFrom(z) {
		return obstacle{}
	}
	return w.unless("LG-4", z, "%s is out of bounds for your units.")
}
