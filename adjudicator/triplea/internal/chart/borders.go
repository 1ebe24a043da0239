package chart

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// Each zone was traced by itself, a pixel or two inside its border. Simplified
// by itself, it would part from its neighbours. So each ring takes over the
// corners that others have put beside its trace, and adds only those it lacks.

const (
	// snapDistance is the widest gap between two traces of one border, in pixels.
	snapDistance = 3
	// An outline may stray from its trace by this share of a step.
	toleranceInSteps = 1.0 / 40
	// maxLookups is a hundred times a real map's work. Past it, each ring is
	// simplified alone.
	maxLookups = 50_000_000
)

// corner is a point that a simplified outline keeps.
type corner struct {
	point
	// The outline that chose it runs straight to these corners.
	before, after int
	// lastTrace is the trace that last came near it, and snapIndex its place in
	// that trace's snaps.
	lastTrace *trace
	snapIndex int
}

// snap ties a corner to the edge of a trace that passes nearest.
type snap struct {
	corner, edge    int
	distanceSquared float64
}

// trace is one ring as it was read, with the corners that it will keep.
type trace struct {
	*ring
	snaps []snap
	// cornersSeen counts the corners that it has been compared with.
	cornersSeen int
}

// borderSimplifier holds the corners that all the rings share.
type borderSimplifier struct {
	corners   []corner
	grid      grid
	tolerance float64
	lookups   int
	// stretch is space for the points between two corners.
	stretch []orb.Point
	lines   lineSimplifier
}

// simplifyOutlines thins clockwise outlines so that neighbours share their points.
func simplifyOutlines(outlines map[string][]ring) {
	names := slices.Sorted(maps.Keys(outlines))
	var all []ring
	for _, name := range names {
		all = append(all, outlines[name]...)
	}
	if len(all) == 0 {
		return
	}
	whole := moveToOrigin(all)
	tolerance := max(1, toleranceInSteps*float64(stepOf(whole.Size(), len(names))))
	s := &borderSimplifier{corners: make([]corner, 0, 1<<12), grid: newGrid(whole.Size()), tolerance: tolerance}
	var traces []*trace
	for _, name := range names {
		for i := range outlines[name] {
			t := &trace{ring: &outlines[name][i]}
			s.snapCorners(t)
			s.addCorners(t)
			traces = append(traces, t)
		}
	}
	// Where a later border branches off, the earlier ring needs its corner too.
	for _, t := range traces {
		s.snapCorners(t)
		*t.ring = s.outline(t)
		t.shift(whole.Min)
	}
}

// snapCorners finds the corners within snapDistance of a trace that are new to it.
func (s *borderSimplifier) snapCorners(t *trace) {
	r := *t.ring
	for edge, from := range r {
		to := r.after(edge)
		if s.lookups > maxLookups {
			break
		}
		for square := range s.grid.along(from, to) {
			s.lookups++
			for id := range s.grid.newest(square, t.cornersSeen) {
				s.lookups++
				c := &s.corners[id]
				switch off := planar.DistanceFromSegmentSquared(toOrb(from), toOrb(to), toOrb(c.point)); {
				case off >= snapDistance*snapDistance:
				case c.lastTrace != t:
					c.lastTrace, c.snapIndex = t, len(t.snaps)
					t.snaps = append(t.snaps, snap{id, edge, off})
				case off < t.snaps[c.snapIndex].distanceSquared:
					t.snaps[c.snapIndex] = snap{id, edge, off}
				}
			}
		}
	}
	s.sortSnaps(t)
}

func (s *borderSimplifier) sortSnaps(t *trace) {
	r := *t.ring
	slices.SortFunc(t.snaps, func(a, b snap) int {
		if a.edge != b.edge {
			return a.edge - b.edge
		}
		return cmp.Or(dot(s.corners[a.corner].Sub(s.corners[b.corner].point), r.after(a.edge).Sub(r[a.edge])), a.corner-b.corner)
	})
}

// addCorners simplifies the stretches of a trace that no neighbour has.
func (s *borderSimplifier) addCorners(t *trace) {
	r, first := *t.ring, len(s.corners)
	add := func(i int) {
		t.snaps = append(t.snaps, snap{corner: len(s.corners), edge: i % len(r)})
		s.grid.add(len(s.corners), r[i%len(r)])
		s.corners = append(s.corners, corner{point: r[i%len(r)]})
	}
	if len(t.snaps) == 0 {
		add(r.leftmost())
	}
	snaps := t.snaps
	for i, from := range snaps {
		to := snaps[(i+1)%len(snaps)]
		if i == len(snaps)-1 {
			to.edge += len(r)
		}
		a, b, tolerance := s.corners[from.corner], s.corners[to.corner], s.tolerance
		// Between two corners, the trace may instead go the long way round a bay.
		if a.before == to.corner || b.after == from.corner {
			tolerance += snapDistance
		}
		if to.edge == from.edge {
			continue
		}
		// The edge numbers may run on into a second lap.
		s.stretch = append(s.stretch[:0], toOrb(a.point))
		for i := from.edge + 1; i <= to.edge; i++ {
			s.stretch = append(s.stretch, toOrb(r[i%len(r)]))
		}
		s.stretch = append(s.stretch, toOrb(b.point))
		for _, kept := range s.lines.keptPoints(s.stretch, tolerance) {
			add(from.edge + kept)
		}
	}
	s.sortSnaps(t)
	for i, p := range t.snaps {
		if c := &s.corners[p.corner]; p.corner >= first {
			c.before, c.after = t.snaps[(i+len(t.snaps)-1)%len(t.snaps)].corner, t.snaps[(i+1)%len(t.snaps)].corner
		}
	}
	t.cornersSeen = len(s.corners)
}

// outline gives a ring that has shrunk to nothing its bounding box, since it may
// be a whole island.
func (s *borderSimplifier) outline(t *trace) ring {
	kept := make(ring, len(t.snaps))
	for i, p := range t.snaps {
		kept[i] = s.corners[p.corner].point
	}
	if kept = slices.Compact(kept); kept.area() <= 0 {
		return boxRing(t.bounds())
	}
	return kept
}
