package judge

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/events"
)

// None of a bounce's own words are passed on, since they may be a forger's.
const (
	bounceCause   = "A bounce came back. Bounces can be forged, so ask the player before you give the seat away."
	withheldCause = "This address has had a day's fill of mail without replying, so the judge is holding back. Any reply from it ends that."
)

// unsent is what the judge remembers of a notice in the outbox.
type unsent struct {
	game, to string
	date     time.Time
	deadline bool
}

func (j *Judge) loadOutbox() error {
	j.unsent, j.summonses = map[uint64]unsent{}, map[string]int{}
	for after := uint64(0); ; {
		notices, err := j.Envelopes(after, 100)
		if len(notices) == 0 {
			return err
		}
		for _, n := range notices {
			j.track(n)
			after = n.ID
		}
	}
}

func (j *Judge) track(n events.Notice) {
	if j.unsent[n.ID] = (unsent{n.Game, n.To, n.Date, n.Deadline}); n.Deadline {
		j.summonses[n.Game]++
	}
}

func (j *Judge) untrack(id uint64) {
	if n := j.unsent[id]; n.deadline {
		j.summonses[n.game]--
	}
	delete(j.unsent, id)
}

func (j *Judge) awaitsPost(game string) bool { return j.summonses[game] > 0 }

// Outbox returns unsent notices whose IDs are past after, oldest first.
func (j *Judge) Outbox(after uint64, limit int) ([]events.Notice, error) {
	notices, err := j.store.Outbox(after, limit)
	if err != nil {
		return nil, err
	}
	for i := range notices {
		n := &notices[i]
		j.policy.readdress(n)
		if n.Report, err = j.withCharts(n.Report); err != nil {
			return nil, err
		}
	}
	return notices, nil
}

// Envelopes is Outbox without the reports, which take most of its time.
func (j *Judge) Envelopes(after uint64, limit int) ([]events.Notice, error) {
	notices, err := j.store.Outbox(after, limit)
	for i := range notices {
		notices[i].Report = nil
	}
	return notices, err
}

// Posted receives a value after notices have been committed.
func (j *Judge) Posted() <-chan struct{} { return j.posted }

// Unsent counts the notices in the outbox.
func (j *Judge) Unsent() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.unsent)
}

// Settle takes a notice out of the outbox, because it was sent or, if failure
// is not empty, never can be.
func (j *Judge) Settle(id uint64, failure string, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	n, known := j.unsent[id]
	if !known {
		return nil
	}
	if failure = WithoutKeys(failure); failure != "" {
		j.log.Warn("mail failed for good", "game", n.game, "to", n.to, "cause", failure)
		if err := j.undeliverable(n.to, failure, now); err != nil {
			return err
		}
	}
	if n.deadline {
		if err := j.makePostGood(n, now); err != nil {
			return err
		}
	}
	e := j.begin(now)
	e.batch.Sent = []uint64{id}
	if n.to != "" && failure == "" {
		e.countSent()
	}
	return e.commit()
}

// undeliverable tells the games of an address, once a day at most: the mail
// that tells them may bounce too, and anyone can forge a bounce.
func (j *Judge) undeliverable(address, cause string, now time.Time) error {
	for _, s := range j.summaries() {
		if s.Over || !slices.Contains(s.People, address) {
			continue
		}
		e := j.begin(now)
		if !e.allow("bounces/"+s.Name+"/"+address, 1, day) {
			continue
		}
		err := e.apply(s.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
			return g.Undeliverable(address, cause, j.host(now))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
