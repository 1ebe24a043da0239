package economy

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The limits that a type sets on its site, and constructions (FA-2).

// whyNotSite says why a type cannot be made in a territory, if it cannot. For a ship that is its factory's.
func whyNotSite(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) string {
	site, name := &k.Site, p.Scenario.Board.Name(z)
	hasAll := func(lots []state.Lot) bool {
		return lo.EveryBy(lots, func(l state.Lot) bool {
			return p.Count(z, func(u state.Unit) bool {
				return u.Type == l.Type && u.Owner.Leader() == pw.Leader() && !u.Fresh && p.IsWorking(z, u)
			}) >= l.Count
		})
	}
	switch {
	case site.Closed != nil && site.Closed[z] && k.Domain != battle.Sea:
		return fmt.Sprintf("%s cannot be placed in %s.", prose.Capitalise(k.Plural), name)
	case p.Scenario.Board.Sites[z].Bars(k) && k.Domain != battle.Sea:
		return fmt.Sprintf("The terrain of %s keeps %s out (ZN-1).", name, k.Plural)
	case site.NeedsCoast && len(p.Scenario.Board.Coast(z)) == 0:
		return fmt.Sprintf("%s need a coast, and %s has none.", prose.Capitalise(k.Plural), name)
	case p.Value(z) < site.LeastValue:
		return fmt.Sprintf("%s need a territory worth %d, and %s is worth %d.", prose.Capitalise(k.Plural), site.LeastValue, name, p.Value(z))
	case site.HomeOnly && p.Scenario.Board.Sites[z].Home != pw:
		return fmt.Sprintf("%s go only in land that was yours from the start, and %s was first that of %s.", prose.Capitalise(k.Plural), name, p.Scenario.Board.Sites[z].Home.Name)
	case site.Needs != nil && !slices.ContainsFunc(site.Needs, hasAll):
		return fmt.Sprintf("%s need %s of yours in %s.", prose.Capitalise(k.Plural), prose.Or(lo.Map(site.Needs, func(lots []state.Lot, _ int) string { return state.NameLots(lots) })), name)
	case site.Replaces != nil && len(replaceable(p, pw, k, z)) == 0:
		return fmt.Sprintf("It replaces an undamaged %s of yours, and %s has none from before this turn.", site.Replaces.Name, name)
	}
	return ""
}

// replaceable lists the units in a territory that a new one of a type could use up.
func replaceable(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) []state.Unit {
	return p.Units(z, func(u state.Unit) bool {
		return u.Type == k.Site.Replaces && u.Owner.Leader() == pw.Leader() && !u.Fresh && p.DamageOf(z, u) == 0
	})
}

// siteRoom is how many of a type its own terms let into a territory, where they let in any.
func siteRoom(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) int {
	room, site := state.MaxOfAType, &k.Site
	if site.Replaces != nil {
		room = len(replaceable(p, pw, k, z))
	}
	if k.AntiAircraft && p.Scenario.Profile.OneGunEach {
		room = min(room, 1)
	}
	alike := p.Units(z, func(u state.Unit) bool {
		return u.Type != site.Replaces && u.Type.Factory == k.Factory && (k.Factory || u.Type.Site.Construction == site.Construction)
	})
	switch {
	case !k.IsConstruction():
		return room
	case !p.CanBuildIn(pw, z), k.Factory && k.IsFixture() && p.Value(z) == 0:
		return 0
	case k.Factory:
		return max(0, min(room, max(1, p.Scenario.Profile.FactoriesEach)-len(alike), 1-lo.CountBy(alike, isFresh)))
	}
	most := cmp.Or(site.Most, state.MaxOfAType)
	if lo.Ternary(p.HasFactory(z), site.MoreWithFactory, site.MoreWithoutFactory) {
		most = max(most, p.Value(z))
	}
	return max(0, min(room, most-len(alike), site.PerTurn-lo.CountBy(alike, isFresh)))
}

func isFresh(u state.Unit) bool { return u.Fresh }

// checkSite refuses a lot that its type's own terms keep out of a territory.
func checkSite(t *core.Turn, o *core.ParsedOrder, l state.Lot, z state.Zone) *rules.Refusal {
	k, name := l.Type, t.Pos.Scenario.Board.Name(z)
	if why := whyNotSite(t.Pos, t.Power, k, z); why != "" {
		return o.Breaks("FA-2", "%s%s", why, WhereElse(t, k))
	}
	switch room := siteRoom(t.Pos, t.Power, k, z); {
	case l.Count <= room && (!k.IsConstruction() || !t.Pos.Scenario.Board.Sites[z].Impassable && !t.Pos.Barred(t.Power, z)):
		return nil
	case k.Factory && t.Pos.Scenario.Profile.FactoriesEach == 0:
		return o.Breaks("WC-12", "A new factory needs a territory of some value, without one, that you have held since the turn began.%s", WhereElse(t, k))
	case k.IsConstruction() && !t.Pos.CanBuildIn(t.Power, z):
		return o.Breaks("FA-2", "%s are built in a territory that has been your own since the turn began, and so not in %s.%s", prose.Capitalise(k.Plural), name, WhereElse(t, k))
	default:
		return o.Breaks(lo.Ternary(k.AntiAircraft, "WC-9", "FA-2"), "%s has room for %s this turn.%s", name, state.Lot{Type: k, Count: min(room, RoomFor(t, k, z))}, WhereElse(t, k))
	}
}
