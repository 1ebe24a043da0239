// Package layout decides what a map looks like. It turns a view.Map into a
// scene, and knows no file format.
//
// It checks the map's size, and hands it to package zones if its chart has zones,
// and otherwise to package areas. Both draw with package drawing. Their sizes are
// in steps, the distance between neighbouring areas, so that a close-up is the
// whole map magnified.
package layout

import (
	"image/color"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/areas"
	"umpire/templates/internal/layout/zones"
	"umpire/templates/internal/scene"
)

// Map lays out a map and its legend.
func Map(m *view.Map) (*scene.Scene, error) {
	if err := checkLimits(m); err != nil {
		return nil, err
	}
	if hasZones(m) {
		return zones.Draw(m), nil
	}
	return areas.Draw(m), nil
}

// SideColours gives each side's colour on a map, dark enough for a thin line on white.
func SideColours(m *view.Map) []color.NRGBA {
	if hasZones(m) {
		return zones.SideColours(m)
	}
	return areas.SideColours(m)
}

func hasZones(m *view.Map) bool { return m.Chart != nil && len(m.Chart.Zones) > 0 }
