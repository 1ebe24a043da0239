package chart

import (
	"cmp"
	"image"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// piece is one ring of a shape.
type piece struct {
	ring
	of   *shape
	box  image.Rectangle
	size float64
	// outline is the ring as orb takes it, to spare converting it for each test.
	outline orb.Ring
}

// covers reports whether p is painted over part of q.
func (p *piece) covers(q *piece) bool {
	return p.of != q.of && p.box.Overlaps(q.box) && (q.of.Sea && !p.of.Sea || q.of.Sea == p.of.Sea && p.size < q.size)
}

// placeCentres gives each zone a centre of its own, on ground that is seen to
// be its own: TripleA's may lie beside an island, or on one in a sea zone.
func (d *drawing) placeCentres() {
	var pieces []*piece
	for _, s := range d.shapes() {
		for _, r := range s.rings {
			outline := r.toOrb(nil)
			pieces = append(pieces, &piece{r, s, r.bounds(), planar.Area(outline), outline})
		}
	}
	taken, rest := map[point]bool{}, pieces
	for _, s := range d.shapes() {
		own := rest[:len(s.rings)]
		rest = rest[len(own):]
		if !s.centred || !s.boxed && !slices.ContainsFunc(own, func(p *piece) bool { return p.visibleAt(s.centre, pieces) }) {
			s.centre = slices.MaxFunc(own, func(a, b *piece) int { return cmp.Compare(a.size, b.size) }).middle(pieces)
		}
		for taken[s.centre] {
			if s.centre.X++; s.centre.X > d.size.X {
				s.centre = image.Pt(0, s.centre.Y+1)
			}
		}
		taken[s.centre] = true
		d.size.Y = max(d.size.Y, s.centre.Y)
	}
}

func (p *piece) contains(at point) bool { return planar.RingContains(p.outline, toOrb(at)) }

func (p *piece) visibleAt(at point, all []*piece) bool {
	return at.In(p.box) && p.contains(at) && !slices.ContainsFunc(all, func(q *piece) bool { return at.In(q.box) && q.covers(p) && q.contains(at) })
}

// middle is the midpoint of the widest visible span, preferring rows half way down.
func (p *piece) middle(all []*piece) point {
	const rows, maxCuts = 8, 64
	var over []*piece
	for _, q := range all {
		if q.covers(p) {
			over = append(over, q)
		}
	}
	middle, best := p.box.Min.Add(p.box.Max).Div(2), 0
	var cuts []int
	for row := 1; row < rows; row++ {
		y := p.box.Min.Y + p.box.Dy()*row/rows
		cuts = p.appendCrossings(cuts[:0], y)
		for _, q := range over {
			cuts = q.appendCrossings(cuts, y)
		}
		slices.Sort(cuts)
		for i := 1; i < min(len(cuts), maxCuts); i++ {
			at := image.Pt((cuts[i-1]+cuts[i])/2, y)
			if room := (cuts[i] - cuts[i-1]) * row * (rows - row); room > best && p.visibleAt(at, over) {
				middle, best = at, room
			}
		}
	}
	return middle
}
