package present

import (
	"slices"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Consequences finds the rest of the fighting in one place: a battle after its
// landing, its rounds, the capture, and the bombs after the flak.
func Consequences(outcomes []rules.Ruling, of int) (later []int) {
	fields := battlefields(outcomes)
	for i := of + 1; i < len(outcomes) && fields[of] != "" && fields[i] == fields[of] && outcomes[i].Segment == outcomes[of].Segment; i++ {
		later = append(later, i)
	}
	return later
}

// battlefields names the zone of each ruling that is part of a fight. A round may
// have no fact that tells it, so it takes that of the ruling before.
func battlefields(outcomes []rules.Ruling) []string {
	fields := make([]string, len(outcomes))
	for i, r := range outcomes {
		switch zone := zoneFoughtFor(r); {
		case r.Order != (rules.Number{}) && !slices.Contains(r.Tags, "battle"): // a move or a rocket is whole in itself
		case zone != "":
			fields[i] = zone
		case i > 0 && r.Segment == outcomes[i-1].Segment && r.Rule != "WC-7": // a landing that is called off is at another beach
			fields[i] = fields[i-1]
		}
	}
	return fields
}

func zoneFoughtFor(r rules.Ruling) string {
	for _, fact := range r.Facts {
		switch f := fact.(type) {
		case state.Landed:
			return f.Beach
		case state.Engaged:
			return f.Zone
		case state.Captured:
			return f.Zone
		}
	}
	return ""
}
