package economy

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
)

// Where there is room for new units (WC-12).

// FactoryOutput is how many more units a territory's factory can place this turn (WC-12).
func FactoryOutput(p *state.Position, pw *state.Power, z state.Zone) int {
	g := p.Territories[z]
	if g.Owner != pw || g.Taken || !p.Has(z, func(u state.Unit) bool { return u.Type.Factory && !u.Halted }) {
		return 0
	}
	most := int(g.Value)
	if builds := p.Scenario.Board.Sites[z].Builds; builds != nil {
		most = *builds
	}
	return max(0, most-int(g.Damage+g.Built))
}

// RoomFor is how many of a type the power can place in a territory, or beside it.
func RoomFor(t *core.Turn, k *state.UnitType, z state.Zone) int {
	p, pw, hooks := t.Pos, t.Power, &t.Registry.Hooks
	if p.Scenario.Board.Sites[z].Impassable || k.Domain != battle.Sea && p.Barred(pw, z) {
		return 0
	}
	if k.Factory {
		if p.Owner(z) == pw && !p.Territories[z].Taken && !p.HasFactory(z) && p.Value(z) > 0 {
			return 1
		}
		return 0
	}
	room := FactoryOutput(p, pw, z)
	if k.Domain == battle.Sea {
		if room > 0 && len(LaunchZones(p, pw, k, z)) == 0 {
			return 0
		}
		return room
	}
	if grant := hooks.GrantOf(pw, k); grant != nil && !grant.Obstacle(p, pw, z).Found() {
		room = state.CountOf(p.Reserve(pw), k)
	} else if recruitment, ok := hooks.Recruitment.Get(); ok {
		more, allowed := recruitment.Room(p, pw, k, z)
		if !allowed {
			return 0
		}
		room += more
	}
	if room > 0 && pathfind.NewTraveller(p, pw, k, false, nil).Obstacle(z, z, true).Found() {
		return 0
	}
	return room
}

// placingCapacity is the most units that the power could still place.
func placingCapacity(t *core.Turn) (total int) {
	for _, z := range t.Pos.HeldBy(t.Power) {
		most := 0
		for _, l := range t.Pos.Reserve(t.Power) {
			most = max(most, RoomFor(t, l.Type, z))
		}
		total += most
	}
	return total
}

// PlacesFor lists the power's territories that have room for a type of unit.
func PlacesFor(t *core.Turn, k *state.UnitType) []state.Zone {
	return lo.Filter(t.Pos.HeldBy(t.Power), func(z state.Zone, _ int) bool { return RoomFor(t, k, z) > 0 })
}

// Placeable lists what waits in the reserve and has somewhere to go.
func Placeable(t *core.Turn) []state.Lot {
	return lo.Filter(t.Pos.Reserve(t.Power), func(l state.Lot, _ int) bool { return len(PlacesFor(t, l.Type)) > 0 })
}
