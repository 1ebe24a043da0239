package judge

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// doomed is a judge that has been backed up, and the inbox that will outlast it.
type doomed struct {
	*office
	backup bytes.Buffer
	taken  time.Time
	inbox  []mailer.Arrival
}

func newDoomed(t *testing.T, policy Policy) *doomed {
	t.Helper()
	d := &doomed{office: newOffice(t)}
	d.policy = policy
	d.restart()
	d.answer(alice, Address, "GAME kota\nSTATUS") // for a mail under this policy to answer
	d.taken, d.inbox = d.now, nil
	_, err := d.WriteTo(&d.backup)
	d.check(err)
	return d
}

// answer replies to someone's last mail, which the judge reads a little later.
func (d *doomed) answer(from, to, text string) string {
	d.uid++
	raw, err := client.Draft{
		From: from, To: to, Text: text, Date: d.now, MessageID: fmt.Sprintf("%d@example.org", d.uid), InReplyTo: d.last[from].MessageID,
	}.Bytes()
	d.check(err)
	a := mailer.Arrival{Cursor: mailer.Cursor{Validity: 1, UID: d.uid}, Time: d.now, Raw: raw}
	d.inbox, d.now = append(d.inbox, a), d.now.Add(7*time.Second)
	return d.deliver(a)
}

func (d *doomed) write(from, text string) string {
	if to := d.last[from].ReplyTo; to != "" {
		return d.answer(from, to, text)
	}
	return d.answer(from, Address, text)
}

// liveToNextStage keeps the judge running until the game kota is at another stage.
func (d *doomed) liveToNextStage() {
	for stage := d.index["kota"].Stage; d.index["kota"].Stage == stage; d.collect() {
		d.now = d.index["kota"].Due.Add(time.Second)
		d.check(d.Skip(d.now))
		d.check(d.Tick(d.now))
	}
}

// replace returns the judge that takes over so much later.
func (d *doomed) replace(after time.Duration, stopped time.Time) *office {
	o := &office{t: d.t, dir: d.t.TempDir(), now: d.now.Add(after), uid: d.uid, policy: d.policy, last: map[string]events.Notice{}}
	path := filepath.Join(o.dir, File)
	o.check(os.WriteFile(path, d.backup.Bytes(), 0o600))
	o.check(MarkRestored(path, d.taken, stopped))
	o.restart()
	d.t.Cleanup(func() { o.check(o.Close()) })
	return o
}

// restore also has it read the inbox, and returns what it has sent.
func (d *doomed) restore(after time.Duration, stopped time.Time) (*office, string) {
	o := d.replace(after, stopped)
	var sent strings.Builder
	for errors.Is(o.catchUp(d.inbox, 1), errStopped) { // it may be stopped at any point
		sent.WriteString(o.collect())
		o.restart()
	}
	o.check(o.Tick(o.now))
	o.check(o.CatchUp(func(mailer.Cursor, func(mailer.Arrival) error) error { return errors.New("the restore has not ended") }, time.Now))
	sent.WriteString(o.collect())
	return o, sent.String()
}

// catchUp fails once the judge has taken up that many mails.
func (o *office) catchUp(inbox []mailer.Arrival, most int) error {
	return o.CatchUp(func(after mailer.Cursor, each func(mailer.Arrival) error) error {
		for _, a := range inbox {
			if a.Cursor.UID > after.UID {
				before, _ := o.Cursor()
				if err := each(a); err != nil {
					return err
				}
				if now, _ := o.Cursor(); now != before {
					most--
				}
			}
			if most == 0 {
				return errStopped
			}
		}
		return nil
	}, func() time.Time { return o.now })
}

var errStopped = errors.New("stopped")

// facts is a game's log without its times and reminders.
func (o *office) facts(game string) (facts []string) {
	log, err := o.Log(game)
	o.check(err)
	for _, e := range log {
		if !strings.HasPrefix(e.Type, "deadline.") && e.Type != "reminder.sent" && !bytes.Contains(e.Data, []byte(`"deadline"`)) {
			facts = append(facts, e.Type+" "+string(e.Data))
		}
	}
	return facts
}

func (d *doomed) wantSame(o *office, games ...string) {
	d.t.Helper()
	for _, game := range games {
		if was, is := d.facts(game), o.facts(game); !reflect.DeepEqual(was, is) {
			i := 0
			for i < min(len(was), len(is)) && was[i] == is[i] {
				i++
			}
			d.t.Fatalf("%s has %d facts for %d, and they part at:\n%.300s\n%.300s", game, len(is), len(was), was[i:], is[i:])
		}
	}
}

func TestARestoreComesToTheSameGamesKeysAndDice(t *testing.T) {
	for name, policy := range map[string]Policy{"keys in addresses": {}, "keys in Message-IDs": {NoPlus: true}} {
		t.Run(name, func(t *testing.T) {
			d := newDoomed(t, policy)
			d.want(d.write(alice, "NEW KEY"), alice)
			d.want(d.write(alice, "SAIL 56 Regt to Kota Bharu\nDONE"), "orders final")
			d.want(d.write(bob, "PASS"), "Turn 1, Commonwealth: YOUR MOVE")
			d.want(d.answer(gm, Address, "CREATE penang malaya\nSEAT japan STAND-IN\nSEAT commonwealth carol@example.org\nSTART"), "Please CONFIRM")
			d.write(gm, "CONFIRM")
			d.now = d.now.Add(3 * time.Hour)
			d.write("carol@example.org", "PASS")
			if !slices.ContainsFunc(d.facts("penang"), func(fact string) bool { return strings.Contains(fact, `"secret"`) }) {
				t.Fatal("no dice were revealed")
			}

			o, sent := d.restore(48*time.Hour, time.Time{})
			d.wantSame(o, "kota", "penang")
			o.want(sent, "[kota] The judge was restored", "[penang] The judge was restored", "The game is now at: "+d.index["kota"].Stage,
				"The deadline is "+o.index["kota"].Deadline.Format("Mon 2 Jan 15:04"))
			if was, is := d.index["kota"].Deadline, o.index["kota"].Deadline; is.Sub(was) < 48*time.Hour-time.Minute {
				t.Errorf("two days were lost, and the deadline went from %v to %v", was, is)
			}

			// Bob answers a report that only the lost judge sent him.
			d.Judge, o.Judge = o.Judge, d.Judge
			d.now = o.now
			d.want(d.write(bob, "PASS"), "Turn 2")
		})
	}
}

func TestAMailThatARestoreWritesDifferentlyHasAnotherMessageID(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.write(alice, "SAIL 56 Regt to Kota Bharu")
	o := d.replace(time.Minute, time.Time{})
	if o.catchUp(d.inbox, 1) == nil {
		t.Fatal("the judge was to stop after the receipt")
	}
	o.collect()
	if was, is := d.last[alice], o.last[alice]; bytes.Equal(was.Report, is.Report) || was.MessageID == is.MessageID {
		t.Errorf("the receipts, with their different log hashes, are %s and %s", was.MessageID, is.MessageID)
	}
}

func TestAConcessionOutlastsARestoreThatLacksAnExtension(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.now = d.now.Add(time.Hour)
	d.check(d.Heard(d.now))
	d.want(d.collect(), "more time")
	d.want(d.write(alice, "CONCEDE"), "CONFIRM")
	question := d.last[alice]
	d.write(bob, "PASS")
	d.last[alice] = question
	d.write(alice, "CONFIRM")
	if o, _ := d.restore(time.Minute, time.Time{}); !o.index["kota"].Over {
		t.Error("the game runs again")
	}
}

func TestOrdersThatAnswerAVoidReportAreQuestioned(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.liveToNextStage()
	o, _ := d.restore(time.Hour, time.Time{})
	d.Judge, o.Judge = o.Judge, d.Judge
	d.now = o.now
	d.want(d.write(bob, "PASS"), "CONFIRM", "no longer knows of")
}

func TestReportsThatARestoreWroteAgainWereNotHeldUp(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.write(alice, "SAIL 56 Regt to Kota Bharu\nDONE")
	d.write(bob, "PASS")
	d.now = d.now.Add(20 * time.Hour)

	o := d.replace(time.Minute, d.now)
	o.check(o.catchUp(d.inbox, -1))
	o.restart() // before any of them has gone out
	o.collect()
	if was, is := d.index["kota"].Deadline, o.index["kota"].Deadline; is.Sub(was).Abs() > time.Minute {
		t.Errorf("the deadline went from %v to %v", was, is)
	}
}

func TestACrashAtAnyCommitOfARestoreGivesTheTimeBackOnce(t *testing.T) {
	d := newDoomed(t, Policy{})
	d.answer(gm, Address, "CREATE penang malaya\nSEAT japan "+alice+"\nSEAT commonwealth "+bob+"\nSTART")
	d.write(gm, "CONFIRM")
	for fatal, commits := 1, 1; fatal <= commits; fatal++ {
		o := d.replace(10*day, d.now)
		commits, o.around = 0, func(_ store.Batch, write func() error) error {
			if commits++; commits == fatal {
				return errors.New("crash")
			}
			return write()
		}
		if o.catchUp(d.inbox, -1) != nil {
			commits++ // there may be more
			o.restart()
			o.check(o.catchUp(d.inbox, -1))
		}
		for _, game := range []string{"kota", "penang"} {
			if given := o.index[game].Deadline.Sub(d.index[game].Deadline); (given - 10*day).Abs() > time.Minute {
				t.Errorf("after a crash at commit %d, %s has %v for ten days", fatal, game, given)
			}
		}
	}
}
