package news

import (
	"cmp"
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

func ofTeam(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.TeamChanged:
		if len(n.Holders) == 1 {
			return headed("your team", compose.Text("%s now plays %s alone.", n.Holders[0], n.Seat))
		}
		return headed("your team", compose.Text("The team of %s is %s.", n.Seat, prose.And(n.Holders)))
	case outcome.SeatAtStake:
		return plain(compose.Alert("If this is carried out, %s loses %s.", n.Address, n.Seat))
	case outcome.SeatCleared:
		return headed("your team", compose.Alert("With this change, %s starts afresh: it has no orders on file or filed ahead, and any one DONE is enough. "+
			"STANDING shows which standing orders are left.", n.Seat))
	case outcome.TeamRuleSet:
		if n.NeedsAll {
			return headed("DONE needs all of you", compose.Text("%s has asked that DONE for %s needs all of you, as does its vote. TEAM ANY ends that.", n.By, n.Seats))
		}
		return headed("one DONE is enough", compose.Text("%s has asked that the next DONE from any of you ends the turn of %s. TEAM ALL ends that.", n.By, n.Seats))
	case outcome.TeammateWrote:
		return teammateWrote(n)
	case outcome.TeammateSetStanding:
		return headed("standing orders from "+n.By, compose.Text("%s set this for %s:", n.By, n.Seat), compose.Rulings(n.Verdict))
	case outcome.TeammateAsked:
		return headed(NotFinal, compose.Text("%s wrote about the orders of %s, and that mail waits for their CONFIRM. The orders are not final.", n.By, n.Seat))
	case outcome.TeamComplete:
		return headed(NotFinal, compose.Alert("The orders of %s wait for nobody else now. One more DONE from any of you makes them final.", n.Seat))
	case outcome.OfferBacked:
		verb := lo.Ternary(n.Offer == game.OfferConcession, "CONCEDE", "DRAW")
		return headed("your team's "+verb, compose.Text("%s has written %s. It counts for your team once %s has too; %[2]s NO drops it.", n.By, verb, prose.And(n.Awaits)))
	case outcome.MemberLeft:
		return headed("a team has changed", compose.Text("One of the team of %s has resigned. The rest play on.", n.Seat))
	case outcome.SubstituteBooked:
		return substituteBooked(n)
	case outcome.SubstituteEnded:
		return substituteEnded(n)
	}
	return Words{}
}

func teammateWrote(n outcome.TeammateWrote) Words {
	f, state := n.Finality, "The orders are not final."
	switch {
	case f.State == outcome.Final || f.State == outcome.FinalResolved:
		state = "The orders are final."
	case f.State == outcome.FiledAhead:
		state = "The orders are filed ahead, and final."
	case len(f.Awaits) > 0:
		state = fmt.Sprintf("The orders wait for DONE from %s.%s", prose.And(f.Awaits), route(f.Route))
	case f.State == outcome.AheadNotDone:
		state = "The orders are filed ahead, but not final."
	case f.State == outcome.NothingAhead || f.State == outcome.NotToAct:
		state = "Nothing is filed ahead."
	}
	blocks := []view.Block{compose.Text("%s wrote for %s. %s", n.By, f.Seat, state)}
	if n.Undone {
		blocks = append(blocks, compose.Alert("That has changed the orders, so your own DONE is taken back. Look them over, and write it again."))
	}
	blocks = append(blocks, inSequence(n.Verdicts)...)
	if len(n.Verdicts.Dropped) > 0 {
		blocks = append(blocks, compose.Text("These are no longer on file:"), compose.Lines(n.Verdicts.Dropped...))
	}
	return headed("orders from "+n.By, blocks...)
}

func substituteBooked(n outcome.SubstituteBooked) Words {
	who, place := cmp.Or(n.Substitute, "A substitute"), ""
	if n.Player != "" {
		place = ", as the substitute for " + n.Player + ","
	}
	if n.Plays {
		return headed("a substitute plays", compose.Text("%s plays %s%s until %s. The clock runs on.", who, n.Seats, place, when.FormatEnd(n.Span, n.Zone)))
	}
	return headed("a substitute is booked", compose.Text("%s will play %s%s %s.", who, n.Seats, place, when.FormatSpan(n.Span, n.Zone)))
}

var substitutionEnds = map[outcome.SubstitutionEnd]string{
	outcome.DateCame:     "the time is up",
	outcome.Unanswered:   "the invitation was not answered",
	outcome.CalledOff:    "it is called off",
	outcome.SteppedDown:  "they have said no",
	outcome.SeatsChanged: "the seats have changed",
}

func substituteEnded(n outcome.SubstituteEnded) Words {
	why := substitutionEnds[n.Why]
	if n.Own {
		if n.Why == outcome.SteppedDown {
			why = "you have said no"
		}
		return headed(lo.Ternary(n.Played, "you are no longer the substitute", "you will not be the substitute"), compose.Text("You %s %s in the game %s: %s.", lo.Ternary(n.Played, "no longer play", "will not play"), n.Seats, n.Game, why))
	}
	who := cmp.Or(n.Substitute, "The substitute")
	if n.Played {
		return headed("the substitute has left", compose.Text("%s no longer plays %s: %s.", who, n.Seats, why))
	}
	return headed("no substitute", compose.Text("%s will not play %s: %s.", who, n.Seats, why))
}
