package news

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func ofPeople(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.SeatGiven:
		return headed("you play "+n.Seat, compose.Text("You play %s in the game %s (%s).", n.Seat, n.Game, n.Scenario))
	case outcome.SeatLost:
		return headed("you no longer play "+n.Seat, compose.Text("You no longer play %s in the game %s.", n.Seat, n.Game))
	case outcome.SeatJoined:
		return headed("a seat is taken", compose.Text("A new player has taken the seat of %s.", n.Seat))
	case outcome.SeatResigned:
		return headed("a seat is free", compose.Text("The player of %s has resigned. JOIN %s %s asks for the seat; "+
			"the gamemaster can also fill it with SEAT, or the players with PROPOSE SEAT %[3]s STAND-IN.", n.Seat, n.Game, n.ID))
	case outcome.DeputyNamed:
		return headed("you are a deputy",
			compose.Text("You are a deputy in the game %s, and can do all that its gamemaster can. HELP GAMEMASTER lists the commands.", n.Game))
	case outcome.DeputyDismissed:
		return headed("you are no longer a deputy", compose.Text("You are no longer a deputy in the game %s.", n.Game))
	case outcome.GamemasterLeft:
		if n.Succeeded {
			return headed("a new gamemaster", compose.Text("The gamemaster has stepped down, and a deputy has taken over."))
		}
		return headed("no gamemaster", compose.Text("The gamemaster has stepped down. The players decide by PROPOSE and AGREE."))
	case outcome.MailUndeliverable:
		return headed("mail is not arriving", compose.Alert("The judge's mail to %s could not be delivered.", n.Address), compose.Quote(n.Cause),
			compose.Text("If the address is wrong, SEAT gives the seat to the right one. RESEND fetches the latest report, and EXTEND gives more time."))
	case outcome.RulesChanged:
		return headed("the rules have changed", compose.Alert("The judge has been updated, and these rules have changed. Past phases stay as they were played."),
			compose.List(lo.Map(n.Changes, func(c rules.RuleChange, _ int) string { return c.Rule + ": " + c.Text })...),
			compose.Text("RULE and its number, as in RULE %s, gives the whole text.", n.Changes[0].Rule))
	case outcome.GameImported:
		return headed("the game has moved", compose.Alert("The game %s has moved to this judge. From now on, reply only to this mail or later ones.", n.Game))
	case outcome.Press:
		return headed("press from "+n.From, compose.Text("Press from %s to %s:", prose.Join(" of ", n.Writer, n.From), n.To), compose.Quote(n.Lines...))
	case outcome.PressAnswerable:
		return plain(compose.Text("To answer, write PRESS TO %s, your message, and END PRESS, each on lines of their own.", n.ReplyTo))
	}
	return Words{}
}

func ofAgreements(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.OfferMade:
		if n.Offer == game.OfferConcession {
			return headed("an offer to concede", compose.Text("%s would concede. The game ends if its allies do too, by the end of %s.", n.Seats, n.Until))
		}
		return headed("a draw is offered", compose.Text("%s offers a draw. The game ends if every player writes DRAW by the end of %s.", n.Seats, n.Until))
	case outcome.OfferWithdrawn:
		if n.Offer == game.OfferConcession {
			return headed("playing on", compose.Text("%s will not concede.", n.Seats))
		}
		return headed("no draw", compose.Text("%s does not want a draw.", n.Seats))
	case outcome.DrawDeclined:
		return headed("no draw", compose.Text("%s does not want a draw, so the offer is declined.", n.Seats))
	case outcome.OfferLapsed:
		return plain(compose.Text("The offer %s from %s has lapsed.", lo.Ternary(n.Offer == game.OfferConcession, "to concede", "of a draw"), n.Seats))
	case outcome.ProposalOvertaken:
		return plain(compose.Text("Proposal %d has lapsed, since %s.", n.Number, lo.Ternary(n.Replaced, "a new one takes its place", "play has gone on")))
	case outcome.ProposalMade:
		blocks := []view.Block{compose.Text("%s proposes, as proposal %d:", n.Seats, n.Number), compose.Quote(n.Proposal.Commands...)}
		if n.Proposal.Reason != "" {
			blocks = append(blocks, compose.Text("The reason given:"), compose.Quote(n.Proposal.Reason))
		}
		blocks = append(blocks, Word(n.Effects...).Blocks...)
		return headed("a proposal", append(blocks, compose.Text("It is carried out when every player has replied AGREE."))...)
	case outcome.ProposalLapsed:
		return headed("the proposal has lapsed",
			compose.Text("All agreed to proposal %d, but it can no longer be carried out.", n.Number), compose.Rulings(n.Refused...))
	case outcome.ProposalDeclined:
		return headed("the proposal is turned down", compose.Text("%s has turned proposal %d down.", n.Seats, n.Number))
	}
	return Words{}
}
