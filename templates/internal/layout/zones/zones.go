// Package zones lays out a map of territories and sea zones. Each zone is filled
// with its holder's colour, and gets one card with its name, marks and units,
// which is placed where it covers least.
package zones

import (
	"cmp"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/scene"
)

// board is a map of zones while it is being drawn.
type board struct {
	m        *view.Map
	drawing  *drawing.Drawing
	frame    drawing.Frame
	styles   styleTable
	zones    []*zone
	byCentre map[view.Point]*zone
	// rings holds the rings that are in the picture, in the order of painting.
	rings []visibleRing
	cards []*card
	// work counts the points and boxes that the searches have tried.
	work int
}

// zone gathers all that a map says of one.
type zone struct {
	view.Zone
	rings      []surveyedRing
	holding    view.Holding
	badges     []view.Badge
	counters   []view.Counter
	shaded     bool
	impassable bool
	// area is in square steps, whether or not it is all in the picture.
	area float64
	card *card
}

// visibleRing is one ring of a zone, as the chart has it and as it is seen.
type visibleRing struct {
	*zone
	ring surveyedRing
	path []scene.Point
	area float64
}

// maxSearchWork bounds the searches for cards' spots and for routes on an absurd map.
const maxSearchWork = 30_000_000

// Draw lays out a map whose chart has zones.
func Draw(m *view.Map) *scene.Scene {
	d := drawing.New(m)
	d.Scene.Background = offBoard
	b := &board{m: m, drawing: d, frame: d.Frame, styles: stylesOf(m), byCentre: map[view.Point]*zone{}}
	b.gatherMarks()
	b.gatherRings()
	b.drawZones(true)
	b.drawImpassableLand()
	b.drawZones(false)
	b.drawOutlines()
	b.drawing.DrawLines()
	b.drawLanes()
	b.placeCards()
	arrows := b.planArrows()
	b.drawShafts(arrows)
	firstCard := len(d.Scene.Shapes)
	b.drawCards()
	b.drawHeads(arrows)
	d.RaiseText(firstCard)
	b.nameImpassableLand()
	return d.Finish()
}

func (b *board) gatherMarks() {
	// Marks for a name that is not on the chart go to a zone that is not drawn.
	byName, nowhere := map[string]*zone{}, &zone{}
	named := func(name string) *zone { return cmp.Or(byName[name], nowhere) }
	rings := surveyOf(b.m.Chart)
	for i, z := range b.m.Chart.Zones {
		zone := &zone{Zone: z, rings: rings[i], holding: view.Holding{Side: view.Neutral}}
		b.zones, byName[z.Name], b.byCentre[z.Centre] = append(b.zones, zone), zone, zone
	}
	for _, h := range b.m.Holdings {
		named(h.Zone).holding = h
	}
	for _, badge := range b.m.Badges {
		if z := named(badge.Zone); badge.Kind == "impassable" {
			z.impassable = true
		} else {
			z.badges = append(z.badges, badge)
		}
	}
	for _, name := range b.m.Shaded {
		named(name).shaded = true
	}
	for _, at := range b.m.Battles {
		if z := b.zoneAt(at); !z.has("battle") {
			z.badges = append(z.badges, view.Badge{Kind: "battle"})
		}
	}
	for _, c := range b.m.Counters {
		z := b.zoneAt(c.At)
		z.counters = append(z.counters, c)
	}
}

// layer puts the seas under the land.
func (z *zone) layer() int {
	if z.Sea {
		return 0
	}
	return 1
}

func (z *zone) has(kind string) bool {
	return slices.ContainsFunc(z.badges, func(b view.Badge) bool { return b.Kind == kind })
}

// zoneAt is the zone whose centre is nearest.
func (b *board) zoneAt(p view.Point) *zone {
	if z, ok := b.byCentre[p]; ok {
		return z
	}
	away := func(z *zone) float64 { return b.frame.OnChart(z.Centre).Sub(b.frame.OnChart(p)).Len() }
	return slices.MinFunc(b.zones, func(x, y *zone) int { return cmp.Compare(away(x), away(y)) })
}

func (b *board) gatherRings() {
	for _, z := range b.zones {
		for _, ring := range z.rings {
			area := ring.area * b.frame.Scale * b.frame.Scale / (b.frame.Step * b.frame.Step)
			z.area += area
			if len(b.frame.VisibleCopies(b.outline(ring.corners))) == 0 {
				continue
			}
			for _, seen := range b.frame.VisibleCopies(b.outline(ring.points)) {
				b.rings = append(b.rings, visibleRing{z, ring, seen, area})
			}
		}
	}
	slices.SortStableFunc(b.rings, func(x, y visibleRing) int {
		return cmp.Or(x.layer()-y.layer(), cmp.Compare(y.area, x.area))
	})
}

func (b *board) outline(ring []view.Point) []scene.Point {
	path := make([]scene.Point, len(ring))
	for i, p := range ring {
		path[i] = b.frame.AtUnclamped(p)
	}
	return path
}

// across is the zone on the other side of a ring's edge. It is nil unless the
// two outlines share their points, which a chart need not do.
func (b *board) across(r surveyedRing, i int) *zone {
	if r.across[i] == noZone {
		return nil
	}
	return b.zones[r.across[i]]
}
