package engine

import (
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
)

// maxUnclearShown keeps a receipt short where a whole mail may be quoted.
const maxUnclearShown = 10

// refuseUnclear refuses the commands that may be either typed or quoted. So they are not
// carried out, nor is a turn played without them. A question, or a command that the
// mail also has among its typed lines, is no loss.
func refuseUnclear(h *mailHandler, typed []command.Command) {
	if len(h.mail.Unclear) == 0 {
		return
	}
	classifier := classifierFor(h)
	shown := 0
	for _, line := range withinWords(h.mail.Unclear) {
		if !classifier.MeantForJudge(line) {
			continue
		}
		c := command.Parse(line.Text)
		if c.Verb.Is(command.Question) || slices.ContainsFunc(typed, func(t command.Command) bool { return t.Text == c.Text }) {
			continue
		}
		h.refuse(command.Command{Verb: command.Chat, Text: c.Text}, rules.Refuse("", "This line may be part of a quoted mail or a signature, so it was not carried out. "+
			"If you meant it, send it again at the very top of a reply."))
		if shown++; shown == maxUnclearShown {
			return
		}
	}
}
