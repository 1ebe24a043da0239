package engine

import (
	"iter"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/seating"
	"umpire/adjudicator/internal/rules"
)

// lineInHand is what is known of the line that is being run, beyond AS and AHEAD.
type lineInHand struct {
	// seat is the one that it was found to be for, if none is named.
	seat rules.Seat
	// done says what kind of DONE it is, if it is one.
	done doneKind
	// justNamed is set if no order stands between it and the last AS.
	justNamed bool
}

// sender is the mail's writer as of the line in hand.
func (h *mailHandler) sender() seating.Writer {
	return seating.Writer{
		Game: h.tx.Game, From: h.mail.From, Viewer: h.viewer(), As: h.as, Proxy: h.proxy, Ahead: h.ahead, Last: h.line.seat, Work: &h.seatingWork,
	}
}

// bySeat yields a mail's lines, each with h.line set for it. A line that is for
// several seats comes once for each, and one whose seat is in question is refused
// instead. Each part is looked at only when those above it have run.
func bySeat(h *mailHandler, lines []command.Command) iter.Seq[command.Command] {
	return func(yield func(command.Command) bool) {
		kinds := doneKinds(h, lines)
		for i := 0; i < len(lines); {
			found := h.sender().Find(lines, i)
			refuseUnseated(h, found)
			for _, seats := range found.Seats {
				c := lines[i]
				for _, id := range seats {
					h.line = lineInHand{seat: id, done: kinds[i], justNamed: c.Verb == command.As || h.line.justNamed && !c.Verb.Is(command.Filing)}
					if c.Verb.Is(command.Question) {
						h.askers = append(h.askers, h.seat())
					}
					if !yield(c) {
						return
					}
				}
				i++
			}
		}
	}
}

// refuseUnseated refuses the lines whose seat is in question. Each seat that they may be
// for is in doubt until the answer, which opening its draft sees to.
func refuseUnseated(h *mailHandler, found seating.Finding) {
	g := h.tx.Game
	for _, id := range found.InDoubt {
		if h.line.seat = id; g.IsFinal(id, h.ahead) || !h.ahead && g.Phases.Open().WaitsFor(id) {
			_, _ = draftFor(h, found.Refused[0]) // if that fails, the seat has no orders to doubt
		}
	}
	for _, c := range found.Refused {
		h.refuse(c, c.Refusal)
	}
}
