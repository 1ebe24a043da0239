package scene

import "math"

// Point is a position or an offset.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is the length of an offset.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit is the offset of length 1 in p's direction, or to the right if it has none.
func (p Point) Unit() Point {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return Point{1, 0}
}

// Across is p turned a quarter clockwise.
func (p Point) Across() Point { return Point{-p.Y, p.X} }

// Turn is the offset of length 1 at a fraction of a circle, clockwise from the right.
func Turn(fraction float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * fraction)
	return Point{cos, sin}
}

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around is the rectangle of a given size with its middle at a point.
func Around(middle Point, width, height float64) Rect {
	half := Point{width / 2, height / 2}
	return Rect{middle.Sub(half), middle.Add(half)}
}

// Bounds is the least rectangle that holds all the points.
func Bounds(points []Point) Rect {
	var r Rect
	for i, p := range points {
		if i == 0 {
			r = Rect{p, p}
		}
		r = Rect{Point{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, Point{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
	}
	return r
}

// Size is the width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Middle is the centre.
func (r Rect) Middle() Point { return r.Min.Add(r.Max).Mul(0.5) }

// Grow moves every edge outward.
func (r Rect) Grow(by float64) Rect { return Rect{r.Min.Sub(Point{by, by}), r.Max.Add(Point{by, by})} }

// Nearest is the point in r that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool { return r.Nearest(p) == p }

// Intersects reports whether two rectangles overlap. It is the quicker question.
func (r Rect) Intersects(s Rect) bool {
	return r.Max.X > s.Min.X && s.Max.X > r.Min.X && r.Max.Y > s.Min.Y && s.Max.Y > r.Min.Y
}

// Overlap is the area that two rectangles share.
func (r Rect) Overlap(s Rect) float64 {
	if !r.Intersects(s) {
		return 0
	}
	size := r.Nearest(s.Max).Sub(r.Nearest(s.Min))
	return size.X * size.Y
}

// Ring lists the corners.
func (r Rect) Ring() []Point { return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} }
