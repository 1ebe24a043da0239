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
	fromTo       = regexp.MustCompile(`(?i)^(?:(.*?) )?(?:to|until|till|through|-) (.+)$`)
	daysOfMonth  = regexp.MustCompile(`(?i)^(?:from )?(\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)? ([a-z].*)$`) // 10-15 Jan
	monthAndDays = regexp.MustCompile(`(?i)^(?:from )?([a-z]+) (\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)?$`)  // Jan 10-15
	tightDash    = regexp.MustCompile(`(?i)(\d [a-z]+)-(\d)`)                                                                 // 10 Jan-15 Jan
)

// parseAbsence reads the days of an absence, as far as they lie ahead.
func parseAbsence(typed string, now time.Time) (when.Span, error) {
	typedSpan, err := parseDays(typed, now)
	if err != nil {
		return when.Span{}, err
	}
	span := typedSpan
	if span.From.Before(now) {
		span.From = now
	}
	if !span.To.After(span.From) || span.To.Sub(now) > when.MaxLength {
		return span, rules.Refuse("", "That reads as from %s to %s, but an absence ends after it begins, and within the coming year. "+
			"Write it as: ABSENT 15 Jan TO 22 Jan.", when.Format(typedSpan.From, now.Location()), when.Format(typedSpan.To, now.Location()))
	}
	return span, nil
}

// parseDays reads "15 Jan TO 22 Jan", "until Friday", one day, "15 Jan for a week",
// "for 3 days" or "next week". The last day is included.
func parseDays(typed string, now time.Time) (when.Span, error) {
	if strings.EqualFold(typed, "next week") {
		monday, err := when.Date("Monday", now)
		return when.Span{From: monday.From, To: monday.From.AddDate(0, 0, 7)}, err
	}
	if first, length, ok := strings.Cut(" "+strings.ToLower(typed), " for "); ok {
		from, err := parseFirstDay(strings.TrimSpace(first), now)
		if err != nil {
			return when.Span{}, err
		}
		d, err := when.Duration(length)
		return when.Span{From: from.From, To: from.From.Add(d)}, err
	}
	typed = daysOfMonth.ReplaceAllString(typed, "$1 $3 to $2 $3")
	typed = monthAndDays.ReplaceAllString(typed, "$1 $2 to $1 $3")
	m := fromTo.FindStringSubmatch(tightDash.ReplaceAllString(typed, "$1 - $2"))
	if m == nil {
		return parseFirstDay(typed, now)
	}
	from, err := parseFirstDay(m[1], now)
	if err != nil || m[2] == m[1] {
		return from, err
	}
	to, err := when.Date(m[2], from.From)
	return when.Span{From: from.From, To: to.To}, err
}

func parseFirstDay(typed string, now time.Time) (when.Span, error) {
	if typed == "" || strings.EqualFold(typed, "now") {
		return when.Span{From: now}, nil
	}
	return when.Date(typed, now)
}
