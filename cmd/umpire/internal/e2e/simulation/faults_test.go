package simulation

import (
	"fmt"
	"time"
)

// fault is something that goes wrong. They are armed in a shuffled order, so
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

// These fire once, at one of the next chances.
const (
	letterRepeated fault = "a letter delivered twice"
	letterDelayed  fault = "a letter delayed, and overtaken"
	mailRepeated   fault = "a report delivered twice"
	mailDelayed    fault = "a report delayed, and overtaken"
	renumbered     fault = "the inbox renumbered"
	natsLost       fault = "NATS and the relay restart empty, under a running judge"
	clockAhead     fault = "the clock jumps forward"
	clockBack      fault = "the clock jumps back"
)

// These then last for a while.
const (
	imapDown     fault = "IMAP is down"
	smtpDown     fault = "SMTP is down"
	relayStalled fault = "the relay hangs"
	diskFull     fault = "the disk is full"
	diskTight    fault = "the disk has room for small writes only"
)

func allFaults() []fault {
	all := []fault{
		letterRepeated, letterDelayed, mailRepeated, mailDelayed, renumbered, natsLost, clockAhead, clockBack,
		hostilePlayer, strangersFlood,
		imapDown, smtpDown, relayStalled, diskFull, diskTight,
	}
	all = append(all, slips...)
	for _, s := range []step{fetching, committing, publishing, sending, reporting} {
		for _, when := range []string{"before", "after"} {
			failure, crash := s.faults(when)
			all = append(all, failure, crash)
		}
	}
	return all
}

// armNextFault goes through all faults before it repeats any.
func (w *world) armNextFault() {
	if len(w.unarmed) == 0 {
		w.unarmed = allFaults()
		w.rand.Shuffle(len(w.unarmed), func(i, j int) { w.unarmed[i], w.unarmed[j] = w.unarmed[j], w.unarmed[i] })
	}
	w.armed[w.unarmed[0]], w.unarmed = true, w.unarmed[1:]
}

// randomDuration is mostly short, now and then about as long as what the judge calls an
// outage, and sometimes longer than a phase.
func (w *world) randomDuration() time.Duration {
	switch w.rand.IntN(12) {
	case 0:
		return w.randomUpTo(2 * pace)
	case 1, 2:
		return w.randomUpTo(2 * maxUnrepaid)
	}
	return w.randomUpTo(10 * time.Minute)
}

func (w *world) randomUpTo(limit time.Duration) time.Duration {
	return time.Duration(1+w.rand.Int64N(int64(limit/time.Second))) * time.Second
}

// fires reports whether an armed fault happens here.
func (w *world) fires(f fault) bool {
	if !w.armed[f] || w.rand.IntN(4) > 0 {
		return false
	}
	w.count(f)
	return true
}

// isActive is fires for a fault that goes on.
func (w *world) isActive(f fault) bool {
	if w.fires(f) {
		w.until[f] = w.now.Add(max(w.randomDuration(), w.randomDuration(), w.randomDuration()))
	}
	return w.until[f].After(w.now)
}

func (w *world) count(f fault) {
	w.armed[f] = false
	w.fired[string(f)]++
	w.tracef("FAULT: %s", f)
}

// attempt takes a step, unless a fault comes first. An error does not tell
// whether it took effect.
func (w *world) attempt(s step, take func() error) error {
	if err := w.inject(s.faults("before")); err != nil {
		return err
	}
	if err := take(); err != nil {
		return err
	}
	return w.inject(s.faults("after"))
}

func (w *world) inject(failure, crash fault) error {
	switch {
	case w.host.dead:
		return errDead
	case w.fires(crash):
		w.host.dead = true
		return errDead
	case w.fires(failure):
		return fmt.Errorf("%s", failure)
	}
	return nil
}
