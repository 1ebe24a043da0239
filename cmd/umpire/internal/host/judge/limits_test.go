package judge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/mailer"
)

func TestAForgerCannotFloodAnAddress(t *testing.T) {
	h := judgetest.New(t)
	answers := 0
	for range judge.MaxKeylessPerHour + 5 {
		answers += strings.Count(h.Send(alice, judge.Address, "HELP DICE"), alice+" {")
	}
	if answers != judge.MaxKeylessPerHour {
		t.Errorf("%d answers", answers)
	}
	h.Want(h.Reply(alice, "PASS"), "orders final")
}

func TestARobotWithAKeyRunsOut(t *testing.T) {
	t.Parallel()
	for text, limit := range map[string]int{"Thank you for your mail": judge.MaxSameProse, "RULINGS": judge.MaxIdleMails, "NEW KEY": judge.MaxMails} {
		h := judgetest.New(t)
		answers := 0
		for ; h.Reply(alice, text) != "" && answers < 2*limit; answers++ {
			h.Now = h.Now.Add(time.Minute)
		}
		if h.Want(string(h.Last[alice].Report), "too many mails"); answers != limit+1 {
			t.Errorf("%q got %d answers", text, answers)
		}
		if limit == judge.MaxMails {
			h.Now = h.Now.Add(day)
		}
		h.Want(h.Reply(alice, "PASS"), "orders final")
	}
}

func TestNobodyIsFloodedByBeingNamed(t *testing.T) {
	t.Parallel()
	const victim = "victim@example.org"
	h := judgetest.New(t)
	for i := range judge.MaxUnsolicitedPerDay {
		confirmed(h, alice, "ADDRESS "+victim)
		h.Send(gm, judge.Address, fmt.Sprintf("CREATE g%d malaya\nSEAT japan %s\nDEPUTY %[2]s", i, victim))
		h.Reply(gm, "CONFIRM")
		h.Now = h.Now.Add(5 * time.Minute)
	}
	got, told := 0, false
	for _, n := range h.All {
		if n.To == victim {
			got++
		}
		told = told || n.To == gm && strings.Contains(string(n.Report), "holding back")
	}
	if got != judge.MaxUnsolicitedPerDay || !told {
		t.Errorf("the victim got %d mails; the gamemaster was told: %t", got, told)
	}
	h.Send(gm, judge.Address, "GAME kota\nSEAT commonwealth "+victim)
	h.Want(h.Reply(gm, "CONFIRM"), victim+" {", "YOUR MOVE")
	h.Reply(victim, "STATUS")
	for range judge.MaxUnsolicitedPerDay + 1 {
		h.Want(h.Reply(alice, "BROADCAST\nHello\nEND PRESS"), victim+" {")
	}
}

func TestStrangersCannotSpendTheQuota(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.RestartWith(judge.Policy{MaxKeylessPerDay: 2})
	for i, answered := range []bool{true, true, false} {
		if got := h.Send(fmt.Sprintf("%d@example.org", i), judge.Address, "HELP DICE"); (got != "") != answered {
			t.Errorf("stranger %d got %.80q", i, got)
		}
	}
	h.Want(h.Reply(alice, "PASS"), "orders final")
}

func TestAForgedBounceOnlyWarnsOnce(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	before, got := h.EventCount(), ""
	for i := range 3 {
		got += h.Deliver(mailer.Arrival{Time: h.Now, Raw: fmt.Appendf(nil, "X-Failed-Recipients: %s\r\nSubject: Seat eve %d\r\n\r\n", alice, i)})
	}
	if h.Want(got, gm+" {", "can be forged"); strings.Count(got, "\n") != 1 || strings.Contains(got, "Seat eve") || h.EventCount() != before {
		t.Errorf("got %s", got)
	}
}
