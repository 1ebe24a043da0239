package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// The commands that end a game before its rules do.

// makeOffer runs DRAW and CONCEDE.
func makeOffer(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	p, err := openPhase(g)
	switch {
	case err != nil:
		return err
	case !c.Fits():
		return c.Misused()
	case h.proxy:
		return rules.Refuse("", "Only a seat's own player can %s. END GAME ends the game with no winner.", c.Verb)
	}
	// All seats must offer a draw, and all of one side a concession.
	offer, needed, end := game.OfferDraw, g.Roster.AllSeats(), rules.End{Text: "The players agreed on a draw."}
	if c.Verb == command.Concede {
		offer, needed = game.OfferConcession, g.Info.SideOf(h.seat())
		end = rules.End{Winner: soleOpponent(g.Info, h.seat()), Text: g.Info.SeatTitles(needed) + " conceded."}
	}
	seats := slices.DeleteFunc(h.senderSeats(), func(id rules.Seat) bool { return !slices.Contains(needed, id) })
	turn := 0
	if c.SaysYes() {
		turn = max(p.Turn, 1)
	}
	for _, id := range seats {
		h.tx.Emit(game.OfferMade{Seat: id, Concede: offer == game.OfferConcession, Turn: turn})
	}
	if c.SaysYes() && offer == game.OfferConcession {
		raise(h, c, doubtQuit, outcome.Quitting{Verb: command.Concede})
	}
	switch {
	case !c.SaysYes():
		h.tx.Announce(outcome.OfferWithdrawn{Offer: offer, Seats: g.Info.SeatTitles(seats)})
	case allOffer(g, offer, needed):
		play.EndGame(h.tx, end)
	default:
		h.tx.Announce(outcome.OfferMade{Offer: offer, Seats: g.Info.SeatTitles(seats), Until: g.Info.TurnName(turn + 1)})
	}
	return h.accept(c, "All have been told.")
}

// allOffer reports whether all of these seats make the offer. The stand-in has
// no vote, and a free seat has not given its own.
func allOffer(g *game.Game, offer game.Offer, seats []rules.Seat) bool {
	offering := g.Offering(offer)
	return lo.EveryBy(seats, func(id rules.Seat) bool { return g.Roster.Seat(id).StandIn || slices.Contains(offering, id) })
}

// soleOpponent returns the other side, or "" if there are several.
func soleOpponent(info *rules.ScenarioInfo, id rules.Seat) string {
	sides := lo.Uniq(lo.Map(info.Seats, func(s rules.SeatInfo, _ int) string { return s.Side }))
	if others := lo.Without(sides, info.Seat(id).Side, ""); len(others) == 1 {
		return others[0]
	}
	return ""
}

func endGame(h *mailHandler, c command.Command) error {
	if _, err := openPhase(h.tx.Game); err != nil {
		return err
	}
	raise(h, c, doubtQuit, outcome.Quitting{Verb: command.EndGame})
	h.enact(c, game.GamemasterRuled{Text: "ended the game"})
	play.EndGame(h.tx, rules.End{Text: "It was called off, with no winner."})
	return nil
}
