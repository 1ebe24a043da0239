package command

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// doubtContinuations refuses an order that may only be the rest of the remark above
// it: "I decided not to", or "What I plan for next turn:".
func doubtContinuations(lines []Command) []Command {
	for i := 1; i < len(lines); i++ {
		above, c := lines[i-1], lines[i]
		if !c.isValidOrder || above.Verb != Chat || above.HasBlank() {
			continue
		}
		mood := syntax.MoodOf(above.Text)
		first, _ := utf8.DecodeRuneInString(c.Text)
		last, _ := utf8.DecodeLastRuneInString(above.Text)
		heads := last == ':' && mood != syntax.Plain
		runsOn := c.follows && unicode.IsLower(first) && unicode.IsLetter(last) && mood != syntax.Plain && dangles(above.Text)
		if heads || runsOn {
			lines[i].Refusal = rules.Refuse("", "This may belong to the line above it, %s. If it is an order for this turn, send it again without that line.",
				prose.Quote(above.Text))
		}
	}
	return lines
}

// danglingWords cannot end a sentence that stands above an order.
var danglingWords = strings.Fields("to not never dont wont will ill would should could might may can cant cannot i we id or if maybe perhaps probably then")

// dangles reports whether a line may have been broken in the middle of its sentence.
func dangles(line string) bool {
	words := syntax.FoldedWords(line)
	return len(line) >= wrapWidth || slices.Contains(danglingWords, words[len(words)-1])
}

// passOverComments makes chat of what an official with no seat says about the game
// beside a command. Such a line cannot be an order of theirs, and to refuse it would
// undo the whole mail. The receipt lists it as ignored.
func (cl *Classifier) passOverComments(lines []Command) []Command {
	commands := slices.ContainsFunc(lines, func(c Command) bool { return c.inCapitals && c.Refusal == nil && c.Verb.Role() == Official })
	if !commands || cl.sender.Everyday.State&everyday.Player != 0 || Any(lines, For) {
		return lines
	}
	for i, c := range lines {
		first, _, _ := strings.Cut(c.Text, " ")
		hasVerb := slices.ContainsFunc(cl.orderVerbs(), func(v rules.Verb) bool { return v.Called(first) })
		namesUnits := c.Verb == Order && !c.isValidOrder && c.Passage == nil && c.Refusal == nil && !hasVerb
		namesCommand := c.Verb == Unclear && syntax.MoodOf(c.Text) == syntax.Plain && c.likely != Chat && c.likely != Adjust
		if namesUnits || namesCommand {
			lines[i] = Command{Text: c.Text, Span: c.Span}
		}
	}
	return lines
}
