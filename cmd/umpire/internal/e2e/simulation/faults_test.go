package simulation

import (
	"fmt"
	"time"
)

// fault is something that goes wrong. They are dealt from a shuffled deck, so
// that even a short run meets them all.
type fault string

// A step of the way from IMAP to SMTP can go wrong in four ways: it fails or
// the judge crashes, before it has taken effect or after.
type step string

const (
	fetching   step = "fetching a mail"
	committing step = "a commit"
	publishing step = "publishing a notice"
	sending    step = "sending a mail"
	reporting  step = "reporting it sent"
)

func (s step) faults(when string) (failure, crash fault) {
	return fault(fmt.Sprintf("failure %s %s", when, s)), fault(fmt.Sprintf("crash %s %s", when, s))
}

// These strike once, at one of the next chances.
const (
	letterRepeated fault = "a letter delivered twice"
	letterDelayed  fault = "a letter delayed, and overtaken"
	mailRepeated   fault = "a report delivered twice"
	mailDelayed    fault = "a report delayed, and overtaken"
	renumbered     fault = "the inbox renumbered"
	natsLost       fault = "NATS and the post restart empty, under a running judge"
	clockAhead     fault = "the clock jumps forward"
	clockBack      fault = "the clock jumps back"
)

// These then last for a while.
const (
	imapDown    fault = "IMAP is down"
	smtpDown    fault = "SMTP is down"
	postStalled fault = "the post hangs"
	diskFull    fault = "the disk is full"
	diskTight   fault = "the disk has room for small writes only"
)

func allFaults() []fault {
	all := []fault{
		letterRepeated, letterDelayed, mailRepeated, mailDelayed, renumbered, natsLost, clockAhead, clockBack,
		imapDown, smtpDown, postStalled, diskFull, diskTight,
	}
	for _, s := range []step{fetching, committing, publishing, sending, reporting} {
		for _, when := range []string{"before", "after"} {
			failure, crash := s.faults(when)
			all = append(all, failure, crash)
		}
	}
	return all
}

// deal arms the next fault.
func (w *world) deal() {
	if len(w.deck) == 0 {
		w.deck = allFaults()
		w.rand.Shuffle(len(w.deck), func(i, j int) { w.deck[i], w.deck[j] = w.deck[j], w.deck[i] })
	}
	w.armed[w.deck[0]], w.deck = true, w.deck[1:]
}

// while is mostly short, now and then about as long as what the judge calls an
// outage, and sometimes longer than a phase.
func (w *world) while() time.Duration {
	switch w.rand.IntN(12) {
	case 0:
		return w.upTo(2 * pace)
	case 1, 2:
		return w.upTo(2 * trifle)
	}
	return w.upTo(10 * time.Minute)
}

func (w *world) upTo(most time.Duration) time.Duration {
	return time.Duration(1+w.rand.Int64N(int64(most/time.Second))) * time.Second
}

// strikes reports whether an armed fault happens here.
func (w *world) strikes(f fault) bool {
	if !w.armed[f] || w.rand.IntN(4) > 0 {
		return false
	}
	w.count(f)
	return true
}

// lasts is strikes for a fault that goes on.
func (w *world) lasts(f fault) bool {
	if w.strikes(f) {
		w.until[f] = w.now.Add(max(w.while(), w.while(), w.while()))
	}
	return w.until[f].After(w.now)
}

func (w *world) count(f fault) {
	w.armed[f] = false
	w.fired[string(f)]++
	w.notef("FAULT: %s", f)
}

// attempt takes a step, unless a fault comes first. An error does not tell
// whether it took effect.
func (w *world) attempt(s step, take func() error) error {
	if err := w.trip(s.faults("before")); err != nil {
		return err
	}
	if err := take(); err != nil {
		return err
	}
	return w.trip(s.faults("after"))
}

func (w *world) trip(failure, crash fault) error {
	switch {
	case w.host.dead:
		return errDead
	case w.strikes(crash):
		w.host.dead = true
		return errDead
	case w.strikes(failure):
		return fmt.Errorf("%s", failure)
	}
	return nil
}
