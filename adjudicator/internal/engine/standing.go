package engine

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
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
		setStanding(h, view.Ruling{Order: c.Text, Text: "All standing orders are back at their defaults."}, game.StandingSet{Seat: seats[0]})
		return nil
	}
	var sets []game.StandingSet
	var refusal error
	for _, id := range seats {
		standing, err := play.ParseStanding(h.tx.Game, id, c.Args)
		if refusal = cmp.Or(refusal, err); err != nil {
			continue
		}
		// One for a place is meant for whichever of the seats comes to fight there.
		if sets = append(sets, game.StandingSet{Seat: id, Standing: standing}); !standing.IsLocal() {
			break
		}
	}
	if sets == nil {
		return refusal
	}
	setStanding(h, view.Ruling{Order: "STANDING " + sets[0].Text, Text: "It is secret, and holds until you change it."}, sets...)
	return nil
}

func setStanding(h *mailHandler, verdict view.Ruling, sets ...game.StandingSet) {
	own := verdict
	switch titles := lo.Map(sets, func(set game.StandingSet, _ int) string { return h.tx.Game.Info.SeatTitle(set.Seat) }); {
	case len(sets) > 1:
		own.Text += " That is for " + prose.And(titles) + "."
	case len(h.senderSeats()) > 1 && h.as == "":
		own.Text += fmt.Sprintf(" That is for %s alone. For another seat, write AS and its name above the line.", titles[0])
	}
	h.receipt.Verdicts.Accepted = append(h.receipt.Verdicts.Accepted, own)
	for _, set := range sets {
		h.tx.Emit(set)
		tellOfStanding(h, set, verdict)
	}
}

func tellOfStanding(h *mailHandler, set game.StandingSet, verdict view.Ruling) {
	if h.proxy {
		h.tx.TellSeat(set.Seat, outcome.StandingEntered{Verdict: verdict})
	} else {
		h.tx.Tell(teammates(h, set.Seat), outcome.TeammateSetStanding{By: h.mail.From, Seat: h.tx.Game.Info.SeatTitle(set.Seat), Verdict: verdict})
	}
}
