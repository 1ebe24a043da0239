package engine

import (
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// maxAbsence is how long a player can be away in one game without the
// gamemaster's leave. The two hours allow for changes of the clocks.
const maxAbsence = 14*when.Day + 2*time.Hour

func bookAbsence(h *mailHandler, c command.Command) error {
	players, err := absentees(h, &c)
	if err != nil {
		return err
	}
	for _, address := range players {
		if c.CallsOff() {
			endAbsence(h, address)
		} else if err := beginAbsence(h, c, address); err != nil {
			return err
		}
	}
	return nil
}

// absentees returns the sender. Below FOR, it is the seat's holders, or the one whose
// address it takes off the front of the command.
func absentees(h *mailHandler, c *command.Command) ([]string, error) {
	g, id := h.tx.Game, h.seat()
	holders := g.Roster.Seat(id).Holders
	first, rest, _ := strings.Cut(c.Args, " ")
	switch first = strings.ToLower(first); {
	case len(holders) == 0 || g.End != nil:
		return nil, rules.Refuse("", "No player of %s has deadlines to move.", g.Info.SeatTitle(id))
	case !h.proxy && len(g.Roster.SeatsHeldBy(h.mail.From)) == 0:
		return nil, rules.Refuse("", "A substitute cannot stop the clock. PROPOSE EXTEND asks for more time, and LEAVE hands the seat back.")
	case !h.proxy:
		return []string{h.mail.From}, nil
	case slices.Contains(holders, first):
		c.Args = rest
		return []string{first}, nil
	}
	return holders, nil
}

// endAbsence is for a player who is back, and so has no more need of a substitute either.
func endAbsence(h *mailHandler, address string) {
	g := h.tx.Game
	play.BookAbsence(h.tx, game.AbsenceBooked{Address: address})
	h.tx.Announce(outcome.AbsenceEnded{Seats: g.Info.SeatTitles(g.Roster.SeatsHeldBy(address))})
	if g.Roster.ActingFor(address) != address {
		callOffSubstitutes(h, address)
	}
}

func beginAbsence(h *mailHandler, c command.Command, address string) error {
	g, zone := h.tx.Game, h.tx.Game.Roster.Zone(h.mail.From)
	held := g.Roster.SeatsHeldBy(address)
	seats := g.Info.SeatTitles(held)
	span, err := argument.Span(c.Args, h.tx.Env.Now.In(zone), command.Absent)
	if err != nil {
		return err
	}
	total := span.To.Sub(span.From)
	for _, booked := range g.Roster.Absences(address) {
		if booked.From.Before(span.To) && span.From.Before(booked.To) {
			return rules.Refuse("", "That overlaps the absence from %s to %s. ABSENT NO cancels what is booked.",
				when.Format(booked.From, zone), when.Format(booked.To, zone))
		}
		total += booked.To.Sub(booked.From)
	}
	if total <= maxAbsence || g.Roster.IsOfficial(h.mail.From) {
		play.BookAbsence(h.tx, game.AbsenceBooked{Address: address, From: span.From.UTC(), To: span.To.UTC()})
		h.tx.Announce(outcome.AbsenceBooked{Seats: seats, Span: span, Zone: zone, InTeam: allShared(&g.Roster, held)})
		lineup.TellIfComplete(h.tx, held...)
		return nil
	}
	officials := g.Roster.Officials()
	if len(officials) == 0 {
		return rules.Refuse("", "That makes %s in this game, and 14 days is the most. PROPOSE PAUSE, or PROPOSE EXTEND, asks the others for more.", when.Length(total))
	}
	request := outcome.LeaveRequested{Seats: seats, For: held[0], Span: span, Total: total}
	if g.Roster.Seat(request.For).Shared() {
		request.Member = address
	}
	for _, official := range officials {
		request.Zone = g.Roster.Zone(official)
		h.tx.Tell([]string{official}, request)
	}
	return h.accept(c, "Not booked yet: %s makes %s in this game, and past 14 days it needs the gamemaster, who has been asked.",
		when.FormatSpan(span, zone), when.Length(total))
}
