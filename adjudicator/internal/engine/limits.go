package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/outcome"
)

// The limits on the work that one mail can cause. Past one, it is refused whole.
const (
	maxCommands = 2000
	// maxLines leaves room for chat, and is checked before any line is parsed.
	maxLines = maxCommands + 200
	// maxWords bounds what the grammar of orders is tried on, which takes most of a mail's time.
	maxWords = 10_000
	// maxReviews bounds the commands that decide a phase again, or go back to one.
	maxReviews = 10
)

var reviewVerbs = []command.Verb{command.Dispute, command.Overrule, command.Rollback}

// excessAtSight returns the limit that a mail is past, as far as that shows before
// any line is tried as an order, or nil.
func excessAtSight(h *mailHandler) outcome.News {
	scanned := command.Scan(h.mail.Lines)
	if max(len(scanned), len(h.mail.Form)) > maxLines {
		return outcome.OverLimit{Max: maxCommands, What: "commands"}
	}
	if lo.SumBy(scanned, command.Command.WordsToRead) > maxWords {
		scanned = classifierFor(h).WithoutRecords(scanned)
	}
	if len(withinWords(h.mail.Form)) < len(h.mail.Form) {
		return outcome.OverLimit{Max: maxWords, What: "words in its order form"}
	}
	return excess(scanned)
}

// excess returns the limit that a mail's commands are past, or nil.
func excess(lines []command.Command) outcome.News {
	switch {
	case lo.CountBy(lines, func(c command.Command) bool { return c.Verb != command.Chat }) > maxCommands:
		return outcome.OverLimit{Max: maxCommands, What: "commands"}
	case lo.CountBy(lines, isReview) > maxReviews:
		return outcome.OverLimit{Max: maxReviews, What: "of DISPUTE, OVERRULE and ROLLBACK"}
	case lo.SumBy(lines, command.Command.WordsToRead) > maxWords:
		return outcome.OverLimit{Max: maxWords, What: "words of orders and remarks"}
	}
	return nil
}

func isReview(c command.Command) bool {
	if c.Verb == command.Propose {
		c = command.Parse(c.Args)
	}
	return slices.Contains(reviewVerbs, c.Verb)
}

// withinWords returns as many of the first lines as the limits allow.
func withinWords(lines []command.Line) []command.Line {
	words := 0
	for i, line := range lines {
		if words += command.CountWords(line.Text); words > maxWords || i == maxLines {
			return lines[:i]
		}
	}
	return lines
}
