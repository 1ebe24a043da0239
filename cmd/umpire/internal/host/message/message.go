// Package message has the form of the short mails that come from the judge itself, and
// that no game's log records.
package message

import (
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/gameindex"
)

// Message says what has happened, and what to do about it.
type Message struct {
	Subject, Alert, Advice string
	// Points stand between the alert and the advice.
	Points []string
	// Footer is small print, which is never wrapped.
	Footer []string
}

// Report is the message as a whole mail.
func (m Message) Report() view.Report {
	return view.Report{Subject: m.Subject, Sections: []view.Section{m.Section()}, Footer: m.Footer}
}

// Section is the message as a part of another mail.
func (m Message) Section() view.Section {
	blocks := []view.Block{{Alert: m.Alert}}
	for _, point := range m.Points {
		blocks = append(blocks, view.Block{Text: point})
	}
	return view.Section{Blocks: append(blocks, view.Block{Text: m.Advice})}
}

// In puts a game's name in the subject, as the game's own mails have it.
func (m Message) In(game string) Message {
	m.Subject = "[" + gameindex.Called(game) + "] " + m.Subject
	return m
}
