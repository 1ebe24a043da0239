package restore

import (
	"fmt"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
)

// march has no odds to work out, which would take most of these tests' time.
const march = "MOVE 41 Regt to 0403"

// haveOutage makes the judge extend the deadline.
func (o *original) haveOutage(length time.Duration) {
	o.Check(o.Judge.Skip(o.Now))
	o.Now = o.Now.Add(length)
	o.Check(o.Judge.Heartbeat(o.Now))
}

// runUntil keeps the judge running.
func (o *original) runUntil(then time.Time) {
	for ; o.Judge.Summary("kota").Due.Before(then); o.Collect() {
		o.Now = o.Judge.Summary("kota").Due
		o.Check(o.Judge.Tick(o.Now))
	}
	o.Now = then
	o.Check(o.Judge.Skip(then))
}

// writeUnthreaded sends a mail to someone's key, but not as a reply.
func (o *original) writeUnthreaded(from, text string) {
	n := o.Last[from]
	n.MessageID = ""
	o.Last[from] = n
	o.write(from, text)
}

func (o *original) wantPhase(n int) {
	o.T.Helper()
	if is := o.Judge.Summary("kota").Phase; is != n {
		o.T.Fatalf("the game is in phase %d, not %d", is, n)
	}
}

func TestAfterARestoreADeadlineFallsOnlyIfItIsKnownToHaveFallen(t *testing.T) {
	const month = 30 * 24 * time.Hour
	o := newOriginal(t, judge.Policy{})
	first := o.Judge.Summary("kota").Stage
	o.runToNextStage()
	o.Now = o.Now.Add(time.Hour)

	h, sent := o.restore(month, time.Time{})
	resume(h)
	if s := h.Judge.Summary("kota"); s.Stage != first || !s.Deadline.After(h.Now) {
		t.Errorf("with no word of the deadline, the game is at %s until %v", s.Stage, s.Deadline)
	}
	h.Want(sent, "The game is now at: "+first, "more time")

	h, _ = o.restore(month, o.Now) // the host knows
	o.wantSame(h, "kota")

	o.Want(o.write(bob, "STATUS"), bob) // a reply to the next report shows it
	h, _ = o.restore(month, time.Time{})
	o.wantSame(h, "kota")
	resume(h)
	if s := h.Judge.Summary("kota"); !s.Deadline.After(h.Now) {
		t.Errorf("the next deadline was not put off: %v", s.Deadline)
	}
}

// wantOrdersKept restores with and without the host's word on when the judge stopped.
func (o *original) wantOrdersKept(secretInDoubt bool) {
	o.T.Helper()
	for _, stopped := range []time.Time{{}, o.Now} {
		h, _ := o.restore(time.Minute, stopped)
		if secretInDoubt {
			wantFiledButNotRolled(h)
		} else {
			o.wantSame(h, "kota")
		}
		resume(h)
		if left := h.Judge.Summary("kota").Deadline.Sub(h.Now); left < day-time.Minute {
			o.T.Errorf("%v is left", left)
		}
	}
}

func TestOrdersSentDuringAnExtensionOutlastARestore(t *testing.T) {
	for name, then := range map[string]func(*original){
		"and nothing more": func(o *original) { o.Want(o.write(alice, march), "Accepted") },
		"in a mail that is no reply": func(o *original) {
			o.write(bob, "PASS")
			o.writeUnthreaded(alice, march)
		},
		"and resolved": func(o *original) {
			o.write(bob, "PASS")
			o.write(alice, march+"\nDONE")
			o.wantPhase(2)
		},
		"and answered": func(o *original) {
			o.write(alice, march+"\nDONE")
			o.write(bob, "PASS")
			o.write(bob, "PASS")
			o.wantPhase(3)
		},
		"and played at the later deadline": func(o *original) {
			o.write(alice, march)
			o.runToNextStage()
			o.write(bob, "PASS")
			o.wantPhase(3)
		},
		"with only a later lapse to go by": func(o *original) {
			o.writeUnthreaded(alice, march+"\nDONE")
			o.writeUnthreaded(bob, "PASS")
			o.runToNextStage()
			o.write(alice, "STATUS")
		},
	} {
		for _, policy := range []judge.Policy{{}, noPlus} {
			for _, answered := range []string{"the report", "the extension"} {
				t.Run(fmt.Sprint(name, "/answering ", answered, "/no plus ", policy.NoPlus), func(t *testing.T) {
					t.Parallel()
					o := newOriginal(t, policy)
					first, hers, his := o.Judge.Summary("kota").Deadline, o.Last[alice], o.Last[bob]
					o.haveOutage(5 * day)
					o.Want(o.Collect(), "more time")
					if o.runUntil(first.Add(3 * day)); answered == "the report" { // that is past the grace too
						o.Last[alice], o.Last[bob] = hers, his
					}
					then(o)

					// Unless a reply shows the extension, these look just like orders sent after a timeout.
					o.wantOrdersKept(name == "and resolved" && answered == "the report" || name == "with only a later lapse to go by" && !policy.NoPlus)
				})
			}
		}
	}
}

func TestOrdersThatCameLateAreLateAfterARestoreToo(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	report := o.Last[alice]
	o.runToNextStage()
	o.Last[alice], o.Now = report, o.Now.Add(time.Hour)
	o.write(alice, march+"\nDONE")
	o.write(bob, "PASS") // only this later mail shows that the deadline fell
	o.wantPhase(3)
	h, _ := o.restore(time.Hour, time.Time{})
	o.wantSame(h, "kota")
}

func TestAQuickRestoreKeepsTheDeadlineThatThePlayersKnow(t *testing.T) {
	for name, play := range map[string]func(*original){
		"it counts from when the last one truly fell": func(o *original) {
			o.haveOutage(day)
			o.Collect()
			o.runToNextStage()
			o.write(bob, "STATUS")
		},
		"orders on file spared that one its grace": func(o *original) {
			first := o.Judge.Summary("kota").Deadline
			o.write(bob, "PASS")
			o.haveOutage(2 * time.Hour)
			o.runUntil(first.Add(time.Hour))
			o.write(alice, march)
			o.runToNextStage()
			o.write(bob, "STATUS")
		},
		"a reply shows its extension": func(o *original) {
			o.haveOutage(2 * day)
			o.Collect()
			o.write(alice, "STATUS")
		},
		"its phase has only just opened": func(o *original) {
			o.runUntil(o.Now.Add(40 * time.Hour))
			o.write(alice, march+"\nDONE")
			o.write(bob, "PASS")
		},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOriginal(t, judge.Policy{})
			play(o)
			h, _ := o.restore(time.Minute, time.Time{})
			o.wantSame(h, "kota")
			if was, is := o.Judge.Summary("kota").Deadline, h.Judge.Summary("kota").Deadline; is.Sub(was).Abs() > 2*time.Minute {
				t.Errorf("the deadline went from %v to %v", was, is)
			}
		})
	}
}

func TestARestoreLeavesEvenABriskGameADay(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(gm, "DEADLINE "+o.Now.Add(2*time.Hour).Format("2006-01-02 15:04"))
	if h, _ := o.restore(time.Minute, o.Now); h.Judge.Summary("kota").Deadline.Sub(h.Now).Round(time.Hour) != day {
		t.Errorf("it is %v, and the deadline is %v", h.Now, h.Judge.Summary("kota").Deadline)
	}
}

func TestASecondRestoreDoesNotBelieveAReportThatTheFirstMadeVoid(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.runToNextStage()
	h, _ := o.restore(time.Hour, time.Time{})
	second := &original{Harness: h, taken: h.Now}
	_, err := h.Judge.WriteTo(&second.backup)
	h.Check(err)
	h.Last[bob] = o.Last[bob]
	h.Want(second.write(bob, "PASS"), "no longer knows of")
	h.Want(second.write(alice, march), "Accepted")
	third, _ := second.restore(time.Minute, time.Time{})
	second.wantSame(third, "kota")
}
