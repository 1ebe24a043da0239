package judge

import (
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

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
	game, to string
	date     time.Time
	// prompt is set if the notice tells someone to act by a deadline.
	prompt bool
}

// outboxIndex mirrors the store's outbox in memory.
type outboxIndex struct {
	unsent map[uint64]envelope
	// prompts counts the unsent prompts, by game.
	prompts map[string]int
	// added receives a value when there are new notices.
	added chan struct{}
}

func newOutboxIndex() *outboxIndex {
	return &outboxIndex{unsent: map[uint64]envelope{}, prompts: map[string]int{}, added: make(chan struct{}, 1)}
}

func (o *outboxIndex) load(s *store.Store) error {
	for after := uint64(0); ; {
		notices, err := s.Outbox(after, 100)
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
	o.unsent[n.ID] = envelope{game: n.Game, to: n.To, date: n.Date, prompt: n.Deadline}
	if n.Deadline {
		o.prompts[n.Game]++
	}
}

// update follows a batch that has been committed.
func (o *outboxIndex) update(b store.Batch) {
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
	if e.prompt {
		if err := j.begin(now).extendForLatePrompt(e, j.clock.inOutage(now)); err != nil {
			return err
		}
	}
	t := j.begin(now)
	t.batch.Sent = []uint64{id}
	if e.to != "" && failure == "" {
		countSent(t.records, t.now)
	}
	return t.commit()
}

// countSent keeps a day's mail by the hour, so that a restart does not forget
// how much of the account's daily limit is spent.
func countSent(records *record.Tx, now time.Time) {
	perHour := map[int64]int{} // by the Unix time of the hour's end
	records.Get(record.SentPerHour, &perHour)
	perHour[now.Truncate(time.Hour).Add(time.Hour).Unix()]++
	maps.DeleteFunc(perHour, func(end int64, _ int) bool { return now.Sub(time.Unix(end, 0)) > day })
	records.Put(record.SentPerHour, perHour)
}

// SentTimes returns when the last day's mails went out, oldest first, each up to
// an hour late.
func (j *Judge) SentTimes(now time.Time) ([]time.Time, error) {
	records, perHour := record.Begin(j.store), map[int64]int{}
	records.Get(record.SentPerHour, &perHour)
	var times []time.Time
	for _, end := range slices.Sorted(maps.Keys(perHour)) {
		times = append(times, slices.Repeat([]time.Time{lo.Earliest(time.Unix(end, 0), now)}, perHour[end])...)
	}
	return times, records.Err()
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
		err := t.decideAndCommit(game.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
			return g.Undeliverable(address, cause, j.host(now))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
