package engine

import (
	"net/mail"
	"strings"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// The commands on the sender's own settings.

// maxAddressLength is the limit of SMTP.
const maxAddressLength = 254

func setZone(h *mailHandler, c command.Command) error {
	if c.Args == "" {
		return h.accept(c, "Your times are in %s. To change that, write TIMEZONE and a large city near you.", h.tx.Game.Roster.Zone(h.mail.From))
	}
	zone, err := when.Zone(c.Args)
	if err != nil {
		return err
	}
	h.tx.Emit(game.ZoneSet{Address: h.mail.From, Zone: zone.String()})
	return h.accept(c, "Your times are now in %s, where it is %s.", zone, when.Format(h.tx.Env.Now, zone))
}

func newKey(h *mailHandler, c command.Command) error {
	h.tx.Rekey(h.mail.From)
	return h.accept(c, "You have a new key. Reply to this mail or later ones; replies to earlier mails will be asked to CONFIRM.")
}

// requestAddressChange asks the new address to confirm, so that a mistake in it
// cannot lock its owner out.
func requestAddressChange(h *mailHandler, c command.Command) error {
	if h.addressRequested {
		return rules.Refuse("", "A mail can ask for one new address.")
	}
	address, err := parseAddress(c.Args)
	if err != nil {
		return err
	}
	if err := checkUnused(h.tx.Game, address); err != nil {
		return err
	}
	h.addressRequested = true
	h.tx.Send(outcome.Mail{
		To: address, View: h.tx.Game.View(game.PublicViewer()),
		Content: outcome.AddressRequest{OldAddress: h.mail.From}, Asks: &command.Held{OldAddress: h.mail.From},
	})
	return h.accept(c, "The judge has written to %s. Reply CONFIRM from there; until then your mail comes here.", address)
}

// completeAddressChange runs the CONFIRM that comes from the new address.
func completeAddressChange(h *mailHandler, old string) {
	g, from := h.tx.Game, h.mail.From
	c := command.Command{Verb: command.Address, Text: "ADDRESS " + from}
	err := checkUnused(g, from)
	if !g.Roster.Has(old) {
		err = rules.Refuse("", "%s no longer has a part in this game.", old)
	}
	if err != nil {
		h.refuse(c, err)
		return
	}
	h.tx.Emit(game.AddressChanged{From: old, To: from})
	h.tx.Tell([]string{old}, outcome.AddressChanged{Game: g.Name, To: from})
	_ = h.accept(c, "The game's mail now comes to this address.")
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
