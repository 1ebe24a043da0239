package engine

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// standingOrders lists, resets or sets a seat's standing orders.
func standingOrders(h *mailHandler, c command.Command) error {
	seats := []rules.Seat{h.seat()}
	if h.as == "" { // whichever of the sender's seats it makes sense for
		seats = append(seats, lo.Without(h.senderSeats(), seats[0])...)
	}
	switch strings.ToLower(c.Args) {
	case "":
		if h.proxy && !h.viewer().Trusted(seats[0]) {
			return rules.Refuse("", "You hold a seat, so you cannot see another's standing orders.")
		}
		h.receipt.Standing = append(h.receipt.Standing, seats...)
		return nil
	case "default", "defaults", "clear", "reset":
		setStanding(h, game.StandingSet{Seat: seats[0]}, view.Ruling{Order: c.Text, Text: "All standing orders are back at their defaults."})
		return nil
	}
	var refusal error
	for _, id := range seats {
		standing, err := play.ParseStanding(h.tx.Game, id, c.Args)
		if err == nil {
			verdict := view.Ruling{Order: "STANDING " + standing.Text, Text: "It is secret, and holds until you change it."}
			setStanding(h, game.StandingSet{Seat: id, Standing: standing}, verdict)
			return nil
		}
		if refusal == nil {
			refusal = err
		}
	}
	return refusal
}

func setStanding(h *mailHandler, set game.StandingSet, verdict view.Ruling) {
	h.tx.Emit(set)
	copied := verdict
	if len(h.senderSeats()) > 1 && h.as == "" {
		verdict.Text += fmt.Sprintf(" That is for %s alone. For another seat, write AS and its name above the line.", h.tx.Game.Info.SeatTitle(set.Seat))
	}
	h.receipt.Verdicts.Accepted = append(h.receipt.Verdicts.Accepted, verdict)
	if h.proxy {
		h.tx.TellSeat(set.Seat, outcome.StandingEntered{Verdict: verdict})
	} else {
		h.tx.Tell(teammates(h, set.Seat), outcome.TeammateSetStanding{By: h.mail.From, Seat: h.tx.Game.Info.SeatTitle(set.Seat), Verdict: copied})
	}
}
