package judge

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

const landing = "SAIL 56 Regt to Kota Bharu"

// beDown gives the judge an outage, for which it puts the deadline off.
func (d *doomed) beDown(length time.Duration) {
	d.check(d.Skip(d.now))
	d.now = d.now.Add(length)
	d.check(d.Heard(d.now))
}

// liveUntil keeps the judge running.
func (d *doomed) liveUntil(then time.Time) {
	for ; d.index["kota"].Due.Before(then); d.collect() {
		d.now = d.index["kota"].Due
		d.check(d.Tick(d.now))
	}
	d.now = then
	d.check(d.Skip(then))
}

// writeAnew sends a mail to someone's key, but not as a reply.
func (d *doomed) writeAnew(from, text string) {
	n := d.last[from]
	n.MessageID = ""
	d.last[from] = n
	d.write(from, text)
}

func (d *doomed) wantPhase(n int) {
	d.t.Helper()
	if is := d.index["kota"].Phase; is != n {
		d.t.Fatalf("the game is in phase %d, not %d", is, n)
	}
}

func TestAfterARestoreADeadlineFallsOnlyIfItIsKnownToHaveFallen(t *testing.T) {
	const month = 30 * 24 * time.Hour
	d := newDoomed(t, Policy{})
	first := d.index["kota"].Stage
	d.liveToNextStage()
	d.now = d.now.Add(time.Hour)

	o, sent := d.restore(month, time.Time{})
	if s := o.index["kota"]; s.Stage != first || !s.Deadline.After(o.now) {
		t.Errorf("with no word of the deadline, the game is at %s until %v", s.Stage, s.Deadline)
	}
	o.want(sent, "The game is now at: "+first, "more time")

	o, _ = d.restore(month, d.now) // the host knows
	d.wantSame(o, "kota")

	d.want(d.write(bob, "STATUS"), bob) // a reply to the next report shows it
	o, _ = d.restore(month, time.Time{})
	d.wantSame(o, "kota")
	if s := o.index["kota"]; !s.Deadline.After(o.now) {
		t.Errorf("the next deadline was not put off: %v", s.Deadline)
	}
}

func TestOrdersSentDuringAnExtensionOutlastARestore(t *testing.T) {
	for name, then := range map[string]func(*doomed){
		"and nothing more": func(d *doomed) { d.want(d.write(alice, landing), "Accepted") },
		"in a mail that is no reply": func(d *doomed) {
			d.write(bob, "PASS")
			d.writeAnew(alice, landing)
		},
		"and resolved": func(d *doomed) {
			d.write(bob, "PASS")
			d.write(alice, landing+"\nDONE")
			d.wantPhase(2)
		},
		"and answered": func(d *doomed) {
			d.write(alice, landing+"\nDONE")
			d.write(bob, "PASS")
			d.write(bob, "PASS")
			d.wantPhase(3)
		},
		"and played at the later deadline": func(d *doomed) {
			d.write(alice, landing)
			d.liveToNextStage()
			d.write(bob, "PASS")
			d.wantPhase(3)
		},
		"with only a later lapse to go by": func(d *doomed) {
			d.writeAnew(alice, landing+"\nDONE")
			d.writeAnew(bob, "PASS")
			d.liveToNextStage()
			d.write(alice, "STATUS")
		},
	} {
		for _, policy := range []Policy{{}, {NoPlus: true}} {
			for _, answered := range []string{"the report", "the extension"} {
				t.Run(fmt.Sprint(name, "/answering ", answered, "/no plus ", policy.NoPlus), func(t *testing.T) {
					t.Parallel()
					d := newDoomed(t, policy)
					first, hers, his := d.index["kota"].Deadline, d.last[alice], d.last[bob]
					d.beDown(5 * day)
					d.want(d.collect(), "more time")
					if d.liveUntil(first.Add(3 * day)); answered == "the report" { // that is past the grace too
						d.last[alice], d.last[bob] = hers, his
					}
					then(d)

					for _, stopped := range []time.Time{{}, d.now} {
						o, _ := d.restore(time.Minute, stopped)
						d.wantSame(o, "kota")
						if left := o.index["kota"].Deadline.Sub(o.now); left < day-time.Minute {
							t.Errorf("%v is left", left)
						}
					}
				})
			}
		}
	}
}

func TestOrdersThatCameLateAreLateAfterARestoreToo(t *testing.T) {
	d := newDoomed(t, Policy{})
	report := d.last[alice]
	d.liveToNextStage()
	d.last[alice], d.now = report, d.now.Add(time.Hour)
	d.write(alice, landing+"\nDONE")
	d.write(bob, "PASS") // only this later mail shows that the deadline fell
	d.wantPhase(3)
	o, _ := d.restore(time.Hour, time.Time{})
	d.wantSame(o, "kota")
}

func TestAQuickRestoreKeepsTheDeadlineThatThePlayersKnow(t *testing.T) {
	for name, play := range map[string]func(*doomed){
		"it counts from when the last one truly fell": func(d *doomed) {
			d.beDown(day)
			d.collect()
			d.liveToNextStage()
			d.write(bob, "STATUS")
		},
		"orders on file spared that one its grace": func(d *doomed) {
			first := d.index["kota"].Deadline
			d.write(bob, "PASS")
			d.beDown(2 * time.Hour)
			d.liveUntil(first.Add(time.Hour))
			d.write(alice, landing)
			d.liveToNextStage()
			d.write(bob, "STATUS")
		},
		"a reply shows its extension": func(d *doomed) {
			d.beDown(2 * day)
			d.collect()
			d.write(alice, "STATUS")
		},
		"its phase has only just opened": func(d *doomed) {
			d.liveUntil(d.now.Add(40 * time.Hour))
			d.write(alice, landing+"\nDONE")
			d.write(bob, "PASS")
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDoomed(t, Policy{})
			play(d)
			o, _ := d.restore(time.Minute, time.Time{})
			d.wantSame(o, "kota")
			if was, is := d.index["kota"].Deadline, o.index["kota"].Deadline; is.Sub(was).Abs() > 2*time.Minute {
				t.Errorf("the deadline went from %v to %v", was, is)
			}
		})
	}
}

func TestARestoreLeavesEvenABriskGameADay(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.write(gm, "DEADLINE "+d.now.Add(2*time.Hour).Format("2006-01-02 15:04"))
	if o, _ := d.restore(time.Minute, d.now); o.index["kota"].Deadline.Sub(o.now).Round(time.Hour) != day {
		t.Errorf("it is %v, and the deadline is %v", o.now, o.index["kota"].Deadline)
	}
}

func TestASecondRestoreDoesNotBelieveAReportThatTheFirstMadeVoid(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.liveToNextStage()
	o, _ := d.restore(time.Hour, time.Time{})
	second := &doomed{office: o, taken: o.now}
	_, err := o.WriteTo(&second.backup)
	o.check(err)
	o.last[bob] = d.last[bob]
	o.want(second.write(bob, "PASS"), "no longer knows of")
	o.want(second.write(alice, landing), "Accepted")
	third, _ := second.restore(time.Minute, time.Time{})
	second.wantSame(third, "kota")
}

func TestAStampComesBackWholeOrNotAtAll(t *testing.T) {
	o := newOffice(t)
	now := o.now.UTC().Truncate(time.Second)
	st := stamp{"0123456789ab", 30000, 300, now, now.Add(3 * day), lapse{298, now.Add(-40 * day)}}
	id := o.seal(st, "abcdefg")
	if got := o.stampIn(id + ".key@example.org"); got != st || len(id) > 60 {
		t.Errorf("%s, of %d characters, gives %+v", id, len(id), got)
	}
	for i := range id {
		for _, forged := range []string{id[:i], id[:i] + "7" + id[i+1:], strings.Replace(id, id[i:i+1], "", 1)} {
			if forged != id && o.stampIn(forged+"@example.org") != (stamp{}) {
				t.Errorf("%s was believed", forged)
			}
		}
	}
}
