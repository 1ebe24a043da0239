package command

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// reword returns the commands that a line in everyday words stands for, or nil.
// Exact is the mail's exactAdjustments.
func (cl *Classifier) reword(c Command, ctx everyday.Context, exact func() []string) []Command {
	if commands := cl.paraphrase(c, ctx); commands != nil {
		return commands
	}
	return cl.readAdjustment(c, ctx, exact)
}

// readAdjustment catches an official's line that edits the position and lacks the
// word ADJUST. It returns nil for any other. An official who gives no orders is asked
// to confirm it. One who does is asked which it is, unless it reads best as an order.
func (cl *Classifier) readAdjustment(c Command, ctx everyday.Context, exact func() []string) []Command {
	first, _, _ := strings.Cut(c.Text, " ")
	plays := ctx.State&everyday.Player != 0
	switch {
	case !cl.sender.Official || ctx.State&(everyday.Running|everyday.Paused) == 0,
		c.Verb != Chat && c.Verb != Order && c.wholeLine == "", c.Passage != nil, c.HasBlank(), len(c.Text) > MaxLength,
		slices.ContainsFunc(cl.orderVerbs(), func(v rules.Verb) bool { return v.Word == first }):
		return nil
	}
	likeness := sentence.LikenessToEdit(cl.sender.Position, c.Text)
	if likeness == sentence.NoEdit || plays && likeness == sentence.MayEdit && c.Verb != Chat {
		return nil
	}
	advice := "To change the position, write ADJUST before it."
	switch done, _, err := cl.sender.Position.Adjust(c.Text); {
	case err == nil && slices.Contains(exact(), done): // it explains an ADJUST of the same mail
		return []Command{{Text: c.Text}}
	case plays:
		advice += " Write an order as the order form does."
	case err == nil:
		meant := Parse(string(Adjust) + " " + c.Text)
		meant.Said, meant.Guessed = c.Text, true
		return []Command{meant}
	default:
		advice = "As an ADJUST it is refused: " + rules.AsRefusal(err).Text
	}
	return []Command{{Verb: Unclear, Text: c.Text, Refusal: rules.Refuse("",
		"Nothing was done about this line, which may be meant to change the position. %s Start a remark with #.", advice)}}
}

// exactAdjustments says what each ADJUST of a mail would do by itself.
func (cl *Classifier) exactAdjustments(lines []Command) (sentences []string) {
	for _, c := range lines {
		if c.Verb == Adjust {
			done, _, _ := cl.sender.Position.Adjust(c.Args)
			sentences = append(sentences, done)
		}
	}
	return sentences
}
