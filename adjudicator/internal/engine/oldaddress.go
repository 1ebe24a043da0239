package engine

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// What can stand before and after a word that takes something back.
const (
	apologies  = `((oops|whoops|sorry|no|please|typo|wrong address)\W+)*`
	courtesies = `(\W+(please|thanks))?[.! ]*$`
)

var sayingUndo = regexp.MustCompile(`(?i)^` + apologies + `undo( it| that| this| the (change|move))?` + courtesies)

// isFromOldAddress is true of a mail from an address that its sender has moved away
// from, unless it asks only for what any stranger can.
func isFromOldAddress(h *mailHandler) bool {
	roster, held := &h.tx.Game.Roster, h.mail.Held
	if held != nil {
		return held.NewAddress != ""
	}
	return !roster.Has(h.mail.From) && roster.PresentAddress(h.mail.From) != "" &&
		!command.Any(command.Scan(h.mail.Lines), command.Play, command.Create, command.Join, command.Observe, command.List, command.Scenarios)
}

// answerOldAddress carries out nothing but UNDO, in reply to the news of the move or to an
// earlier answer. Their ticket cannot be revoked, or the new address would do that.
func answerOldAddress(h *mailHandler) (result play.Result, heldUsed bool, err error) {
	g, old := h.tx.Game, h.mail.From
	c := command.Command{Verb: command.Address, Text: "UNDO"}
	current := g.Roster.PresentAddress(old)
	var reminds string
	switch {
	case !h.mail.Proven || h.mail.Held == nil || !slices.ContainsFunc(h.mail.Lines, func(l command.Line) bool { return sayingUndo.MatchString(l.Text) }):
		undo := cmp.Or(h.mail.Held, h.mail.Undo)
		if h.alert(outcome.MovedAway{Game: g.Name, Old: old, CanUndo: undo != nil}); undo != nil {
			reminds = undo.ID
		}
	case current == "":
		h.refuse(c, rules.Refuse("", "There is nothing left to move back. The gamemaster can give you a seat with SEAT."))
	default:
		if old != g.Roster.Gamemaster && g.Roster.Has(old) { // a role given since must not stand in the way
			h.tx.Emit(game.PersonLeft{Address: old})
		}
		move(h, current, true)
		h.tx.Tell([]string{current}, outcome.AddressTakenBack{Game: g.Name, By: old})
		h.tx.Rekey(old)
		_ = h.accept(c, "The game's mail comes to this address again, with a new key. Reply STATUS to see what is on file, and HISTORY for what has happened.")
		h.confirmed = true
	}
	content := h.receipt
	content.Proven = h.confirmed
	viewer := lo.Ternary(h.confirmed, g.Roster.Viewer(old), game.PublicViewer())
	result, err = h.tx.Commit(&outcome.Mail{To: old, Receipt: true, View: g.View(viewer), Content: content, Reminds: reminds})
	result.Prose = !h.confirmed && !slices.ContainsFunc(command.Scan(h.mail.Lines), command.Command.IsFormal)
	return result, h.confirmed, err
}
