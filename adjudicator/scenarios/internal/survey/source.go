package main

import (
	"fmt"
	"math"
	"os"

	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/yamlfile"
)

// source is all that a map needs besides Natural Earth's coasts. malaya.yaml
// explains each key.
type source struct {
	Title       string
	Grid        grid
	Mainland    position
	Lakes       []place
	Countries   []country
	Corrections corrections
	Legend      map[string]string
	Ground      string
	Belts       []belt
	Towns       []town
	Islands     map[string][]string
	Roads       []route
	Railways    []route
	Rivers      []boundary
	Borders     []boundary
	OffMap      []place `yaml:"off-map"`
	Seas        []place
	Regions     []place
}

// position is a latitude and a longitude, in degrees.
type position [2]float64

type grid struct {
	Origin        position
	Km            float64
	Columns, Rows int
	Conic         *conic
}

type belt struct {
	Name, Terrain string
	Km            float64
	Along         []position
}

type place struct {
	Name string
	At   position
}

type town struct {
	Name    string
	At      position
	Aliases []string
	Terrain string
	Port    *struct {
		Coast string
		Km    int
	}
}

// boundary is a river or a border, which runs along the sides of hexes.
type boundary struct {
	Name  string
	Along []position
}

type route struct {
	Name  string
	Along []waypoint
}

// waypoint is a town's name or else a position.
type waypoint struct {
	town string
	at   position
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (w *waypoint) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		return node.Decode(&w.town)
	}
	return node.Decode(&w.at)
}

func readSource(path string) (*source, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var src source
	if err := (yamlfile.File{Name: path, Text: string(text)}).Decode(&src); err != nil {
		return nil, err
	}
	if g := src.Grid; g.Km <= 0 || min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > 99 {
		return nil, fmt.Errorf("%s: the grid needs a scale in km, and 1 to 99 columns and rows", path)
	}
	return &src, nil
}

const kmPerDegree = 111.2

// units turns kilometres into chart units.
func (g grid) units(km float64) float64 { return km / g.Km * board.Step }

// project is the equirectangular projection that is true at the grid's middle
// latitude, unless the grid asks for a conic one.
func (g grid) project(p position) point {
	if g.Conic != nil {
		at, origin := g.Conic.project(p), g.Conic.project(g.Origin)
		return point{g.units(at[0] - origin[0]), g.units(at[1] - origin[1])}
	}
	middle := g.Origin[0] - float64(g.Rows)*g.Km/kmPerDegree/2
	degree := g.units(kmPerDegree)
	return point{(p[1] - g.Origin[1]) * degree * math.Cos(middle*math.Pi/180), (g.Origin[0] - p[0]) * degree}
}

func (g grid) projectAll(positions []position) []point {
	points := make([]point, len(positions))
	for i, p := range positions {
		points[i] = g.project(p)
	}
	return points
}
