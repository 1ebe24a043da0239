package areas

import (
	"image/color"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout/palette"
)

// counterColours is a side's colours: solid at full strength, and pale when reduced.
type counterColours struct{ solid, pale color.NRGBA }

// The first two are vermilion and blue, which stay apart in every common form
// of colour blindness, and also differ in lightness.
var counterPalette = [...]counterColours{
	{palette.RGB(0xc4400a), palette.RGB(0xffdcc7)},
	{palette.RGB(0x123f85), palette.RGB(0xd6e4ff)},
	{palette.RGB(0x2e2e2e), palette.RGB(0xe2e2e2)},
	{palette.RGB(0x007a5a), palette.RGB(0xcdf2e4)},
	{palette.RGB(0xa8487f), palette.RGB(0xfadcec)},
	{palette.RGB(0x7d6400), palette.RGB(0xfaf0b8)},
}

// coloursOf takes a side's own colour, if the map names one.
func coloursOf(m *view.Map, side int) counterColours {
	if side >= 0 && side < len(m.Colours) {
		if own, ok := palette.Parse(m.Colours[side]); ok {
			return counterColours{palette.ForWhitePrint(own), palette.Blend(own, palette.White, 0.82)}
		}
	}
	return counterPalette[uint(side)%uint(len(counterPalette))]
}

// SideColours gives each side's colour.
func SideColours(m *view.Map) []color.NRGBA {
	colours := make([]color.NRGBA, len(m.Sides))
	for side := range colours {
		colours[side] = coloursOf(m, side).solid
	}
	return colours
}
