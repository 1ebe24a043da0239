package present

import (
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// Map draws the position. Its arrows show the seat's orders on file or, if it
// has none, the recent moves.
func Map(g core.Game, c rules.SeatContext) *view.Map {
	p, scenario := g.Pos, g.Pos.Scenario
	m := &view.Map{
		Chart: scenario.Chart, Sides: []string{scenario.Sides[1].Title, scenario.Sides[0].Title}, Pale: "face down",
		Caption: scenario.Date(min(p.Turn, c.Options.Int(state.LastTurnOption))) + ". The convoys and their escorts are drawn beside box 0",
	}
	if scenario.Sides[1].Seat == "germany" {
		m.Colours = []string{view.GermanGrey}
	}
	for _, s := range scenario.Sides {
		for _, area := range scenario.Areas {
			m.Counters = append(m.Counters, seaCounters(p, s, area)...)
		}
		for _, port := range p.PortsOf(s) {
			m.Counters = append(m.Counters, portCounters(p, s, port)...)
		}
	}
	facts := c.Recent
	if s := scenario.Seated(c.Seat); s != nil && len(c.Orders) > 0 {
		facts = g.DryRun(s, c.Options, c.Orders).Facts()
	}
	marks := marker{m: m, scenario: scenario, drawn: map[journey]bool{}}
	for _, fact := range facts {
		marks.add(fact)
	}
	return m
}

// colour is a side's index in view.Map.Sides, which is reversed so that the side
// that runs the convoys is blue.
func colour(s *state.Side) int { return s.Enemy.ID }

func seaCounters(p *state.Position, s *state.Side, area *state.Place) (counters []view.Counter) {
	if n := p.ConvoysOf(s, area); n > 0 {
		counters = append(counters, view.Counter{
			At: area.PointOf(state.ConvoyBox), Side: colour(s), Name: strconv.Itoa(n), Values: "convoy", LastSeen: counterDate(p, s, p.PlaceSeen(s, area).When),
		})
	}
	for _, u := range p.Counters(s, area) {
		pc := p.Piece(u)
		counters = append(counters, view.Counter{
			At: area.PointOf(pc.Box), Side: colour(s), Name: u.Face, Kind: symbol(u), Values: u.Code, Reduced: pc.FaceDown, LastSeen: counterDate(p, s, p.UnitSeen(u)),
		})
	}
	return counters
}

func symbol(u *state.Unit) string {
	switch {
	case u.IsAircraft():
		return "aircraft"
	case u.IsSubmarine():
		return "submarine"
	case u.Class == state.Carrier:
		return "carrier"
	default:
		return "ship"
	}
}

// portCounters sums up a port, where there is no room to show each unit.
func portCounters(p *state.Position, s *state.Side, port *state.Place) (counters []view.Counter) {
	add := func(n int, what, members string) {
		if n > 0 {
			counters = append(counters, view.Counter{
				At: port.Point, Side: colour(s), Name: strconv.Itoa(n), Values: what, Members: members, LastSeen: counterDate(p, s, p.PlaceSeen(s, port).When),
			})
		}
	}
	addUnits := func(is func(*state.Unit) bool, one, many string) {
		names := lo.FilterMap(p.Counters(s, port), func(u *state.Unit, _ int) (string, bool) { return u.Name, is(u) })
		add(len(names), prose.Plural(len(names), one, many), strings.Join(names, ", "))
	}
	addUnits((*state.Unit).IsSurfaceShip, "ship", "ships")
	addUnits((*state.Unit).IsSubmarine, "sub", "subs")
	addUnits((*state.Unit).IsAircraft, "air", "air")
	add(p.Convoys[port.ID]+p.Resting[port.ID], "convoy", "")
	return counters
}

// marker draws battles, and one arrow for all of a side's moves between two places.
type marker struct {
	m        *view.Map
	scenario *state.Scenario
	drawn    map[journey]bool
}

type journey struct {
	side     *state.Side
	from, to *state.Place
}

// add takes a fact that was applied in this scenario, so all its names are known.
func (k marker) add(fact rules.Fact) {
	switch f := fact.(type) {
	case state.Moved:
		if u := k.scenario.Unit(f.Unit); u.IsAircraft() {
			k.arrow("move", u.Side, f.Path, f.EndBox())
		} else {
			k.arrow("sail", u.Side, f.Path, f.EndBox())
		}
	case state.ConvoysChanged:
		k.arrow("sail", k.scenario.ConvoySide(), f.Path, state.ConvoyBox)
	case state.Fought:
		k.m.Battles = append(k.m.Battles, k.scenario.Place(f.At).PointOf(state.ConvoyBox))
	}
}

// arrow takes a voyage through each area on its path, and a flight straight.
func (k marker) arrow(kind string, s *state.Side, names []string, box int) {
	// Applying a fact does not check its path.
	path := lo.Compact(lo.Map(names, func(name string, _ int) *state.Place { return k.scenario.Place(name) }))
	if len(path) == 0 {
		return
	}
	j := journey{s, path[0], path[len(path)-1]}
	if j.from == j.to || k.drawn[j] {
		return
	}
	k.drawn[j] = true
	start, end := j.from.Point, j.to.PointOf(box)
	points := []view.Point{start}
	for _, area := range path[1:] {
		if kind == "sail" && area != j.to {
			points = append(points, area.Point)
		}
	}
	if len(points) == 1 { // a voyage of two points would be bent round the coast, over the areas' names
		points = append(points, view.Point{(start[0] + end[0]) / 2, (start[1] + end[1]) / 2})
	}
	k.m.Arrows = append(k.m.Arrows, view.Arrow{Kind: kind, Side: colour(s), Path: append(points, end)})
}
