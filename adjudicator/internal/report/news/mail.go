package news

import (
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/view"
)

// ofMail words what is said of the mail in hand, and the doubts about it.
func ofMail(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.OverLimit:
		return plain(compose.Alert("Your mail has more than %d %s, so none was carried out. Send them in several mails.", n.Max, n.What))
	case outcome.GameUnclear:
		return plain(compose.Alert("%v", n.Refusal))
	case outcome.RequestDropped:
		return headed("request dropped", compose.Text("What waited for your CONFIRM is dropped:"), compose.Quote(n.Lines...))
	case outcome.NothingDone:
		if n.Empty {
			return plain(compose.Text("Nothing was done: your mail is empty, or all of it is quotation. Type above the quoted text."))
		}
		return plain(compose.Text("Nothing was done: no line of your mail is a command or an order. HELP lists the commands."))
	case outcome.SeatGone:
		return headed("you no longer play "+n.Seat, compose.Alert("You no longer play %s in the game %s, so the judge takes no orders from you.", n.Seat, n.Game),
			compose.Text("OBSERVE %s asks to follow the game, and LIST shows the games with a free seat.", n.Game))
	case outcome.ReadAs:
		return plain(compose.Text(`"%s" was read as: %s`, n.Said, n.Command))
	case outcome.Guessed:
		return plain(compose.Text(`The judge takes "%s" to mean %s.`, n.Said, n.Command))
	case outcome.GuessWaits:
		return plain(compose.Alert("That is a guess, so it has not been done. Reply CONFIRM to go ahead, or NO. The rest of your mail stands."))
	case outcome.OrdersInForm:
		return plain(compose.Text("Some of these lines stand inside the quoted form, where they could be left over from an earlier mail. " +
			"Next time, copy them to the top of your reply."))
	case outcome.PressUnclosed:
		return plain(compose.Text("Your press has no END PRESS, and some of its lines look like orders. " +
			"The judge has put one where it seems to belong. If all of it was press, send it again with END PRESS at its end."))
	case outcome.LateMail:
		if n.Restored {
			return plain(compose.Text("Your mail answers one that the judge no longer knows of, having been restored from a backup. "+
				"The open phase is phase %d (%s). Read the latest report first.", n.Phase.Number, n.Phase.Name))
		}
		return plain(compose.Text("Your mail answers one from before the open phase, which is phase %d (%s). "+
			"Read the latest report first: the position may have changed.", n.Phase.Number, n.Phase.Name))
	case outcome.Quitting:
		return plain(quitting(n))
	case outcome.DoneTakenBack:
		return plain(compose.Text("No die is rolled on a doubt, so your earlier %s for %s is taken back. After NO write %[1]s again, or after CONFIRM write DONE.%[3]s",
			n.Verb, n.Seat, route(n.Route)))
	}
	return Words{}
}

func quitting(n outcome.Quitting) view.Block {
	switch n.Verb {
	case command.Resign:
		if n.InTeam {
			return compose.Text("RESIGN takes you out of the team of %s, which plays on.", n.Seats)
		}
		return compose.Text("RESIGN gives up the seat of %s. The game goes on with whoever takes it. To end the game instead, write CONCEDE.", n.Seats)
	case command.Concede:
		return compose.Text("CONCEDE gives the game up, once every player of your side has said so.")
	case command.Leave:
		return compose.Text("LEAVE ends your part as gamemaster. A deputy takes over; without one, the players decide by PROPOSE and AGREE.")
	}
	return compose.Text("END GAME ends the game with no winner, and reveals all standing orders and whatever else is hidden.")
}
