package engine

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// doneKind is what a DONE's place in its mail says about it.
type doneKind struct {
	// closing is set if no order follows. It then covers every seat in the mail.
	closing bool
	// copied is set if it came with the order form. It is unmeant too if the mail
	// asks a question or has no order, as its writer may not have noticed it.
	copied, unmeant bool
}

// doneKinds has an entry for each of a mail's lines.
func doneKinds(h *mailHandler, lines []command.Command) []doneKind {
	kinds := make([]doneKind, len(lines))
	if !command.Any(lines, command.Done) || !h.tx.Game.Exists() {
		return kinds
	}
	_, lastOrder, _ := lo.FindLastIndexOf(lines, func(c command.Command) bool { return c.Verb == command.Order })
	unmeant := slices.ContainsFunc(lines, func(c command.Command) bool { return c.Verb.Is(command.Question) }) ||
		lastOrder < 0 && !slices.ContainsFunc(lines, func(c command.Command) bool { return c.Verb == command.Standing && c.Args != "" })

	// The form has a DONE for each seat that owes orders.
	typedAbove, inForm := 0, 0
	if first := formStart(h, unmeant); first >= 0 {
		typedAbove = lo.CountBy(command.Scan(h.mail.Lines[:first]), func(c command.Command) bool { return c.Verb == command.Done })
		inForm = max(1, len(h.tx.Game.Owes(h.mail.From)))
	}
	seen := 0
	for i, c := range lines {
		if c.Verb != command.Done {
			continue
		}
		copied := !c.Confirmed && typedAbove <= seen && seen < typedAbove+inForm
		kinds[i] = doneKind{closing: i > lastOrder, copied: copied, unmeant: copied && unmeant}
		if !c.Confirmed {
			seen++
		}
	}
	return kinds
}

// formStart returns the mail's first line that is copied from an order form, or -1.
// A form is known by its blanks or, if it is worth making the form, by its comments.
func formStart(h *mailHandler, byComments bool) int {
	isComment := func(line command.Line) bool { return strings.HasPrefix(line.Text, "#") }
	var form []string
	if byComments && slices.ContainsFunc(h.mail.Lines, isComment) {
		for _, id := range h.tx.Game.Owes(h.mail.From) {
			v := h.tx.Game.View(game.SeatViewer(id))
			_, lines := rules.Form(v.Position(), rules.SeatContext{Seat: id, Options: v.Options})
			form = append(form, lines...)
		}
	}
	return slices.IndexFunc(h.mail.Lines, func(line command.Line) bool {
		if isComment(line) {
			return slices.Contains(form, line.Text) || slices.Contains(form, line.Text+".")
		}
		return command.Command{Text: line.Text}.HasBlank() && strings.Trim(line.Text, "_ ") != ""
	})
}

// sayDone runs DONE.
func sayDone(h *mailHandler, c command.Command) error {
	g, kind, id := h.tx.Game, h.line.done, h.seat()
	covered := lo.Filter(h.drafts[h.closedDrafts:], func(d *draft, _ int) bool { return kind.closing && !d.proxy && d.intent == "" })
	for _, d := range covered {
		d.takeDone(kind)
	}
	hasDraft := slices.ContainsFunc(h.drafts[h.closedDrafts:], func(d *draft) bool { return d.batch.Seat == id })
	if len(covered) > 0 && !hasDraft && !g.Phases.Open().Involves(id) && !seesAhead(h, id) {
		return nil // the seat that it stands under has no orders to make final
	}
	d, err := draftFor(h, c)
	if err == nil {
		d.takeDone(kind)
	}
	return err
}

// takeDone leaves a PASS as it is, and the form's DONE changes nothing that the player has said.
func (d *draft) takeDone(kind doneKind) {
	if d.intent != command.Pass && (d.intent == "" || !kind.copied) {
		d.intent, d.unmeant = command.Done, kind.unmeant
	}
}
