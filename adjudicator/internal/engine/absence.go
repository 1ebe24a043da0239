package engine

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/command"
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
	g, id := h.tx.Game, h.seat()
	address := g.Roster.Seat(id).Address
	if address == "" || g.End != nil {
		return rules.Refuse("", "No player of %s has deadlines to move.", g.Info.SeatTitle(id))
	}
	seats := g.Info.SeatTitles(g.Roster.SeatsOf(address))
	if slices.Contains([]string{"no", "none", "off", "cancel"}, strings.ToLower(c.Args)) {
		play.BookAbsence(h.tx, game.AbsenceBooked{Address: address})
		h.tx.Announce(outcome.AbsenceEnded{Seats: seats})
		return nil
	}
	zone := g.Roster.Zone(h.mail.From)
	span, err := parseAbsence(c.Args, h.tx.Env.Now.In(zone))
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
		h.tx.Announce(outcome.AbsenceBooked{Seats: seats, Span: span, Zone: zone})
		return nil
	}
	officials := g.Roster.Officials()
	if len(officials) == 0 {
		return rules.Refuse("", "That makes %s in this game, and 14 days is the most. PROPOSE PAUSE, or PROPOSE EXTEND, asks the others for more.", when.Length(total))
	}
	for _, official := range officials {
		h.tx.Tell([]string{official}, outcome.LeaveRequested{Seats: seats, For: id, Span: span, Total: total, Zone: g.Roster.Zone(official)})
	}
	return h.accept(c, "Not booked yet: %s makes %s in this game, and past 14 days it needs the gamemaster, who has been asked.",
		when.FormatSpan(span, zone), when.Length(total))
}

var (
	fromTo      = regexp.MustCompile(`(?i)^(?:(.*?) )?(?:to|until|till|through|-) (.+)$`)
	daysOfMonth = regexp.MustCompile(`(?i)^(?:from )?(\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)? ([a-z].*)$`) // 10-15 Jan
)

// parseAbsence reads "15 Jan TO 22 Jan", "until Friday" or one day. The last
// day is included.
func parseAbsence(typed string, now time.Time) (when.Span, error) {
	typed = daysOfMonth.ReplaceAllString(typed, "$1 $3 to $2 $3")
	first, last := typed, typed
	if m := fromTo.FindStringSubmatch(typed); m != nil {
		first, last = m[1], m[2]
	}
	from := when.Span{From: now}
	if first != "" && !strings.EqualFold(first, "now") {
		var err error
		if from, err = when.Date(first, now); err != nil {
			return when.Span{}, err
		}
	}
	to := from
	if last != first {
		var err error
		if to, err = when.Date(last, from.From); err != nil {
			return when.Span{}, err
		}
	}
	span := when.Span{From: from.From, To: to.To}
	if span.From.Before(now) {
		span.From = now
	}
	if !span.To.After(span.From) || span.To.Sub(now) > when.MaxLength {
		return span, rules.Refuse("", "That reads as from %s to %s, but an absence ends after it begins, and within the coming year. "+
			"Write it as: ABSENT 15 Jan TO 22 Jan.", when.Format(from.From, now.Location()), when.Format(to.To, now.Location()))
	}
	return span, nil
}
