package merchant

import (
	"slices"

	"umpire/adjudicator/internal/area/state"
)

// Where each pair of countries has a relationship (PO-1), nobody joins the war as a whole, so
// the module's terms are met by any war with another power.

func atWar(p *state.Position, pw *state.Power) bool {
	if !p.Scenario.HasPolitics() {
		return p.AtWar(pw)
	}
	return slices.ContainsFunc(p.Scenario.Powers, func(other *state.Power) bool { return p.Enemies(pw, other) })
}

func wasAttacked(p *state.Position, pw *state.Power) bool {
	return p.PowerStates[pw.Index].Attacked || p.Scenario.HasPolitics() && atWar(p, pw)
}
