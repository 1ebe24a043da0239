package engine

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
)

// runPassage carries out what another program's record of a turn has for the seat
// that the sender writes for.
func runPassage(h *mailHandler, c command.Command) {
	p := c.Passage
	switch {
	case p.Seat != "" && p.Seat != h.seat():
		remark(h, leftOut(h, p.Seat))
	case c.Verb == command.Order:
		run(h, c)
	case p.Closing != "" && !command.Any(h.commands, command.Done):
		remark(h, fmt.Sprintf("%q is not DONE, so that you can check these orders before any die is rolled. "+
			"To play a post at once, write DONE below it.", p.Closing))
	default:
		remark(h, p.Note)
	}
}

// leftOut refuses the part of a record that is another seat's turn.
func leftOut(h *mailHandler, id rules.Seat) string {
	g := h.tx.Game
	advice := "It is not yours."
	if g.Roster.Plays(h.mail.From, id) {
		advice = fmt.Sprintf("Send it when that seat is to act, or below a line AS %s.", id)
	} else if g.Roster.IsOfficial(h.mail.From) {
		advice = fmt.Sprintf("To enter it, send it below a line FOR %s.", id)
	}
	return fmt.Sprintf("The turn of %s is left out. %s", g.Info.SeatTitle(id), advice)
}

func remark(h *mailHandler, note string) {
	if note != "" && !slices.Contains(h.receipt.Remarks, note) {
		h.receipt.Remarks = append(h.receipt.Remarks, note)
	}
}
