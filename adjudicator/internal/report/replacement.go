package report

import (
	"fmt"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// linkTo leads to a ruling's page. A verdict has none, so its link leads to its phase.
func linkTo(v *game.View, number rules.Number) view.Link {
	if _, public := v.ForPublic().Ruling(number); public {
		return view.Link{Text: "Ruling " + number.String(), Path: "rulings/" + number.String()}
	}
	return view.Link{Text: fmt.Sprintf("Phase %d", number.Phase), Path: fmt.Sprintf("phases/%d", number.Phase)}
}

// linkToReplacement leads to what stands in the place of a ruling, if its phase was
// decided again or carried forward.
func linkToReplacement(v *game.View, number rules.Number) (view.Link, bool) {
	p := v.Phases.Get(number.Phase)
	live := v.Phases.Successor(p)
	if live == nil {
		return view.Link{}, false
	}
	target := rules.Number{Phase: live.Number}
	if ruling, public := v.ForPublic().Ruling(number); public {
		if now, found := v.Successor(ruling); found {
			target = now.Number
		}
	}
	link := linkTo(v, target)
	if v.Phases.Abandoned(p) {
		link.Text += ", which replaced " + number.String()
	} else {
		link.Text += ", which keeps " + number.String()
	}
	return link, true
}

// successor says what has become of a ruling that is not on the live line.
func successor(v *game.View, ruling game.Ruling) (blocks []view.Block) {
	p := v.Phases.Get(ruling.Number.Phase)
	live, abandoned := v.Phases.Successor(p), v.Phases.Abandoned(p)
	switch {
	case live == nil && abandoned:
		return []view.Block{compose.Text("This ruling no longer stands: the game went back, and phase %d was abandoned.", p.Number)}
	case live == nil:
		return nil
	case abandoned:
		blocks = append(blocks, compose.Text("Phase %d was decided again as phase %d.", p.Number, live.Number))
		if now, found := v.Successor(ruling); found {
			blocks = append(blocks, compose.Text("This ruling took its place:"), compose.Rulings(now.Entry()))
		}
	default:
		blocks = append(blocks, compose.Text("Phase %d was kept as phase %d when an earlier one was decided again.", p.Number, live.Number))
	}
	link, _ := linkToReplacement(v, ruling.Number)
	return append(blocks, compose.Links(link))
}

// otherDecisions shows what replaced a ruling, and links to the one that it replaced.
func otherDecisions(v *game.View, ruling game.Ruling) []view.Block {
	blocks := successor(v, ruling)
	if earlier, found := v.Predecessor(ruling); found {
		link := linkTo(v, earlier.Number)
		link.Text += ", whose place this ruling took"
		blocks = append(blocks, compose.Links(link))
	}
	return blocks
}
