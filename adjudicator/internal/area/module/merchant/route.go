package merchant

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/syntax"
)

// route is a fixed lane between two ports (MM-2).
type route struct {
	name        string
	owner       *state.Power
	origin, end state.Zone
	// lane is its sea zones, from the origin's coast to the end's.
	lane []state.Zone
	// planned is its number: how many ships must serve it.
	planned int
	// opensWith is the power whose going to war opens it, if any (MM-18).
	opensWith *state.Power
}

// holderOf is the country that has a port, itself or by a treasury (TT-1).
func holderOf(p *state.Position, port state.Zone) *state.Power { return p.Owner(port).Leader() }

// lostPort returns the end of a route that an enemy holds, or nowhere (MM-13).
func lostPort(p *state.Position, r *route) state.Zone {
	for _, z := range []state.Zone{r.end, r.origin} {
		if p.Enemies(r.owner, p.Owner(z)) {
			return z
		}
	}
	return state.Nowhere
}

func isOpened(p *state.Position, r *route) bool { return r.opensWith == nil || atWar(p, r.opensWith) }

func (m *State) openRoutes(p *state.Position, pw *state.Power) []*route {
	return lo.Filter(m.routes, func(r *route, _ int) bool { return r.owner == pw && isOpened(p, r) && lostPort(p, r) == state.Nowhere })
}

func routeNames(routes []*route) []string {
	return lo.Map(routes, func(r *route, _ int) string { return r.name })
}

// loadRoute proves that a route is a connected path from a port to a port.
func loadRoute(l *load.Loader, m *State, pw *state.Power, w schema.Route) *route {
	before, n := l.Mistakes(), len(w.Path)
	if n >= 2 && w.Name.Line == 0 {
		w.Name = schema.Text{Value: w.Path[0].Value + "-" + w.Path[n-1].Value, Line: w.Path[0].Line}
	}
	if !l.Require(n >= 2 && routeKey(w.Name.Value) != "", max(w.Name.Line, w.Ships.Line), "a route needs a path of two ports, with or without the sea zones between them") {
		return nil
	}
	r := &route{
		name: w.Name.Value, owner: pw, origin: l.Territory(w.Path[0]), end: l.Territory(w.Path[n-1]), lane: l.SeaZones(w.Path[1 : n-1]),
		planned: l.Number(load.OrDefault(w.Planned, max(0, w.Ships.Value)), "planned", 0),
	}
	if w.OpensWith.Value != "" {
		r.opensWith = l.Power(w.OpensWith)
	}
	if l.Mistakes() > before {
		return nil
	}
	if n == 2 {
		r.lane = shortestLane(l.Scenario, r.origin, r.end)
		if !l.Require(len(r.lane) > 0 && r.origin != r.end, w.Path[0].Line, "there is no way by sea from %s to %s", l.Scenario.Board.Name(r.origin), l.Scenario.Board.Name(r.end)) {
			return nil
		}
	}
	path := slices.Concat([]state.Zone{r.origin}, r.lane, []state.Zone{r.end})
	for i := 1; i < n && n > 2; i++ {
		l.Require(l.Scenario.Board.Atlas.Adjacent(path[i-1], path[i]), w.Path[i].Line, "the route %s is broken: %s does not touch %s", r.name, l.Scenario.Board.Name(path[i-1]), l.Scenario.Board.Name(path[i]))
		l.Require(!slices.Contains(path[:i], path[i]), w.Path[i].Line, "the route %s comes to %s twice", r.name, l.Scenario.Board.Name(path[i]))
	}
	l.Require(!slices.ContainsFunc(m.routes, func(other *route) bool { return other.owner == pw && routeKey(other.name) == routeKey(r.name) }),
		w.Name.Line, "%s has two routes called %s", pw.Seat, r.name)
	return r
}

// shortestLane is the fewest sea zones from one port's coast to another's, or nil.
func shortestLane(s *state.Scenario, origin, end state.Zone) (lane []state.Zone) {
	sails := func(z state.Zone) bool { return s.Board.IsSea(z) && !s.Board.Sites[z].Impassable }
	steps := s.Board.Distances(sails, end)
	for at := origin; at == origin || steps[at] > 1; {
		next, ok := lists.MaxBy(lo.Filter(s.Board.Neighbours(at), func(z state.Zone, _ int) bool { return sails(z) }), func(z state.Zone) int { return -steps[z] })
		if !ok || steps[next] == state.Far {
			return nil
		}
		at, lane = next, append(lane, next)
	}
	return lane
}

// routeKey folds a route's name, so that "UK to Canada" is "UK-Canada".
func routeKey(name string) string {
	return syntax.Words(lo.Filter(syntax.FoldedWords(name), func(word string, _ int) bool { return !syntax.Is(word, "to", "the", "route") })).String()
}
