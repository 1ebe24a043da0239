package chart

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
)

const tile = 120 // pixels

// tracedTiles is a quilt of tiles with winding borders. Each is traced pixel by pixel
// on its own side of the border, and every other one anticlockwise.
func tracedTiles(columns, rows int) input {
	wind := func(p point) point {
		x, y := float64(p.X), float64(p.Y)
		return p.Add(image.Pt(int(20+9*math.Sin(y/23)+3*math.Sin(y/7)), int(20+9*math.Sin(x/29)+3*math.Sin(x/8))))
	}
	var m input
	var polygons strings.Builder
	for i := range columns * rows {
		z := Zone{Name: fmt.Sprint("Tile ", i), Sea: i%3 == 2, Touches: []string{fmt.Sprint("Tile ", max(i-1, 0))}}
		var r ring
		at := image.Pt(i%columns*tile, i/columns*tile)
		for _, way := range []point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
			for range tile - 1 {
				r, at = append(r, wind(at)), at.Add(way)
			}
		}
		if i%2 == 1 {
			slices.Reverse(r)
		}
		fmt.Fprintf(&polygons, "%s < %s >\n", z.Name, strings.Trim(fmt.Sprint(r), "[]"))
		m.Zones = append(m.Zones, z)
	}
	m.Polygons = []byte(polygons.String())
	return m
}

func TestNeighboursShareTheirBorderAndLeaveNoGap(t *testing.T) {
	const columns, rows = 6, 5
	f, _ := draw(t, tracedTiles(columns, rows))
	edges := map[[2]point]bool{}
	var rings []ring
	for _, z := range f.zones() {
		r := pointsOf(z.Outline[0])
		rings = append(rings, r)
		for i, from := range r {
			edges[[2]point{from, r.after(i)}] = true
		}
		// Winding shifts the ground about, but hardly stretches it.
		if share := r.area() / (tile * tile); math.Abs(share-1) > 0.1 || len(r) > 4*tile/8 {
			t.Errorf("%s has %d points, and %.2f of a tile's area", z.Name, len(r), share)
		}
	}
	const rim = 30 // the outer border winds within this of the chart's edge
	inland, alone := image.Rect(0, 0, f.Chart.Width, f.Chart.Height).Inset(rim), 0
	for e := range edges {
		if e[0].In(inland) && !edges[[2]point{e[1], e[0]}] {
			alone++
		}
	}
	// Where four tiles meet, one may pass a corner by, a pixel or two away.
	if alone > len(edges)/100 {
		t.Errorf("nothing lies across %d of %d edges", alone, len(edges))
	}
	for y := inland.Min.Y; y < inland.Max.Y; y++ {
		covered := make([]byte, f.Chart.Width+1)
		for _, r := range rings {
			for pair := range slices.Chunk(slices.Sorted(slices.Values(r.appendCrossings(nil, y))), 2) {
				copy(covered[pair[0]:], bytes.Repeat([]byte{1}, pair[1]-pair[0]+1))
			}
		}
		// The two zones' own lines hide a gap of up to two pixels.
		if x := bytes.Index(covered[inland.Min.X:inland.Max.X], make([]byte, 3)); x >= 0 {
			t.Errorf("there is a gap at %d,%d", inland.Min.X+x, y)
		}
	}
}

// BenchmarkDraw has about as many zones and points as a real map.
func BenchmarkDraw(b *testing.B) {
	m := tracedTiles(13, 9)
	for b.Loop() {
		if _, _, err := m.draw(); err != nil {
			b.Fatal(err)
		}
	}
}
