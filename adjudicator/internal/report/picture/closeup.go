package picture

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// reach is how far from its centre a close-up's focus goes, across and down, in
// steps. With the margin round it, its counters can still be read on a phone.
var reach = [2]float64{1.6, 2.1}

// Interests is what matters to one reader on a map.
type Interests struct {
	// Places has a point for each thing that has happened to them.
	Places []view.Point
	// Side and Enemies are among the map's Sides, and are set for one who is to act.
	Side    string
	Enemies []string
}

// Cache holds the maps of one position. Readers with no orders on file share them,
// and the host encodes each once.
type Cache struct {
	// wholes are by how many recent facts they show.
	wholes   map[int]*view.Map
	closeUps map[closeUpKey]*view.Map
}

type closeUpKey struct {
	whole *view.Map
	focus string
}

// NewCache returns an empty Cache.
func NewCache() Cache { return Cache{map[int]*view.Map{}, map[closeUpKey]*view.Map{}} }

// Draw returns a close-up of what matters most to a reader in the present position,
// if anything does, and the whole map if that is wanted.
func (c Cache) Draw(v *game.View, seat rules.SeatContext, in Interests, wantsWhole bool) (closeUp, whole view.Block) {
	m := c.whole(v, seat)
	if m == nil {
		return closeUp, whole
	}
	if wantsWhole {
		whole.Map = m
	}
	focus, caption := frame(m, in)
	if len(focus) == 0 {
		return closeUp, whole
	}
	key := closeUpKey{m, fmt.Sprint(caption, focus)}
	if c.closeUps[key] == nil {
		part := *m
		part.Focus, part.Caption = focus, caption
		c.closeUps[key] = &part
	}
	return view.Block{Map: c.closeUps[key]}, whole
}

func (c Cache) whole(v *game.View, seat rules.SeatContext) *view.Map {
	if len(seat.Orders) > 0 || !v.SeesAllPlay() {
		return rules.Map(v.Position(), seat)
	}
	if c.wholes[len(seat.Recent)] == nil {
		c.wholes[len(seat.Recent)] = rules.Map(v.Position(), rules.SeatContext{Options: seat.Options, Recent: seat.Recent})
	}
	return c.wholes[len(seat.Recent)]
}

// frame takes the first of these that the map has: what happened to the reader,
// their front, the fighting, the moves, their forces and their land. Of the places where
// something happened, it prefers those that are still on the front.
func frame(m *view.Map, in Interests) (focus []view.Point, caption string) {
	own, enemies := countersOf(m, in.Side), countersOf(m, in.Enemies...)
	front := lo.Filter(own, func(p view.Point, _ int) bool { return len(near(m, p, enemies)) > 0 })
	arrivals := lo.FilterMap(m.Arrows, func(a view.Arrow, _ int) (view.Point, bool) { return lo.Last(a.Path) })
	switch {
	case len(in.Places) > 0:
		return busiest(m, in.Places, lo.Uniq(front)...), "Where most happened to you"
	case len(front) > 0:
		return busiest(m, front), "Where most of your units face the enemy"
	case len(m.Battles) > 0:
		return busiest(m, m.Battles), "A close-up of the fighting"
	case len(arrivals) > 0:
		return busiest(m, arrivals), "A close-up of the moves"
	case len(own) > 0:
		return busiest(m, own), "Where most of your units are"
	}
	return busiest(m, landOf(m, in.Side)), "Where most of your land is"
}

func landOf(m *view.Map, side string) []view.Point {
	return lo.FilterMap(m.Chart.Zones, func(z view.Zone, _ int) (view.Point, bool) {
		return z.Centre, slices.ContainsFunc(m.Holdings, func(h view.Holding) bool {
			return h.Zone == z.Name && h.Side != view.Neutral && m.Sides[h.Side] == side
		})
	})
}

func countersOf(m *view.Map, sides ...string) []view.Point {
	return lo.FilterMap(m.Counters, func(c view.Counter, _ int) (view.Point, bool) {
		return c.At, c.Side != view.Neutral && slices.Contains(sides, m.Sides[c.Side])
	})
}

// busiest returns the most that one close-up round one of some points can show, of
// them and of others.
func busiest(m *view.Map, points []view.Point, others ...view.Point) []view.Point {
	all := slices.Concat(points, others)
	centre, _ := lists.MaxBy(lo.Uniq(points), func(p view.Point) int { return len(near(m, p, all)) })
	return lo.Uniq(near(m, centre, all))
}

func near(m *view.Map, centre view.Point, points []view.Point) []view.Point {
	within := func(p view.Point, axis int) bool {
		return float64(max(p[axis]-centre[axis], centre[axis]-p[axis])) <= reach[axis]*float64(m.Chart.Step)
	}
	return lo.Filter(points, func(p view.Point, _ int) bool { return within(p, 0) && within(p, 1) })
}
