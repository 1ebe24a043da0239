package drawing

import "umpire/templates/internal/scene"

// Obstacle is something that a label should not cover.
type Obstacle struct {
	scene.Rect
	// cost is for each square step that is covered. Moving a label one step
	// from its town costs 1.
	cost float64
}

// The costs of covering each kind of thing.
const (
	LineCost  = 2
	ArrowCost = 8
	NameCost  = 25
	MarkCost  = 2000
	// PrintCost is for a counter's name or values.
	PrintCost = 100_000
)

// These bound the search on an absurd map, at the price of a few overlaps.
const (
	maxObstacles = 10_000
	MaxNearby    = 400
)

// Avoid makes a rectangle an obstacle.
func (d *Drawing) Avoid(r scene.Rect, cost float64) {
	d.Obstacles = append(d.Obstacles, Obstacle{r, cost})
}

// AvoidPath makes a path an obstacle. Three small squares on each leg stand for it.
func (d *Drawing) AvoidPath(path []scene.Point, cost float64) {
	for i := 1; i < len(path) && len(d.Obstacles) < maxObstacles; i++ {
		for _, along := range []float64{0.17, 0.5, 0.83} {
			if at := path[i-1].Add(path[i].Sub(path[i-1]).Mul(along)); d.Frame.Window.Contains(at) {
				d.Avoid(scene.Around(at, d.Frame.Step/5, d.Frame.Step/5), cost)
			}
		}
	}
}

// Overlapping narrows a search to the obstacles that meet a box.
func Overlapping(obstacles []Obstacle, box scene.Rect) []Obstacle {
	var found []Obstacle
	for i := range obstacles {
		if obstacles[i].Intersects(box) {
			found = append(found, obstacles[i])
		}
	}
	return found
}

// OverlapCost is the price of putting a label in a box.
func (d *Drawing) OverlapCost(box scene.Rect, obstacles []Obstacle) float64 {
	total := 0.0
	for i := range obstacles {
		if o := &obstacles[i]; o.Intersects(box) {
			total += o.Overlap(box) * o.cost
		}
	}
	return total / (d.Frame.Step * d.Frame.Step)
}
