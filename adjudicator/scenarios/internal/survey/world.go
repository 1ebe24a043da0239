package main

import "umpire/adjudicator/scenarios/internal/geo"

// readLand returns the outer ring of every land mass. Lakes are left out.
func readLand(path string) ([][]position, error) {
	shapes, err := geo.Read[position](path, "land")
	var rings [][]position
	for _, shape := range shapes {
		rings = append(rings, shape.Rings...)
	}
	return rings, err
}
