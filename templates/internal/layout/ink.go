package layout

import (
	"image/color"

	"umpire/adjudicator/view"
)

// Inks gives each side's colour on a map, dark enough for a thin line on white.
func Inks(m *view.Map) []color.NRGBA {
	s := sheet{looks: familiarLooks(m.Colours)}
	inks := make([]color.NRGBA, len(m.Sides))
	for side := range inks {
		if inks[side] = liveryOf(side).solid; m.Chart != nil && len(m.Chart.Zones) > 0 {
			look := s.lookOf(side)
			inks[side] = blend(look.ground, look.solid, 0.4)
		}
	}
	return inks
}
