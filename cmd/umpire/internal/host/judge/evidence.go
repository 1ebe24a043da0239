package judge

import (
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
)

// evidenceOf returns what the judge remembers of its mail with one person in one game.
// Changes to it are stored with the transaction.
func (t *tx) evidenceOf(game, address string) *mailer.Evidence {
	key := record.Evidence + game + "/" + address
	if t.evidence[key] == nil {
		t.evidence[key] = new(mailer.Evidence)
		t.records.Get(key, t.evidence[key])
	}
	return t.evidence[key]
}

// reread sorts a letter's lines again, by the earlier mail of the person that it is
// from. Only a letter with their key is remembered, since anyone can forge the others.
func (t *tx) reread(letter mailer.Letter, from keys.Sender) mailer.Letter {
	if !t.j.index.takesPart(from.Game, from.Address) {
		return letter
	}
	known := t.evidenceOf(from.Game, from.Address)
	reread := known.Reread(letter)
	if from.Proven {
		known.AddReceived(letter)
	}
	return reread
}

// rememberSent leaves out reminders and other mail that the clock sends within a
// phase. A restore does not repeat those exactly, and must read each letter as before.
func (t *tx) rememberSent(game adjudicator.Summary, mail adjudicator.Outgoing) {
	repeatable := t.batch.Mail != nil || game.Phase != t.j.index[game.Name].Phase
	if repeatable && slices.Contains(game.People, mail.To) {
		t.evidenceOf(game.Name, mail.To).AddSent(mail.Report)
	}
}
