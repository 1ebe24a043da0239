package fog

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
)

// planFlights looks a move ahead of the side's units, where the enemy was last seen or is likeliest to be.
func (m *Module) planFlights(pl *standin.Plan) {
	const ahead = 3 // hexes
	p := pl.Pos
	if p.Fog == nil {
		return
	}
	away := pl.Map.HexesFrom(p.Occupied(pl.Side))
	sites := lo.Filter(away.Hexes, func(at terrain.Place, _ int) bool { return away.Cost(at) == ahead })
	promise := lo.SliceToMap(sites, func(at terrain.Place) (terrain.Place, int) {
		score := standin.StrengthNear(p, pl.Side, at) + standin.StrengthNear(p, pl.Side.Enemy, at) + pl.RNG.IntN(5)
		for _, e := range pl.Map.Exits(at) {
			if p.Hostile(pl.Side, e.To) {
				score += 10
			}
			if e.Cost[terrain.Armour] == 1 {
				score += 5
			}
		}
		// The enemy is ahead of the side that makes for the goal, and away from it for the other.
		if own := away.Path(at)[0]; pl.ToGoal.Cost(at) < pl.ToGoal.Cost(own) != pl.Side.First() {
			score = 0
		}
		return at, score
	})
	for m.flightsLeft(pl.Turn) > 0 {
		over, found := lists.MaxBy(sites, func(at terrain.Place) int { return promise[at] })
		if !found || !pl.Try(flight{over}, m.reconnoitre) {
			return
		}
		sites = slices.DeleteFunc(sites, func(at terrain.Place) bool { return at.Distance(over) <= 2*m.radius })
	}
}

// planContacts has the units of an advance attack what they meet, if the odds look good.
func planContacts(pl *standin.Plan) {
	if pl.Pos.Fog == nil || !pl.Side.First() && !pl.OnOffensive() {
		return
	}
	moving := lo.Filter(pl.Turn.Fielded(), func(u *state.Unit, _ int) bool {
		return pl.Pos.At(u) != pl.Starts[u.ID] && !u.Engineer && !pl.Attacks(u)
	})
	for _, stack := range lo.PartitionBy(moving, pl.Pos.At) {
		pl.GiveIf(engagement{stack, true}, "the odds are at least 2-1")
	}
}
