package raster

import (
	"math"
	"slices"

	"umpire/templates/internal/scene"
)

// A shape is sampled along so many lines in each row of pixels, at so many places in a pixel's width.
const (
	linesPerRow = 4
	subColumns  = 16
)

// crossing is where an outline crosses a line: twice its x in subColumns, and 1 more if it runs downward.
type crossing int32

func (x crossing) place() int { return int(x >> 1) }

func (x crossing) winding() int { return int(x&1)*2 - 1 }

func (c *canvas) fill(f scene.Fill) {
	k := c.palette.ink(f.Colour)
	c.cover([][]scene.Point{f.Ring}, func(from, to int, coverage uint8) { c.paintRun(from, to, coverage, k, f.Clipped) })
}

// cover calls each for every run of pixels that some rings cover alike, with the
// indexes of its first pixel and of the one after its last.
func (c *canvas) cover(rings [][]scene.Point, each func(from, to int, coverage uint8)) {
	width := c.bounds.Dx()
	top, bottom := c.cross(rings)
	for y := top; y < bottom; y++ {
		row := c.crossings[y]
		c.crossings[y] = row[:0]
		slices.Sort(row)
		emit := func(from, to, samples int) {
			const whole = linesPerRow * subColumns
			if coverage := min(full, (max(samples, -samples)*full+whole/2)/whole); coverage > 0 && from < min(to, width) {
				each(y*width+from, y*width+min(to, width), uint8(coverage))
			}
		}
		for i, winding := 0, 0; i < len(row); {
			x, samples := row[i].place()/subColumns, winding*subColumns
			for ; i < len(row) && row[i].place()/subColumns == x; i++ {
				samples += row[i].winding() * (subColumns - row[i].place()%subColumns)
				winding += row[i].winding()
			}
			if emit(x, x+1, samples); i < len(row) {
				emit(x+1, row[i].place()/subColumns, winding*subColumns)
			}
		}
	}
}

// cross notes where the rings cross each line, and returns the rows that they span.
func (c *canvas) cross(rings [][]scene.Point) (top, bottom int) {
	right, lines := float64(c.bounds.Dx()), float64(c.bounds.Dy()*linesPerRow)
	lineAt := func(y float64) int { return int(min(max(math.Ceil(y*linesPerRow-0.5), 0), lines)) }
	top = c.bounds.Dy()
	for _, ring := range rings {
		for i, from := range ring {
			to := ring[(i+1)%len(ring)]
			first, end, downward := lineAt(from.Y), lineAt(to.Y), crossing(1)
			if first > end {
				first, end, downward = end, first, 0
			}
			if c.work += workPerCrossing * (end - first); first == end || c.exhausted() {
				continue
			}
			top, bottom = min(top, first/linesPerRow), max(bottom, (end-1)/linesPerRow+1)
			slope := (to.X - from.X) / (to.Y - from.Y)
			for line := first; line < end; line++ {
				x := from.X + slope*((float64(line)+0.5)/linesPerRow-from.Y)
				row := &c.crossings[line/linesPerRow]
				*row = append(*row, crossing(clamp(x, right)*subColumns+0.5)<<1|downward)
			}
		}
	}
	return top, bottom
}

// clamp keeps x between 0 and most. It is quicker than min and max, which take care over NaN.
func clamp(x, most float64) float64 {
	switch {
	case x > most:
		return most
	case x > 0:
		return x
	}
	return 0
}
