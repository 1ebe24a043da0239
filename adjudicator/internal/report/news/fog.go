package news

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/view"
)

// maxSeenTold bounds each list of what has been seen.
const maxSeenTold = 12

func alreadySeen(n outcome.AlreadySeen) []view.Block {
	if n.Lifted {
		return []view.Block{compose.Alert("The fog has lifted, so both sides have seen everything. Going back cannot make them forget it.")}
	}
	blocks := []view.Block{compose.Text("Going back cannot make a side forget what it has seen of the other.")}
	list := func(who string, rulings []view.Ruling) {
		blocks = append(blocks, compose.Text("%s already seen:", who), compose.Rulings(lo.Slice(rulings, 0, maxSeenTold)...))
		if more := len(rulings) - maxSeenTold; more > 0 {
			blocks = append(blocks, compose.Text("And %d more. REPLAY PHASE, a number, AS and a seat shows a phase as that side saw it.", more))
		}
	}
	if len(n.Both) > 0 {
		list("Both sides have", n.Both)
	}
	for _, side := range n.Sides {
		switch {
		case side.Hidden:
			blocks = append(blocks, compose.Text("You cannot be told what %s alone has seen.", side.Seat))
		case len(side.Sightings) == 0:
			blocks = append(blocks, compose.Text("%s has made no sighting of its own.", side.Seat))
		default:
			list(side.Seat+" has", side.Sightings)
		}
	}
	return blocks
}
