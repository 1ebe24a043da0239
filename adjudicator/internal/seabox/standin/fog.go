package standin

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

// guessEnemy replaces what was not seen in this turn with what is likely: each unit that
// the manual has in play is at its first base, and the chains are full.
func (pl *player) guessEnemy() {
	p, s, enemy := pl.pos, pl.pos.Scenario, pl.side.Enemy
	for _, u := range enemy.Units {
		pc, opening := p.Piece(u), s.Opening.Piece(u)
		if pc.Lost || s.TurnOf(p.UnitSeen(u)) == p.Turn && pc.At != nil {
			continue
		}
		if *pc = (state.Piece{Base: opening.Base}); u.FirstTurn <= p.Turn && !s.Opening.Buildable(u) {
			pc.At = pc.Base
		}
	}
	for _, area := range s.Areas {
		if seen := p.PlaceSeen(enemy, area).When; enemy.RunsConvoys() && (seen == state.SetUp || s.TurnOf(seen) < p.Turn) {
			p.Convoys[area.ID] = s.Demand(area)
		}
	}
}

// reconnoitre has idle aircraft that burn no fuel look at the place that has gone unseen longest.
func (pl *player) reconnoitre() {
	for _, u := range pl.side.Units {
		if pc := pl.pos.Piece(u); !u.IsAircraft() || u.Fuel > 0 || pc.Carrier != nil {
			continue
		}
		if places := pl.impulse.ReconReach(u); len(places) > 0 {
			stalest := lists.SortedBy(places, func(at *state.Place) state.Moment { return pl.pos.PlaceSeen(pl.side.Enemy, at).When })[0]
			pl.try(core.Recon{At: stalest, Unit: u})
		}
	}
}
