package pathfind

import "umpire/adjudicator/internal/area/state"

// terrain says what the ground of a zone makes of a step to it (ZN-1).
func (w *Traveller) terrain(from, to state.Zone, stops bool) state.Obstacle {
	site := &w.pos.Scenario.Board.Sites[to]
	wasEnemy := func(z state.Zone) bool { return w.pos.Foreign(w.power, z) || w.pos.Territories[z].Taken }
	switch {
	case site.Terrain == nil:
	case site.Bars(w.unitType):
		return w.unless("ZN-1", to, "The terrain of %s keeps them out.")
	case w.combat && site.StopsBlitzOf(w.unitType) && (!stops && wasEnemy(to) || from != to && wasEnemy(from)):
		return w.unless("ZN-1", to, "The terrain of %s lets them blitz neither through it nor into it.")
	}
	return state.Obstacle{}
}
