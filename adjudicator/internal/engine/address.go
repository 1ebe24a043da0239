package engine

import (
	"net/mail"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// A change of address takes a yes from the old mailbox or an official's, as any
// irreversible command does. Then the new address confirms, so that a mistake in it
// locks nobody out. Everyone is told, and the old address can undo it.

// maxAddressLength is the limit of SMTP.
const maxAddressLength = 254

func changeOwnAddress(h *mailHandler, c command.Command) error {
	address, err := askNewAddress(h, h.mail.From, c.Args)
	if err != nil {
		return err
	}
	return h.accept(c, "The judge has written to %s. Reply CONFIRM from there; until then your mail comes here.", address)
}

// readdress is for someone who has lost their mailbox.
func readdress(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	typed := lo.Without(strings.Fields(strings.ToLower(c.Args)), "to", "->")
	if len(typed) != 2 {
		return c.Misused()
	}
	old, err := parseAddress(typed[0])
	switch {
	case err != nil:
		return err
	case !g.Roster.Has(old):
		return rules.Refuse("", "%s has no part in this game.", old)
	case h.author != game.ByAgreement && !lo.EveryBy(g.Roster.SeatsOf(old), h.viewer().Trusted):
		return rules.Refuse("", "You hold a seat, and the new address would see another's orders on file. SEAT clears them, and gives the seat to it.")
	}
	address, err := askNewAddress(h, old, typed[1])
	if err != nil {
		return err
	}
	h.tx.Emit(h.sign(c, game.GamemasterRuled{Phase: len(g.Phases), Text: "allowed a new address for " + partOf(g, old)}))
	return h.accept(c, "The judge has written to %s. The mail goes there once that address replies CONFIRM.", address)
}

func askNewAddress(h *mailHandler, old, typed string) (address string, err error) {
	if h.addressRequested {
		return "", rules.Refuse("", "A mail can ask for one new address.")
	}
	if address, err = parseAddress(typed); err != nil {
		return "", err
	}
	if err := checkUnused(h.tx.Game, address); err != nil {
		return "", err
	}
	h.addressRequested = true
	h.tx.Send(outcome.Mail{
		To: address, View: h.tx.Game.View(game.PublicViewer()),
		Content: outcome.AddressRequest{OldAddress: old}, Asks: &command.Held{OldAddress: old, Shown: []string{doubtKey}},
	})
	return address, nil
}

// completeAddressChange runs the CONFIRM that comes from the new address.
func completeAddressChange(h *mailHandler, held *command.Held) {
	g, old, from := h.tx.Game, held.OldAddress, h.mail.From
	c := command.Command{Verb: command.Address, Text: "ADDRESS " + from}
	err := checkUnused(g, from)
	switch {
	case !g.Roster.Has(old):
		err = rules.Refuse("", "%s no longer has a part in this game.", old)
	case !slices.Contains(held.Shown, doubtKey): // an earlier release stored it
		err = rules.Refuse("", "%s has not agreed to this yet. Send the ADDRESS line again from there.", old)
	}
	if err != nil {
		h.refuse(c, err)
		return
	}
	move(h, old, false)
	h.tx.Send(outcome.Mail{
		To: old, View: g.View(game.PublicViewer()), Asks: &command.Held{NewAddress: from},
		Content: outcome.Note{News: []outcome.News{outcome.AddressChanged{Game: g.Name, To: from}}},
	})
	_ = h.accept(c, "The game's mail now comes to this address.")
}

var sayingUndo = regexp.MustCompile(`(?i)^(please,? )?undo( it| that| this)?(,? please)?[.!]*$`)

// answerOldAddress answers a reply to the news of a change of address. Its ticket cannot
// be revoked, or the new address would do that. So it is good for nothing but UNDO.
func answerOldAddress(h *mailHandler) (result play.Result, heldUsed bool, err error) {
	g, old := h.tx.Game, h.mail.From
	c := command.Command{Verb: command.Address, Text: "UNDO"}
	current := g.Roster.PresentAddress(old)
	switch {
	case !h.mail.Proven || !slices.ContainsFunc(h.mail.Lines, func(l command.Line) bool { return sayingUndo.MatchString(l.Text) }):
		h.alert(outcome.UndoPossible{Old: old})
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
	result, err = h.tx.Commit(&outcome.Mail{To: old, Receipt: true, View: g.View(viewer), Content: content})
	return result, h.confirmed, err
}

// move gives a person's part to the mail's sender. Only the officials are told the addresses.
func move(h *mailHandler, from string, back bool) {
	g, to := h.tx.Game, h.mail.From
	news, told := outcome.PersonMoved{Who: partOf(g, from), Back: back}, g.Roster.Officials()
	if g.Roster.TakesPart(from) {
		h.tx.Tell(lo.Without(g.Roster.Everyone(), append(told, from, to)...), news)
	}
	news.From, news.To = from, to
	h.tx.Tell(lo.Without(told, from, to), news)
	h.tx.Emit(game.AddressChanged{From: from, To: to})
}

// partOf names a person without their address.
func partOf(g *game.Game, address string) string {
	switch seats := g.Roster.SeatsOf(address); {
	case address == g.Roster.Gamemaster:
		return "the gamemaster"
	case len(seats) > 0:
		return "the player of " + g.Info.SeatTitles(seats)
	case g.Roster.IsOfficial(address):
		return "a deputy"
	}
	return "an observer"
}

func checkUnused(g *game.Game, address string) error {
	if g.Roster.Has(address) {
		return rules.Refuse("", "%s has a part in this game already.", address)
	}
	return nil
}

func parseAddress(typed string) (string, error) {
	parsed, err := mail.ParseAddress(typed)
	if err != nil || len(parsed.Address) > maxAddressLength || strings.ContainsAny(parsed.Address, " \"<>,;\\") ||
		!strings.Contains(parsed.Address[strings.LastIndex(parsed.Address, "@"):], ".") {
		return "", rules.Refuse("", "%s is not a mail address, such as name@example.org.", prose.Quote(typed))
	}
	return strings.ToLower(parsed.Address), nil
}
