package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/paulmach/orb/planar"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/scenarios/internal/geo"
)

const (
	// minLandShare is the share of a hex that must be dry for units to use it.
	minLandShare = 0.22
	// coastTolerance, in chart units, is about a pixel of a close-up.
	coastTolerance = 1.2
	// An island with fewer corners would look like dirt on the map.
	minIslandCorners = 7
	sampleSpacing    = 6
)

// survey is a source laid over the real coast.
type survey struct {
	*source
	coast    [][]point
	mainland []point
	lakes    [][]point
	all      []board.Hex
	terrain  map[board.Hex]string // land hexes only
	anchors  map[board.Hex]point
	townHex  map[string]board.Hex
	townIn   map[board.Hex]string
}

func newSurvey(src *source, world, lakes [][]position) (*survey, error) {
	s := &survey{
		source:  src,
		terrain: map[board.Hex]string{},
		anchors: map[board.Hex]point{},
		townHex: map[string]board.Hex{},
		townIn:  map[board.Hex]string{},
	}
	if s.traceCoast(world); s.mainland == nil {
		return nil, errors.New("the mainland's point is at sea or outside the grid")
	}
	if err := s.traceLakes(lakes); err != nil {
		return nil, err
	}
	for column := range src.Grid.Columns {
		for row := range src.Grid.Rows {
			s.all = append(s.all, board.At(column+1, row+1))
		}
	}
	for _, t := range src.Towns {
		h := s.hexAt(t.At)
		if other, taken := s.townIn[h]; taken {
			return nil, fmt.Errorf("%s and %s are both in hex %s; move one, or the grid's origin", other, t.Name, h)
		}
		s.townHex[t.Name], s.townIn[h] = h, t.Name
	}
	for _, name := range slices.Sorted(maps.Keys(src.Islands)) {
		if _, ok := s.townHex[name]; !ok {
			return nil, fmt.Errorf("the island %q is not a town", name)
		}
	}
	for _, h := range s.all {
		s.classifyHex(h)
	}
	for _, t := range src.Towns {
		h := s.townHex[t.Name]
		s.terrain[h] = cmp.Or(t.Terrain, s.terrainAt(h))
	}
	return s, s.applyCorrections()
}

func (s *survey) traceCoast(world [][]position) {
	corner := toPoint(board.Extent(s.Grid.Columns, s.Grid.Rows))
	for _, whole := range world {
		if !s.Grid.mayShow(whole) {
			continue
		}
		ring := outlineOf(s.Grid.projectAll(whole), corner, coastTolerance)
		if planar.RingContains(ring, s.Grid.project(s.Mainland)) {
			s.mainland = ring
		} else if len(ring) < minIslandCorners {
			continue
		}
		s.coast = append(s.coast, ring)
	}
}

func (s *survey) hexAt(at position) board.Hex {
	p := s.Grid.project(at)
	return slices.MinFunc(s.all, func(a, b board.Hex) int {
		return cmp.Compare(planar.Distance(p, toPoint(a.Centre())), planar.Distance(p, toPoint(b.Centre())))
	})
}

func (s *survey) island(h board.Hex) (joined []string, ok bool) {
	joined, ok = s.Islands[s.townIn[h]]
	return joined, ok
}

// classifyHex decides whether a hex is land, and anchors a coastal one on its dry part.
func (s *survey) classifyHex(h board.Hex) {
	_, island := s.island(h)
	samples := samplesOf(h)
	if !s.nearShore(h) {
		samples = samples[:1] // they are all alike, and each is slow to test
	}
	dry := slices.DeleteFunc(slices.Clone(samples), func(p point) bool {
		if island {
			return planar.RingContains(s.mainland, p) || !inAny(s.coast, p)
		}
		return !s.isLand(p)
	})
	share := float64(len(dry)) / float64(len(samples))
	if share >= minLandShare {
		s.terrain[h] = s.terrainAt(h)
	}
	if share > 0 && share < 0.9 {
		var middle point
		for i, p := range dry {
			middle = geo.Toward(middle, p, 1/float64(i+1))
		}
		// The middle of a bay's shore can itself be wet, and the top of a hex is
		// where its number is printed.
		number := toPoint(h.Centre())
		number[1] -= board.Step * 0.4
		cost := func(p point) float64 {
			return planar.Distance(p, middle) + 2*max(0, board.Step*0.33-planar.Distance(p, number))
		}
		s.anchors[h] = slices.MinFunc(dry, func(a, b point) int { return cmp.Compare(cost(a), cost(b)) })
	}
}

func (s *survey) nearShore(h board.Hex) bool {
	centre := toPoint(h.Centre())
	return slices.ContainsFunc(s.coast, func(ring []point) bool {
		return min(geo.DistanceToLine(centre, ring...), geo.DistanceToLine(centre, ring[len(ring)-1], ring[0])) < board.Step*0.6
	})
}

func samplesOf(h board.Hex) []point {
	var outline, samples []point
	for _, corner := range h.Corners() {
		outline = append(outline, toPoint(corner))
	}
	centre := toPoint(h.Centre())
	const reach = board.Step / sampleSpacing * sampleSpacing
	for dx := -reach; dx <= reach; dx += sampleSpacing {
		for dy := -reach; dy <= reach; dy += sampleSpacing {
			if p := (point{centre[0] + float64(dx), centre[1] + float64(dy)}); planar.RingContains(outline, p) {
				samples = append(samples, p)
			}
		}
	}
	return samples
}

func (s *survey) terrainAt(h board.Hex) string {
	for _, b := range slices.Backward(s.Belts) {
		if geo.DistanceToLine(toPoint(h.Centre()), s.Grid.projectAll(b.Along)...) <= s.Grid.units(b.Km) {
			return b.Terrain
		}
	}
	return s.Ground
}
