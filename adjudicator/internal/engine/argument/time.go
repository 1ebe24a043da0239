package argument

import (
	"regexp"
	"strings"
	"time"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// Length reads a length of time, with or without "by".
func Length(c command.Command) (time.Duration, error) {
	return when.Duration(strings.TrimPrefix(strings.ToLower(c.Args), "by "))
}

var (
	fromTo       = regexp.MustCompile(`(?i)^(?:(.*?) )?(?:to|until|till|through|-) (.+)$`)
	daysOfMonth  = regexp.MustCompile(`(?i)^(?:from )?(?:the )?(\d\d?)(?:st|nd|rd|th)? ?(?:-|to|until|till|through) ?(?:the )?(\d\d?)(?:st|nd|rd|th)? ([a-z].*)$`) // 10-15 Jan
	monthAndDays = regexp.MustCompile(`(?i)^(?:from )?([a-z]+) (\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)?$`)                                       // Jan 10-15
	tightDash    = regexp.MustCompile(`(?i)(\d [a-z]+)-(\d)`)                                                                                                      // 10 Jan-15 Jan
)

// Span reads the days of an absence or a substitution, as far as they lie ahead.
func Span(typed string, now time.Time, verb command.Verb) (when.Span, error) {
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
