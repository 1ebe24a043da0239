package layout

import (
	"cmp"
	"image/color"
	"slices"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// board is a sheet whose chart is made of zones.
type board struct {
	*sheet
	zones    []*zone
	byCentre map[view.Point]*zone
	// pieces holds the rings that are in the picture, in the order of painting.
	pieces []piece
	// owners says whose outline each edge of the chart belongs to.
	owners map[edge]*zone
	cards  []*card
}

// zone gathers all that a map says of one.
type zone struct {
	view.Zone
	holding    view.Holding
	badges     []view.Badge
	counters   []view.Counter
	shaded     bool
	impassable bool
	// area is in square steps, whether or not it is all in the picture.
	area float64
	card *card
}

// piece is one ring of a zone, as the chart has it and as it is seen.
type piece struct {
	*zone
	ring []view.Point
	path []point
	area float64
}

// edge is x and y at its start and at its end.
type edge [4]int32

func (s *sheet) drawBoard() {
	s.Background, s.looks = offBoard, familiarLooks(s.m.Colours)
	b := &board{sheet: s, byCentre: map[view.Point]*zone{}}
	b.gatherMarks()
	b.gatherPieces()
	b.drawZones(true)
	b.drawWastes()
	b.drawZones(false)
	b.drawOutlines()
	b.drawLines()
	b.drawLanes()
	b.placeCards()
	arrows := b.planArrows()
	b.drawShafts(arrows)
	b.drawCards()
	b.drawHeads(arrows)
	b.nameWastes()
}

func (b *board) gatherMarks() {
	// Marks for a name that is not on the chart go to a zone that is not drawn.
	byName, nowhere := map[string]*zone{}, &zone{}
	named := func(name string) *zone { return cmp.Or(byName[name], nowhere) }
	for _, z := range b.m.Chart.Zones {
		zone := &zone{Zone: z, holding: view.Holding{Side: view.Neutral}}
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

func (z *zone) has(kind string) bool {
	return slices.ContainsFunc(z.badges, func(b view.Badge) bool { return b.Kind == kind })
}

// zoneAt is the zone whose centre is nearest.
func (b *board) zoneAt(p view.Point) *zone {
	if z, ok := b.byCentre[p]; ok {
		return z
	}
	away := func(z *zone) float64 { return b.onChart(z.Centre).Sub(b.onChart(p)).Len() }
	return slices.MinFunc(b.zones, func(x, y *zone) int { return cmp.Compare(away(x), away(y)) })
}

func (b *board) gatherPieces() {
	edges := 0
	for _, z := range b.zones {
		for _, ring := range z.Rings {
			edges += len(ring)
		}
	}
	b.owners = make(map[edge]*zone, edges)
	for _, z := range b.zones {
		for _, ring := range z.Rings {
			path := b.outline(ring)
			area := scene.NewPolygon(path).Area() / (b.step * b.step)
			z.area += area
			for _, seen := range b.sightings(path) {
				b.pieces = append(b.pieces, piece{z, ring, seen, area})
			}
			for i := range ring {
				b.owners[b.edge(ring[i], ring[(i+1)%len(ring)])] = z
			}
		}
	}
	layer := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(b.pieces, func(x, y piece) int {
		return cmp.Or(layer[x.Sea]-layer[y.Sea], cmp.Compare(y.area, x.area))
	})
}

func (b *board) outline(ring []view.Point) []point {
	path := make([]point, len(ring))
	for i, p := range ring {
		path[i] = b.beyond(p)
	}
	return path
}

// edge is the same on whichever side of the join a ring has it.
func (b *board) edge(from, to view.Point) edge {
	lapped := func(x int) int32 {
		if width := b.m.Chart.Width; x < 0 || x >= width {
			x = (x%width + width) % width
		}
		return int32(x)
	}
	return edge{lapped(from[0]), int32(from[1]), lapped(to[0]), int32(to[1])}
}

// across is the zone on the other side of a ring's edge. It is nil unless the
// two outlines share their points, which a chart need not do.
func (b *board) across(ring []view.Point, i int) *zone {
	return b.owners[b.edge(ring[(i+1)%len(ring)], ring[i])]
}

func (b *board) colourOf(z *zone) color.NRGBA {
	colour := b.lookOf(z.holding.Side).ground
	switch {
	case z.impassable:
		colour = wasteColour
	case z.Sea && (z.has("convoy zone") || z.has("food zone")):
		colour = markedSea
	case z.Sea:
		colour = openSea
	}
	if len(b.m.Shaded) > 0 && !z.shaded {
		return blend(colour, white, 0.35)
	}
	return colour
}

func (b *board) drawZones(sea bool) {
	pieces := slices.DeleteFunc(slices.Clone(b.pieces), func(p piece) bool { return p.Sea != sea })
	for _, p := range pieces {
		b.add(scene.Fill{Ring: p.path, Colour: b.colourOf(p.zone)})
	}
	for _, p := range pieces {
		b.drawBorders(p)
	}
}

// drawBorders draws one line for each neighbour.
func (b *board) drawBorders(p piece) {
	path := closed(p.path)
	for start, end := 0, 0; start < len(p.path); start = end {
		other := b.across(p.ring, start)
		for end = start + 1; end < len(p.path) && b.across(p.ring, end) == other; {
			end++
		}
		if look, ok := borderOf(p.zone, other); ok && b.shows(path[start:end+1]...) {
			b.penAt(point{}).stroke(look, path[start:end+1])
		}
	}
}

// borderOf reports false if it is for the other zone to draw the border.
func borderOf(z, other *zone) (look stroke, draws bool) {
	first := other == nil || z.Name <= other.Name
	switch {
	case z.Sea:
		return stroke{colour: seaInk, width: 0.016}, other == nil || other.Sea && first
	case other == nil || other.Sea:
		return stroke{colour: borderInk, width: 0.012}, true
	case other.holding.Side != z.holding.Side:
		return stroke{colour: borderInk, width: 0.026}, first
	}
	return stroke{colour: borderInk, width: 0.014}, first
}

func (b *board) drawWastes() {
	for _, ring := range b.m.Chart.Land {
		for _, path := range b.sightings(b.outline(ring)) {
			b.add(scene.Fill{Ring: path, Colour: wasteColour})
			b.explainImpassable()
		}
	}
}

func (b *board) explainImpassable() {
	b.explain(groundKeys, "impassable", func(p pen) { p.plate(sampleBox, wasteColour, borderInk, 0.015) })
}

func (b *board) nameWastes() {
	for _, place := range b.m.Chart.Places {
		name := b.penAt(b.near(b.at(place.At), b.window.Middle())).text(place.Name, point{}, 0.2, scene.Italic, regionInk)
		if box := name.Box(); b.fits(box) && b.harm(box, b.obstacles) < 1 {
			b.add(name)
		}
	}
}

// drawOutlines picks out the zones that are highlighted or fought over.
func (b *board) drawOutlines() {
	for _, p := range b.pieces {
		if p.shaded {
			look := stroke{colour: shadeEdge, width: 0.04}
			edge := look
			if p.has("battle") {
				edge.width *= 2.4 // to show on both sides of the battle's outline
			}
			b.penAt(point{}).stroke(edge, closed(p.path))
			b.explain(markKeys, "highlighted", func(p pen) { p.stroke(look, p.pixels(closed(sampleBox.Ring()))) })
		}
	}
	for _, p := range b.pieces {
		if p.has("battle") {
			b.penAt(point{}).stroke(stroke{colour: battleInk, width: 0.04}, closed(p.path))
		}
	}
}
