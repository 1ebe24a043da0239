package movement

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

// avoidGuns takes an order's aircraft round the guns, unless the longer way would
// leave them without the land that they are to come home to.
func (j *journey) avoidGuns(plane state.Unit, path []state.Zone) []state.Zone {
	round := j.travellerFor(plane.Type).Detour(path, plane.MovesLeft())
	if len(round) == len(path) || !j.combat() {
		return round
	}
	home := NewFlight(j.turn.Pos, plane, j.To, plane.MovesLeft()-len(round)+1)
	if j.Airfield == state.Nowhere && len(home.Fields) > 0 || j.Airfield != state.Nowhere && len(home.ways.To(j.Airfield, true)) > 0 {
		return round
	}
	return path
}

// crossGuns notes the guns on an order's way, which fire once all the orders of
// its stage are carried out. An attack that goes on from a territory
// crosses it too, so that no move can be split to slip past.
func (j *journey) crossGuns(k *state.UnitType, path []state.Zone) []state.Zone {
	w := j.travellerFor(k)
	crossed := w.GunsCrossed(path)
	if j.combat() && len(path) > 1 && w.UnderFlak(path[0]) {
		crossed = slices.Insert(crossed, 0, path[0])
	}
	for _, z := range crossed {
		j.crossed = lists.AppendUnique(j.crossed, z)
	}
	return crossed
}

func flakWarning(s *state.Scenario, crossed []state.Zone) string {
	return fmt.Sprintf("Warning: the guns in %s fire at aircraft that cross, and hit on a 1 (WC-9).", prose.And(s.Board.Names(crossed)))
}
