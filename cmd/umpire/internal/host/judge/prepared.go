package judge

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/events"
	"umpire/store"
)

// prepared is a decision with those of its bytes that grow with the length of the game.
// They take no lock to make, so other games need not wait for them.
type prepared struct {
	adjudicator.Decision
	// results has the JSON of each of Results.
	results []json.RawMessage
	// export is the log, if one of Mails is to carry it.
	export view.File
	err    error
}

// prepare is for a decision about the game that is stored under that name, if any is.
// The unstored events come before the decision's own.
func prepare(s *store.Store, name string, unstored []events.Event, d adjudicator.Decision) prepared {
	p := prepared{Decision: d}
	if slices.ContainsFunc(d.Mails, func(mail adjudicator.Outgoing) bool { return mail.Export }) {
		p.export, p.err = exportFile(s, name, d.Game.Summary().Name, slices.Concat(unstored, d.Events))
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
	var text bytes.Buffer
	err = exportfile.Write(&text, append(log, more...))
	return view.File{Name: name + ".jsonl", Text: text.String()}, err
}
