package engine

import (
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// The commands on the sender's own settings.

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
	h.rekeyed = true
	if s, ok := h.tx.Game.Roster.SubstitutionFor(h.mail.From); ok && s.Stage == game.Invited {
		callOffSubstitutes(h, h.mail.From) // the invitation's ticket ends with the key
	}
	if !h.tx.Dry {
		withdraw(h, h.mail.Moves...)
	}
	return h.accept(c, "You have a new key. Reply to this mail or later ones; replies to earlier mails will be asked to CONFIRM.")
}

func skipMail(h *mailHandler, c command.Command) error {
	if !h.mail.FollowsWithheld {
		return rules.Refuse("", "The judge is not waiting for any mail of yours. If it was, it has read that since: reply STATUS to see your orders.")
	}
	h.tx.SkipMail()
	return h.accept(c, "The mail that could not be read will not be carried out. Any that waited for it is read next.")
}
