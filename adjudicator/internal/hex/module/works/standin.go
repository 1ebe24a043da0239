package works

import (
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
)

// planFort fortifies the prize that the enemy will reach next, if there is time to.
func (m *Module) planFort(pl *standin.Plan) {
	if pl.OnOffensive() {
		return
	}
	const nearest, farthest = 3, 12 // hexes from the enemy
	away, victory := pl.Pos.EnemyDistance(pl.Side), &pl.Pos.Scenario.Victory
	for _, at := range lists.SortedBy(victory.PrizeHexes(), func(at terrain.Place) int { return away.Cost(at) - victory.Worth(at) }) {
		if away.Cost(at) >= nearest && away.Cost(at) <= farthest && pl.Try(build{kind: fort, at: at}, m.construct) {
			return
		}
	}
}

// PlanAirfield has a stand-in begin the largest airfield that it may in a hex.
// At the Active Air Limit it first gives up the one farthest from the enemy.
func (m *Module) PlanAirfield(pl *standin.Plan, at terrain.Place) {
	if have, limit := m.airfields(pl.Pos, pl.Side); have.all >= limit.all && limit.all > 0 {
		away := pl.Pos.EnemyDistance(pl.Side)
		rear, _ := lists.MaxBy(sitesOf(pl.Pos, pl.Side, airfield, largeAirfield), func(s site) int { return away.Cost(s.at) })
		pl.Try(build{rear.kind, rear.at, true}, m.construct)
	}
	if !pl.Try(build{kind: largeAirfield, at: at}, m.construct) {
		pl.Try(build{kind: airfield, at: at}, m.construct)
	}
}
