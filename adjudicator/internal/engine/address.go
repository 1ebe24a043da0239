package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// A change of address takes a yes from the old mailbox or an official's, as any
// irreversible command does. Then the new address confirms, so that a mistake in it
// locks nobody out. Everyone is told, and the old address can undo it.

func changeOwnAddress(h *mailHandler, c command.Command) error {
	address, err := askNewAddress(h, h.mail.From, c.Args)
	if err != nil {
		return err
	}
	return h.accept(c, "The judge has written to %s. Answer that mail from there; until then your mail comes here. If the address is wrong, reply NO.", address)
}

// readdress is for someone who has lost their mailbox.
func readdress(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	typed := lo.Without(strings.Fields(strings.ToLower(c.Args)), "to", "->")
	if len(typed) != 2 {
		return c.Misused()
	}
	old, err := argument.Address(typed[0])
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
	if address, err = argument.Address(typed); err != nil {
		return "", err
	}
	if err := checkUnused(h.tx.Game, address); err != nil {
		return "", err
	}
	h.addressRequested = true
	for _, earlier := range h.mail.Moves {
		if earlier.OldAddress == old && earlier.To != address { // the host ends it as it stores the new one
			h.receipt.Verdicts.Notef("This replaces the change of address to %s, which can no longer be confirmed.", earlier.To)
		}
	}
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
	lineup.TellSightChanges(h.tx, h.tx.Before)
	h.tx.Send(outcome.Mail{
		To: old, View: g.View(game.PublicViewer()), Asks: &command.Held{NewAddress: from},
		Content: outcome.Note{News: []outcome.News{outcome.AddressChanged{Game: g.Name, To: from}}},
	})
	_ = h.accept(c, "The game's mail now comes to this address.")
}

var withdrawingMove = regexp.MustCompile(`(?i)^` + apologies + `(no|nope|cancel|undo|wrong address|address (no|off|cancel))` +
	`( (it|that|this|(the |my )?(new address|address change|change( of address)?|address)))?` + courtesies)

// withdrawMoves takes out the lines that call off a change of address, and does so.
func withdrawMoves(h *mailHandler, commands []command.Command) []command.Command {
	if len(h.mail.Moves) == 0 {
		return commands
	}
	rest := lo.Reject(commands, func(c command.Command, _ int) bool {
		if c.Verb == command.Address && strings.EqualFold(c.Args, h.mail.From) {
			return true
		}
		return withdrawingMove.MatchString(c.Text)
	})
	if len(rest) < len(commands) {
		withdraw(h, h.mail.Moves...)
	}
	return rest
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
	case len(seats) > 0 && len(g.Roster.SeatsHeldBy(address)) == 0:
		return "the substitute for " + g.Info.SeatTitles(seats)
	case len(seats) > 0 && allShared(&g.Roster, seats):
		return "a player of " + g.Info.SeatTitles(seats)
	case len(seats) > 0:
		return "the player of " + g.Info.SeatTitles(seats)
	case g.Roster.IsOfficial(address):
		return "a deputy"
	}
	return "an observer"
}

func checkUnused(g *game.Game, address string) error {
	if g.Roster.Has(address) || slices.ContainsFunc(g.Roster.Substitutions, func(s game.Substitution) bool { return s.Substitute == address && s.Stage != game.Invited }) {
		return rules.Refuse("", "%s has a part in this game already.", address)
	}
	return nil
}
