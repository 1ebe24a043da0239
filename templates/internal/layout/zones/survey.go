package zones

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/adjudicator/view"
	"umpire/templates/internal/scene"
)

// surveyedRing is a zone's ring, with what is the same in every picture of its chart.
type surveyedRing struct {
	points []view.Point
	// corners are the top left and bottom right of its bounds.
	corners []view.Point
	// area is in square chart units.
	area float64
	// across has, for each edge, the index of the zone on its other side, or noZone.
	across []int
}

const noZone = -1

// surveys has the rings of each zone of the charts that were drawn last.
var surveys, _ = lru.New[*view.Chart, [][]surveyedRing](8) // it fails only on a size below 1

func surveyOf(chart *view.Chart) [][]surveyedRing {
	rings, known := surveys.Get(chart)
	if !known {
		rings = survey(chart)
		surveys.Add(chart, rings)
	}
	return rings
}

func survey(chart *view.Chart) [][]surveyedRing {
	// An edge is the same on whichever side of the join a ring has it.
	lapped := func(p view.Point) view.Point { return view.Point{(p[0]%chart.Width + chart.Width) % chart.Width, p[1]} }
	owners := map[[2]view.Point]int{}
	for z, zone := range chart.Zones {
		for _, ring := range zone.Rings {
			for i, from := range ring {
				owners[[2]view.Point{lapped(from), lapped(ring[(i+1)%len(ring)])}] = z
			}
		}
	}
	rings := make([][]surveyedRing, len(chart.Zones))
	for z, zone := range chart.Zones {
		for _, ring := range zone.Rings {
			r, path := surveyedRing{points: ring, across: make([]int, len(ring))}, make([]scene.Point, len(ring))
			for i, from := range ring {
				other, shared := owners[[2]view.Point{lapped(ring[(i+1)%len(ring)]), lapped(from)}]
				if !shared {
					other = noZone
				}
				r.across[i], path[i] = other, scene.Pt(float64(from[0]), float64(from[1]))
			}
			bounds := scene.Bounds(path)
			r.corners = []view.Point{{int(bounds.Min.X), int(bounds.Min.Y)}, {int(bounds.Max.X), int(bounds.Max.Y)}}
			r.area = scene.NewPolygon(path).Area()
			rings[z] = append(rings[z], r)
		}
	}
	return rings
}
