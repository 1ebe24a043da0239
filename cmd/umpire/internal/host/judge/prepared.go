package judge

import (
	"encoding/json"
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/events"
	"umpire/store"
	"umpire/templates/shorten"
)

// prepared is a decision with those of its bytes that grow with the length of the game,
// and with its Mails shortened. They take no lock to make, so other games need not wait.
type prepared struct {
	adjudicator.Decision
	// results has the JSON of each of Results.
	results []json.RawMessage
	err     error
}

// prepare is for a decision about the game that is stored under that name, if any is.
// The unstored events come before the decision's own.
func (j *Judge) prepare(name string, unstored []events.Event, d adjudicator.Decision) prepared {
	p := prepared{Decision: d}
	var export view.File
	if slices.ContainsFunc(d.Mails, func(mail adjudicator.Outgoing) bool { return mail.Export }) {
		export, p.err = exportFile(j.store, name, d.Game.Summary().Name, slices.Concat(unstored, d.Events))
	}
	p.Mails = nil
	for _, mail := range d.Mails {
		if mail.Export {
			mail.Report.Files = append(slices.Clip(mail.Report.Files), export)
		}
		reports := shorten.Mails(mail.Report)
		mail.Report = reports[0]
		p.Mails = append(p.Mails, mail)
		for _, files := range reports[1:] {
			p.Mails = append(p.Mails, adjudicator.Outgoing{To: mail.To, Report: files, Observer: mail.Observer})
		}
	}
	if j.noResults {
		return p
	}
	for _, result := range d.Results {
		data, err := json.Marshal(result)
		p.results, p.err = append(p.results, data), errors.Join(p.err, err)
	}
	return p
}

// exportFile is a game's stored log, with more events.
func exportFile(s *store.Store, stored, name string, more []events.Event) (view.File, error) {
	log, err := s.Log(stored)
	if err != nil && !errors.Is(err, store.ErrNoGame) { // stand-ins can finish a game in the mail that creates it
		return view.File{}, err
	}
	return exportfile.Attachment(name, append(log, more...))
}
