package restore

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
	"umpire/store"
)

const (
	gm    = judgetest.GM
	alice = judgetest.Alice
	bob   = judgetest.Bob
	day   = 24 * time.Hour
)

// noPlus is for players whose providers sign their mail.
var noPlus = judge.Policy{NoPlus: true, VerifyIfSigned: func([]byte, string, time.Time) error { return nil }}

// original is a judge that has been backed up, and the inbox that will outlast it.
type original struct {
	*judgetest.Harness
	backup bytes.Buffer
	taken  time.Time
	inbox  []mailer.Arrival
	// subject is that of the mails that the people write.
	subject string
	// unread is how much longer than usual those lie in the inbox.
	unread time.Duration
}

func newOriginal(t *testing.T, policy judge.Policy) *original {
	t.Helper()
	o := &original{Harness: judgetest.New(t)}
	o.RestartWith(policy)
	o.answer(alice, judge.Address, "GAME kota\nSTATUS") // for a mail under this policy to answer
	o.taken, o.inbox = o.Now, nil
	_, err := o.Judge.WriteTo(&o.backup)
	o.Check(err)
	return o
}

// answer replies to someone's last mail, which the judge reads a little later.
func (o *original) answer(from, to, text string) string {
	a := o.ArrivalOf(client.Draft{From: from, To: to, Subject: o.subject, Text: text, InReplyTo: o.Last[from].MessageID})
	o.inbox, o.Now = append(o.inbox, a), o.Now.Add(7*time.Second+o.unread)
	return o.Deliver(a)
}

func (o *original) write(from, text string) string {
	if to := o.Last[from].ReplyTo; to != "" {
		return o.answer(from, to, text)
	}
	return o.answer(from, judge.Address, text)
}

// runToNextStage keeps the judge running until the game kota is at another stage.
func (o *original) runToNextStage() {
	for stage := o.Judge.Summary("kota").Stage; o.Judge.Summary("kota").Stage == stage; o.Collect() {
		o.Now = o.Judge.Summary("kota").Due.Add(time.Second)
		o.Check(o.Judge.Skip(o.Now))
		o.Check(o.Judge.Tick(o.Now))
	}
}

// replace returns the judge that takes over so much later.
func (o *original) replace(after time.Duration, stopped time.Time) *judgetest.Harness {
	dir := o.T.TempDir()
	path := filepath.Join(dir, datadir.Database)
	o.Check(os.WriteFile(path, o.backup.Bytes(), 0o600))
	o.Check(Mark(path, o.taken, stopped))
	h := judgetest.Open(o.T, dir, o.Policy, o.Now.Add(after))
	h.UID = o.UID
	return h
}

// restore also has it read the inbox, and returns what it has sent.
func (o *original) restore(after time.Duration, stopped time.Time) (*judgetest.Harness, string) {
	h := o.replace(after, stopped)
	var sent strings.Builder
	for errors.Is(catchUp(h, o.inbox, 1), errStopped) { // it may be stopped at any point
		sent.WriteString(h.Collect())
		h.Restart()
	}
	h.Check(h.Judge.Tick(h.Now))
	h.Check(CatchUp(h.Judge, func(mailer.Cursor, func(mailer.Arrival) error) error { return errors.New("the restore has not ended") }, time.Now))
	sent.WriteString(h.Collect())
	return h, sent.String()
}

// catchUp fails once the judge has taken up that many mails.
func catchUp(h *judgetest.Harness, inbox []mailer.Arrival, limit int) error {
	return CatchUp(h.Judge, func(after mailer.Cursor, each func(mailer.Arrival) error) error {
		for _, a := range inbox {
			if a.Cursor.UID > after.UID {
				before, _ := h.Judge.Cursor()
				if err := each(a); err != nil {
					return err
				}
				if now, _ := h.Judge.Cursor(); now != before {
					limit--
				}
			}
			if limit == 0 {
				return errStopped
			}
		}
		return nil
	}, func() time.Time { return h.Now })
}

var errStopped = errors.New("stopped")

// facts is a game's log without its times and reminders, and without the new secret
// and the pause with which a restore ends.
func facts(h *judgetest.Harness, game string) (facts []string) {
	log, err := h.Judge.Log(game)
	h.Check(err)
	renewing := false
	for _, e := range log {
		renewing = e.Type == "secret.renewed" || renewing && slices.Contains([]string{"log.keyed", "filing.marked", "deadline.set", "clock.switched"}, e.Type)
		if !renewing && !strings.HasPrefix(e.Type, "deadline.") && e.Type != "reminder.sent" && !bytes.Contains(e.Data, []byte(`"deadline"`)) {
			facts = append(facts, e.Type+" "+string(e.Data))
		}
	}
	return facts
}

func (o *original) wantSame(h *judgetest.Harness, games ...string) {
	o.T.Helper()
	for _, game := range games {
		if was, is := facts(o.Harness, game), facts(h, game); !reflect.DeepEqual(was, is) {
			i := 0
			for i < min(len(was), len(is)) && was[i] == is[i] {
				i++
			}
			o.T.Fatalf("%s has %d facts for %d, and they part at:\n%.300s\n%.300s", game, len(is), len(was), was[i:], is[i:])
		}
	}
}

func TestARestoreComesToTheSameGamesKeysAndDice(t *testing.T) {
	for name, policy := range map[string]judge.Policy{"keys in addresses": {}, "keys in Message-IDs": noPlus} {
		t.Run(name, func(t *testing.T) {
			o := newOriginal(t, policy)
			o.Want(o.write(alice, "NEW KEY"), alice)
			o.Want(o.write(alice, "SAIL 56 Regt to Kota Bharu\nDONE"), "orders final")
			o.Want(o.write(bob, "PASS"), "Turn 1, Commonwealth: YOUR MOVE")
			o.Want(o.answer(gm, judge.Address, "CREATE penang malaya\nSEAT japan STAND-IN\nSEAT commonwealth carol@example.org\nSTART"), "Please CONFIRM")
			o.write(gm, "CONFIRM")
			o.Now = o.Now.Add(3 * time.Hour)
			o.write("carol@example.org", "PASS")
			if !slices.ContainsFunc(facts(o.Harness, "penang"), func(fact string) bool { return strings.Contains(fact, `"secret"`) }) {
				t.Fatal("no dice were revealed")
			}

			h, sent := o.restore(48*time.Hour, time.Time{})
			o.wantSame(h, "kota", "penang")
			h.Want(sent, "[kota] The judge was restored", "[penang] The judge was restored", "The game is now at: "+o.Judge.Summary("kota").Stage,
				"The deadline is "+h.Judge.Summary("kota").Deadline.Format("Mon 2 Jan 15:04"))
			if was, is := o.Judge.Summary("kota").Deadline, h.Judge.Summary("kota").Deadline; is.Sub(was) < 48*time.Hour-time.Minute {
				t.Errorf("two days were lost, and the deadline went from %v to %v", was, is)
			}

			// Bob answers a report that only the lost judge sent him.
			o.Judge, h.Judge = h.Judge, o.Judge
			o.Now = h.Now
			o.Want(o.write(bob, "PASS"), "Turn 2")
		})
	}
}

func TestARestoreGoesThroughAQuestion(t *testing.T) {
	for name, play := range map[string]func(*original){
		"that waits":        func(*original) {},
		"that was answered": func(o *original) { o.Want(o.write(bob, "1 and stop asking"), "Turn 1, Commonwealth: YOUR MOVE") },
		"whose time ran out": func(o *original) {
			o.runToNextStage()
			o.write(bob, "STATUS") // it shows the restored judge that the deadline fell
		},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOriginal(t, judge.Policy{})
			// At 3-1 every roll costs the two defenders a step, or makes them retreat.
			o.write(gm, "ADJUST MOVE 56 Regt to 0403")
			o.write(bob, "STANDING ask me about everything\nDONE")
			o.Want(o.write(alice, "MOVE 11 Regt, 41 Regt to 0403\nATTACK Jitra with 11 Regt, 41 Regt, 56 Regt\nDONE"), "question in Jitra: YOUR MOVE")
			play(o)

			h, _ := o.restore(time.Hour, time.Time{})
			o.wantSame(h, "kota")
			if name == "that waits" {
				o.Judge, h.Judge = h.Judge, o.Judge
				o.Now = h.Now
				o.Want(o.write(bob, "1 and stop asking"), "Commonwealth chose to", "Turn 1, Commonwealth: YOUR MOVE")
			}
		})
	}
}

func TestAMailThatARestoreWritesDifferentlyHasAnotherMessageID(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(alice, march)
	h := o.replace(time.Minute, time.Time{})
	if catchUp(h, o.inbox, 1) == nil {
		t.Fatal("the judge was to stop after the receipt")
	}
	h.Collect()
	if was, is := o.Last[alice], h.Last[alice]; bytes.Equal(was.Report, is.Report) || was.MessageID == is.MessageID {
		t.Errorf("the receipts, with their different log hashes, are %s and %s", was.MessageID, is.MessageID)
	}
}

func TestAConcessionOutlastsARestoreThatLacksAnExtension(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.Now = o.Now.Add(time.Hour)
	o.Check(o.Judge.Heartbeat(o.Now))
	o.Want(o.Collect(), "more time")
	o.Want(o.write(alice, "CONCEDE"), "CONFIRM")
	question := o.Last[alice]
	o.write(bob, "PASS")
	o.Last[alice] = question
	o.write(alice, "CONFIRM")
	if h, _ := o.restore(time.Minute, time.Time{}); !h.Judge.Summary("kota").Over {
		t.Error("the game runs again")
	}
}

func TestOrdersThatAnswerAVoidReportAreQuestioned(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.runToNextStage()
	h, _ := o.restore(time.Hour, time.Time{})
	o.Judge, h.Judge = h.Judge, o.Judge
	o.Now = h.Now
	o.Want(o.write(bob, "PASS"), "CONFIRM", "no longer knows of")
}

func TestReportsThatARestoreWroteAgainWereNotHeldUp(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(alice, march+"\nDONE")
	o.write(bob, "PASS")
	o.Now = o.Now.Add(20 * time.Hour)

	h := o.replace(time.Minute, o.Now)
	h.Check(catchUp(h, o.inbox, -1))
	h.Restart() // before any of them has gone out
	h.Collect()
	if was, is := o.Judge.Summary("kota").Deadline, h.Judge.Summary("kota").Deadline; is.Sub(was).Abs() > time.Minute {
		t.Errorf("the deadline went from %v to %v", was, is)
	}
}

func TestACrashAtAnyCommitOfARestoreGivesTheTimeBackOnce(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.answer(gm, judge.Address, "CREATE penang malaya\nSEAT japan "+alice+"\nSEAT commonwealth "+bob+"\nSTART")
	o.write(gm, "CONFIRM")
	for fatal, commits := 1, 1; fatal <= commits; fatal++ {
		h := o.replace(10*day, o.Now)
		commits, h.WrapCommit = 0, func(_ store.Batch, write func() error) error {
			if commits++; commits == fatal {
				return errors.New("crash")
			}
			return write()
		}
		if catchUp(h, o.inbox, -1) != nil {
			commits++ // there may be more
			h.Restart()
			h.Check(catchUp(h, o.inbox, -1))
		}
		for _, game := range []string{"kota", "penang"} {
			if given := h.Judge.Summary(game).Deadline.Sub(o.Judge.Summary(game).Deadline); (given - 10*day).Abs() > time.Minute {
				t.Errorf("after a crash at commit %d, %s has %v for ten days", fatal, game, given)
			}
		}
	}
}
