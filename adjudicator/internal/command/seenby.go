package command

import (
	"regexp"
	"strings"
)

// seenBy is the end of a REPLAY that names whose view is wanted: "as Japan saw it".
const seenBy = `(?:^| )(?:as it was|(?:as seen by|seen by|as|for) (.+?)(?: saw it| sees it)?)`

var seenByAtEnd = regexp.MustCompile(`(?i)` + seenBy + `$`)

// CutSeenBy parts the words after REPLAY into the moment, and the seat as it was typed, if any.
func CutSeenBy(args string) (moment, seat string) {
	match := seenByAtEnd.FindStringSubmatch(args)
	if match == nil {
		return args, ""
	}
	return strings.TrimSuffix(args, match[0]), match[1]
}
