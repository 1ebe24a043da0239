package area

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
)

// Why units cannot be placed (WC-12), and where they can.

// idleFactory says why the power's factory in a territory places nothing yet, if that is so.
func (pl placement) idleFactory(t *turn, z zone) string {
	switch {
	case t.owner(z) != t.power:
		return ""
	case t.grounds[z].taken && t.hasFactory(z):
		return fmt.Sprintf("You have not held the factory in %s since the turn began. It places units from your next turn on.", t.name(z))
	case t.has(z, func(u unit) bool { return u.kind.Factory && u.fresh }), z == pl.at && pl.bringsFactory(t):
		return fmt.Sprintf("The factory in %s is new, and places units from your next turn on.", t.name(z))
	}
	return ""
}

// bringsFactory reports whether the order has a factory still to place, after its units.
func (pl placement) bringsFactory(t *turn) bool {
	return slices.ContainsFunc(t.reserve(t.power), func(waiting lot) bool {
		return waiting.kind.Factory && t.roomFor(waiting.kind, pl.at) > 0 &&
			slices.ContainsFunc(pl.lots, func(l lot) bool { return l.kind == nil || l.kind == waiting.kind })
	})
}

// noFactory says that the power has none "in" or "beside" a zone, unless one of the sites has.
func (t *turn) noFactory(where string, z zone, sites ...zone) string {
	if slices.ContainsFunc(sites, func(site zone) bool { return t.owner(site) == t.power && t.hasFactory(site) }) {
		return ""
	}
	return fmt.Sprintf("You have no factory %s %s.", where, t.name(z))
}

// noYard puts the cause before the figures, when the factories on a coast are short of room.
func (pl placement) noYard(t *turn, figures string) string {
	yards := pl.yards(t)
	idle := prose.Join(" ", lo.Map(yards, func(z zone, _ int) string { return pl.idleFactory(t, z) })...)
	switch {
	case pl.yard != nowhere && len(yards) == 0:
		return fmt.Sprintf("%s is not beside %s.", t.name(pl.yard), t.name(pl.at))
	case pl.yard != nowhere:
		return cmp.Or(idle, t.noFactory("in", pl.yard, pl.yard), figures)
	case idle != "" && slices.ContainsFunc(yards, func(z zone) bool { return t.output(t.power, z) > 0 }):
		return idle + " " + figures
	}
	return cmp.Or(idle, t.noFactory("beside", pl.at, yards...), figures)
}

func (t *turn) elsewhere(k *kind) string {
	places := lo.Map(t.placesFor(k), func(z zone, _ int) string { return fmt.Sprintf("%s (%d)", t.name(z), t.roomFor(k, z)) })
	if len(places) == 0 {
		return " What you cannot place waits for a later turn."
	}
	where := "in "
	if k.Domain == battle.Sea {
		where = "beside "
	}
	return " There is room " + where + some(places) + "."
}
