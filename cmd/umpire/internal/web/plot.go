package web

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"umpire/adjudicator/view"
)

// The plotting area, within a picture of 400 by 230 that suits a phone.
const (
	plotLeft, plotRight = 44.0, 388.0
	plotTop, plotBottom = 10.0, 195.0
)

// dashes tell curves apart without their colours.
var dashes = []string{"", "7 3", "2 3", "9 3 2 3"}

// plot is a graph, laid out.
type plot struct {
	Title, TurnCalled string
	Values, Turns     []tick
	Curves            []curve
}

type tick struct {
	At    float64
	Label string
}

type curve struct {
	Name, Colour, Dashes, Points, Last string
}

// newPlot draws each side in the ink that it has on the map.
func newPlot(graph view.Graph, turnCalled string, inks map[string]string) plot {
	var low, high, turns float64
	for _, c := range graph.Curves {
		for _, r := range c.Readings {
			low, high, turns = min(low, r.Value), max(high, r.Value), max(turns, float64(r.Turn))
		}
	}
	step := roundStep(high-low, 5)
	low, high = math.Floor(low/step)*step, max(math.Ceil(high/step)*step, step)
	x := func(turn float64) float64 { return math.Round(plotLeft + (plotRight-plotLeft)*turn/max(turns, 1)) }
	y := func(value float64) float64 {
		return math.Round(plotBottom - (plotBottom-plotTop)*(value-low)/(high-low))
	}

	p := plot{Title: graph.Title, TurnCalled: turnCalled}
	for value := low; value <= high; value += step {
		p.Values = append(p.Values, tick{y(value), fmt.Sprintf("%g", value+0)})
	}
	for turn := 0.0; turn <= turns; turn += roundStep(turns, 8) {
		p.Turns = append(p.Turns, tick{x(turn), fmt.Sprintf("%g", turn)})
	}
	for i, c := range graph.Curves {
		var points []string
		for _, r := range c.Readings {
			points = append(points, fmt.Sprintf("%g,%g", x(float64(r.Turn)), y(r.Value)))
		}
		last := math.Round(c.Readings[len(c.Readings)-1].Value*10) / 10
		p.Curves = append(p.Curves, curve{c.Name, cmp.Or(inks[c.Name], "#000000"), dashes[i%len(dashes)], strings.Join(points, " "), fmt.Sprintf("%g", last)})
	}
	return p
}

// roundStep is the least of 1, 2, 5, 10, 20, ... that covers span in so many steps.
func roundStep(span, steps float64) float64 {
	for decade := 1.0; ; decade *= 10 {
		for _, step := range []float64{decade, 2 * decade, 5 * decade} {
			if step*steps >= span {
				return step
			}
		}
	}
}
