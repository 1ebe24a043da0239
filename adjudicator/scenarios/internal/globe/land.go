package main

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"umpire/adjudicator/scenarios/internal/geo"
)

// In cells. An islet that a player could overlook must not give its territory a
// coast on another sea.
const (
	minIsland = 110
	minPatch  = 30
	minLake   = 1500
)

func (g *grid) paintLand(countries []geo.Shape[position]) error {
	if err := g.checkClaims(countries); err != nil {
		return err
	}
	for _, country := range countries {
		if claimants := g.claimants(country.Name); len(claimants) > 0 {
			owner := g.divide(claimants)
			for _, ring := range country.Rings {
				if slices.ContainsFunc(ring, func(p position) bool { return p[0] < g.Arctic }) {
					fill(g.Projection.path(ring), func(p image.Point) { g.set(p, owner(p)) })
				}
			}
		}
	}
	g.closeInlets()
	for _, channel := range g.Channels {
		g.paintBand(channel, water)
	}
	g.mergeSmallRegions(func(label) int { return minIsland })
	for i, z := range g.zones {
		for _, patch := range z.Patches {
			g.paintBand(patch, label(i))
		}
	}
	g.mergeSmallRegions(func(l label) int {
		if l == water {
			return minLake
		}
		return minPatch
	})
	return nil
}

func (g *grid) checkClaims(countries []geo.Shape[position]) error {
	for _, z := range g.zones {
		for _, name := range z.Countries {
			if !slices.ContainsFunc(countries, func(c geo.Shape[position]) bool { return c.Name == name }) {
				return g.file.Errorf(z.Name.Line, "Natural Earth has no country called %q", name)
			}
			if len(z.Seeds) == 0 && len(g.claimants(name)) > 1 {
				return g.file.Errorf(z.Name.Line, "%s shares %s, so it needs seeds", z.Name.Value, name)
			}
		}
	}
	return nil
}

// divide gives each cell of a country to the claimant with the nearest seed.
func (g *grid) divide(claimants []label) func(image.Point) label {
	seeds := make([][]point, len(claimants))
	for i, l := range claimants {
		seeds[i] = g.Projection.path(g.zones[l].Seeds)
	}
	return func(cell image.Point) label {
		p, owner, least := meander(toPoint(cell)), claimants[0], math.Inf(1)
		for i, l := range claimants {
			for _, seed := range seeds[i] {
				if d := g.Projection.distance(p, seed); d < least {
					owner, least = l, d
				}
			}
		}
		return owner
	}
}

// meander keeps an invented border from looking drawn with a ruler beside the real ones.
func meander(p point) point {
	wave := func(t float64) float64 { return 3*math.Sin(t/13) + 1.5*math.Sin(t/5.3) }
	return point{p[0] + wave(p[1]+p[0]/3), p[1] + wave(p[0]-p[1]/3)}
}

// closeInlets fills water up to two cells wide between shores of one zone.
// Fjords cost many points and show as blots.
func (g *grid) closeInlets() {
	filled := slices.Clone(g.labels)
	for i, l := range g.labels {
		if l != water {
			continue
		}
		p := g.cell(i)
		for _, heading := range headings {
			if shore := g.at(p.Sub(heading)); g.zones[shore].kind.isLand() && (g.at(p.Add(heading)) == shore || g.at(p.Add(heading.Mul(2))) == shore) {
				filled[i] = shore
			}
		}
	}
	g.labels = filled
}

func fill(ring []point, paint func(image.Point)) {
	box := bounds(ring, 0)
	z := vector.NewRasterizer(box.Dx(), box.Dy())
	for i, p := range ring {
		x, y := float32(p[0]-float64(box.Min.X)), float32(p[1]-float64(box.Min.Y))
		if i == 0 {
			z.MoveTo(x, y)
		}
		z.LineTo(x, y)
	}
	z.ClosePath()
	mask := image.NewAlpha(z.Bounds())
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for i, cover := range mask.Pix {
		// Under a third, so that no cell is left out where three countries meet.
		if cover > 80 {
			paint(box.Min.Add(image.Pt(i%mask.Stride, i/mask.Stride)))
		}
	}
}

func (g *grid) paintBand(b band, l label) {
	line := g.Projection.path(b.Along)
	box := bounds(line, b.Width)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if p := image.Pt(x, y); geo.DistanceToLine(toPoint(p), line...) <= b.Width/2 {
				g.set(p, l)
			}
		}
	}
}
