// Package outbox is what the judge remembers of its outgoing mail: what is unsent, what was
// sent and may yet bounce, what has failed for good, and how much went out in the last day.
//
// # Failure policy
//
// A provider may take a mail and then bounce it, for a cap or for its size. So a notice is
// kept for a while after it was sent, and can be put back in the outbox. Anyone can forge a
// bounce, so that happens for a bounded time, unless other people's mail bounces too.
package outbox

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/store"
)

// Envelope is what is remembered of a notice in the outbox.
type Envelope struct {
	ID                            uint64
	Game, To, CausedBy, MessageID string
	Date                          time.Time
	// Prompt is set if the notice tells someone to act by a deadline.
	Prompt bool
	// Bounced is set if it has been sent before, and came back.
	Bounced bool
}

// EnvelopeOf leaves out the report, and all else that only a mailer needs.
func EnvelopeOf(n events.Notice) Envelope {
	return Envelope{ID: n.ID, Game: n.Game, To: n.To, CausedBy: n.CausedBy, MessageID: n.MessageID, Date: n.Date, Prompt: n.Deadline, Bounced: n.Bounces > 0}
}

// Index mirrors the store's outbox in memory. It is not safe for concurrent use, except for Added.
type Index struct {
	store  *store.Store
	unsent map[uint64]Envelope
	// prompts counts the prompts that are unsent or in doubt, by game.
	prompts map[string]int
	// sent has the notices that may yet bounce, and inDoubt the prompts among them that
	// count as unsent, by key.
	sent    record.Mirror[Sent]
	inDoubt map[string]Envelope
	added   chan struct{}
}

// Load reads the index from a store.
func Load(s *store.Store) (*Index, error) {
	x := &Index{
		store: s, unsent: map[uint64]Envelope{}, prompts: map[string]int{}, sent: record.Mirror[Sent]{}, inDoubt: map[string]Envelope{},
		added: make(chan struct{}, 1),
	}
	notices, err := s.Envelopes(0, math.MaxInt)
	if err := errors.Join(err, x.sent.Load(s, record.SentMail)); err != nil {
		return nil, err
	}
	for key := range x.sent {
		x.updateDoubt(key)
	}
	for _, n := range notices {
		x.add(n)
	}
	return x, nil
}

func (x *Index) add(n events.Notice) {
	x.unsent[n.ID] = EnvelopeOf(n)
	if n.Deadline {
		x.prompts[n.Game]++
	}
}

// updateDoubt brings inDoubt and the count of prompts into line with one key of sent.
func (x *Index) updateDoubt(key string) {
	if e, ok := x.inDoubt[key]; ok {
		x.prompts[e.Game]--
		delete(x.inDoubt, key)
	}
	if m := x.sent[key]; m.InDoubt {
		x.prompts[m.Notice.Game]++
		x.inDoubt[key] = EnvelopeOf(m.Notice)
	}
}

// Update follows a batch that has been committed.
func (x *Index) Update(b store.Batch) {
	x.sent.Update(b, record.SentMail)
	for key := range b.Records {
		x.updateDoubt(key)
	}
	for _, id := range b.Sent {
		if e := x.unsent[id]; e.Prompt {
			x.prompts[e.Game]--
		}
		delete(x.unsent, id)
	}
	for _, n := range b.Notices {
		x.add(n)
	}
	if len(b.Notices) > 0 {
		select {
		case x.added <- struct{}{}:
		default:
		}
	}
}

// Added receives a value when there are new notices.
func (x *Index) Added() <-chan struct{} { return x.added }

// Len counts the unsent notices.
func (x *Index) Len() int { return len(x.unsent) }

// Unsent returns the envelope of a notice, if that is in the outbox.
func (x *Index) Unsent(id uint64) (Envelope, bool) {
	e, ok := x.unsent[id]
	return e, ok
}

// HasPrompt reports whether a game has a prompt that is unsent or in doubt.
func (x *Index) HasPrompt(game string) bool { return x.prompts[game] > 0 }

// PromptDates returns the dates of those prompts.
func (x *Index) PromptDates(game string) (dates []time.Time) {
	if !x.HasPrompt(game) {
		return nil
	}
	for _, e := range slices.Concat(lo.Values(x.unsent), lo.Values(x.inDoubt)) {
		if e.Prompt && e.Game == game {
			dates = append(dates, e.Date)
		}
	}
	return dates
}

// Tx adds changes of the outbox to one transaction.
type Tx struct {
	Index   *Index
	Batch   *store.Batch
	Records *record.Tx
	Now     time.Time
}

// DeleteExpired removes the counts and the failures that are too old to matter.
func (t Tx) DeleteExpired() {
	t.deleteOldCounts()
	t.deleteOldFailures()
}
