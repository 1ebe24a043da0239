package news

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// maxSeenTold bounds each list of what has been seen.
const maxSeenTold = 12

func ofFog(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.AlreadySeen:
		return plain(alreadySeen(n)...)
	case outcome.ReasonKept:
		return plain(compose.Text("Because of the fog, your reason is kept from %s until the game ends.", prose.And(slices.Concat(n.From, []string{"observers"}))))
	case outcome.PlayerHasSeen:
		return headed("a player has seen through the fog", compose.Alert("The new player of %s has seen %s.", n.Seat, seenAs(n)))
	case outcome.FogStays:
		return plain(compose.Text("You have played in this game, so until it ends you see only what both sides know. A DEPUTY who has had no seat sees everything."))
	}
	return Words{}
}

func seenAs(n outcome.PlayerHasSeen) string {
	switch {
	case n.AsOfficial:
		return "both sides' hidden forces, as an official of this game"
	case n.Played != "":
		return "the other side's hidden forces, by playing " + n.Played + " in this game"
	}
	return "both sides' hidden forces of earlier turns, as an observer of this game"
}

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
