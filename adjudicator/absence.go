package adjudicator

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// absenceAllowed is how long a player can be away in one game without the
// gamemaster's leave. The two hours allow for changes of the clocks.
const absenceAllowed = 14*when.Day + 2*time.Hour

var (
	fromTo      = regexp.MustCompile(`(?i)^(?:(.*?) )?(?:to|until|till|through|-) (.+)$`)
	daysOfMonth = regexp.MustCompile(`(?i)^(?:from )?(\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)? ([a-z].*)$`) // 10-15 Jan
)

// away lists the absences of those whom the open phase waits for, by start.
func (g *Game) away() []when.Span {
	var spans []when.Span
	for _, id := range g.open().waitingFor() {
		spans = append(spans, g.people[g.seat(id).address].absences...)
	}
	slices.SortFunc(spans, func(a, b when.Span) int { return a.From.Compare(b.From) })
	return spans
}

// after returns when d has run out, on a clock that stands during absences.
func (g *Game) after(t time.Time, d time.Duration) time.Time {
	for _, absence := range g.away() {
		if absence.To.After(t) && absence.From.Before(t.Add(d)) {
			d -= max(0, absence.From.Sub(t))
			t = absence.To
		}
	}
	return t.Add(d).UTC()
}

// timeLeft is the inverse of after: the time that is left on that clock.
func (g *Game) timeLeft(now time.Time) time.Duration {
	t, deadline := g.clockTime(now), g.open().deadline
	var left time.Duration
	for _, absence := range g.away() {
		if absence.To.After(t) && absence.From.Before(deadline) {
			left += max(0, absence.From.Sub(t))
			t = absence.To
		}
	}
	return left + max(0, deadline.Sub(t))
}

func (r *reading) absent(c command) error {
	g := r.g
	id := r.seatMeant()
	address := g.seat(id).address
	if address == "" || g.end != nil {
		return rules.Refuse("", "No player of %s has deadlines to move.", g.title(id))
	}
	who := g.titles(g.seatsOf(address))
	if slices.Contains([]string{"no", "none", "off", "cancel"}, strings.ToLower(c.args)) {
		r.bookAbsence(absenceBooked{Address: address})
		r.announce("an absence is over", compose.Text("The player of %s is no longer away.", who))
		return nil
	}
	zone := g.zone(r.mail.From)
	span, err := readAbsence(c.args, r.host.Now.In(zone))
	if err != nil {
		return err
	}
	total := span.To.Sub(span.From)
	for _, booked := range g.people[address].absences {
		if booked.From.Before(span.To) && span.From.Before(booked.To) {
			return rules.Refuse("", "That overlaps the absence from %s to %s. ABSENT NO cancels what is booked.",
				when.Format(booked.From, zone), when.Format(booked.To, zone))
		}
		total += booked.To.Sub(booked.From)
	}
	from, to := when.Format(span.From, zone), when.Format(span.To.Add(-time.Second), zone) // its last day, not the next
	if total > absenceAllowed && !g.isOfficial(r.mail.From) {
		if len(g.officials()) == 0 {
			return rules.Refuse("", "That makes %s in this game, and 14 days is the most. PROPOSE PAUSE, or PROPOSE EXTEND, asks the others for more.", when.Length(total))
		}
		for _, official := range g.officials() {
			const layout = "2006-01-02 15:04"
			theirs := g.zone(official)
			r.tell([]string{official}, "a player asks for leave",
				compose.Text("The player of %s asks to be away for %s, which makes %s in this game. To allow it, reply with:",
					who, when.Length(span.To.Sub(span.From)), when.Length(total)),
				compose.Lines("FOR "+string(id), "ABSENT "+span.From.In(theirs).Format(layout)+" TO "+span.To.In(theirs).Format(layout)))
		}
		return r.accept(c, "Not booked yet: from %s to %s makes %s in this game, and past 14 days it needs the gamemaster, who has been asked.",
			from, to, when.Length(total))
	}
	r.bookAbsence(absenceBooked{Address: address, From: span.From.UTC(), To: span.To.UTC()})
	r.announce("an absence", compose.Text("The player of %s is away from %s to %s. Their clock stands still for that time.", who, from, to))
	return nil
}

// bookAbsence changes an absence, and keeps the time that is left to act.
func (s *sitting) bookAbsence(booked absenceBooked) {
	if len(s.g.owes(booked.Address)) == 0 {
		s.emit(booked)
		return
	}
	left := s.g.timeLeft(s.host.Now)
	s.emit(booked)
	s.emit(deadlineSet{Deadline: s.g.after(s.host.Now, max(left, time.Minute)), Grace: s.g.open().inGrace})
}

// readAbsence reads "15 Jan TO 22 Jan", "until Friday" or one day. The last
// day is included.
func readAbsence(typed string, now time.Time) (when.Span, error) {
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
	if !span.To.After(span.From) || span.To.Sub(now) > when.Longest {
		return span, rules.Refuse("", "That reads as from %s to %s, but an absence ends after it begins, and within the coming year. "+
			"Write it as: ABSENT 15 Jan TO 22 Jan.", when.Format(from.From, now.Location()), when.Format(to.To, now.Location()))
	}
	return span, nil
}
