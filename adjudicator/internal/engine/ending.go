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
	held, err := ownSeats(h, c)
	if err != nil {
		return err
	}
	// All seats must offer a draw, and all of one side a concession.
	offer, needed, end := game.OfferDraw, g.Roster.AllSeats(), rules.End{Text: "The players agreed on a draw."}
	if c.Verb == command.Concede {
		id := lo.Ternary(slices.Contains(held, h.seat()), h.seat(), held[0])
		offer, needed = game.OfferConcession, g.Info.SideOf(id)
		end = rules.End{Winner: soleOpponent(g.Info, id), Text: g.Info.SeatTitles(needed) + " conceded."}
	}
	seats := slices.DeleteFunc(g.Roster.SeatsHeldBy(h.mail.From), func(id rules.Seat) bool { return !slices.Contains(needed, id) })
	if !c.SaysYes() {
		refuseOffer(h, offer, seats)
		return h.accept(c, "All have been told.")
	}
	if offer == game.OfferConcession {
		raise(h, c, doubtQuit, outcome.Quitting{Verb: command.Concede})
	}
	turn := max(p.Turn, 1)
	if seats = backOffer(h, offer, seats, turn); len(seats) == 0 {
		return h.accept(c, "Your team is told. The others hear nothing until all of you have said so.")
	}
	for _, id := range seats {
		h.tx.Emit(game.OfferMade{Seat: id, Concede: offer == game.OfferConcession, Turn: turn})
	}
	if allOffer(g, offer, needed) {
		play.EndGame(h.tx, end)
	} else {
		h.tx.Announce(outcome.OfferMade{Offer: offer, Seats: g.Info.SeatTitles(seats), Until: g.Info.TurnName(turn + 1)})
	}
	return h.accept(c, "All have been told.")
}

// backOffer returns those of the sender's seats for which their word makes the offer. A
// concession needs all of a team, and so does a draw if the team has asked for that.
func backOffer(h *mailHandler, offer game.Offer, seats []rules.Seat, turn int) (offering []rules.Seat) {
	g := h.tx.Game
	var awaited, told []string
	for _, id := range seats {
		if seat := g.Roster.Seat(id); seat.NeedsAll || seat.Shared() && offer == game.OfferConcession {
			h.tx.Emit(game.OfferBacked{Address: h.mail.From, Concede: offer == game.OfferConcession, Turn: turn})
			if missing := lo.Without(seat.Holders, g.Backers(offer, id)...); len(missing) > 0 {
				awaited, told = game.People(awaited, missing), game.People(told, seat.Holders)
				continue
			}
		}
		offering = append(offering, id)
	}
	h.tx.Tell(told, outcome.OfferBacked{Offer: offer, By: h.mail.From, Awaits: awaited})
	return offering
}

// refuseOffer runs DRAW NO and CONCEDE NO, by which any of a team speaks for it. A draw
// needs every seat, so a no from one that has not offered it ends the offers of the others.
func refuseOffer(h *mailHandler, offer game.Offer, seats []rules.Seat) {
	g, titles := h.tx.Game, h.tx.Game.Info.SeatTitles(seats)
	var news outcome.News = outcome.OfferWithdrawn{Offer: offer, Seats: titles}
	if offering := g.Offering(offer); offer == game.OfferDraw && len(offering) > 0 && !lo.Some(offering, seats) {
		news, seats = outcome.DrawDeclined{Seats: titles}, append(seats, offering...)
	}
	for _, id := range seats {
		play.WithdrawOffer(h.tx, offer, id)
		for _, address := range g.Backers(offer, id) {
			h.tx.Emit(game.OfferBacked{Address: address, Concede: offer == game.OfferConcession})
		}
	}
	h.tx.Announce(news)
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
