package raster

import (
	"math"

	"umpire/templates/internal/scene"
)

func (c *canvas) stroke(s scene.Stroke) {
	k, travelled := c.palette.ink(s.Colour), 0.0
	for i := 1; i < len(s.Path) && !c.exhausted() && (len(c.clip) > 0 || !s.Clipped); i++ {
		from, to := s.Path[i-1], s.Path[i]
		if s.Dash <= 0 {
			c.line(from, to, s.Width, k, s.Clipped)
			continue
		}
		length, along := to.Sub(from).Len(), to.Sub(from).Unit()
		side, period := along.Across().Mul(s.Width/2), s.Dash+s.Gap
		for start := -math.Mod(travelled, period); start < length && !c.exhausted(); start += period {
			if end := min(start+s.Dash, length); end > 0 {
				a, b := from.Add(along.Mul(max(start, 0))), from.Add(along.Mul(end))
				c.fill(scene.Fill{Ring: []scene.Point{a.Add(side), b.Add(side), b.Sub(side), a.Sub(side)}, Colour: s.Colour, Clipped: s.Clipped})
			}
			c.work += workPerShape
		}
		travelled += length
	}
}

// line paints one leg with round ends. A pixel is covered as far as its middle is near the leg.
func (c *canvas) line(from, to scene.Point, width float64, k *ink, clipped bool) {
	if from.Y > to.Y {
		from, to = to, from
	}
	const tiny = 1e-9
	leg, reach, most := to.Sub(from), width/2+0.5, min(width, 1)
	toShare, slope := leg.Mul(1/(leg.X*leg.X+leg.Y*leg.Y+tiny)), leg.X/(leg.Y+tiny)
	right, bottom := float64(c.bounds.Dx()), float64(c.bounds.Dy())
	for y, end := int(clamp(from.Y-reach+0.5, bottom)), int(clamp(to.Y+reach+0.5, bottom)); y < end; y++ {
		down := float64(y) + 0.5 - from.Y
		// The part of the leg that is within reach of this row.
		a, b := from.X+slope*clamp(down-reach, leg.Y), from.X+slope*clamp(down+reach, leg.Y+tiny)
		if a > b {
			a, b = b, a
		}
		first, last := int(clamp(a-reach+0.5, right)), int(clamp(b+reach+0.5, right))
		c.work += workPerLinePixel * (last - first + 1)
		for x := first; x < last; x++ {
			across := float64(x) + 0.5 - from.X
			off := scene.Pt(across, down).Sub(leg.Mul(clamp(across*toShare.X+down*toShare.Y, 1)))
			coverage, at := uint8(clamp(reach-off.Len(), most)*full+0.5), y*c.bounds.Dx()+x
			if clipped {
				coverage = min(coverage, c.clip[at])
			}
			k.paint(&c.pixels[at], coverage)
		}
	}
}
