package adjudicator_test

import (
	"encoding/json"
	"io/fs"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/store"
)

// The public Go API: the names that Example and the manual show, with their
// types. A program written against a release must build with every later one, so
// lines are added here and never changed, and a break stops the tests compiling.
// Whatever else is exported serves cmd/umpire, and is free to change.
var (
	_ func(fs.FS) *adjudicator.Library                                                          = adjudicator.NewLibrary
	_ func(*adjudicator.Library, []events.Event) (*adjudicator.Game, error)                     = (*adjudicator.Library).Replay
	_ func(*adjudicator.Game, adjudicator.Mail, adjudicator.Host) (adjudicator.Decision, error) = (*adjudicator.Game).Receive
	_ func(*adjudicator.Game, adjudicator.Host) (adjudicator.Decision, error)                   = (*adjudicator.Game).Tick
	_ func(*adjudicator.Game, string, ...string) ([]view.Ruling, error)                         = (*adjudicator.Game).Check
	_ func(*adjudicator.Game) adjudicator.Summary                                               = (*adjudicator.Game).Summary
	_ func(*adjudicator.Game) adjudicator.Audit                                                 = (*adjudicator.Game).Audit

	_ func(string) (*store.Store, error)                 = store.Open
	_ func(string) (*store.Store, error)                 = store.OpenReadOnly
	_ func(*store.Store, string) ([]events.Event, error) = (*store.Store).Log
	_ func(*store.Store, store.Batch) error              = (*store.Store).Commit
	_ func(*store.Store) error                           = (*store.Store).Close
	_ int                                                = store.Format

	_ = adjudicator.Mail{From: "", Proven: true, Lines: []adjudicator.Line{{Text: ""}}}
	_ = adjudicator.Host{Now: time.Time{}, Master: []byte{}, Library: &adjudicator.Library{}, MayCreate: true}
	_ = adjudicator.Decision{Events: []events.Event{}, Game: &adjudicator.Game{}}
	_ = adjudicator.Summary{Name: "", Stage: ""}
	_ = adjudicator.Audit{Faults: []string{}}
	_ = view.Ruling{Order: "", Rule: "", Refused: true, Text: ""}
	_ = view.Map{}
	_ = store.Batch{Game: "", Events: []events.Event{}}
	_ = events.Event{Number: 1, Time: time.Time{}, Type: "", Version: 1, Data: json.RawMessage{}, Hash: events.Hash{}}
	_ = events.Notice{}
)
