package zones

import (
	"cmp"
	"math"
	"slices"

	"umpire/templates/internal/layout/drawing"
	"umpire/templates/internal/scene"
)

// card is all that is printed in a zone, and where.
type card struct {
	zone    *zone
	designs []design
	// chosen is nil until a spot is found.
	chosen *design
	box    scene.Rect
	// anchor is a point of the zone, and needsLeader is set if the card is so far
	// out of the zone that it needs a line to that point.
	anchor      scene.Point
	needsLeader bool
	// neighbours holds the room of the cards near it, as they lay when it was placed.
	neighbours []scene.Rect
}

// cardSpots are where a card's middle may lie, in steps from its anchor, the
// nearest first.
var cardSpots = newCardSpots()

func newCardSpots() []scene.Point {
	spots := []scene.Point{{}}
	for _, reach := range []float64{0.09, 0.18, 0.28, 0.4, 0.54, 0.7, 0.9, 1.15} {
		for i := range cardDirections {
			spots = append(spots, scene.Turn(float64(i)/cardDirections).Mul(reach))
		}
	}
	return spots
}

const (
	cardDirections = 12
	placingPasses  = 3
	// In square steps: a zone smaller than isletArea would vanish under a card,
	// and one that shows less than minVisibleArea gets none.
	isletArea      = 0.22
	minVisibleArea = 0.3
	// reachCost is for each step from the anchor, strayCost for a card that lies
	// wholly on a neighbour's ground, and clashCost for each square step of
	// another card that it covers.
	reachCost = 0.6
	strayCost = 2.5
	clashCost = 400
)

// placeCards gives each card its best spot, the most cramped first, and then
// lets each move again in view of all the others. Optional cards take the room
// that is left.
func (b *board) placeCards() {
	ground := newZoneGrid(&b.frame, b.rings)
	cards, optional := b.newCards(ground)
	for pass, moved := 0, true; pass < placingPasses && moved; pass++ {
		moved = false
		for _, c := range cards {
			before := c.box
			if neighbours := b.neighboursOf(c, cards); pass == 0 || !slices.Equal(neighbours, c.neighbours) {
				c.neighbours = neighbours
				b.place(c, ground)
			}
			moved = moved || c.box != before
		}
	}
	b.cards = slices.DeleteFunc(cards, func(c *card) bool { return c.chosen == nil })
	for _, c := range optional {
		c.neighbours = b.neighboursOf(c, b.cards)
		// Out of its zone, it would be taken for a neighbour's.
		if cost := b.place(c, ground); cost < strayCost && c.onOwnZone(ground) {
			b.cards = append(b.cards, c)
		}
	}
	for _, c := range b.cards {
		c.needsLeader = !c.onOwnZone(ground) && !c.box.Grow(b.frame.Step/20).Contains(c.anchor)
		c.zone.card = cmp.Or(c.zone.card, c)
	}
}

func (c *card) onOwnZone(ground zoneGrid) bool {
	return ground.mean(c.box, func(under *zone) float64 {
		if under == c.zone {
			return 1
		}
		return 0
	}, 1) > 0.5
}

// newCards anchors each card at its zone's centre. The optional cards are for zones
// whose centres a close-up leaves out, and repeat the name of one that is seen at
// both edges of the world.
func (b *board) newCards(ground zoneGrid) (cards, optional []*card) {
	copies := map[*zone]int{}
	for _, p := range b.rings {
		copies[p.zone]++
	}
	for _, z := range slices.SortedStableFunc(slices.Values(b.zones), func(x, y *zone) int { return cmp.Compare(x.area, y.area) }) {
		if copies[z] == 0 {
			continue
		}
		centre := b.frame.NearestCopy(b.frame.AtUnclamped(z.Centre), b.frame.Window.Middle())
		if !b.frame.Window.Contains(centre) {
			if anchor, ok := centralCell(b.frame.Step, ground.cellsOf(z), ground); ok {
				optional = append(optional, &card{zone: z, designs: b.designs(z), anchor: anchor})
			}
			continue
		}
		cards = append(cards, &card{zone: z, designs: b.designs(z), anchor: centre})
		if copies[z] > len(z.Rings) {
			far := slices.DeleteFunc(ground.cellsOf(z), func(p scene.Point) bool { return math.Abs(p.X-centre.X) < b.frame.WrapWidth()/2 })
			if anchor, ok := centralCell(b.frame.Step, far, ground); ok {
				optional = append(optional, &card{zone: z, designs: b.names(z), anchor: anchor})
			}
		}
	}
	return cards, optional
}

// slideInside slides a box into the picture, unless it is too large.
func slideInside(window scene.Rect, box scene.Rect) (scene.Rect, bool) {
	size, room := box.Size(), window.Grow(-2)
	room.Max = room.Max.Sub(size)
	corner := room.Nearest(box.Min)
	return scene.Rect{Min: corner, Max: corner.Add(size)}, room.Max.X >= room.Min.X && room.Max.Y >= room.Min.Y
}

// centralCell is the most central of some cells, unless they are too few to name.
func centralCell(step float64, seen []scene.Point, ground zoneGrid) (scene.Point, bool) {
	if float64(len(seen))*ground.size*ground.size < minVisibleArea*step*step {
		return scene.Point{}, false
	}
	var mean scene.Point
	for _, p := range seen {
		mean = mean.Add(p.Mul(1 / float64(len(seen))))
	}
	return slices.MinFunc(seen, func(p, q scene.Point) int { return cmp.Compare(p.Sub(mean).Len(), q.Sub(mean).Len()) }), true
}

// strayWeight weighs a zone's card lying on some ground. A territory's card
// is not taken for the sea's, but could be for another territory's.
func (z *zone) strayWeight(under *zone) float64 {
	switch {
	case under == nil:
		return 0.3
	case under.area < isletArea:
		return 4
	case under == z:
		return 0
	case under.Sea && !z.Sea:
		return 0.25
	}
	return 1
}

func (b *board) neighboursOf(c *card, cards []*card) []scene.Rect {
	var neighbours []scene.Rect
	reach := scene.Around(c.anchor, 4*b.frame.Step, 4*b.frame.Step)
	for _, other := range cards {
		if other != c && other.chosen != nil && other.box.Intersects(reach) && len(neighbours) < drawing.MaxNearby {
			neighbours = append(neighbours, other.box.Grow(b.frame.Step/30))
		}
	}
	return neighbours
}

// place returns the cost of the spot that it chose. It finds none if the picture
// is too small for the card.
func (b *board) place(c *card, ground zoneGrid) float64 {
	least := math.Inf(1)
	try := func(d *design, box scene.Rect) {
		cost := d.cost + reachCost*box.Middle().Sub(c.anchor).Len()/b.frame.Step
		for i := 0; i < len(c.neighbours) && cost < least; i++ {
			if b.work++; c.neighbours[i].Intersects(box) {
				cost += clashCost * c.neighbours[i].Overlap(box) / (b.frame.Step * b.frame.Step)
			}
		}
		// The cost of the ground takes longest to work out, so it comes last.
		if cost < least {
			cost += strayCost * ground.mean(box, c.zone.strayWeight, (least-cost)/strayCost)
		}
		if cost < least {
			least, c.chosen, c.box = cost, d, box
		}
	}
	// Its last spot is usually still the best, and so cuts the search short.
	if c.chosen != nil {
		try(c.chosen, c.box)
	}
	for _, spot := range cardSpots {
		reach := reachCost * spot.Len()
		// On an absurd map the search ends early, at the price of overlaps.
		if reach >= least || b.work > maxSearchWork && c.chosen != nil {
			break
		}
		for i := range c.designs {
			if d := &c.designs[i]; d.cost+reach < least {
				if box, ok := slideInside(b.frame.Window, scene.Around(c.anchor.Add(spot.Mul(b.frame.Step)), d.size.X*b.frame.Step, d.size.Y*b.frame.Step)); ok {
					try(d, box)
				}
			}
		}
	}
	return least
}
