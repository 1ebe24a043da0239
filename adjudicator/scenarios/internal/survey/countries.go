package main

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb/planar"

	"umpire/adjudicator/internal/hex/board"
)

type country struct {
	Name   string
	Within []position
}

// corrections overrule the coast where a hex is too coarse for it, as at an
// isthmus, or where one hex takes in both shores of a gulf.
type corrections struct {
	Land, Sea []board.Hex
	LandSides [][2]board.Hex `yaml:"land-sides"`
	Straits   [][2]board.Hex
	SeaSides  [][2]board.Hex `yaml:"sea-sides"`
}

func (c *corrections) crossing(a, b board.Hex) (crossing, bool) {
	for by, sides := range [...][][2]board.Hex{byLand: c.LandSides, byStrait: c.Straits, bySea: c.SeaSides} {
		if slices.Contains(sides, [2]board.Hex{a, b}) || slices.Contains(sides, [2]board.Hex{b, a}) {
			return crossing(by), true
		}
	}
	return 0, false
}

// applyCorrections applies the corrections to whole hexes, and takes off the board what
// lies outside the source's countries if it has any.
func (s *survey) applyCorrections() error {
	for _, h := range s.Corrections.Land {
		s.terrain[h] = s.terrainAt(h)
	}
	for _, h := range s.all {
		if !slices.Contains(s.Corrections.Sea, h) && (len(s.Countries) == 0 || s.countryOf(h) != "") {
			continue
		}
		if town, ok := s.townIn[h]; ok {
			return fmt.Errorf("%s is in hex %s, which is off the board", town, h)
		}
		delete(s.terrain, h)
	}
	return nil
}

func (s *survey) countryOf(h board.Hex) string {
	at := toPoint(h.Centre())
	if i := slices.IndexFunc(s.Towns, func(t town) bool { return t.Name == s.townIn[h] }); i >= 0 {
		at = s.Grid.project(s.Towns[i].At)
	}
	for _, c := range s.Countries {
		if planar.RingContains(s.Grid.projectAll(c.Within), at) {
			return c.Name
		}
	}
	return ""
}

func (s *survey) writeCountries(p *mapWriter) {
	if len(s.Countries) == 0 {
		return
	}
	hexes := map[string][]string{}
	for _, h := range s.all {
		if s.terrain[h] != "" {
			name := s.countryOf(h)
			hexes[name] = append(hexes[name], h.String())
		}
	}
	p.linef("\n# The last has every hex that is not listed.\ncountries:")
	for i, c := range s.Countries {
		if p.linef("  - name: %s", c.Name); i < len(s.Countries)-1 {
			p.list("    hexes:", hexes[c.Name])
		}
	}
}
