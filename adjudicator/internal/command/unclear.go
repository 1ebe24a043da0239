package command

import (
	"strings"

	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// unclear refuses a line that may be a command, with the likely one if that is known.
func unclear(c Command, r everyday.Reading) Command {
	why := "may be a command"
	switch r.Mood {
	case syntax.Asked:
		why = "reads as a question"
	case syntax.Hedged:
		why = "reads as undecided"
	}
	likely, advice := Parse(r.Command), "HELP lists the commands."
	switch {
	case likely.Verb == Chat:
	case likely.Args == "" && (!likely.Fits() || likely.Verb == Timezone):
		advice = "If you mean " + r.Command + ", write it as: " + likely.Verb.Usage() + "."
	case likely.Verb == Propose && !Parse(likely.Args).Fits():
		advice = "To put it to the other players, write it as: PROPOSE " + Parse(likely.Args).Verb.Usage() + "."
	default:
		advice = "If you mean " + r.Command + ", write just that."
	}
	refused := Command{Verb: Unclear, Text: c.Text, likely: likely.Verb}
	switch {
	case likely.Verb == Cancel && r.Mood == syntax.Plain:
		refused.Verb = UnclearChange
	case likely.Verb.Is(Filing) && r.Mood != syntax.Plain:
		refused.likely = Chat // "Am I done?" casts doubt on a DONE below it, and is no restatement
	}
	refused.Refusal = rules.Refuse("", "Nothing was done about this line, which %s. %s Start a remark with #.", why, advice)
	return refused
}

// refuseIfAsked catches "DONE?", which has a verb for its capitals.
func refuseIfAsked(c Command) Command {
	answersQuestion := c.Verb.Is(Question|Trial) && c.Verb != Confirm || c.Verb == Standing || c.Verb == Timezone
	if !c.inCapitals || c.Verb == Chat || c.Args != "" || answersQuestion || c.IsPress() || !strings.HasSuffix(c.Text, "?") {
		return c
	}
	return unclear(c, everyday.Reading{Command: string(c.Verb), Mood: syntax.Asked})
}

// refuseTooLong refuses a line that is not read for its length. Whatever it begins
// with, it may hold an order, so it must hold DONE back. An outsider's chat is spam.
func (cl *Classifier) refuseTooLong(c Command) Command {
	if c.Verb == Chat && !cl.sender.TakesPart {
		return c
	}
	if c.Verb == Chat || c.Verb.Is(Question) {
		c.Verb, c.Args = UnclearChange, ""
	}
	c.Refusal = rules.Refuse("", "This line is too long to read: a line can have %d characters and %d words at most. "+
		"Write one order to a line, and start a remark with #.", MaxLength, maxChatWords)
	return c
}

// tooMuchProse stands for the lines of a mail that were not read for everyday words.
func tooMuchProse() Command {
	return Command{Verb: Unclear, Text: "(the remarks in your mail)", Refusal: rules.Refuse("",
		"Your mail has more than %d lines that are neither orders nor commands, which is too many to read for commands in everyday words. "+
			"Start each remark with #, or put END above them.", maxProseLines)}
}
