package core

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// voyage is the journey from one place to another of a unit or of convoy points.
type voyage struct {
	who      string
	unitType *state.UnitType
	from, to *state.Place
	box      int
}

// plan finds the route and the highest box at its end. It refuses a voyage that
// cannot pay for the route and for the box that it names (SB-2, SB-3).
func (v voyage) plan(t *Impulse, o *ParsedOrder) (route state.Route, top int, refusal *rules.Refusal) {
	if v.to.Port && t.Pos.Owner(v.to) != t.Side {
		return state.Route{}, 0, t.refuseForeignPort(v.to)
	}
	wanted := v.box
	if wanted == HighestBox || wanted == state.ConvoyBox {
		wanted = 0
	}
	s, u := t.Pos.Scenario, v.unitType
	routes := s.RoutesFor(u, v.from, t.presence)
	route = routes.To(v.to)
	top, rule, why := route.HighestBox(u), "SB-2", ""
	switch {
	case top >= wanted:
		return v.roundPatrols(t, route), top, nil
	case u.IsAircraft():
		why = fmt.Sprintf("has range %d, and needs %d to get to %s and %d more for box %d", u.Range, route.Cost, v.to.The(), state.BoxFlightCost(wanted), wanted)
	case route.Path == nil:
		route = s.Voyages(v.from, len(s.Areas), nil).To(v.to)
		why = fmt.Sprintf("has range %d, and %s is %s from %s", u.Range, v.to.The(), prose.Count(route.Entered(), "area"), v.from.The())
	default:
		why = fmt.Sprintf("has movement %d, and needs %d to get to %s", u.Movement, route.Cost, v.to.The())
		if wanted > 0 {
			why += fmt.Sprintf(" and %d more for box %[1]d", wanted)
		}
		if s.Voyages(v.from, u.Range, nil).To(v.to).HighestBox(u) >= wanted {
			rule, why = "SB-3", why+", since enemy presence slows it"
		}
	}
	if r := o.Breaks(rule, "%s %s. %s", prose.Capitalise(v.who), why, v.alternative(s, routes, top)); r != nil {
		return state.Route{}, 0, r
	}
	return route, wanted, nil
}

// alternative says what a voyage that falls short could do.
func (v voyage) alternative(s *state.Scenario, routes state.Routes, top int) string {
	if top != state.OutOfReach {
		return fmt.Sprintf("The highest box that it can reach there is %d.", top)
	}
	open := lo.Filter(s.Areas, func(area *state.Place, _ int) bool { return routes.To(area).HighestBox(v.unitType) != state.OutOfReach })
	if len(open) == 0 {
		return "It can reach no sea area from there."
	}
	return "It can get as far as the " + prose.Or(state.PlaceNames(open)) + "."
}

// itinerary begins a note: "From Brest by the Bay of Biscay".
func itinerary(u *state.UnitType, route state.Route, to *state.Place) string {
	text := "From " + route.Path[0].The()
	if between := lo.Without(route.Path[1:], to); len(between) > 0 {
		text += " by the " + prose.And(state.PlaceNames(between))
	}
	if u.IsShip() && route.Cost > route.Entered() {
		text += fmt.Sprintf(" (%d more movement for enemy presence, SB-3)", route.Cost-route.Entered())
	}
	return text
}
