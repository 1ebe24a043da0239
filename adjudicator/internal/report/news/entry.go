package news

import (
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/view"
)

// ofEntry shows addresses only as quotations, since strangers choose their own.
func ofEntry(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.GameUnseen:
		return plain(compose.Text("%v If it is a private game, CONFIRM asks its gamemaster to let you in.", n.Refusal))
	case outcome.EntryUnseen:
		condition := ""
		if n.Play {
			condition = " and a seat in it is free"
		}
		return headed("your request is noted", compose.Text("If there is a private game called %s%s, your request goes to its gamemaster. "+
			"You will hear more only if you are let in. If you hear nothing, ask the gamemaster to invite this address.", n.Game, condition))
	case outcome.EntryAsked:
		return headed("your request is noted", compose.Text("That needs the gamemaster's yes, and the judge has asked for it. You will get a mail with the answer."))
	case outcome.EntryDeclined:
		return headed("your request is declined", compose.Text("Your request to enter the game %s is declined.", n.Game))
	case outcome.ObserverAdmitted:
		return headed("you are an observer", compose.Text("You are an observer of the game %s. Reply LEAVE to stop its mail.", n.Game))
	case outcome.ObserverRemoved:
		why := ""
		if n.MadePrivate {
			why = " It is private now, and OBSERVE " + n.Game + " asks its gamemaster to let you back in."
		}
		return headed("you no longer observe", compose.Text("You no longer observe the game %s, and will get no more of its mail.%s", n.Game, why))
	case outcome.ObserversChanged:
		var blocks []view.Block
		if len(n.Came) > 0 {
			blocks = append(blocks, compose.Text("Now observing:"), compose.Quote(n.Came...))
		}
		if len(n.Gone) > 0 {
			blocks = append(blocks, compose.Text("No longer observing:"), compose.Quote(n.Gone...))
		}
		return headed("the observers have changed", blocks...)
	case outcome.ObserversDropped:
		return plain(compose.Text("The observers who came in by themselves are out. To let one back in, reply OBSERVER and the address."))
	case outcome.ObserversUnannounced:
		return headed("who observes this game",
			compose.Text("This game is private, but until now anyone who knew its name could observe it. These did, and still get its reports:"),
			compose.Quote(n.Observers...),
			compose.Text("The gamemaster can remove one with OBSERVER, the address and OFF, or all of them with PUBLISH NO. New observers need the gamemaster's yes."))
	case outcome.DeputyLeft:
		return headed("a deputy has stepped down", compose.Text("A deputy has stepped down."))
	}
	return Words{}
}
