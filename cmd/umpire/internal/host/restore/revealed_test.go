package restore

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

var secretLine = regexp.MustCompile(`secret (\d+): ([0-9a-f]{64})`)

// wantFiledButNotRolled is for a restore that has alice's march, and doubts the first secret.
func wantFiledButNotRolled(h *judgetest.Harness) {
	h.T.Helper()
	log := strings.Join(facts(h, "kota"), "\n")
	if h.Want(log, march); strings.Contains(log, "phase.decided") {
		h.T.Error("the restore has rolled dice")
	}
}

// wantNewSecrets plays two phases on, and checks each secret as a player would.
func (o *original) wantNewSecrets(h *judgetest.Harness, sent string) {
	o.T.Helper()
	restored := &original{Harness: h}
	resume(h)
	sent += restored.write(alice, "LUCK chosen\nMOVE 11 Regt to 0403\nDONE") + restored.write(bob, "PASS") + restored.write(bob, "PASS")
	restored.wantPhase(3)
	for _, line := range secretLine.FindAllStringSubmatch(sent, -1) {
		for _, n := range o.All {
			if strings.Contains(string(n.Report), line[2]) {
				o.T.Fatalf("phase %s rolled from a secret that %s had been sent", line[1], n.To)
			}
		}
		secret, err := hex.DecodeString(line[2])
		o.Check(err)
		before, _, _ := strings.Cut(sent, line[0])
		h.Want(before, fmt.Sprintf("hash %s: %x", line[1], sha256.Sum256(secret)))
	}
	g, err := h.Judge.Game("kota")
	h.Check(err)
	if audit := g.Audit(); audit.Phases != 2 || len(audit.Faults) > 0 {
		o.T.Errorf("the audit is %+v", audit)
	}
}

func TestNoPhaseIsPlayedAnewFromARevealedSecret(t *testing.T) {
	for name, play := range map[string]func(*original){
		"all the mail is lost": func(o *original) {
			o.write(alice, march+"\nDONE")
			o.write(bob, "PASS")
			o.write(bob, "PASS")
			o.inbox = nil
		},
		"nothing shows that the deadline fell": func(o *original) { o.runToNextStage() },
		"orders were sent after the report, to a judge that was down": func(o *original) {
			o.write(bob, "PASS")
			report := o.Last[alice]
			o.runToNextStage()
			o.Last[alice] = report
			o.write(alice, "LUCK chosen\n"+march+"\nDONE")
		},
		"the gamemaster wrote PROCESS after the report": func(o *original) {
			o.runToNextStage()
			o.writeUnthreaded(alice, march)
			o.writeUnthreaded(gm, "PROCESS 1")
		},
		"the orders are lost, and others follow": func(o *original) {
			o.write(bob, "PASS")
			report := o.Last[alice]
			o.write(alice, "PASS")
			o.inbox = o.inbox[:1]
			o.write(bob, "STATUS")
			o.Last[alice] = report
			o.write(alice, "LUCK chosen\n"+march+"\nDONE")
		},
		"one mail of several is lost": func(o *original) {
			o.write(alice, march)
			o.write(alice, "SAIL 55 Regt to Singora")
			o.write(alice, "DONE")
			o.write(bob, "PASS")
			o.inbox = slices.Delete(o.inbox, 1, 2)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := newOriginal(t, judge.Policy{})
			play(o)
			h, sent := o.restore(time.Hour, time.Time{})
			h.Restart()
			o.wantNewSecrets(h, sent)
		})
	}
}

func TestEachRestoreOfOneBackupHasItsOwnSecrets(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	first, sent := o.restore(time.Hour, time.Time{})
	o.wantNewSecrets(first, sent)
	o.All = first.All
	o.wantNewSecrets(o.restore(time.Hour, time.Time{}))
}

func TestNoOrdersAreFinalBeforeTheirSecretsHashIsOut(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(alice, "LUCK early\n"+march+"\nDONE")
	h, sent := o.restore(time.Hour, time.Time{})
	h.Want(sent, "write it again", "hash 1: ")
	restored := &original{Harness: h}
	restored.write(bob, "PASS")
	restored.wantPhase(1)
	h.Want(restored.write(alice, "LUCK late\nDONE"), "luck 1 japan: late", "41 Regt moved")
}

func TestARestoreRollsTheSameWhereItIsSure(t *testing.T) {
	for name, play := range map[string]func(*original){
		"in the grace period": func(o *original) {
			o.runUntil(o.Judge.Summary("kota").Deadline.Add(time.Hour))
		},
		"when only spam has left the inbox": func(o *original) { o.UID++ },
	} {
		t.Run(name, func(t *testing.T) {
			o := newOriginal(t, judge.Policy{})
			hers, his := o.Last[alice], o.Last[bob]
			play(o)
			o.Last[alice], o.Last[bob] = hers, his
			o.write(alice, march+"\nDONE")
			o.write(bob, "PASS")
			o.wantPhase(2)
			h, _ := o.restore(30*day, time.Time{})
			o.wantSame(h, "kota")
		})
	}
}
