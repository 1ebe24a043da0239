package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

// sendHunters sends submarines, bombers and, if there is fuel, warships after convoys.
func (pl *player) sendHunters() {
	pl.launch((*state.Unit).IsSubmarine, core.HighestBox, pl.valueHunt(3, 2))
	pl.launch(isBomber, core.HighestBox, pl.valueHunt(1, 1))
	pl.launch(func(u *state.Unit) bool { return u.Class == state.Warship && pl.pos.Fuel[pl.side.ID] > 2*u.Fuel }, core.HighestBox, pl.valueHunt(2, 2))
}

// valueHunt favours areas where convoys are many, their escorts few, and a high
// box is within reach.
func (pl *player) valueHunt(maxUnits, minBox int) valuation {
	return func(ready []*state.Unit, area *state.Place, box func(*state.Unit) int) sortie {
		p := pl.pos
		if p.Convoys[area.ID] == 0 {
			return sortie{}
		}
		able := lists.SortedByDesc(state.Select(ready, func(u *state.Unit) bool { return box(u) >= minBox }), box)
		able = able[:min(len(able), maxUnits)]
		visibility := 1
		if p.Weather[area.ID].Bad() {
			visibility = 0
		}
		strength := lo.SumBy(able, func(u *state.Unit) int { return u.Attack * (box(u) + visibility) })
		surfaced := slices.ContainsFunc(able, (*state.Unit).IsSurfaceShip)
		danger := lo.SumBy(p.UnitsAt(pl.side.Enemy, area), func(u *state.Unit) int {
			if surfaced {
				return 3 * u.Attack
			}
			return u.ASW
		})
		return sortie{able, 20 * strength * (p.Convoys[area.ID] + 4) / (6 + danger) / (2 + len(p.Counters(pl.side, area)))}
	}
}
