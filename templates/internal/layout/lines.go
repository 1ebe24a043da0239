package layout

import "slices"

// lineKinds is in the order of drawing. Each kind's strokes are laid one on
// another, and a railway is thin enough to show a road that it runs along.
var lineKinds = []struct {
	kind, meaning string
	strokes       []stroke
	onLand        bool
}{
	{"river", "river", []stroke{{colour: rgb(0x2f86d0), width: 0.075}}, true},
	{"border", "border", []stroke{{colour: rgb(0x8a4f7d), width: 0.04, dash: 0.1, gap: 0.06}}, true},
	{"canal", "canal", []stroke{{colour: white, width: 0.085}, {colour: portInk, width: 0.05}}, false},
	{"link", "neighbours", []stroke{{colour: borderInk, width: 0.022}}, false},
	{"strait", "strait", []stroke{{colour: white, width: 0.11}, {colour: portInk, width: 0.08, dash: 0.06, gap: 0.05}}, false},
	{"sea side", "no crossing", []stroke{{colour: ink, width: 0.07}}, false},
	{"sea border", "edge of a sea area", []stroke{{colour: seaInk, width: 0.035}}, false},
	{"regauged", "regauged", []stroke{{colour: rgb(0xe69f00), width: 0.11}}, false},
	{"road", "road", []stroke{{colour: rgb(0x8a5a1c), width: 0.095}, {colour: rgb(0xf6c76b), width: 0.06}}, false},
	{"railway", "railway", []stroke{{colour: ink, width: 0.022}, {colour: ink, width: 0.12, dash: 0.018, gap: 0.15}}, false},
}

// bowed is a link, which stops short of the print at each end. A long one bends,
// or it would lie along the links of the boxes that it passes.
func (s *sheet) bowed(from, to point) []point {
	const straight, gap = 2.5, 0.55 // steps
	way, middle := to.Sub(from), between(from, to, 0.5)
	if way.Len() > straight*s.step {
		middle = middle.Add(way.Unit().Across().Mul(0.8 * s.step))
	}
	short := func(end point) point { return end.Add(middle.Sub(end).Unit().Mul(min(gap*s.step, way.Len()/3))) }
	return []point{short(from), middle, short(to)}
}

func (s *sheet) drawLines() {
	lines := slices.Concat(s.m.Chart.Lines, s.m.Lines)
	for _, look := range lineKinds {
		var paths [][]point
		for _, line := range lines {
			if line.Kind != look.kind {
				continue
			}
			for _, path := range s.sightings(s.unrolled(line.Points)) {
				if line.Kind == "link" {
					path = s.bowed(path[0], path[len(path)-1])
				}
				paths = append(paths, crisp(path))
				s.avoidPath(path, hidesLine)
			}
		}
		if len(paths) == 0 {
			continue
		}
		p := s.penAt(point{})
		p.clipped = look.onLand && s.coasted()
		// All the edges go down before any middle, so that roads join.
		for _, layer := range look.strokes {
			for _, path := range paths {
				p.stroke(layer, path)
			}
		}
		s.explain(lineKeys, look.meaning, func(p pen) {
			for _, layer := range look.strokes {
				p.stroke(layer, p.pixels(sampleLine))
			}
		})
	}
}
