package command

import (
	"slices"
	"strings"
)

// repeatable verbs can have several uses in one mail.
var repeatable = []Verb{Cancel, Press, Broadcast, Propose, Dispute, Seat, Deputy, Admit, Decline, Observer, Option, Uphold, Overrule, Adjust, Standing, Status, Map, Odds, Rule, Replay}

// dropRestatements makes chat of a line that only says in other words what another
// line of the mail commands. "Let's extend it by two days" above EXTEND 2d must not
// make four.
func dropRestatements(lines []Command) []Command {
	if !slices.ContainsFunc(lines, func(c Command) bool { return c.IsParaphrase() || c.likely != Chat }) {
		return lines
	}
	// subject is the same for two commands of which a mail needs only one.
	subject := func(verb Verb, text string) string {
		switch {
		case slices.Contains(repeatable, verb):
			return strings.ToUpper(text)
		case verb == Pass:
			return string(Done)
		case verb == Deadline:
			return string(Extend)
		}
		return string(verb)
	}
	exact, inWords := map[string]bool{}, map[string]bool{}
	for _, c := range lines {
		if c.Refusal == nil && !c.IsParaphrase() {
			exact[subject(c.Verb, c.Text)] = true
		}
	}
	for i, c := range lines {
		if !c.IsParaphrase() {
			continue
		}
		about := subject(c.Verb, c.Text)
		if exact[about] || inWords[c.Text] {
			lines[i] = Command{Text: c.Said, Span: c.Span}
		} else if inWords[about] {
			lines[i].Guessed = true // two extensions may be one that was put twice
		}
		inWords[about], inWords[c.Text] = true, true
	}
	for i, c := range lines {
		if about := subject(c.likely, c.Text); c.likely != Chat && (exact[about] || inWords[about]) {
			lines[i] = Command{Text: c.Text, Span: c.Span}
		}
	}
	return lines
}
