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
)

// Why units cannot be placed (WC-12), and where they can.

// idleFactory says why the power's factory in a territory places nothing yet, if that is so.
func (pl Placement) idleFactory(t *core.Turn, z state.Zone) string {
	switch {
	case t.Pos.Owner(z) != t.Power:
		return ""
	case !t.Pos.CanBuildIn(t.Power, z) && t.Pos.HasFactory(z):
		return fmt.Sprintf("You have not held the factory in %s since the turn began. It places units from your next turn on.", t.Pos.Scenario.Board.Name(z))
	case t.Pos.Has(z, func(u state.Unit) bool { return u.Type.Factory && u.Fresh && u.Type.Site.Replaces == nil }), z == pl.At && pl.bringsFactory(t):
		return fmt.Sprintf("The factory in %s is new, and places units from your next turn on.", t.Pos.Scenario.Board.Name(z))
	}
	return ""
}

// bringsFactory reports whether the order has a factory still to place, after its units.
func (pl Placement) bringsFactory(t *core.Turn) bool {
	return slices.ContainsFunc(t.Pos.Reserve(t.Power), func(waiting state.Lot) bool {
		return waiting.Type.Factory && RoomFor(t, waiting.Type, pl.At) > 0 &&
			slices.ContainsFunc(pl.Lots, func(l state.Lot) bool { return l.Type == nil || l.Type == waiting.Type })
	})
}

// noFactory says that the power has none "in" or "beside" a zone, unless one of the sites has.
func noFactory(t *core.Turn, where string, z state.Zone, sites ...state.Zone) string {
	if slices.ContainsFunc(sites, func(site state.Zone) bool { return t.Pos.Owner(site) == t.Power && t.Pos.Has(site, produces) }) {
		return ""
	}
	return fmt.Sprintf("You have no factory %s %s.", where, t.Pos.Scenario.Board.Name(z))
}

// whyNoRoom puts the cause before the figures, when the factories on a coast are short of room.
func (pl Placement) whyNoRoom(t *core.Turn, figures string) string {
	factories := pl.factories(t)
	idle := prose.Join(" ", lo.Map(factories, func(z state.Zone, _ int) string { return pl.idleFactory(t, z) })...)
	switch {
	case pl.Factory != state.Nowhere && len(factories) == 0:
		return fmt.Sprintf("%s is not beside %s.", t.Pos.Scenario.Board.Name(pl.Factory), t.Pos.Scenario.Board.Name(pl.At))
	case pl.Factory != state.Nowhere:
		return cmp.Or(idle, noFactory(t, "in", pl.Factory, pl.Factory), figures)
	case idle != "" && slices.ContainsFunc(factories, func(z state.Zone) bool { return FactoryOutput(t.Pos, t.Power, z) > 0 }):
		return idle + " " + figures
	}
	return cmp.Or(idle, noFactory(t, "beside", pl.At, factories...), figures)
}

// WhereElse says where there is room for a type of unit. It begins with a space, to follow a refusal.
func WhereElse(t *core.Turn, k *state.UnitType) string {
	places := lo.Map(PlacesFor(t, k), func(z state.Zone, _ int) string {
		return fmt.Sprintf("%s (%d)", t.Pos.Scenario.Board.Name(z), RoomFor(t, k, z))
	})
	if len(places) == 0 {
		return " What you cannot place waits for a later turn."
	}
	where := "in "
	if k.Domain == battle.Sea {
		where = "beside "
	}
	return " There is room " + where + prose.SomeOf(places) + "."
}
