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
	// lastTrace is the trace that last came near it, and has it as that pin.
	lastTrace *trace
	snapIndex int
}

// snap holds a corner to the edge of a trace that passes nearest.
type snap struct {
	corner, edge    int
	distanceSquared float64
}

type trace struct {
	*ring
	snaps []snap
	// cornersSeen counts the corners that it has been laid against.
	cornersSeen int
}

type borderSimplifier struct {
	corners   []corner
	grid      grid
	tolerance float64
	lookups   int
	// stretch is space for the points between two corners.
	stretch []orb.Point
}

// simplifyOutlines thins the outlines so that neighbours share their points.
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
	w := &borderSimplifier{corners: make([]corner, 0, 1<<12), grid: newGrid(whole.Size()), tolerance: max(1, toleranceInSteps*float64(stepOf(whole.Size(), len(names))))}
	var traces []*trace
	for _, name := range names {
		for i, r := range outlines[name] {
			// The picture knows a shared edge by its running both ways.
			if r.area() < 0 {
				slices.Reverse(r)
			}
			t := &trace{ring: &outlines[name][i]}
			w.snapCorners(t)
			w.addCorners(t)
			traces = append(traces, t)
		}
	}
	// Where a later border branches off, the earlier ring needs its corner too.
	for _, t := range traces {
		w.snapCorners(t)
		*t.ring = w.outline(t)
		t.shift(whole.Min)
	}
}

// snapCorners finds the corners in reach of a trace that are new to it.
func (w *borderSimplifier) snapCorners(t *trace) {
	r := *t.ring
	for edge, from := range r {
		to := r.after(edge)
		if w.lookups > maxLookups {
			break
		}
		for square := range w.grid.along(from, to) {
			w.lookups++
			for id := range w.grid.newest(square, t.cornersSeen) {
				w.lookups++
				c := &w.corners[id]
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
	w.sortSnaps(t)
}

func (w *borderSimplifier) sortSnaps(t *trace) {
	r := *t.ring
	slices.SortFunc(t.snaps, func(a, b snap) int {
		if a.edge != b.edge {
			return a.edge - b.edge
		}
		return cmp.Or(dot(w.corners[a.corner].Sub(w.corners[b.corner].point), r.after(a.edge).Sub(r[a.edge])), a.corner-b.corner)
	})
}

// addCorners simplifies the stretches of a trace that no neighbour has.
func (w *borderSimplifier) addCorners(t *trace) {
	r, first := *t.ring, len(w.corners)
	add := func(i int) {
		t.snaps = append(t.snaps, snap{corner: len(w.corners), edge: i % len(r)})
		w.grid.add(len(w.corners), r[i%len(r)])
		w.corners = append(w.corners, corner{point: r[i%len(r)]})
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
		a, b, tolerance := w.corners[from.corner], w.corners[to.corner], w.tolerance
		// Between two corners, the trace may instead go the long way round a bay.
		if a.before == to.corner || b.after == from.corner {
			tolerance += snapDistance
		}
		if to.edge == from.edge {
			continue
		}
		// The edge numbers may run on into a second lap.
		w.stretch = append(w.stretch[:0], toOrb(a.point))
		for i := from.edge + 1; i <= to.edge; i++ {
			w.stretch = append(w.stretch, toOrb(r[i%len(r)]))
		}
		w.stretch = append(w.stretch, toOrb(b.point))
		for _, kept := range keptPoints(w.stretch, tolerance) {
			add(from.edge + kept)
		}
	}
	w.sortSnaps(t)
	for i, p := range t.snaps {
		if c := &w.corners[p.corner]; p.corner >= first {
			c.before, c.after = t.snaps[(i+len(t.snaps)-1)%len(t.snaps)].corner, t.snaps[(i+1)%len(t.snaps)].corner
		}
	}
	t.cornersSeen = len(w.corners)
}

// outline gives a speck its bounding box, since it may be a whole island.
func (w *borderSimplifier) outline(t *trace) ring {
	kept := make(ring, len(t.snaps))
	for i, p := range t.snaps {
		kept[i] = w.corners[p.corner].point
	}
	if kept = slices.Compact(kept); kept.area() <= 0 {
		return boxRing(t.bounds())
	}
	return kept
}
