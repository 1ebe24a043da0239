package judge

import (
	"cmp"
	"slices"
	"time"

	"umpire/adjudicator"
)

const (
	// outageAfter is the longest silence that costs the players nothing.
	outageAfter = 30 * time.Minute
	// heartbeat is how often the judge notes that it can read its inbox.
	heartbeat = 5 * time.Minute
	sweepEach = time.Hour
	// ticksAtOnce keeps TickSome to a fraction of a second.
	ticksAtOnce = 20
)

type clock struct {
	// heard is when the inbox was last known to be readable. No mail counts as
	// held up before back, the end of a restore.
	heard, back time.Time
	swept       time.Time
	// stuck is set while a mail or a deadline cannot be committed. That is an
	// outage too, though the inbox can be read and small writes may succeed.
	stuck bool
}

func (j *Judge) loadClock() error {
	e := j.begin(time.Time{})
	e.get(heardRecord, &j.clock.heard)
	e.get(backRecord, &j.clock.back)
	return e.err
}

// LastHeard is the time of the last Heard, give or take a few minutes.
func (j *Judge) LastHeard() time.Time {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.clock.heard
}

// Heard notes that the inbox can be read now. If it could not for a while, or
// the judge was down, or the clock has jumped, every deadline is put off by
// that time. Call it before handling any mail or deadline.
func (j *Judge) Heard(now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	switch gap := now.Sub(j.clock.heard); {
	case j.inOutage(now):
		j.log.Warn("deadlines are put off after an outage", "length", gap.Round(time.Minute))
		for _, s := range j.summaries() {
			if err := j.makeOutageGood(s.Name, now); err != nil {
				return err
			}
		}
	case gap.Abs() < heartbeat, gap > 0 && j.clock.stuck && !j.clock.heard.IsZero():
		return nil
	}
	return j.passTime(now)
}

func (j *Judge) inOutage(now time.Time) bool {
	return !j.clock.heard.IsZero() && now.Sub(j.clock.heard) > outageAfter
}

// Skip moves a simulated clock on, with no outage.
func (j *Judge) Skip(now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.passTime(now)
}

func (j *Judge) passTime(now time.Time) error {
	e := j.begin(now)
	e.put(heardRecord, e.now)
	swept := j.clock.swept
	if now.Sub(swept).Abs() > sweepEach || now.Before(j.clock.heard) || j.inOutage(now) {
		e.sweep()
		e.sweepDelays()
		j.caps.sweep(now)
		swept = now
	}
	e.then = func() { j.clock.heard, j.clock.swept = e.now, swept }
	return e.commit()
}

// NextDue returns when Tick next has work to do, or zero.
func (j *Judge) NextDue() (next time.Time) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for name := range j.index {
		if due := j.due(name); !due.IsZero() && (next.IsZero() || due.Before(next)) {
			next = due
		}
	}
	return next
}

// due is when a game's clock next has work to do, or zero while it stands. It
// stands while a report that told someone to act is unsent.
func (j *Judge) due(name string) time.Time {
	if j.hindsight != nil || j.stalled[name] || j.awaitsPost(name) {
		return time.Time{}
	}
	return j.index[name].Due
}

func (j *Judge) isDue(name string, by time.Time) bool {
	due := j.due(name)
	return !due.IsZero() && !due.After(by)
}

// dueBy lists the games that are due by then, soonest first.
func (j *Judge) dueBy(by time.Time) (names []string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for name := range j.index {
		if j.isDue(name, by) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(j.index[a].Due.Compare(j.index[b].Due), cmp.Compare(a, b)) })
	return names
}

// Tick sends the reminders and enforces the deadlines that are due. Call it
// only when the inbox has been read up to now.
func (j *Judge) Tick(now time.Time) error { return j.tickEach(j.dueBy(now), now) }

// TickSome is Tick for the first few games, so that its caller can go back to
// the inbox when many are due at once. It reports whether more are due.
func (j *Judge) TickSome(now time.Time) (more bool, err error) {
	due := j.dueBy(now)
	return len(due) > ticksAtOnce, j.tickEach(due[:min(len(due), ticksAtOnce)], now)
}

// tickEach lets go of the judge between games.
func (j *Judge) tickEach(names []string, now time.Time) error {
	for _, name := range names {
		j.mu.Lock()
		err := j.tick(name, now, now)
		j.mu.Unlock()
		if err != nil {
			return err
		}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.clock.stuck = false // no mail is left, and no deadline
	return nil
}

// tick does what one game had due by a time, if anything. That time counts, not
// now: a reminder that fell due before a mail arrived must not turn into the
// deadline because the mail is read late.
func (j *Judge) tick(name string, by, now time.Time) error {
	switch {
	case j.hindsight != nil:
		return j.relive(name, by)
	case j.isDue(name, by):
		return j.begin(now).tick(name, by)
	}
	return nil
}

func (e *entry) tick(name string, at time.Time) error {
	before := e.j.index[name]
	return e.apply(name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
		d, err := g.Tick(e.j.host(at))
		if err == nil && endsPhase(before, d) {
			e.put(lapseRecord+threadOf(before), lapse{before.Phase, at})
		}
		return d, err
	})
}

func endsPhase(before adjudicator.Summary, d adjudicator.Decision) bool {
	after := d.Game.Summary()
	return after.Phase != before.Phase || after.Over
}

// apply commits a decision that no mail caused.
func (e *entry) apply(name string, run func(*adjudicator.Game) (adjudicator.Decision, error)) error {
	j := e.j
	d, fault := j.decide(name, run)
	if fault == nil {
		e.enter(name, d, sender{})
		return e.commit()
	}
	j.log.Error("the game's clock is stopped", "game", name, "fault", fault)
	if j.stalled[name] {
		return nil
	}
	for _, address := range j.index[name].People {
		e.say(address, e.keyOf(name, address), "["+name+"] The clock is stopped", "The judge ran into a fault of its own in this game.",
			"No deadline will fall until the host has restarted the judge, or a mail has changed the game. All orders are kept.")
	}
	e.then = func() { j.stalled[name] = true }
	return e.commit()
}
