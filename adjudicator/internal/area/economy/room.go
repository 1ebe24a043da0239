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
// One that is upgraded in the turn goes on as it was.
func FactoryOutput(p *state.Position, pw *state.Power, z state.Zone) int {
	if !p.CanBuildIn(pw, z) {
		return 0
	}
	most := 0
	for _, u := range p.Stacks[z] {
		if !produces(u) || !u.Type.IsFixture() && u.Owner.Leader() != pw.Leader() {
			continue
		}
		if k := lo.Ternary(u.Fresh, u.Type.Site.Replaces, u.Type); k != nil && (k.Factory || k.Builder) && p.IsWorking(z, u) {
			most = max(most, p.Output(pw, k, z))
		}
	}
	return max(0, most-int(p.Territories[z].Damage+p.Territories[z].Built))
}

func produces(u state.Unit) bool { return u.Type.Factory || u.Type.Builder }

// RoomFor is how many of a type the power can place in a territory, or beside it.
func RoomFor(t *core.Turn, k *state.UnitType, z state.Zone) int {
	p, pw, hooks := t.Pos, t.Power, &t.Registry.Hooks
	if p.Scenario.Board.Sites[z].Impassable || k.Domain != battle.Sea && p.Barred(pw, z) {
		return 0
	}
	if whyNotSite(p, pw, k, z) != "" {
		return 0
	}
	most := siteRoom(p, pw, k, z)
	if stacking, ok := hooks.Stacking.Get(); ok && k.Domain != battle.Sea {
		most = min(most, stacking.Room(p, pw.Leader(), k, z))
	}
	if k.IsConstruction() {
		return most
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
	return min(room, most)
}

// placingCapacity is the most units that the power could still place.
func placingCapacity(t *core.Turn) (total int) {
	held := t.Pos.HeldBy(t.Power)
	constructions, others := lo.FilterReject(t.Pos.Reserve(t.Power), func(l state.Lot, _ int) bool { return l.Type.IsConstruction() })
	for _, z := range held {
		total += lo.Max(lo.Map(others, func(l state.Lot, _ int) int { return RoomFor(t, l.Type, z) }))
	}
	total = min(total, lo.SumBy(others, func(l state.Lot) int { return l.Count }))
	for _, l := range constructions {
		total += min(l.Count, lo.SumBy(held, func(z state.Zone) int { return RoomFor(t, l.Type, z) }))
	}
	return total
}

// PlacesFor lists the power's territories that have room for a type of unit.
func PlacesFor(t *core.Turn, k *state.UnitType) []state.Zone {
	return lo.Filter(t.Pos.HeldBy(t.Power), func(z state.Zone, _ int) bool { return RoomFor(t, k, z) > 0 })
}

// Placeable lists what waits in the reserves of the power and its treasuries, and has somewhere to go.
func Placeable(t *core.Turn) (list []state.Lot) {
	if t.Skips(core.PlacementStep) {
		return nil
	}
	for pw := range t.Economies {
		list = state.MergeLots(list, lo.Filter(t.Pos.Reserve(pw), func(l state.Lot, _ int) bool { return len(PlacesFor(t, l.Type)) > 0 })...)
	}
	return list
}
