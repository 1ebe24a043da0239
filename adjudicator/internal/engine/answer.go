package engine

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Answers to a question in a battle (AK-2).

// weighAnswer makes an answer final without DONE. If a line beside it was refused, that may
// have taken it back, so it leaves the file and is not played at the deadline either.
func weighAnswer(h *mailHandler, d *draft) {
	answer, given := h.tx.Game.Filing(d.batch.Seat).Answer()
	switch {
	case !given || !d.touched || d.blind != nil:
	case h.refusals > 0 || d.result.Doubtful():
		h.tx.Emit(game.OrderWithdrawn{Number: answer.Number, Seat: d.batch.Seat})
		d.result.Accepted = slices.DeleteFunc(d.result.Accepted, func(r view.Ruling) bool { return r.Order == answer.Text })
		d.result.Refused = append(d.result.Refused, rules.Refuse("", "Another line may take this back, so no answer is on file. "+
			"Reply with your choice and nothing else.").Verdict(answer.Text))
		if d.intent == command.Done {
			d.intent = "" // or the receipt would offer DONE as a way to play the answer
		}
	case d.intent == "":
		d.intent = command.Done
	}
}

func answered(g *game.Game, question *game.Phase, id rules.Seat) bool {
	_, given := g.Record(question).Filing(id).Answer()
	return given
}

// refuseLateAnswers tells the sender what became of their last question, for each line that
// would have answered it. In a mail with orders, such a line is more likely a faulty order.
func refuseLateAnswers(h *mailHandler, lines []command.Command) error {
	g := h.tx.Game
	isLate := func(c command.Command) bool {
		return (c.Verb == command.Chat || c.Verb == command.Order) && len(c.Text) <= command.MaxQuoted && game.ReadsAsAnswer(c.Text)
	}
	if !h.mail.Proven || slices.ContainsFunc(lines, func(c command.Command) bool { return c.Verb == command.Order && c.IsFormal() }) || !slices.ContainsFunc(lines, isLate) {
		return nil
	}
	p, id := closedQuestion(g, h.senderSeats())
	switch {
	case p == nil:
		return nil
	case g.Abridged():
		return ErrAbridged
	}
	refusal := rules.Refuse("", "This comes too late for the question of phase %d. %s", p.Number, howDecided(h, p, id))
	for i, c := range lines {
		if isLate(c) {
			lines[i] = command.Command{Verb: command.Unclear, Text: c.Text, Refusal: refusal}
		}
	}
	return nil
}

// closedQuestion returns the last closed phase of some seats and its seat, if that was
// a question and they are asked no other.
func closedQuestion(g *game.Game, seats []rules.Seat) (*game.Phase, rules.Seat) {
	for _, p := range slices.Backward(g.Phases.Live()) {
		switch id, involved := lo.Find(seats, p.Involves); {
		case !involved, !p.Resolved() && !p.IsQuestion():
		case p.Resolved() && p.IsQuestion():
			return p, id
		default:
			return nil, ""
		}
	}
	return nil, ""
}

func howDecided(h *mailHandler, p *game.Phase, id rules.Seat) string {
	g := h.tx.Game
	f := g.Record(p).Filing(id)
	if answer, given := f.Answer(); given {
		return fmt.Sprintf("It had its answer, which has been played: %s.", answer.Text)
	}
	text := "The gamemaster closed it"
	if f.Done {
		text = "It was passed"
	} else if !h.tx.Env.Now.Before(p.Deadline) {
		text = "Its time ran out"
	}
	text += ", so your orders and standing orders decided."
	// The first ruling says only that.
	if outcomes := g.View(game.SeatViewer(id)).Outcomes(p); len(outcomes) > 1 {
		text += fmt.Sprintf(" Ruling %s came of it: %s", outcomes[1].Number, outcomes[1].Outcome.Text)
	}
	return text
}
