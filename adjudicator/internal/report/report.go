// Package report words the engine's outcomes as mails, and a game as pages.
//
// It decides nothing and changes nothing. It is given a game only as a game.View,
// so it cannot show a reader what that view hides.
package report

import (
	"cmp"
	"strings"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/report/picture"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
	"umpire/events"
)

// Writer words the mails of one decision.
type Writer struct {
	now  time.Time
	seal events.Hash
	maps picture.Cache
}

// NewWriter returns a Writer for a decision made at that time, whose mails bear that seal.
func NewWriter(now time.Time, seal events.Hash) *Writer {
	return &Writer{now: now, seal: seal, maps: picture.NewCache()}
}

// reader is the person that a mail is written for, and what they see.
type reader struct {
	address string
	view    *game.View
	now     time.Time
	seal    events.Hash
}

func (r reader) seats() []rules.Seat { return r.view.Roster.SeatsOf(r.address) }
func (r reader) owes() []rules.Seat  { return r.view.Owes(r.address) }
func (r reader) isAsked() bool       { return r.view.Phases.Open().IsQuestion() && len(r.owes()) > 0 }
func (r reader) isMember() bool      { return r.view.Roster.Has(r.address) }
func (r reader) takesPart() bool     { return r.view.Roster.TakesPart(r.address) }
func (r reader) isOfficial() bool    { return r.view.Roster.IsOfficial(r.address) }
func (r reader) deadline() string {
	return when.Until(r.view.Phases.Open().Deadline, r.now, r.view.Roster.Zone(r.address))
}

// Write words one mail.
func (w *Writer) Write(mail outcome.Mail) view.Report {
	r := reader{address: mail.To, view: mail.View, now: w.now, seal: w.seal}
	var report view.Report
	switch content := mail.Content.(type) {
	case outcome.Receipt:
		report = receipt(r, content, w.maps)
	case outcome.Report:
		report = turnReport(r, content, w.maps)
	case outcome.Note:
		words := news.Word(content.News...)
		report = note(r, words.Headline, compose.Section("", words.Blocks...))
	case outcome.ConfirmRequest:
		report = confirmRequest(r, content, mail.Asks)
	case outcome.AddressRequest:
		report = addressRequest(r.view, content)
	case outcome.EntryRequest:
		report = entryRequest(r, content)
	case outcome.Invitation:
		report = invitation(r.view, content)
	case outcome.DisputeFile:
		report = disputeFile(r, content)
	}
	picture.ShareCharts(report.Sections...)
	return report
}

// note is a short mail: its own sections, and where the reader stands.
func note(r reader, headline string, sections ...view.Section) view.Report {
	if !r.isMember() {
		return view.Report{Subject: subject(r.view, prose.Capitalise(headline)), Sections: compose.NonEmpty(sections)}
	}
	return view.Report{
		Subject:  subjectFor(r, headline),
		Sections: compose.NonEmpty(append(sections, whatNext(r)...)),
		Footer:   logLines(r.seal),
	}
}

func subject(v *game.View, headline string) string {
	if !v.Exists() {
		return "Umpire: " + headline
	}
	return "[" + v.Name + "] " + headline
}

// subjectFor also says where the game stands, and whether the reader is to act.
func subjectFor(r reader, headline string) string {
	v := r.view
	stage, move := "Setting up", ""
	if v.End != nil {
		stage = prose.Capitalise(v.Info.TurnName(v.Phases.Latest().Turn)) + ", game over"
		headline = cmp.Or(headline, winner(v.End))
	} else if p := v.Phases.Open(); p != nil {
		stage = prose.Capitalise(p.Name)
	}
	if len(r.owes()) > 0 && !strings.HasPrefix(headline, news.NotFinal) && !v.Paused() {
		move = "YOUR MOVE"
	}
	return subject(v, prose.Join(": ", stage, prose.Join(", ", move, headline)))
}

func winner(end *rules.End) string {
	if end.Winner == "" {
		return "no winner"
	}
	return "victory for " + prose.Capitalise(end.Winner)
}
