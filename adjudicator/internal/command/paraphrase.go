package command

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	// maxOutsiderLines bounds the mail of an outsider that is read for everyday words.
	// A longer one is likely to be spam, which must get no answer for its "How does it work?".
	maxOutsiderLines = 8
	// maxProseLines bounds the lines of a mail that the grammar is tried on, and so its work.
	maxProseLines = 200
)

// readParaphrases replaces each line that says a command in everyday words by
// that command, and refuses each that only may. All other lines stay as they are.
func (cl *Classifier) readParaphrases(lines []Command) []Command {
	ctx := cl.contextOf(lines)
	if ctx.State&everyday.Member == 0 && len(lines) > maxOutsiderLines {
		return lines
	}
	if lo.CountBy(lines, mayBeParaphrase) > maxProseLines {
		return append(lines, tooMuchProse())
	}
	exact := sync.OnceValue(func() []string { return cl.exactAdjustments(lines) })
	read := make([]Command, 0, len(lines))
	for i := 0; i < len(lines); i++ {
		c := lines[i]
		if len(read) > 0 && slices.Contains([]Verb{Order, UnclearChange, Cancel, Clear, As, Ahead, For}, read[len(read)-1].Verb) {
			ctx.LastOrder = "" // "my last order" may now be another than the last on file
		}
		if c.wholeLine != "" { // "Add two days to the deadline" is no ADD
			if commands := cl.reword(Command{Verb: c.Verb, Text: c.wholeLine, wholeLine: c.wholeLine}, ctx, exact); commands != nil {
				read, i = append(read, readFrom(c.Span, commands...)...), i+1
				continue
			}
		}
		commands := cl.reword(c, ctx, exact)
		switch {
		case commands == nil:
			commands = []Command{refuseIfAsked(c)}
		case i > 0 && continues(lines[i-1], c):
			commands = afterLineBreak(lines[i-1], c, commands)
		}
		read = append(read, readFrom(c.Span, commands...)...)
	}
	return dropRestatements(read)
}

// contextOf allows for what the mail itself makes of its sender.
func (cl *Classifier) contextOf(lines []Command) everyday.Context {
	ctx := cl.sender.Everyday
	if !cl.inGame() {
		ctx = outsider
		if Any(lines, Create) {
			ctx.State = everyday.Member | everyday.Official | everyday.NotStarted
		}
		if Any(lines, Create, Play) {
			ctx.State |= everyday.SettingUp
		}
	}
	if cl.sender.Official && Any(lines, For) {
		ctx.State |= everyday.Player
	}
	return ctx
}

// outsider is the context of a mail for no game. With no scenario to ask, any word
// may be a seat, and the command finds out.
var outsider = everyday.Context{State: everyday.Outsider, Seat: anySeat}

func anySeat(name string) string {
	if strings.Contains(name, " ") {
		return ""
	}
	return strings.ToLower(name)
}

// looseVerbs take arguments of so many shapes that a sentence may pass for them:
// "Deadline is now Friday".
var looseVerbs = []Verb{Help, Status, Map, Timezone, Address, Absent, Substitute, Join, Seat, Deputy, Admit, Decline, Observer, Extend, Deadline, Grace, Ruling}

// mayBeParaphrase is false for a line that has been read beyond doubt, or is not for reading.
func mayBeParaphrase(c Command) bool {
	if c.isValidOrder || c.Passage != nil || c.IsPress() || c.HasBlank() || c.Verb == UnclearChange || len(c.Text) > MaxLength {
		return false
	}
	return c.Verb == Chat || c.Verb == Order || c.Refusal != nil || !c.Fits() || !c.inCapitals && slices.Contains(looseVerbs, c.Verb) || c.wholeLine != ""
}

// paraphrase returns nil if the line is to stay as it is.
func (cl *Classifier) paraphrase(c Command, ctx everyday.Context) []Command {
	if !mayBeParaphrase(c) {
		return nil
	}
	unread := c.Verb == Chat || c.Verb == Order
	readings, rest := everyday.Read(c.Text, ctx)
	if len(readings) == 0 || cl.isOrder(c.Text) {
		return nil
	}
	understood := len(rest) == 0 && readings[0].Certainty != everyday.Unclear
	switch {
	case !understood && (!unread || c.Verb == Order && cl.beginsAsOrder(c.Text)):
		return nil // its own refusal says more
	case !unread && c.Refusal == nil && strings.EqualFold(readings[0].Command, c.Text):
		return nil
	case readings[0].Certainty == everyday.Unclear:
		return []Command{unclear(c, readings[0])}
	case slices.ContainsFunc(rest, cl.mayBeOrder):
		return []Command{{Verb: UnclearChange, Text: c.Text, Refusal: rules.Refuse("",
			"Nothing was done about this line, since only a part of it was understood. Write %s on a line of its own, and any order on another.", readings[0].Command)}}
	}
	var commands []Command
	for _, r := range readings {
		meant := Parse(r.Command)
		meant.Said, meant.Guessed = c.Text, r.Certainty == everyday.Likely
		commands = append(commands, meant)
	}
	return commands
}

func (cl *Classifier) mayBeOrder(clause string) bool {
	return !errors.Is(cl.tryOrder(clause), rules.ErrNoOrder)
}

// beginsAsOrder is true of a player's line whose first word is an order's verb.
func (cl *Classifier) beginsAsOrder(line string) bool {
	first, _, _ := strings.Cut(strings.ToUpper(line), " ")
	return cl.sender.Everyday.State&everyday.Player != 0 && slices.ContainsFunc(cl.orderVerbs(), func(v rules.Verb) bool { return v.Called(first) })
}

// continues reports whether a line may be the end of the sentence above it.
func continues(above, c Command) bool {
	first, _ := utf8.DecodeRuneInString(c.Text)
	return c.follows && unicode.IsLower(first) && (above.Verb == Chat || above.Verb == Order) && !above.isValidOrder &&
		(len(above.Text) >= wrapWidth || syntax.MoodOf(above.Text) != syntax.Plain)
}

// afterLineBreak trusts no command that a line break may have cut off from its "don't".
func afterLineBreak(above, c Command, commands []Command) []Command {
	for i, meant := range commands {
		switch {
		case meant.Verb.Is(Question | Trial):
		case syntax.MoodOf(above.Text) == syntax.Negated:
			return []Command{unclear(c, everyday.Reading{})}
		default:
			commands[i].Guessed = meant.IsParaphrase()
		}
	}
	return commands
}
