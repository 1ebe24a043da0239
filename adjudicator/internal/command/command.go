// Package command reads the lines of a mail as commands.
//
// Scan does what can be done without a game: it finds each line's verb, and the
// text of press. A Classifier goes on from there, and tells a family's orders and
// mistyped commands from chat. Neither carries anything out.
package command

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	// MaxLength bounds a command, and so the work that one line can cause.
	MaxLength = 2000
	// maxChatWords is the most that every family reads of a line, and so can tell to be no order.
	maxChatWords = 150
	// MaxQuoted bounds what is kept, or shown back, of a line as it arrived.
	MaxQuoted = 400
)

// Line is one line of a mail.
type Line struct {
	// Text is the line made plain for reading as a command. Typed is as the
	// sender wrote it, for press; if it is empty, Text serves.
	Text, Typed string
}

// Span is the lines of a mail from the index First up to, but not including, End.
type Span struct{ First, End int }

// Command is a line that is not blank, and any press that belongs to it.
type Command struct {
	// Verb is Chat for a line that asks for nothing.
	Verb Verb
	// Text is the whole line, less any comment, and Args what follows the verb.
	Text, Args string
	// Span is what it was read from: several lines if they were joined. Commands can share one.
	Span Span
	// Refusal is set if the line looks like a mistyped command or order.
	Refusal error
	// Confirmed is set if the line comes from a request that CONFIRM has released.
	Confirmed bool
	// Said is the line as it was typed, if that was in everyday words, and Text is then
	// the command that it stands for. Guessed is set if the sender must confirm that.
	Said    string
	Guessed bool

	// Message is the text of press. Unclosed is set if no END PRESS ends it.
	Message  []Line
	Unclosed bool

	// Passage is set for a line of another program's record, and for each order
	// that is made of it.
	Passage *rules.Passage

	// inCapitals is set if the verb is, which marks the line as no chat.
	inCapitals bool
	// follows is set if no blank line stands before it.
	follows bool
	// isValidOrder is set for an order that the family could read.
	isValidOrder bool
	// wholeLine is set for an ADD that may be the first word of a sentence.
	wholeLine string
	// likely is the verb that an unclear line may mean.
	likely Verb
}

// IsFormal reports whether the line is an order that could be read, or a command in its own words.
func (c Command) IsFormal() bool {
	return c.isValidOrder || c.Verb != Chat && c.Verb != Order && c.Refusal == nil && !c.IsParaphrase()
}

// IsParaphrase reports whether the command was written in everyday words.
func (c Command) IsParaphrase() bool { return c.Said != "" }

// IsPress reports whether the command has a Message.
func (c Command) IsPress() bool { return c.Verb == Press || c.Verb == Broadcast }

// HasBlank reports whether the line has one of a form's blanks in it.
func (c Command) HasBlank() bool { return strings.Contains(c.Text, view.Blank) }

// Fits reports whether the arguments have the shape that the verb asks for. Those
// of a verb in capitals may not.
func (c Command) Fits() bool { return c.Verb.spec().fits(c.Args) }

// Misused returns the refusal of a command whose arguments do not fit it.
func (c Command) Misused() error {
	return rules.Refuse("", "Write it as: %s. It %s.", c.Verb.Usage(), c.Verb.Help())
}

// Quoted is the line as a receipt shows it.
func (c Command) Quoted() string { return prose.Clip(c.Text, MaxQuoted) }

// SaysYes reads the arguments of a command such as DRAW or DRAW NO.
func (c Command) SaysYes() bool { return c.Args == "" || strings.EqualFold(c.Args, "yes") }

// CallsOff reads the arguments of a command such as ABSENT NO.
func (c Command) CallsOff() bool {
	return slices.Contains([]string{"no", "none", "off", "cancel"}, strings.ToLower(c.Args))
}

// Topic is the arguments of a question, or "" if they are only a "please".
func (c Command) Topic() string {
	if pleasantry.MatchString(c.Args) {
		return ""
	}
	return c.Args
}

// GameName returns the game that GAME, CREATE, JOIN or OBSERVE names, or else "".
func (c Command) GameName() string {
	if !c.Verb.Is(NamesGame) {
		return ""
	}
	name, _, _ := strings.Cut(c.Args, " ")
	return strings.ToLower(strings.Trim(name, "[]\"'"))
}

// Lines writes the command out again, so that reading them gives it back.
func (c Command) Lines() []Line {
	if c.Passage != nil && c.Verb != Record {
		return nil // its record gives it back
	}
	written := []Line{{Text: c.Text}}
	if c.IsPress() {
		if written = append(written, c.Message...); !c.Unclosed {
			written = append(written, Line{Text: "END PRESS"})
		}
	}
	return append(written, Line{})
}

// readFrom gives all the commands one span.
func readFrom(span Span, commands ...Command) []Command {
	for i := range commands {
		commands[i].Span = span
	}
	return commands
}

// Any reports whether one of the commands has one of the verbs.
func Any(commands []Command, verbs ...Verb) bool {
	return slices.ContainsFunc(commands, func(c Command) bool { return slices.Contains(verbs, c.Verb) })
}
