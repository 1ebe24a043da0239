package judge

import (
	"bytes"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/charts"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/queue"
	"umpire/cmd/umpire/internal/host/ratelimit"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
	"umpire/store"
)

// tx is one transaction. It changes neither the store nor the judge's memory
// until commit, so one that is dropped leaves no trace. Errors on the way collect
// in records, and commit returns them.
type tx struct {
	j     *Judge
	now   time.Time
	batch store.Batch

	records *record.Tx
	keys    keys.Ring
	limits  *ratelimit.Tx
	charts  *charts.Encoder
	outbox  outbox.Tx

	// evidence has the records of that kind that were read, by key.
	evidence map[string]*mailer.Evidence

	// game is the state that the batch's events lead to, if it has any.
	game *adjudicator.Game
	// place is that of the mail in hand, if any. The cursor is committed from it.
	place *queue.Job
	// judged is zero unless a game has decided on that mail.
	judged judged
	// inReplyTo is the Message-ID that a receipt answers.
	inReplyTo string
	// causedBy is as in events.Notice.
	causedBy string
	// trusted is set for a rehearsal's mail, which needs no key and meets no rate limit.
	trusted bool
	// withheld lists the people whose mail a rate limit has dropped.
	withheld []string
	// muted lists those whose mail a restore writes, with its keys and tickets, but does not send.
	muted []string
	// exposures are the replaced keys whose holders have yet to be told.
	exposures []exposure
	// tokens counts the calls of newToken.
	tokens int
	// onCommit, if set, updates the judge's memory once the transaction is stored.
	onCommit func()
}

// begin starts a transaction. The caller holds j.mu.
func (j *Judge) begin(now time.Time) *tx {
	now, records := now.UTC().Truncate(time.Second), record.Begin(j.store)
	t := &tx{
		j: j, now: now, records: records, keys: keys.Ring{Records: records, Master: j.master, Now: now},
		limits: ratelimit.Begin(records, now), charts: j.charts.NewEncoder(records), evidence: map[string]*mailer.Evidence{},
	}
	t.outbox = outbox.Tx{Index: j.outbox, Batch: &t.batch, Records: records, Now: now}
	return t
}

// commit writes the transaction, and only then updates the judge's memory.
func (t *tx) commit() error {
	t.putEvidence()
	if err := t.records.Err(); err != nil {
		return err
	}
	j := t.j
	t.batch.Records = t.records.Writes()
	if t.place != nil {
		t.batch.Cursor = (*store.Cursor)(lo.EmptyableToPtr(j.queue.CursorAfter(t.place)))
	}
	err := j.write(t.batch)
	if t.batch.Mail != nil || len(t.batch.Events) > 0 {
		j.clock.commitsFail = err != nil
	}
	// If bbolt's last sync fails, readers see the transaction all the same. A judge
	// whose memory then lagged would have every later event refused.
	if err != nil && !isStored(j.store, t.batch) {
		return err
	}

	if t.onCommit != nil {
		t.onCommit()
	}
	t.charts.Commit()
	if t.game != nil {
		j.games.Put(t.batch.Game, t.game)
		j.index[t.batch.Game] = gameindex.Summarise(t.batch.Game, t.game)
		delete(j.stalled, t.batch.Game)
	}
	j.outbox.Update(t.batch)
	j.unread.Update(t.batch, record.Unread)
	for _, address := range t.withheld {
		// The transaction is stored, so its caller must not retry for this failure.
		if err := reportUndeliverable(j, address, withheldCause, t.now); err != nil {
			j.log.Error("cannot tell of withheld mail", "to", address, "cause", err)
		}
	}
	return err
}

// isStored need not look for events or new notices. Events change their game's
// summary, and a notice comes with a mail, events or a new serial number.
func isStored(s *store.Store, b store.Batch) bool {
	for key, value := range b.Records {
		if stored, err := s.Record(key); err != nil || !bytes.Equal(stored, value) {
			return false
		}
	}
	for _, id := range b.Sent {
		if next, err := s.Envelopes(id-1, 1); err != nil || len(next) > 0 && next[0].ID == id {
			return false
		}
	}
	if b.Mail == nil {
		return true
	}
	seen, err := s.Seen(b.Mail.ID)
	return seen && err == nil
}
