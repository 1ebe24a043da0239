package judge

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/store"
)

// None of a bounce's own words are passed on, since they may be a forger's.
const (
	bounceCause   = "A bounce came back. Bounces can be forged, so ask the player before you give the seat away."
	withheldCause = "This address has had a day's fill of mail without replying, so the judge is holding back. Any reply from it ends that."
)

// envelope is what the judge remembers of a notice in the outbox.
type envelope struct {
	game, to, causedBy, messageID string
	date                          time.Time
	// prompt is set if the notice tells someone to act by a deadline.
	prompt bool
	// bounced is set if it has been sent before, and came back.
	bounced bool
}

func envelopeOf(n events.Notice) envelope {
	return envelope{game: n.Game, to: n.To, causedBy: n.CausedBy, messageID: n.MessageID, date: n.Date, prompt: n.Deadline, bounced: n.Bounces > 0}
}

// outboxIndex mirrors the store's outbox in memory.
type outboxIndex struct {
	unsent map[uint64]envelope
	// prompts counts the prompts that are unsent or in doubt, by game.
	prompts map[string]int
	// sent has the notices that may yet bounce, and inDoubt the prompts among them that
	// count as unsent, by key.
	sent    mirror[sentMail]
	inDoubt map[string]envelope
	// added receives a value when there are new notices.
	added chan struct{}
}

func newOutboxIndex() *outboxIndex {
	return &outboxIndex{
		unsent: map[uint64]envelope{}, prompts: map[string]int{}, sent: mirror[sentMail]{}, inDoubt: map[string]envelope{},
		added: make(chan struct{}, 1),
	}
}

func (o *outboxIndex) load(s *store.Store) error {
	if err := o.sent.load(s, record.SentMail); err != nil {
		return err
	}
	updateDoubts(o, o.sent)
	for after := uint64(0); ; {
		notices, err := s.Envelopes(after, 100)
		if len(notices) == 0 {
			return err
		}
		for _, n := range notices {
			o.add(n)
			after = n.ID
		}
	}
}

func (o *outboxIndex) add(n events.Notice) {
	o.unsent[n.ID] = envelopeOf(n)
	if n.Deadline {
		o.prompts[n.Game]++
	}
}

// update follows a batch that has been committed.
func (o *outboxIndex) update(b store.Batch) {
	o.sent.update(b, record.SentMail)
	updateDoubts(o, b.Records)
	for _, id := range b.Sent {
		if e := o.unsent[id]; e.prompt {
			o.prompts[e.game]--
		}
		delete(o.unsent, id)
	}
	for _, n := range b.Notices {
		o.add(n)
	}
	if len(b.Notices) > 0 {
		select {
		case o.added <- struct{}{}:
		default:
		}
	}
}

func (o *outboxIndex) hasPrompt(game string) bool { return o.prompts[game] > 0 }

// promptDates returns the dates of a game's unsent prompts.
func (o *outboxIndex) promptDates(game string) (dates []time.Time) {
	if !o.hasPrompt(game) {
		return nil
	}
	for _, e := range o.unsent {
		if e.prompt && e.game == game {
			dates = append(dates, e.date)
		}
	}
	for _, e := range o.inDoubt {
		if e.game == game {
			dates = append(dates, e.date)
		}
	}
	return dates
}

// Posted receives a value after notices have been committed.
func (j *Judge) Posted() <-chan struct{} { return j.outbox.added }

// Unsent counts the notices in the outbox.
func (j *Judge) Unsent() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.outbox.unsent)
}

// Settle takes a notice out of the outbox, because it was sent or, if failure
// is not empty, never can be.
func (j *Judge) Settle(id uint64, failure string, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	e, known := j.outbox.unsent[id]
	if !known {
		return nil
	}
	if failure != "" {
		failure = keys.Redact(failure)
		j.log.Warn("mail failed for good", "game", e.game, "to", e.to, "cause", failure)
		if err := reportUndeliverable(j, e.to, failure, now); err != nil {
			return err
		}
	}
	inDoubt := e.prompt && e.bounced && failure == ""
	if e.prompt && !inDoubt {
		if err := j.begin(now).extendForLatePrompt(e, j.clock.inOutage(now)); err != nil {
			return err
		}
	}
	t := j.begin(now)
	t.batch.Sent = []uint64{id}
	if e.to != "" && failure == "" {
		t.countSent(e)
		t.keepSent(id, inDoubt)
	} else if e.to != "" {
		t.noteFailure(e.game, e.to, failure)
	}
	return t.commit()
}

// reportUndeliverable tells each game of an address, once a day at most: the mail
// that tells them may bounce too, and anyone can forge a bounce.
func reportUndeliverable(j *Judge, address, cause string, now time.Time) error {
	for _, game := range j.index.sorted() {
		if game.Over || !slices.Contains(game.People, address) {
			continue
		}
		t := j.begin(now)
		if !t.limits.Allow("bounces/"+game.Name+"/"+address, 1, day) {
			continue
		}
		t.noteFailure(game.Name, address, cause)
		err := t.decideAndCommit(game.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
			return g.Undeliverable(address, cause, j.host(now))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
