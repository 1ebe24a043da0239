package main

import (
	"fmt"
	"math"
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/scenarios/internal/geo"
)

// crossing is what a unit meets between two adjacent hexes.
type crossing int

const (
	byLand crossing = iota
	byStrait
	bySea
)

// crossing looks at the side of h that faces h.Around()[facing].
func (s *survey) crossing(h board.Hex, facing int) crossing {
	next := h.Around()[facing]
	if s.terrain[next] == "" {
		return bySea
	}
	if by, ok := s.Corrections.crossing(h, next); ok {
		return by
	}
	for _, pair := range [][2]board.Hex{{h, next}, {next, h}} {
		if joined, ok := s.island(pair[0]); ok {
			if len(joined) == 0 || slices.Contains(joined, s.townIn[pair[1]]) {
				return byStrait
			}
			return bySea
		}
	}
	corners := h.Corners()
	a, b := toPoint(corners[facing]), toPoint(corners[(facing+1)%len(corners)])
	for along := 0.0; along <= 1; along += 0.125 {
		if s.isLand(geo.Toward(a, b, along)) {
			return byLand
		}
	}
	return bySea
}

// sides lists, once each, the sides between land hexes that pass a test.
func (s *survey) sides(test func(h board.Hex, facing int) bool) []string {
	var found []string
	for _, h := range s.all {
		for facing, next := range h.Around() {
			if h < next && s.terrain[h] != "" && s.terrain[next] != "" && test(h, facing) {
				found = append(found, fmt.Sprintf("%s-%s", h, next))
			}
		}
	}
	return found
}

func (s *survey) sidesCrossed(by crossing) []string {
	return s.sides(func(h board.Hex, facing int) bool { return s.crossing(h, facing) == by })
}

// sidesAlong snaps a river or border to the grid. Taking every side whose two
// hexes have their centres on opposite banks always gives an unbroken line.
func (s *survey) sidesAlong(c boundary) []string {
	line := s.Grid.projectAll(c.Along)
	return s.sides(func(h board.Hex, facing int) bool {
		return s.crossing(h, facing) == byLand && separates(line, toPoint(h.Centre()), toPoint(h.Around()[facing].Centre()))
	})
}

// hexesAlong snaps a road or railway to the grid.
func (s *survey) hexesAlong(r route) ([]string, error) {
	var here board.Hex
	var hexes []string
	for _, w := range r.Along {
		goal, known := s.townHex[w.town]
		if w.town == "" {
			goal = s.hexAt(w.at)
		} else if !known {
			return nil, fmt.Errorf("%s: %q is not a town", r.Name, w.town)
		}
		if here == 0 {
			here, hexes = goal, []string{goal.String()}
		}
		for start := here; here != goal; {
			next := s.nextHex(start, here, goal)
			if next == 0 {
				return nil, fmt.Errorf("%s: the sea is in the way from %s to %s; add a waypoint", r.Name, here, goal)
			}
			here, hexes = next, append(hexes, next.String())
		}
	}
	return hexes, nil
}

// nextHex picks the hex nearer to the goal that strays least from the straight
// line, or 0 if the sea bars them all.
func (s *survey) nextHex(start, here, goal board.Hex) board.Hex {
	best, least := board.Hex(0), math.Inf(1)
	for facing, next := range here.Around() {
		if next.Distance(goal) >= here.Distance(goal) || s.crossing(here, facing) == bySea {
			continue
		}
		if off := geo.DistanceToLine(toPoint(next.Centre()), toPoint(start.Centre()), toPoint(goal.Centre())); off < least {
			best, least = next, off
		}
	}
	return best
}
