package simulation

import (
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	deadlinesFallen = "deadlines that fell"
	deadlinesPutOff = "deadlines put off"
	lettersReadLate = "letters in time, and read after the deadline"
	rulingsMade     = "rulings of a gamemaster"
	phasesOverruled = "phases overruled"
	rollbacks       = "rollbacks"

	// maxUnrepaid is the longest delay that the judge does not give back. A phase may
	// lose one to unsent mail, one in an outage, and one to a disk that is full.
	maxUnrepaid = 30 * time.Minute
)

// jump is a setting of the judge's clock.
type jump struct {
	at time.Time
	by time.Duration
}

// timeline is what only a simulation knows: when things really happened.
type timeline struct {
	// stored has, for each game, when each event was first written.
	stored map[string][]instant
	jumps  []jump
}

// jumpsIn sums the jumps forward that are too small to be noticed, and reports
// whether there was any jump back.
func (t timeline) jumpsIn(from, to time.Time) (unnoticed time.Duration, back bool) {
	for _, j := range t.jumps {
		if !j.at.Before(from) && !j.at.After(to) {
			if back = back || j.by < 0; j.by > 0 && j.by <= maxUnrepaid {
				unnoticed += j.by
			}
		}
	}
	return unnoticed, back
}

// checkFairness holds each deadline against the letters and the real time.
func (o *oracle) checkFairness(t timeline) {
	for _, name := range slices.Sorted(maps.Keys(t.stored)) {
		l := o.logs[name]
		for _, command := range l.commands {
			word, _, _ := strings.Cut(command, " ")
			if what, ok := map[string]string{"RULING": rulingsMade, "OVERRULE": phasesOverruled, "ROLLBACK": rollbacks}[word]; ok {
				o.checked[what]++
			}
		}
		for _, p := range l.phases {
			var given deadline // the first of the phase, or of its grace period
			for i, d := range p.deadlines {
				if i == 0 || d.grace != given.grace {
					given = d
				} else {
					o.checkPutOff(t, l, given, d)
				}
				if d.fallen > 0 {
					o.checked[deadlinesFallen]++
					o.checkTimeGiven(t, l, given, d)
				}
				if d.fallen > 0 || i == len(p.deadlines)-1 {
					o.checkLettersInTime(t, l, d)
				}
			}
		}
	}
}

// checkPutOff allows for the hour that a deadline is at least away after an outage.
func (o *oracle) checkPutOff(t timeline, l *parsedLog, given, d deadline) {
	o.checked[deadlinesPutOff]++
	_, back := t.jumpsIn(t.stored[l.name][given.set-1].real.Add(-maxUnrepaid), t.stored[l.name][d.set-1].real)
	if left, whole := d.at.Sub(d.setAt), given.at.Sub(given.setAt); !back && left > whole+time.Hour {
		o.violation("event %d of %s makes good more than was lost: it leaves %v of %v", d.set, l.name, left, whole)
	}
}

// checkTimeGiven wants a player to have had the phase's time, from when the
// prompt was sent.
func (o *oracle) checkTimeGiven(t timeline, l *parsedLog, given, d deadline) {
	fell := t.stored[l.name][d.fallen-1].real
	unnoticed, _ := t.jumpsIn(t.stored[l.name][given.set-1].real, fell)
	owed := given.at.Sub(given.setAt) - 3*maxUnrepaid - unnoticed
	for _, m := range o.answers[""] {
		if m.isPrompt() && m.logLength == given.set && o.person(m.to).game.name == l.name && fell.Sub(m.sent) < max(owed, 0) {
			o.violation("event %d of %s is a deadline that fell %v after %q went to %s", d.fallen, l.name, fell.Sub(m.sent), m.subject, m.to)
		}
	}
}

func (o *oracle) checkLettersInTime(t timeline, l *parsedLog, d deadline) {
	stored := t.stored[l.name]
	for _, letter := range o.letters {
		came, answers := letter.arrived, o.answers[letter.id]
		inTime := came.real.Before(d.at) && came.judge.Before(d.at)
		if letter.game != l.name || !inTime || len(answers) == 0 {
			continue
		}
		switch n := answers[0].logLength; {
		case d.fallen > 0 && n >= d.fallen && came.real.Before(stored[d.fallen-1].real):
			o.violation("%s came at %v, and yet the deadline of %v fell first, in event %d of %s", letter.id, came.real, d.at, d.fallen, l.name)
		case n > d.set && came.real.After(stored[d.set-1].real) && n <= len(stored) && !stored[n-1].judge.Before(d.at):
			o.checked[lettersReadLate]++
		}
	}
}
