package adjudicator

import (
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
)

// offering lists the seats whose offer stands. It does so through the turn
// after the one in which it was made, so that every seat can answer it.
func (g *Game) offering(kind offer) []rules.Seat {
	p := g.open()
	return g.seatsWhere(func(s *seat) bool { return p != nil && s.offers[kind] > 0 && p.turn <= s.offers[kind]+1 })
}

// allOffer reports whether all of these seats make the offer. The stand-in has
// no vote, and a free seat has not given its own.
func (g *Game) allOffer(kind offer, seats []rules.Seat) bool {
	offering := g.offering(kind)
	return !slices.ContainsFunc(seats, func(id rules.Seat) bool { return !g.seat(id).standIn && !slices.Contains(offering, id) })
}

func (r *reading) offer(c command) error {
	g := r.g
	p, err := g.running()
	switch {
	case err != nil:
		return err
	case !c.verb.fits(c.args):
		return usage(c)
	case r.proxy:
		return rules.Refuse("", "Only a seat's own player can %s. END GAME ends the game with no winner.", c.verb.word)
	}
	concede, own := c.is("CONCEDE"), r.seatMeant()
	seats := g.seatsOf(r.mail.From)
	if concede {
		seats = slices.DeleteFunc(seats, func(id rules.Seat) bool { return !slices.Contains(g.side(own), id) })
	}
	turn := max(p.turn, 1)
	withdrawn := !saysYes(c.args)
	if withdrawn {
		turn = 0
	}
	for _, id := range seats {
		r.emit(offerMade{Seat: id, Concede: concede, Turn: turn})
	}

	switch who := g.titles(seats); {
	case withdrawn && concede:
		r.announce("playing on", compose.Text("%s will not concede.", who))
	case withdrawn:
		r.announce("no draw", compose.Text("%s does not want a draw.", who))
	case concede:
		r.raise(c, doubtQuit, compose.Text("CONCEDE gives the game up, once every player of your side has said so."))
		if !g.allOffer(offerConcession, g.side(own)) {
			r.announce("an offer to concede", compose.Text("%s would concede. The game ends if its allies do too, by the end of %s.", who, r.g.turnName(turn+1)))
			break
		}
		r.endGame(rules.End{Winner: g.soleOpponent(own), Text: g.titles(g.side(own)) + " conceded."})
	case g.allOffer(offerDraw, g.seatsWhere(func(*seat) bool { return true })):
		r.endGame(rules.End{Text: "The players agreed on a draw."})
	default:
		r.announce("a draw is offered", compose.Text("%s offers a draw. The game ends if every player writes DRAW by the end of %s.", who, r.g.turnName(turn+1)))
	}
	return r.accept(c, "All have been told.")
}

// soleOpponent returns the other side, or "" if there are several.
func (g *Game) soleOpponent(id rules.Seat) string {
	var sides []string
	for _, s := range g.sheet().Seats {
		sides = append(sides, s.Side)
	}
	if others := without(distinct(sides), g.sheet().Seat(id).Side); len(others) == 1 {
		return others[0]
	}
	return ""
}

func (r *reading) callOff(c command) error {
	if _, err := r.g.running(); err != nil {
		return err
	}
	r.raise(c, doubtQuit, compose.Text("END GAME ends the game with no winner, and reveals all standing orders."))
	r.enact(c, gamemasterRuled{Text: "ended the game"})
	r.endGame(rules.End{Text: "It was called off, with no winner."})
	return nil
}
