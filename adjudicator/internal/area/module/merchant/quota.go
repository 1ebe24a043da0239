package merchant

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// bringsAid is true of the lanes of MM-15.
func (m *config) bringsAid(r *route) bool { return slices.Contains(m.aid.ports, r.end) }

// shortfall is how many ships a route lacks of its number, or below 0 if it has
// more (MM-2). A power's aid lanes share their numbers. Prizes are not counted,
// since they may leave at any time.
func (m *State) shortfall(r *route) int {
	shares := func(other *route) bool {
		return other == r || other != nil && other.owner == r.owner && m.bringsAid(other) && m.bringsAid(r)
	}
	wanted := lo.SumBy(lo.Filter(m.routes, func(other *route, _ int) bool { return shares(other) }), func(other *route) int { return other.planned })
	return wanted - lo.CountBy(m.Fleet, func(f Freighter) bool { return !f.prize && shares(f.route) })
}

// neediest is the route that is furthest below its number.
func (m *State) neediest(routes []*route) (*route, bool) { return lists.MaxBy(routes, m.shortfall) }

// sparesAway counts a power's ships that are beyond their route's number, on any
// route but the one given. Those on the aid lanes are there by MM-15, and no spares.
func (m *State) sparesAway(from *route) int {
	return lo.SumBy(m.routes, func(r *route) int {
		if r.owner != from.owner || r == from || m.bringsAid(r) {
			return 0
		}
		return max(0, -m.shortfall(r))
	})
}

// checkQuota decides whether a ship whose own route is open, or which is new,
// may take another. It returns the rule that allows it.
func (m *State) checkQuota(t *core.Turn, o *core.ParsedOrder, f Freighter, to *route) (string, *rules.Refusal) {
	short := lo.Filter(m.openRoutes(t.Pos, f.owner), func(r *route, _ int) bool { return m.shortfall(r) > 0 })
	needed := m.shortfall(to) > 0
	switch {
	case f.prize:
		return "MM-2", nil
	case m.bringsAid(to) && m.aidIsDue(t.Pos, f.owner) && (needed || to.planned == 0 || f.route != nil && m.bringsAid(f.route)):
		return "MM-15", nil
	case to.opensWith != nil && needed:
		return "MM-18", nil
	case f.route != nil && m.shortfall(f.route) >= 0:
		return "MM-2", o.Breaks("MM-2", "The route %s needs its %s, so %s stays on it unless the enemy takes one of its ports. %s",
			f.route.name, prose.Count(f.route.planned, "ship"), f, m.spareAdvice(f.owner))
	case needed, len(short) == 0, f.route != nil && m.sparesAway(f.route) < m.spares[f.owner.Index]:
		return "MM-2", nil
	}
	return "MM-2", o.Breaks("MM-2", "The route %s has all its ships, and %s must go to one that is short: %s.", to.name, f,
		prose.Or(lo.Map(short, func(r *route, _ int) string { return fmt.Sprintf("%s (%d short)", r.name, m.shortfall(r)) })))
}

// aidIsDue reports whether a power may send aid now (MM-15).
func (m *config) aidIsDue(p *state.Position, pw *state.Power) bool {
	return slices.Contains(m.aid.from, pw) && wasAttacked(p, m.aid.to)
}

// spareAdvice says which ships could change their route.
func (m *State) spareAdvice(pw *state.Power) string {
	full := lo.Filter(m.routes, func(r *route, _ int) bool {
		return m.shortfall(r) < 0 && slices.ContainsFunc(m.of(pw), func(f Freighter) bool { return f.route == r })
	})
	if len(full) == 0 {
		return "None of your routes has a ship to spare."
	}
	return "You have a ship to spare on " + prose.And(routeNames(full)) + "."
}
