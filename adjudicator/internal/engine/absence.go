package engine

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/command"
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
	span, err := parseSpan(c.Args, h.tx.Env.Now.In(zone), command.Absent)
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

var (
	fromTo       = regexp.MustCompile(`(?i)^(?:(.*?) )?(?:to|until|till|through|-) (.+)$`)
	daysOfMonth  = regexp.MustCompile(`(?i)^(?:from )?(?:the )?(\d\d?)(?:st|nd|rd|th)? ?(?:-|to|until|till|through) ?(?:the )?(\d\d?)(?:st|nd|rd|th)? ([a-z].*)$`) // 10-15 Jan
	monthAndDays = regexp.MustCompile(`(?i)^(?:from )?([a-z]+) (\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)?$`)                                       // Jan 10-15
	tightDash    = regexp.MustCompile(`(?i)(\d [a-z]+)-(\d)`)                                                                                                      // 10 Jan-15 Jan
)

// parseSpan reads the days of an absence or a substitution, as far as they lie ahead.
func parseSpan(typed string, now time.Time, verb command.Verb) (when.Span, error) {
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
			"Write it as: %s.", when.Format(typedSpan.From, now.Location()), when.Format(typedSpan.To, now.Location()), verb.Usage())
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
