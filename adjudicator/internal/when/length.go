package when

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Day is 24 hours, whatever the clocks do.
const Day = 24 * time.Hour

// MaxLength bounds every length of time, so that sums of them cannot overflow.
const MaxLength = 366 * Day

var (
	lengthPart = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?|an?\b) *(w|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?)(?:$|[ ,]+(?:and )?|(\d))`)
	units      = map[byte]time.Duration{'w': 7 * Day, 'd': Day, 'h': time.Hour, 'm': time.Minute}
)

// Duration reads a length of time: "3d", "36 hours", "1 week 2 days", "0".
func Duration(typed string) (time.Duration, error) {
	rest := strings.ToLower(strings.TrimSpace(typed))
	if rest == "0" || rest == "none" {
		return 0, nil
	}
	var sum float64
	for {
		m := lengthPart.FindStringSubmatch(rest)
		if m == nil {
			return 0, rules.Refuse("", "%s is not a length of time. Write it as 3d, 36h or 1 week.", prose.Quote(typed))
		}
		n, err := strconv.ParseFloat(m[1], 64)
		if err != nil {
			n = 1 // "a week"
		}
		if sum += n * float64(units[m[2][0]]); sum > float64(MaxLength) {
			return 0, rules.Refuse("", "%s is longer than a year.", prose.Quote(typed))
		}
		if rest = m[3] + rest[len(m[0]):]; rest == "" {
			return time.Duration(sum).Round(time.Minute), nil
		}
	}
}

// Length writes a length of time in its two largest units: "2 days 3 hours".
func Length(d time.Duration) string {
	large, small, largeName, smallName := Day, time.Hour, "day", "hour"
	if d.Round(time.Minute) < Day {
		large, small, largeName, smallName = time.Hour, time.Minute, "hour", "minute"
	}
	d = d.Round(small)
	var parts []string
	if d >= large {
		parts = append(parts, prose.Count(int(d/large), largeName))
	}
	if d%large > 0 || d < large {
		parts = append(parts, prose.Count(int(d%large/small), smallName))
	}
	return strings.Join(parts, " ")
}
