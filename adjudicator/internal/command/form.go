package command

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// formWords are those that the families' forms have beside a blank.
const formWords = `(?:to|toward|from|in|with|at|for|on|by|box|when|support|transfer|advance|retreat|convoy|escort|dice|land)`

// untouchedBlank has nothing beside it but the words that a form puts there.
var untouchedBlank = regexp.MustCompile(`(?i)(?:^\S+|^standing [a-z -]+|\b` + formWords + `) _{2,}(?:$| ` + formWords + `\b)`)

var formWord = regexp.MustCompile(`^` + formWords + `$`)

// A form of more than longForm lines would not fit a phone. It keeps up to maxAlike
// lines that differ only in their names.
const longForm, maxAlike = 32, 4

// ShortForm is a family's form as a report has it. In a long one, many lines that differ
// only in their names become one, with blanks for the names.
func ShortForm(lines []string) (short []string) {
	if len(lines) <= longForm {
		return lines
	}
	alike := lo.CountValuesBy(lines, withoutNames)
	for _, line := range lines {
		if general := withoutNames(line); alike[general] <= maxAlike {
			short = append(short, line)
		} else {
			short = lists.AppendUnique(short, general)
		}
	}
	return short
}

// withoutNames turns "ATTACK Kota Bharu with ___" into "ATTACK ___ with ___".
func withoutNames(line string) string {
	words := strings.Fields(line)
	if !strings.Contains(line, view.Blank) || words[0] == string(Standing) {
		return line
	}
	for i := 1; i < len(words); i++ {
		if !formWord.MatchString(words[i]) {
			words[i] = view.Blank
		}
	}
	return strings.Join(slices.Compact(words), " ")
}

// HasUntouchedBlank reports whether a line has a blank that nothing was typed into or
// beside. It needs no form to compare the line with.
func (c Command) HasUntouchedBlank() bool { return untouchedBlank.MatchString(c.Text) }

// IsPartlyFilled reports whether a line has fewer blanks than one of its verb in the sender's form.
func (cl *Classifier) IsPartlyFilled(c Command) bool {
	verb, _, _ := strings.Cut(formLine(c.Text), " ")
	return lo.SomeBy(lo.Keys(cl.ownForm()), func(line string) bool {
		return strings.HasPrefix(line, verb+" ") && strings.Count(line, view.Blank) > strings.Count(c.Text, view.Blank)
	})
}

// leftBlank reports whether a line with a blank is as the judge wrote it. Only
// someone who is to act has a form to compare it with.
func (cl *Classifier) leftBlank(c Command) bool {
	return strings.Trim(c.Text, "_ ") == "" || len(cl.ownForm()) == 0 || cl.ownForm()[formLine(c.Text)]
}

func (cl *Classifier) ownForm() map[string]bool {
	if cl.formLines != nil {
		return cl.formLines
	}
	cl.formLines = map[string]bool{}
	for _, seat := range cl.sender.Acting {
		// The form shrinks as orders are filed, and the player may have the first.
		for _, context := range []rules.SeatContext{seat, {Seat: seat.Seat, Options: seat.Options}} {
			_, lines := rules.Form(cl.sender.Position, context)
			written := ShortForm(lines)
			if cl.sender.HasLongForm {
				written = slices.Concat(written, lines)
			}
			for _, line := range written {
				cl.formLines[formLine(Parse(line).Text)] = true
			}
		}
	}
	return cl.formLines
}

// formLine is a line as forms are compared. A mail's lines have lost their last
// full stop, even that of a name.
func formLine(text string) string { return strings.ToLower(strings.TrimRight(text, ".")) }
