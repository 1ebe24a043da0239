package letter

import (
	"regexp"
	"strings"
)

// Reading commands is the adjudicator's work. This file has the little of them that
// is needed to tell typed text from what a program has added.

var (
	capitalVerb = regexp.MustCompile(`^[\s*_-]*(\pL+: *)?(AS|[A-Z]{3,})($|[\s.!*_])`)
	// preamble is a command that only says how the orders below it are to be taken.
	preamble = regexp.MustCompile(`(?i)^\W*(as|for|game|ahead|add|clear|check)\b\D*$`)
	// orderWords mark the player's own heading, as in "My orders for 4 Jan 2027:".
	orderWords = regexp.MustCompile(`\b((?i:orders?|turn|moves?|phase|deadline)|I)\b`)

	pressStart = regexp.MustCompile(`(?i)^(press|broadcast)\b`)
	pressEnd   = regexp.MustCompile(`(?i)^end[ -]?(of )?(press|broadcast)\W*$`)
)

// opensInCapitals reports whether a line begins as the manual writes a command.
func opensInCapitals(line string) bool { return capitalVerb.MatchString(line[:min(len(line), 80)]) }

// mayBeOrder errs towards yes: nearly every order has capitals or a number.
func mayBeOrder(line string) bool {
	line = strings.TrimSpace(line)
	return !preamble.MatchString(line) && !strings.HasSuffix(line, ":") && (opensInCapitals(line) || hasDigit(line))
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// markPress marks the rows of each message to other players that is properly closed.
func markPress(rows []row) {
	start := -1
	for i, r := range rows {
		switch line := strings.TrimSpace(r.text[:min(len(r.text), 40)]); {
		case !r.typed():
			start = -1
		case pressStart.MatchString(line):
			start = i
		case start >= 0 && pressEnd.MatchString(line):
			for ; start < i; start++ {
				rows[start].press = true
			}
			start = -1
		}
	}
}
