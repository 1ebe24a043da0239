package ask

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/syntax"
)

// Lines that are no answer to a waiting question, and must not be passed over either.

// secondThoughts finds the folded words with which people take back what they have just written.
var secondThoughts = regexp.MustCompile(`^(?:no|nope|nah)$|^(?:no not|no dont|not that|not yet|dont do|dont play|or|but|only if)\b|\bnot$|` +
	`^(?:(?:no|oh|hmm|sorry) )*(?:wait|hold on|hang on)\b|\b(?:actually|oops|whoops|typo|instead|unless|scratch|scrap|ignore|disregard|cancel|undo|meant|i mean|correction|` +
	`(?:make|forget) (?:that|it)|take (?:that|it) back|never mind|my mind|second thoughts?|on reflection|the other one)\b`)

// concerns reports whether a line that is no answer may be meant as one, or take one back.
func (a *asked) concerns(line string) bool {
	// A number or a short word says little in a longer line: "Nice roll", "Back in 2 days".
	const fewWords, shortWord = 3, 5
	words := syntax.Words(syntax.FoldedWords(line))
	has := func(phrase string) bool { return strings.Contains(" "+words.String()+" ", " "+phrase+" ") }
	for _, row := range sayings {
		if a.hasVerb(row[0]) && slices.ContainsFunc(row, func(saying string) bool { return len(saying) > shortWord && has(saying) }) {
			return true
		}
	}
	for i, c := range a.Choices {
		verb, _, _ := strings.Cut(c.Line, " ")
		if number := strconv.Itoa(i + 1); has(verb) || has(number) && (len(words) <= fewWords || words[0] == number || words[len(words)-1] == number) {
			return true
		}
	}
	// An answer to another kind of question shows that its writer has mistaken this one.
	return ReadsAsAnswer(line) || secondThoughts.MatchString(words.String())
}

// lateAnswer finds folded words that are little use but as an answer.
var lateAnswer = regexp.MustCompile(`^\d\d?$|^(?:\d\d? )?(?:(?:dont|do not|never) )?(?:fight on|retreat|withdraw|break off|submerge|lie low|lose)\b`)

// ReadsAsAnswer reports whether a line would answer some question, where none waits to compare it with.
func ReadsAsAnswer(line string) bool {
	text := courtesies.ReplaceAllString(strings.Join(syntax.FoldedWords(line), " "), "")
	return numberedAnswer.MatchString(line) || lateAnswer.MatchString(text) || slices.Contains(lo.Flatten(sayings), text)
}
