package judge

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/ratelimit"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/mailer"
)

// None of a bounce's own words are passed on, since they may be a forger's.
const (
	bounceCause   = "A bounce came back. Bounces can be forged, so ask the player before you give the seat away."
	withheldCause = "This address has had a day's fill of mail without replying, so the judge is holding back. Any reply from it ends that."
)

// Posted receives a value after notices have been committed.
func (j *Judge) Posted() <-chan struct{} { return j.outbox.Added() }

// Unsent counts the notices in the outbox.
func (j *Judge) Unsent() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.outbox.Len()
}

// Settle takes a notice out of the outbox, because it was sent or, if failure
// is not empty, never can be.
func (j *Judge) Settle(id uint64, failure string, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	e, known := j.outbox.Unsent(id)
	if !known {
		return nil
	}
	if failure != "" {
		failure = keys.Redact(failure)
		j.log.Warn("mail failed for good", "game", e.Game, "to", e.To, "cause", failure)
		if err := reportUndeliverable(j, e.To, failure, now); err != nil {
			return err
		}
	}
	inDoubt := e.Prompt && e.Bounced && failure == ""
	if e.Prompt && !inDoubt {
		if err := j.begin(now).extendForLatePrompt(e, j.clock.inOutage(now)); err != nil {
			return err
		}
	}
	t := j.begin(now)
	if failure == "" {
		t.outbox.MarkSent(e, inDoubt)
	} else {
		t.outbox.MarkFailed(e, failure)
	}
	return t.commit()
}

// SentInLastDay returns what the account's daily cap has been spent on.
func (j *Judge) SentInLastDay(now time.Time) (outbox.LastDay, error) {
	return outbox.ReadLastDay(j.store, now)
}

// ReviewSent takes the mails that have not bounced for delivered. Call it only when the
// inbox has been read up to that time.
func (j *Judge) ReviewSent(read time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	delivered := slices.DeleteFunc(j.outbox.Unbounced(read), j.mayHaveUnreadBounce)
	if len(delivered) == 0 || j.queue.HoldsClock("") { // a bounce is queued under no game
		return nil
	}
	t := j.begin(read)
	for _, m := range delivered {
		if m.InDoubt {
			if err := j.begin(read).extendForLatePrompt(outbox.EnvelopeOf(m.Notice), j.clock.inOutage(read)); err != nil {
				return err
			}
		}
		t.outbox.MarkDelivered(m)
	}
	return t.commit()
}

func (j *Judge) mayHaveUnreadBounce(m outbox.Sent) bool {
	return lo.SomeBy(lo.Values(j.unread), func(u unread.Mail) bool { return u.HoldsAll() && u.Arrived.Sub(m.Time).Abs() < outbox.KeepSentFor })
}

// handleBounce sends a mail again if the account or its size was at fault. Otherwise it
// reports the addresses as undeliverable.
func (t *tx) handleBounce(bounce mailer.Letter, arrived time.Time) error {
	returned, failed := t.outbox.Returned(bounce, arrived), bounce.Bounced
	if len(returned) > 0 || bounce.Returned.Account {
		failed = nil
	}
	for _, n := range returned {
		again := t.outbox.ToSendAgain(n, bounce)
		if len(again) == 0 {
			t.outbox.NoteFailure(n.Game, n.To, bounceCause)
			failed = append(failed, n.To)
		}
		for _, n := range again {
			t.j.log.Warn("mail has bounced, and will be sent again", "game", n.Game, "to", n.To, "bounces", n.Bounces, "reduced", n.Reduced)
			if wasSent := t.outbox.Requeue(n); wasSent && n.Deadline {
				t.restartLostTime(n.Game)
			}
		}
	}
	for _, address := range failed {
		if err := reportUndeliverable(t.j, address, bounceCause, t.now); err != nil {
			return err
		}
	}
	return nil
}

// reportUndeliverable tells each game of an address, once a day at most: the mail
// that tells them may bounce too, and anyone can forge a bounce.
func reportUndeliverable(j *Judge, address, cause string, now time.Time) error {
	for _, game := range j.index.Sorted() {
		if game.Over || !slices.Contains(game.People, address) {
			continue
		}
		t := j.begin(now)
		if !t.limits.Allow(ratelimit.Daily("bounces/"+game.Name+"/"+address, 1)) {
			continue
		}
		t.outbox.NoteFailure(game.Name, address, cause)
		err := t.decideAndCommit(game.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
			return g.Undeliverable(address, cause, j.host(now))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
