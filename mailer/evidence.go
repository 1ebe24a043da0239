package mailer

import (
	"umpire/adjudicator/view"
	"umpire/mailer/internal/evidence"
	"umpire/templates"
)

// Evidence is fingerprints of the latest mail between the judge and one person, by
// which a quotation is known whatever marks it. It is stored as JSON, in less than
// 6 KiB. Its zero value knows no mail.
type Evidence evidence.Evidence

// AddSent remembers a mail of the judge's.
func (e *Evidence) AddSent(report view.Report) {
	var passages []evidence.Passage
	templates.Passages(report, func(text string, prose bool) {
		if text != "" {
			passages = append(passages, evidence.Passage{Text: text, Prose: prose})
		}
	})
	(*evidence.Evidence)(e).AddSent(passages)
}

// AddReceived remembers what the person typed in a letter.
func (e *Evidence) AddReceived(l Letter) { l.read.Remember((*evidence.Evidence)(e)) }

// Reread returns a letter of that person's with its lines sorted again.
func (e *Evidence) Reread(l Letter) Letter { return exportLetter(l.read.Reread(evidence.Evidence(*e))) }
