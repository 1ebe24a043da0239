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

// Dashes and marks tell curves apart without their colours. Their numbers have
// no common factor, so 28 curves all differ.
var (
	dashes = []string{"", "7 3", "2 3", "9 3 2 3"}
	marks  = []string{
		"m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0z",                // disc
		"m-3.5-3.5h7v7h-7z",                                 // square
		"m0-5.5l5 9h-10z",                                   // triangle
		"m0-5.5l4.5 5.5l-4.5 5.5l-4.5-5.5z",                 // diamond
		"m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z", // cross
		"m0 5.5l5-9h-10z",                                   // triangle, point down
		"m-4.5-4.5h9l-9 9h9z",                               // hourglass
	}
)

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
	// Mark is an SVG path relative to a point, and Marks has it at points of the curve.
	Mark, Marks string
}

// newPlot draws each side in the colour that it has on the map.
func newPlot(graph view.Graph, turnCalled string, colours map[string]string) plot {
	var low, high, turns float64
	for _, c := range graph.Curves {
		for _, r := range c.Samples {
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
	turnStep := roundStep(turns, 8)
	for turn := 0.0; turn <= turns; turn += turnStep {
		p.Turns = append(p.Turns, tick{x(turn), fmt.Sprintf("%g", turn)})
	}
	for i, c := range graph.Curves {
		var points, marked []string
		mark := marks[i%len(marks)]
		for _, r := range c.Samples {
			point := fmt.Sprintf("%g,%g", x(float64(r.Turn)), y(r.Value))
			points = append(points, point)
			if r.Turn%int(turnStep) == 0 { // more would hide the dashes
				marked = append(marked, "M"+point+mark)
			}
		}
		last := math.Round(c.Samples[len(c.Samples)-1].Value*10) / 10
		p.Curves = append(p.Curves, curve{
			Name: c.Name, Colour: cmp.Or(colours[c.ColourOf], "#000000"), Dashes: dashes[i%len(dashes)], Last: fmt.Sprintf("%g", last),
			Points: strings.Join(points, " "), Mark: mark, Marks: strings.Join(marked, ""),
		})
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
