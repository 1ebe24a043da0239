package news

import (
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// ofIdentity words changes of address, and the doubt that a key was stolen.
func ofIdentity(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.Irreversible:
		if n.Keyless {
			return plain(append(whatIsMeant(n), compose.Text("This is hard to undo."))...)
		}
		return plain(append(whatIsMeant(n), compose.Text("This is hard to undo, so the judge makes sure that it is you. Only a reply to this very mail confirms it. "+
			"If you did not write it, someone has your key: reply NEW KEY."))...)
	case outcome.AddressChanged:
		return headed("your address has changed", compose.Text("The mail of the game %s now goes to %s.", n.Game, n.To),
			compose.Alert("If you did not want that, reply UNDO to this mail within 14 days."))
	case outcome.MovedAway:
		return movedAway(n)
	case outcome.MoveWithdrawn:
		return headed("the change of address is withdrawn", compose.Text("The change of address to %s is withdrawn. A CONFIRM from there will do nothing.", n.To))
	case outcome.AddressTakenBack:
		return headed("the change of address is undone", compose.Text("%s has undone the change of address, and gets the mail of the game %s again.", n.By, n.Game))
	case outcome.PersonMoved:
		return personMoved(n)
	}
	return Words{}
}

func movedAway(n outcome.MovedAway) Words {
	advice := compose.Text("It is too late for UNDO. To have the game's mail back, write ADDRESS %s from the new address, "+
		"or ask the gamemaster for READDRESS.", n.Old)
	if n.CanUndo {
		advice = compose.Text("To have the game's mail back instead, reply UNDO to this mail, from %s, within 14 days of the move.", n.Old)
	}
	return headed("nothing was done, since you have moved",
		compose.Alert("Nothing was done: in the game %s you have moved to another address. Write from there.", n.Game), advice)
}

func personMoved(n outcome.PersonMoved) Words {
	words := headed("a change of address", compose.Text("%s has a new mail address.", prose.Capitalise(n.Who)))
	if n.Back {
		words = headed("a change of address is undone", compose.Text("%s has undone a change of address. Someone else may have written in their name meanwhile.", prose.Capitalise(n.Who)))
	}
	if n.To != "" {
		words.Blocks = append(words.Blocks, compose.Text("It was %s, and is now %s.", n.From, n.To))
	}
	return words
}

// whatIsMeant spells out a command whose own words do not say what it does.
func whatIsMeant(n outcome.Irreversible) []view.Block {
	switch {
	case len(n.Proposal) > 0:
		return []view.Block{compose.Text("The proposal is:"), compose.Quote(n.Proposal...)}
	case n.Seat != "":
		return []view.Block{compose.Text("ADMIT gives the seat of %s to %s.", n.Seat, n.Asker)}
	case n.Asker != "":
		return []view.Block{compose.Text("ADMIT lets %s observe.", n.Asker)}
	}
	return nil
}
