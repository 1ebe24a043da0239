// Package when reads and writes dates, lengths of time and time zones as
// people type them. Its errors are sentences for a player.
package when

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Span is the stretch of time that a date names: a whole day, or one instant
// if it has a time of day.
type Span struct{ From, To time.Time }

const examples = "Write it as 2027-01-15, 15 Jan, Jan 15 6pm or Friday."

var (
	clockTime = regexp.MustCompile(`(?:\b|t)(\d{1,2})(?:(?:[:.](\d\d))? ?([ap])\.?m\b\.?|:(\d\d)(?::00)?\b)|\b(noon|midnight)\b`)
	isoDate   = regexp.MustCompile(`\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})\b`)
	slashDate = regexp.MustCompile(`\b(\d{1,2})[-/.](\d{1,2})(?:[-/.](\d{4}|\d\d))?\b`)
	nthDay    = regexp.MustCompile(`(?i)\b(?:[12]?\d|3[01])(?:st|nd|rd|th)\b`)
	fillers   = []string{"on", "at", "the", "of", "this", "from"}
)

// date is what was typed. A zero field was left out.
type date struct {
	year, month, day int
	weekday          int // 1 is Sunday
	today, tomorrow  bool
	timed            bool
	hour, minute     int
}

// Date reads a date in the zone of now. Without a year, as a weekday, or as "20th", it
// means the next such day. A date with two readings, such as 03/04, is
// answered with a question.
func Date(typed string, now time.Time) (Span, error) {
	var d date
	rest := strings.ToLower(typed)
	for _, take := range []func(string) (string, error){d.takeTime, d.takeFigures, d.takeWords} {
		var err error
		if rest, err = take(rest); err != nil {
			return Span{}, err
		}
	}
	if d.month == 0 && d.year == 0 && d.day <= 31 && !d.today && !d.tomorrow && nthDay.MatchString(typed) {
		d.supplyMonth(now)
	}
	if rest != "" || d == (date{}) || (d.month == 0) != (d.day == 0) {
		return Span{}, rules.Refuse("", "%s is not a date that the judge can read. %s", prose.Quote(typed), examples)
	}
	day, err := d.dayAfter(now)
	if err != nil {
		return Span{}, err
	}
	if !d.timed {
		return Span{day, day.AddDate(0, 0, 1)}, nil
	}
	at := time.Date(day.Year(), day.Month(), day.Day(), d.hour, d.minute, 0, 0, now.Location())
	if at.Hour() != d.hour%24 {
		return Span{}, rules.Refuse("", "The clocks skip %02d:%02d on that day. Choose another time.", d.hour, d.minute)
	}
	return Span{at, at}, nil
}

func (d *date) takeTime(text string) (string, error) {
	m := clockTime.FindStringSubmatch(text)
	if m == nil {
		return text, nil
	}
	d.timed, d.hour, d.minute = true, number(m[1]), number(m[2]+m[4])
	half := m[3]
	if d.hour > 24 || d.minute > 59 || d.hour == 24 && d.minute > 0 || half != "" && (d.hour < 1 || d.hour > 12) {
		return "", rules.Refuse("", "%s is not a time of day. Write it as 18:00 or 6pm.", prose.Quote(m[0]))
	}
	switch {
	case m[5] == "noon":
		d.hour = 12
	case m[5] == "midnight":
		d.hour = 24 // "Friday midnight" ends Friday
	case half == "a":
		d.hour %= 12
	case half == "p":
		d.hour = d.hour%12 + 12
	}
	return strings.Replace(text, m[0], " ", 1), nil
}

func (d *date) takeFigures(text string) (string, error) {
	if m := isoDate.FindStringSubmatch(text); m != nil {
		d.year, d.month, d.day = number(m[1]), number(m[2]), number(m[3])
		return strings.Replace(text, m[0], " ", 1), nil
	}
	m := slashDate.FindStringSubmatch(text)
	if m == nil {
		return text, nil
	}
	d.day, d.month, d.year = number(m[1]), number(m[2]), number(m[3])
	if len(m[3]) == 2 {
		d.year += 2000
	}
	if d.month > 12 {
		d.day, d.month = d.month, d.day
	} else if d.day != d.month && d.day <= 12 && d.day*d.month > 0 {
		return "", rules.Refuse("", "Is %s %d %s or %d %s? Write the month as a word.",
			m[0], d.day, time.Month(d.month), d.month, time.Month(d.day))
	}
	return strings.Replace(text, m[0], " ", 1), nil
}

// takeWords returns the first word that it cannot place, if any.
func (d *date) takeWords(text string) (string, error) {
	for _, word := range syntax.FoldedWords(text) {
		month := ordinal(word, 12, func(i int) string { return time.Month(i).String() })
		weekday := ordinal(word, 7, func(i int) string { return time.Weekday(i - 1).String() })
		switch n := number(word); {
		case slices.Contains(fillers, word):
		case word == "today" || word == "tonight":
			d.today = true
		case word == "tomorrow":
			d.tomorrow = true
		case month > 0 && d.month == 0:
			d.month = month
		case weekday > 0 && d.weekday == 0:
			d.weekday = weekday
		case len(word) == 4 && n > 0 && d.year == 0:
			d.year = n
		case len(word) <= 2 && n > 0 && d.day == 0:
			d.day = n
		default:
			return word, nil
		}
	}
	return "", nil
}

// ordinal returns which of n names the word begins, from 1, or 0.
func ordinal(word string, n int, name func(int) string) int {
	for i := 1; i <= n && len(word) >= 3; i++ {
		if strings.HasPrefix(strings.ToLower(name(i)), word) {
			return i
		}
	}
	return 0
}

// supplyMonth takes the first month in which the day is yet to come.
func (d *date) supplyMonth(now time.Time) {
	for day := now; d.day > 0 && d.month == 0; day = day.AddDate(0, 0, 1) {
		if day.Day() == d.day {
			d.year, d.month = day.Year(), int(day.Month())
		}
	}
}

func (d *date) dayAfter(now time.Time) (time.Time, error) {
	day := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
	switch {
	case d.month > 0:
		year := d.year
		if year == 0 {
			year = now.Year()
			if d.month*100+d.day < int(now.Month())*100+now.Day() {
				year++
			}
		}
		day = time.Date(year, time.Month(d.month), d.day, 0, 0, 0, 0, now.Location())
		if int(day.Month()) != d.month {
			return day, rules.Refuse("", "There is no day %d in month %d of %d.", d.day, d.month, year)
		}
	case d.year > 0:
		return day, rules.Refuse("", "A year alone is not a date. %s", examples)
	case d.today:
	case d.tomorrow:
		day = day.AddDate(0, 0, 1)
	case d.weekday > 0:
		day = day.AddDate(0, 0, (d.weekday-1-int(now.Weekday())+6)%7+1)
	case d.hour*60+d.minute <= now.Hour()*60+now.Minute():
		day = day.AddDate(0, 0, 1)
	}
	if d.weekday > 0 && int(day.Weekday()) != d.weekday-1 {
		return day, rules.Refuse("", "%s is a %s, not a %s. Which do you mean?",
			day.Format("2 January 2006"), day.Weekday(), time.Weekday(d.weekday-1))
	}
	return day, nil
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// Format writes an instant for a reader in that zone.
func Format(t time.Time, zone *time.Location) string {
	return t.In(zone).Format("Mon 2 Jan 2006 15:04 MST")
}

// FormatSpan writes "from ... to ...". A span that ends at midnight shows its last
// day, and not the next.
func FormatSpan(s Span, zone *time.Location) string {
	return "from " + Format(s.From, zone) + " to " + FormatEnd(s, zone)
}

// FormatEnd writes a span's last minute, so that it names the span's last day.
func FormatEnd(s Span, zone *time.Location) string { return Format(s.To.Add(-time.Second), zone) }

// Until writes an instant, and how far off it is.
func Until(t, now time.Time, zone *time.Location) string {
	if !t.After(now) {
		return Format(t, zone)
	}
	return fmt.Sprintf("%s (in %s)", Format(t, zone), Length(t.Sub(now)))
}
