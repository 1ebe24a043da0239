package board

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates"
)

// mapAnswer is a position's picture, and the shapes in it that can be tapped.
type mapAnswer struct {
	templates.Drawing
	Step int `json:"step"`
	// Lap is the width after which the chart repeats, or 0 if it does not wrap.
	Lap int `json:"lap"`
	// Shapes has the uppermost first.
	Shapes []shape `json:"shapes"`
}

// shape is an area, or one piece of a zone.
type shape struct {
	Name string       `json:"name"`
	Ring []view.Point `json:"ring"`
	// Under is set for a sea, whose ring takes in its islands.
	Under bool `json:"under,omitempty"`
	// Owned is set for land that has its owner's colour.
	Owned bool `json:"owned,omitempty"`
}

// withoutOrders leaves out what a draft adds to a map, since the page draws that.
func withoutOrders(m view.Map) view.Map {
	m.Arrows, m.Battles, m.Shaded, m.Focus = nil, nil, nil, nil
	return m
}

func positionOf(m view.Map) string {
	m.Chart = nil // it is large, and never changes
	return digest(withoutOrders(m))
}

func (s Site) drawMap(_ http.ResponseWriter, r *http.Request) (any, error) {
	_, b, err := s.judgeDraft(r)
	if err != nil {
		return nil, err
	}
	if b.Map == nil {
		return nil, refusal{http.StatusNotFound, "This game has no map."}
	}
	drawing, err := templates.DrawWhole(withoutOrders(*b.Map))
	chart := b.Map.Chart
	return mapAnswer{Drawing: drawing, Step: chart.Step, Lap: lo.Ternary(chart.Wraps, chart.Width, 0), Shapes: shapesOf(chart)}, err
}

// pointOf finds a zone, a place or an area by its name, or returns nil.
func pointOf(chart *view.Chart, name string) *view.Point {
	if zone, ok := lo.Find(chart.Zones, func(z view.Zone) bool { return z.Name == name }); ok {
		return &zone.Centre
	}
	if place, ok := lo.Find(chart.Places, func(p view.Place) bool { return p.Name == name }); ok {
		return &place.At
	}
	if area, ok := lo.Find(chart.Areas, func(a view.Area) bool { return a.Name == name }); ok {
		mean := func(axis int) int { return lo.MeanBy(area.Outline, func(p view.Point) int { return p[axis] }) }
		return &view.Point{mean(0), mean(1)}
	}
	return nil
}

// shapesOf puts land before sea, and a smaller ring before a larger, as they lie in the picture.
func shapesOf(chart *view.Chart) []shape {
	shapes := lo.Map(chart.Areas, func(a view.Area, _ int) shape { return shape{Name: a.Name, Ring: a.Outline} })
	for _, zone := range chart.Zones {
		for _, ring := range zone.Rings {
			shapes = append(shapes, shape{Name: zone.Name, Ring: ring, Under: zone.Sea, Owned: !zone.Sea})
		}
	}
	slices.SortStableFunc(shapes, func(a, b shape) int {
		return cmp.Or(lo.Ternary(a.Under, 1, 0)-lo.Ternary(b.Under, 1, 0), cmp.Compare(doubledArea(a.Ring), doubledArea(b.Ring)))
	})
	return shapes
}

func doubledArea(ring []view.Point) (sum int) {
	for i, p := range ring {
		q := ring[(i+1)%len(ring)]
		sum += p[0]*q[1] - q[0]*p[1]
	}
	return max(sum, -sum)
}
