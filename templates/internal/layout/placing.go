package layout

import (
	"cmp"
	"math"
	"slices"

	"umpire/templates/internal/scene"
)

// card is all that is printed in a zone, and where.
type card struct {
	zone    *zone
	designs []design
	// chosen is nil until a spot is found.
	chosen *design
	box    scene.Rect
	// anchor is a point of the zone, and leads is set if the card is so far out
	// of the zone that it needs a line to that point.
	anchor point
	leads  bool
	// rivals holds the room of the cards near it, as they lay when it was placed.
	rivals []scene.Rect
}

// cardSpots are where a card's middle may lie, in steps from its anchor, the
// nearest first.
var cardSpots = func() []point {
	spots := []point{{}}
	for _, reach := range []float64{0.09, 0.18, 0.28, 0.4, 0.54, 0.7, 0.9, 1.15} {
		for i := range cardDirections {
			spots = append(spots, scene.Turn(float64(i)/cardDirections).Mul(reach))
		}
	}
	return spots
}()

const (
	cardDirections = 12
	placingPasses  = 3
	// In square steps: a zone smaller than an islet would vanish under its card,
	// and one that shows less than a glimpse gets none.
	islet   = 0.22
	glimpse = 0.3
	// reachCost is for each step from the anchor, strayCost for a card that lies
	// wholly on a neighbour's ground, and clashCost for each square step of
	// another card that it covers.
	reachCost = 0.6
	strayCost = 2.5
	clashCost = 400
)

// placeCards gives each card its best spot, the most cramped first, and then
// lets each move again in view of all the others. The fringe takes what is left.
func (b *board) placeCards() {
	ground := b.survey()
	cards, fringe := b.newCards(ground)
	for pass, moved := 0, true; pass < placingPasses && moved; pass++ {
		moved = false
		for _, c := range cards {
			before := c.box
			if rivals := b.rivalsOf(c, cards); pass == 0 || !slices.Equal(rivals, c.rivals) {
				c.rivals = rivals
				b.place(c, ground)
			}
			moved = moved || c.box != before
		}
	}
	b.cards = slices.DeleteFunc(cards, func(c *card) bool { return c.chosen == nil })
	for _, c := range fringe {
		c.rivals = b.rivalsOf(c, b.cards)
		// Out of its zone, it would be taken for a neighbour's.
		if cost := b.place(c, ground); cost < strayCost && c.atHome(ground) {
			b.cards = append(b.cards, c)
		}
	}
	for _, c := range b.cards {
		c.leads = !c.atHome(ground) && !c.box.Grow(b.step/20).Holds(c.anchor)
		c.zone.card = cmp.Or(c.zone.card, c)
	}
}

func (c *card) atHome(ground plots) bool {
	return ground.mean(c.box, func(under *zone) float64 {
		if under == c.zone {
			return 1
		}
		return 0
	}, 1) > 0.5
}

// newCards anchors each card at its zone's centre. The fringe is for zones whose
// centres a close-up leaves out, and repeats the name of one that is seen at both
// edges of the world.
func (b *board) newCards(ground plots) (cards, fringe []*card) {
	sightings := map[*zone]int{}
	for _, p := range b.pieces {
		sightings[p.zone]++
	}
	for _, z := range slices.SortedStableFunc(slices.Values(b.zones), func(x, y *zone) int { return cmp.Compare(x.area, y.area) }) {
		if sightings[z] == 0 {
			continue
		}
		centre := b.near(b.beyond(z.Centre), b.window.Middle())
		if !b.window.Holds(centre) {
			if anchor, ok := b.amid(ground.seen(z), ground); ok {
				fringe = append(fringe, &card{zone: z, designs: b.designs(z), anchor: anchor})
			}
			continue
		}
		cards = append(cards, &card{zone: z, designs: b.designs(z), anchor: centre})
		if sightings[z] > len(z.Rings) {
			far := slices.DeleteFunc(ground.seen(z), func(p point) bool { return math.Abs(p.X-centre.X) < b.lap()/2 })
			if anchor, ok := b.amid(far, ground); ok {
				fringe = append(fringe, &card{zone: z, designs: b.names(z), anchor: anchor})
			}
		}
	}
	return cards, fringe
}

// within slides a box into the picture, unless it is too large.
func (b *board) within(box scene.Rect) (scene.Rect, bool) {
	size, room := box.Size(), b.window.Grow(-2)
	room.Max = room.Max.Sub(size)
	corner := room.Nearest(box.Min)
	return scene.Rect{Min: corner, Max: corner.Add(size)}, room.Max.X >= room.Min.X && room.Max.Y >= room.Min.Y
}

// amid is the most central of some plots, unless they are too few to name.
func (b *board) amid(seen []point, ground plots) (point, bool) {
	if float64(len(seen))*ground.size*ground.size < glimpse*b.step*b.step {
		return point{}, false
	}
	var mean point
	for _, p := range seen {
		mean = mean.Add(p.Mul(1 / float64(len(seen))))
	}
	return slices.MinFunc(seen, func(p, q point) int { return cmp.Compare(p.Sub(mean).Len(), q.Sub(mean).Len()) }), true
}

// stray is the harm in a zone's card lying on some ground. A territory's card
// is not taken for the sea's, but could be for another territory's.
func (z *zone) stray(under *zone) float64 {
	switch {
	case under == nil:
		return 0.3
	case under.area < islet:
		return 4
	case under == z:
		return 0
	case under.Sea && !z.Sea:
		return 0.25
	}
	return 1
}

func (b *board) rivalsOf(c *card, cards []*card) []scene.Rect {
	var rivals []scene.Rect
	reach := scene.Around(c.anchor, 4*b.step, 4*b.step)
	for _, other := range cards {
		if other != c && other.chosen != nil && other.box.Meets(reach) && len(rivals) < mostNear {
			rivals = append(rivals, other.box.Grow(b.step/30))
		}
	}
	return rivals
}

// place returns the cost of the spot that it chose. It finds none if the picture
// is too small for the card.
func (b *board) place(c *card, ground plots) float64 {
	least := math.Inf(1)
	try := func(d *design, box scene.Rect) {
		cost := d.cost + reachCost*box.Middle().Sub(c.anchor).Len()/b.step
		for i := 0; i < len(c.rivals) && cost < least; i++ {
			if b.soundings++; c.rivals[i].Meets(box) {
				cost += clashCost * c.rivals[i].Overlap(box) / (b.step * b.step)
			}
		}
		// The ground is the dearest to judge, so it comes last.
		if cost < least {
			cost += strayCost * ground.mean(box, c.zone.stray, (least-cost)/strayCost)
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
		if reach >= least || b.soundings > mostSoundings && c.chosen != nil {
			break
		}
		for i := range c.designs {
			if d := &c.designs[i]; d.cost+reach < least {
				if box, ok := b.within(scene.Around(c.anchor.Add(spot.Mul(b.step)), d.size.X*b.step, d.size.Y*b.step)); ok {
					try(d, box)
				}
			}
		}
	}
	return least
}
