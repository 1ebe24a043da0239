// Package geo holds what the map generators share: Natural Earth's shapes as
// the world-atlas package stores them, and the little geometry that orb lacks.
package geo

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
)

// Shape is a country, or all land.
type Shape[P ~[2]float64] struct {
	Name string
	// Rings holds the outer ring of each piece, as latitudes and longitudes.
	// Lakes and enclaves are left out.
	Rings [][]P
}

// topology is as much of TopoJSON as world-atlas uses.
type topology struct {
	Transform struct{ Scale, Translate [2]float64 }
	Arcs      [][][2]float64
	Objects   map[string]struct{ Geometries []geometry }
}

type geometry struct {
	Type       string
	Arcs       json.RawMessage
	Properties struct{ Name string }
}

// polygons lists polygons of rings of arc numbers.
func (g geometry) polygons() (polygons [][][]int, err error) {
	if g.Type == "Polygon" {
		polygons = make([][][]int, 1)
		err = json.Unmarshal(g.Arcs, &polygons[0])
	} else if g.Arcs != nil {
		err = json.Unmarshal(g.Arcs, &polygons)
	}
	return polygons, err
}

// Read returns the shapes in one object of a file: "land" or "countries".
func Read[P ~[2]float64](path, object string) ([]Shape[P], error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var t topology
	if err := json.Unmarshal(data, &t); err != nil {
		return nil, fmt.Errorf("%s is not a %s file of world-atlas: %w", path, object, err)
	}
	var shapes []Shape[P]
	for _, g := range t.Objects[object].Geometries {
		rings, err := outerRings[P](&t, g)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if len(rings) > 0 {
			shapes = append(shapes, Shape[P]{g.Properties.Name, rings})
		}
	}
	if len(shapes) == 0 {
		return nil, fmt.Errorf("%s has no %s in it", path, object)
	}
	return shapes, nil
}

// outerRings joins arcs. Each stores its points as steps from the one before,
// and a negative number is the complement of an arc that is to be walked
// backwards.
func outerRings[P ~[2]float64](t *topology, g geometry) ([][]P, error) {
	polygons, err := g.polygons()
	if err != nil {
		return nil, err
	}
	var rings [][]P
	for _, polygon := range polygons {
		if len(polygon) == 0 {
			continue
		}
		var ring []P
		for _, number := range polygon[0] {
			i := max(number, ^number)
			if i >= len(t.Arcs) {
				return nil, fmt.Errorf("arc %d is missing", i)
			}
			start := len(ring)
			var x, y float64
			for _, step := range t.Arcs[i] {
				x, y = x+step[0], y+step[1]
				ring = append(ring, P{
					y*t.Transform.Scale[1] + t.Transform.Translate[1],
					x*t.Transform.Scale[0] + t.Transform.Translate[0],
				})
			}
			if number < 0 {
				slices.Reverse(ring[start:])
			}
		}
		rings = append(rings, ring)
	}
	return rings, nil
}
