package picture

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// reach is how far from its centre a close-up's focus goes, across and down, in
// steps. With the margin round it, its counters can still be read on a phone.
var reach = [2]float64{1.6, 2.1}

// maxCaptionNames is how many places a close-up's caption names.
const maxCaptionNames = 3

// Interests is what matters to one reader on a map.
type Interests struct {
	// Places has one for each thing that has happened to them.
	Places []view.Place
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

// Draw returns close-ups of what matters most to a reader in the present position,
// if anything does, and the whole map if that is wanted.
func (c Cache) Draw(v *game.View, seat rules.SeatContext, in Interests, wantsWhole bool) (closeUps []view.Block, whole view.Block) {
	m := c.whole(v, seat)
	if m == nil {
		return nil, whole
	}
	if wantsWhole {
		whole.Map = m
	}
	for _, f := range frames(m, in) {
		key := closeUpKey{m, fmt.Sprint(f)}
		if c.closeUps[key] == nil {
			part := *m
			part.Focus, part.Caption = f.focus, f.caption
			c.closeUps[key] = &part
		}
		closeUps = append(closeUps, view.Block{Map: c.closeUps[key]})
	}
	return closeUps, whole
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

// frame is what one close-up shows.
type frame struct {
	focus   []view.Point
	caption string
}

// frames shows the places where something happened to the reader, from the busiest, and
// prefers those that are still on the front. Failing any, it shows the situation.
func frames(m *view.Map, in Interests) (all []frame) {
	own, enemies := countersOf(m, in.Side), countersOf(m, in.Enemies...)
	front := lo.Filter(own, func(p view.Point, _ int) bool { return len(near(m, p, enemies)) > 0 })
	for left := in.Places; len(left) > 0 && len(all) < maxCloseUps(m, in); {
		f := frame{focus: busiest(m, lo.Map(left, func(p view.Place, _ int) view.Point { return p.At }), lo.Uniq(front)...)}
		var shown []view.Place
		shown, left = lo.FilterReject(left, func(p view.Place, _ int) bool { return f.shows(m, p.At) })
		names := lo.Uniq(lo.Map(shown, func(p view.Place, _ int) string { return p.Name }))
		f.caption = lo.Ternary(len(all) == 0, "Where most happened to you: around ", "Around ") + prose.And(lo.Slice(names, 0, maxCaptionNames))
		all = append(all, f)
	}
	if len(all) > 0 {
		return all
	}
	if f := situation(m, in, own, front); len(f.focus) > 0 {
		return []frame{f}
	}
	return nil
}

// maxCloseUps spares the drawing for the many who wait in a game of several sides. Their
// own turn's report shows them the whole round.
func maxCloseUps(m *view.Map, in Interests) int {
	switch {
	case in.Side != "":
		return 3
	case len(m.Sides) <= 2:
		return 2
	}
	return 1
}

// shows reports whether a point is in the focus, or in the step round it that every close-up has.
func (f frame) shows(m *view.Map, p view.Point) bool {
	return lo.EveryBy([]int{0, 1}, func(axis int) bool {
		along := lo.Map(f.focus, func(q view.Point, _ int) int { return q[axis] })
		return slices.Min(along)-m.Chart.Step <= p[axis] && p[axis] <= slices.Max(along)+m.Chart.Step
	})
}

// situation takes the first of these that the map has: the reader's front, the
// fighting, the moves, their forces and their land.
func situation(m *view.Map, in Interests, own, front []view.Point) frame {
	arrivals := lo.FilterMap(m.Arrows, func(a view.Arrow, _ int) (view.Point, bool) { return lo.Last(a.Path) })
	switch {
	case len(front) > 0:
		return frame{busiest(m, front), "Where most of your units face the enemy"}
	case len(m.Battles) > 0:
		return frame{busiest(m, m.Battles), "A close-up of the fighting"}
	case len(arrivals) > 0:
		return frame{busiest(m, nearest(m, in.Side, arrivals)), "A close-up of the moves"}
	case len(own) > 0:
		return frame{busiest(m, own), "Where most of your units are"}
	}
	return frame{busiest(m, landOf(m, in.Side)), "Where most of your land is"}
}

// nearest keeps the points round the one that is closest to a side.
func nearest(m *view.Map, side string, points []view.Point) []view.Point {
	if side == "" {
		return points
	}
	distance := DistanceFrom(m, side)
	closest, _ := lists.MaxBy(points, func(p view.Point) int { return -distance(p) })
	return near(m, closest, points)
}

// DistanceFrom returns a measure of how far a point is from a side's nearest counter or
// land. It serves only to compare points, and is 0 for all if the side has neither.
func DistanceFrom(m *view.Map, side string) func(view.Point) int {
	var own []view.Point
	if m != nil {
		own = lo.Union(countersOf(m, side), landOf(m, side))
	}
	return func(p view.Point) int {
		return lo.Min(lo.Map(own, func(q view.Point, _ int) int {
			across, down := max(p[0]-q[0], q[0]-p[0]), p[1]-q[1]
			if m.Chart.Wraps {
				across = min(across, m.Chart.Width-across)
			}
			return across*across + down*down
		}))
	}
}

func landOf(m *view.Map, side string) []view.Point {
	return lo.FilterMap(m.Chart.Zones, func(z view.Zone, _ int) (view.Point, bool) {
		return z.Centre, slices.ContainsFunc(m.Holdings, func(h view.Holding) bool {
			return h.Zone == z.Name && h.Side != view.Neutral && m.Sides[h.Side] == side
		})
	})
}

// countersOf leaves out last known positions, which make no front.
func countersOf(m *view.Map, sides ...string) []view.Point {
	return lo.FilterMap(m.Counters, func(c view.Counter, _ int) (view.Point, bool) {
		return c.At, c.LastSeen == "" && c.Side != view.Neutral && slices.Contains(sides, m.Sides[c.Side])
	})
}

// busiest returns the most that one close-up round one of some points can show, of
// them and of others, which count half.
func busiest(m *view.Map, points []view.Point, others ...view.Point) []view.Point {
	all := slices.Concat(points, points, others)
	centre, _ := lists.MaxBy(lo.Uniq(points), func(p view.Point) int { return len(near(m, p, all)) })
	return lo.Uniq(near(m, centre, all))
}

func near(m *view.Map, centre view.Point, points []view.Point) []view.Point {
	within := func(p view.Point, axis int) bool {
		return float64(max(p[axis]-centre[axis], centre[axis]-p[axis])) <= reach[axis]*float64(m.Chart.Step)
	}
	return lo.Filter(points, func(p view.Point, _ int) bool { return within(p, 0) && within(p, 1) })
}
