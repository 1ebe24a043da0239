package main

import (
	"os"
	"slices"

	"umpire/adjudicator/internal/yamlfile"
)

// position is a latitude and a longitude, in degrees.
type position [2]float64

// source is explained key by key in world.yaml.
type source struct {
	Heading     string
	Projection  projection
	Step        int
	Arctic      float64
	Territories []zone
	Wastes      []zone
	Seas        []zone
	Ice         []position
	Channels    []band
	Canals      []canal

	file yamlfile.File
	// zones holds all of them, and a label is an index into it.
	zones []zone
}

type zone struct {
	Name      yamlfile.At[string]
	Short     string
	Aliases   []string
	Continent string
	Countries []string
	Seeds     []position
	Patches   []band
	Centre    *position

	kind kind
}

type kind int

const (
	unplayed kind = iota // a lake, the polar ice, or off the chart
	territory
	waste
	sea
)

func (k kind) isLand() bool   { return k == territory || k == waste }
func (k kind) playable() bool { return k == territory || k == sea }

// band is a line with round ends, or a dot. Its width is in chart units.
type band struct {
	Width float64
	Along []position
}

type canal struct {
	Name    string
	Between [2]string
	Banks   []string
	Along   []position
}

type label uint16

// The labels before those of the source's own zones.
const (
	water label = iota // not yet part of a sea zone
	ice
	offChart
)

func readSource(path string) (*source, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	s := &source{file: yamlfile.File{Name: path, Text: string(text)}}
	if err := s.file.Decode(s); err != nil {
		return nil, err
	}
	if p := s.Projection; min(p.Width, p.Height) < 1 || p.Scale <= 0 {
		return nil, s.file.Errorf(0, "the projection needs a width, a height and a scale")
	}
	s.zones = []zone{water: {}, ice: {Seeds: s.Ice}, offChart: {}}
	for k, zones := range [][]zone{territory: s.Territories, waste: s.Wastes, sea: s.Seas} {
		for _, z := range zones {
			z.kind = kind(k)
			s.zones = append(s.zones, z)
		}
	}
	return s, nil
}

// claimants lists the zones that have all or part of a country.
func (s *source) claimants(country string) []label {
	var labels []label
	for i, z := range s.zones {
		if slices.Contains(z.Countries, country) {
			labels = append(labels, label(i))
		}
	}
	return labels
}
