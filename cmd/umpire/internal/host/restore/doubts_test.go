package restore

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/mailer"
)

const pleaseCheck = "Please check the game after the restore"

// resume has the gamemaster accept a restored game, if it is paused.
func resume(h *judgetest.Harness) {
	if h.Judge.Summary("kota").Paused {
		(&original{Harness: h}).write(gm, "RESUME")
	}
}

// reportTo is the mail about a restore's doubts that someone got, if any.
func reportTo(sent, address string) string {
	for line := range strings.Lines(sent) {
		if strings.HasPrefix(line, address) && strings.Contains(line, pleaseCheck) {
			return line
		}
	}
	return ""
}

func differences(h *judgetest.Harness) []doubt.Difference {
	overview, err := h.Judge.Overview()
	h.Check(err)
	return overview.Differences
}

func keyIsGone([]byte, string, time.Time) error {
	return errors.New("the mail's DKIM signature is not valid")
}

// signLastMail gives the last mail a signature, which only a Policy judges.
func (o *original) signLastMail() {
	last := &o.inbox[len(o.inbox)-1]
	last.Raw = slices.Concat([]byte("DKIM-Signature: v=1; d=example.org\r\n"), last.Raw)
}

func TestAGameInDoubtIsPausedAndItsGamemasterToldWhy(t *testing.T) {
	for name, c := range map[string]struct {
		policy     judge.Policy
		play       func(*original)
		knowsStop  bool
		gamemaster []string
	}{
		"a deadline fell without a sign": {
			play:       (*original).runToNextStage,
			gamemaster: []string{"The time for phase 1 ran out"},
		},
		"a deadline was put off without a sign": {
			play: func(o *original) {
				first := o.Judge.Summary("kota").Deadline
				o.haveOutage(5 * day)
				o.runUntil(first.Add(2 * day))
			},
			knowsStop:  true,
			gamemaster: []string{"Phase 1 was resolved at its deadline", "ROLLBACK"},
		},
		"orders came after the deadline": {
			play: func(o *original) {
				report := o.Last[alice]
				o.runToNextStage()
				o.Last[alice] = report
				o.write(alice, march)
			},
			knowsStop:  true,
			gamemaster: []string{"no dice were rolled", "It is from " + alice},
		},
		"mail has left the inbox": {
			play: func(o *original) {
				o.write(alice, march+"\nDONE")
				o.write(bob, "PASS")
				o.write(bob, "STATUS")
				o.inbox = o.inbox[1:]
			},
			gamemaster: []string{"has left the inbox", "had come to phase 2"},
		},
		"orders have left the inbox, and their phase ended all the same": {
			play: func(o *original) {
				report := o.Last[alice]
				o.write(alice, "MOVE 11 Regt to 0403")
				o.Last[alice] = report
				o.write(alice, march+"\nDONE")
				o.write(bob, "PASS")
				o.write(bob, "STATUS")
				o.inbox = o.inbox[1:]
			},
			gamemaster: []string{"has left the inbox", "orders may be missing"},
		},
		"a required signature no longer holds": {
			play: func(o *original) {
				o.write(alice, march)
				o.Policy.Verify = keyIsGone
			},
			gamemaster: []string{"refused for its signature", "It is from " + alice},
		},
		"without plus-addressing, a signature no longer holds": {
			policy: noPlus,
			play: func(o *original) {
				o.write(alice, "STATUS") // her last mail had a ticket, which needs no signature
				o.write(alice, march)
				o.signLastMail()
				o.Policy.VerifyIfSigned = keyIsGone
			},
			gamemaster: []string{"waits for CONFIRM", "It is from " + alice},
		},
		"a player is past a rate limit": {
			play: func(o *original) {
				for range 100 { // 200 mails are allowed in a phase
					o.write(alice, march)
					o.write(alice, "CLEAR")
				}
				o.unread = day // so the lost judge counts it in a new day
				o.Want(o.write(alice, march), "Accepted")
			},
			gamemaster: []string{"had written too many", "It is from " + alice},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := newOriginal(t, c.policy)
			c.play(o)
			var stopped time.Time
			if c.knowsStop {
				stopped = o.Now
			}
			h := o.replace(time.Hour, stopped)
			h.Check(catchUp(h, o.inbox, -1))
			sent := h.Collect()
			h.Want(reportTo(sent, gm), append(c.gamemaster, "[kota]", "paused until you reply RESUME")...)
			_, toBob, _ := strings.Cut(sent, bob+` {"subject":"[kota] The judge was restored`)
			toBob, _, _ = strings.Cut(toBob, "\n")
			h.Want(toBob, "It is paused because", c.gamemaster[0], "the gamemaster or a deputy writes RESUME")
			if found := differences(h); !h.Judge.Summary("kota").Paused || len(found) != 1 || !found[0].Paused || reportTo(sent, bob) != "" {
				t.Fatalf("the game is %+v, with %+v, and bob got %q", h.Judge.Summary("kota"), found, reportTo(sent, bob))
			}

			h.RestartWith(c.policy)
			resume(h)
			if left := h.Judge.Summary("kota").Deadline.Sub(h.Now); left < day-time.Minute || len(differences(h)) > 0 {
				t.Errorf("after RESUME, %v is left, with %+v", left, differences(h))
			}
		})
	}
}

func TestAGameThatARestoreIsSureOfRunsOn(t *testing.T) {
	for name, play := range map[string]func(*original){
		"a reply shows that the deadline fell": func(o *original) {
			o.runToNextStage()
			o.write(bob, "STATUS")
		},
		"the deadline fell before the backup": func(o *original) {
			o.runToNextStage()
			o.taken = o.Now
			o.backup.Reset()
			_, err := o.Judge.WriteTo(&o.backup)
			o.Check(err)
		},
		"orders came in the seconds by which the restored deadline is earlier": func(o *original) {
			o.write(gm, "GRACE 0")
			o.write(alice, march+"\nDONE")
			o.write(bob, "PASS")
			o.runUntil(o.Judge.Summary("kota").Deadline.Add(-time.Second))
			o.write(bob, "PASS")
			o.wantPhase(3)
		},
		"spam has left gaps in the inbox": func(o *original) {
			for _, mail := range [][2]string{{alice, march}, {alice, "DONE"}, {bob, "PASS"}, {bob, "STATUS"}} {
				o.UID++
				o.write(mail[0], mail[1])
			}
		},
		"a stranger's mail is refused": func(o *original) {
			o.answer(carol, judge.Address, "GAME kota\nPASS")
			o.Policy.Verify = keyIsGone
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := newOriginal(t, judge.Policy{})
			play(o)
			h, sent := o.restore(time.Hour, time.Time{})
			if o.wantSame(h, "kota"); h.Judge.Summary("kota").Paused || strings.Contains(sent, pleaseCheck) || len(differences(h)) > 0 {
				t.Errorf("the restore doubts %+v", differences(h))
			}
		})
	}
}

func TestWithoutAGamemasterThePlayersHearOfADoubtButNotWhoWrote(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(gm, "LEAVE")
	o.write(gm, "CONFIRM")
	report := o.Last[alice]
	o.runToNextStage()
	o.Last[alice] = report
	o.write(alice, march)
	h, sent := o.restore(time.Hour, time.Time{})
	if h.Want(reportTo(sent, bob), "no dice were rolled", "PROPOSE RESUME"); strings.Contains(reportTo(sent, bob), alice) {
		t.Errorf("bob got %s", reportTo(sent, bob))
	}
}

func TestThePlayersOfALostGameAreTold(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.answer(gm, judge.Address, createPenang)
	o.write(gm, "CONFIRM")
	o.subject = "Re: [penang] Turn 1, Japan: YOUR MOVE"
	o.write(carol, march)
	o.Policy.MayCreate = func(string) bool { return false } // as in the config at the time of the backup
	h, sent := o.restore(time.Hour, time.Time{})
	h.Want(sent, carol+` {"subject":"[penang] The game was lost in a restore"`)
	if found := differences(h); len(found) != 1 || found[0].Game != "penang" || h.Judge.Summary("kota").Paused {
		t.Errorf("the restore reports %+v", found)
	}
}

func TestARestoreUnderANewAddressPausesTheGames(t *testing.T) {
	attach := func(h *judgetest.Harness) {
		_, err := h.Judge.Attach(time.Time{}, h.Now)
		h.Check(err)
	}
	o := newOriginal(t, judge.Policy{Address: "old@example.org"})
	attach(o.Harness)
	o.backup.Reset()
	_, err := o.Judge.WriteTo(&o.backup)
	o.Check(err)
	o.Policy.Address = "new@example.org"
	h := o.replace(time.Hour, time.Time{})
	attach(h)
	h.Check(catchUp(h, nil, -1))
	h.Want(reportTo(h.Collect(), gm), "went to old@example.org after the backup was not read", "paused")
}

func TestAMailThatIsHeldBackDuringARestorePausesItsSendersGame(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(alice, march)
	h := o.replace(time.Hour, time.Time{})
	h.Check(h.Judge.NoteWithheld(&mailer.WithheldError{Mail: o.inbox[0], Refused: true, Cause: errors.New("NO")}, h.Now))
	h.Check(catchUp(h, nil, -1))
	h.Want(reportTo(h.Collect(), gm), "holds back a mail", "It is from "+alice, "paused")
}
