package pathfind

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
)

// UnderFlak reports whether guns fire at the traveller if it crosses a zone (WC-9).
func (w *Traveller) UnderFlak(z state.Zone) bool {
	profile := &w.pos.Scenario.Profile
	return profile.FlakAtOverflights && (w.combat || !profile.NoFlakAfterDice) && w.unitType.Domain == battle.Air && len(w.pos.Guns(w.power, z)) > 0 && !w.pos.WithTechnologies(w.power, w.unitType).AboveFlak
}

// GunsCrossed lists the guns' territories between the ends of a path.
func (w *Traveller) GunsCrossed(path []state.Zone) []state.Zone {
	if len(path) < 3 {
		return nil
	}
	return lo.Filter(path[1:len(path)-1], func(z state.Zone, _ int) bool { return w.UnderFlak(z) })
}

// AvoidingFlak is the same traveller, but one that crosses no guns.
func (w *Traveller) AvoidingFlak() *Traveller {
	shy := *w
	shy.avoidsFlak = true
	return &shy
}

// Detour returns a way round the guns of a path, if there is one within a limit,
// and else the path.
func (w *Traveller) Detour(path []state.Zone, limit int) []state.Zone {
	if len(w.GunsCrossed(path)) > 0 {
		if round := w.AvoidingFlak().Search(path[0], limit).To(lo.LastOrEmpty(path), true); len(round) > 0 {
			return round
		}
	}
	return path
}
