package judge

import (
	"slices"

	"github.com/go-json-experiment/json"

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
		stored, err := t.j.store.Record(key)
		if t.records.Fail(err); stored != nil {
			t.records.Fail(json.Unmarshal(stored, t.evidence[key]))
		}
	}
	return t.evidence[key]
}

// putEvidence uses version 2 of the JSON package, which takes a fraction of the time over base64.
func (t *tx) putEvidence() {
	for key, known := range t.evidence {
		value, err := json.Marshal(known)
		t.records.Fail(err)
		t.records.PutRaw(key, value)
	}
}

// reread sorts a letter's lines again, by the earlier mail of the person that it is
// from. Only a letter with their key is remembered, since anyone can forge the others.
// It needs no lock.
func (t *tx) reread(letter mailer.Letter, from keys.Sender) mailer.Letter {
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
