package judge_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
	"umpire/store"
)

// deliverAndWatch returns a mail's answers, and what was stored of it.
func deliverAndWatch(h *judgetest.Harness, a mailer.Arrival) (answers string, kept store.Mail) {
	h.WrapCommit = func(b store.Batch, write func() error) error {
		if b.Mail != nil {
			kept = *b.Mail
		}
		return write()
	}
	return h.Deliver(a), kept
}

func TestAMailPastALimitGetsOneRefusal(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, "SAIL 56 Regt to Patani")
	junk := "MOVE" + strings.Repeat(" to", 600) + "\n"
	for name, c := range map[string]struct{ to, text, limit string }{
		"a keyless megabyte": {judge.Address, strings.Repeat(junk, 550), "128 KiB of typed text"},
		"keyless words":      {judge.Address, strings.Repeat(junk, 17), "more than 10000 words"},
		"unclosed press":     {h.Last[alice].ReplyTo, "BROADCAST\n" + strings.Repeat("we shall see\n", 3400), "more than 10000 words"},
		"disputes":           {h.Last[alice].ReplyTo, strings.Repeat("DISPUTE 1.1 no\n", 1918), "more than 10 of DISPUTE"},
		"proposals":          {h.Last[alice].ReplyTo, strings.Repeat("PROPOSE ROLLBACK TO PHASE 1\n", 11), "more than 10 of DISPUTE"},
	} {
		before := h.EventCount()
		got, kept := deliverAndWatch(h, h.Arrival(alice, c.to, c.text))
		if !strings.Contains(got, c.limit) || strings.Count(got, "\n") != 1 || h.EventCount() != before || len(kept.Raw) > 0 {
			t.Errorf("%s: %d events and %d bytes are kept, and the answers are %.300s", name, h.EventCount()-before, len(kept.Raw), got)
		}
	}
}

func TestOnlyTheIdentityOfIgnoredMailIsKept(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for range judge.MaxKeylessPerHour {
		h.Send("forged@example.org", judge.Address, "GAMES")
	}
	for name, a := range map[string]mailer.Arrival{
		"bulk":   {Time: h.Now, Raw: []byte("From: shop@example.org\r\nPrecedence: bulk\r\n\r\nBuy now\r\n")},
		"spam":   h.Arrival("prince@example.org", judge.Address, "Dear friend"),
		"capped": h.Arrival("forged@example.org", judge.Address, "GAMES"),
	} {
		got, kept := deliverAndWatch(h, a)
		if got != "" || len(kept.Raw) > 0 {
			t.Errorf("%s: %d bytes are kept, and the answers are %.200s", name, len(kept.Raw), got)
		}
		h.Restart() // which forgets no mail
		h.Now = h.Now.Add(day)
		if got, again := deliverAndWatch(h, a); got != "" || again.ID == kept.ID {
			t.Errorf("%s is handled twice: %.200s", name, got)
		}
		for range judge.MaxKeylessPerHour {
			h.Send("forged@example.org", judge.Address, "GAMES")
		}
	}
}

func TestWhatAPlayerTypedIsKeptWithoutTheQuotation(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	a := h.ArrivalOf(client.Draft{From: alice, To: h.Last[alice].ReplyTo, Text: "1. SAIL 56 Regt to Patani.", Quoted: strings.Repeat("The report.\n", 5000)})
	_, kept := deliverAndWatch(h, a)
	letter, err := mailer.Read(kept.Raw)
	h.Check(err)
	if len(kept.Raw) > 1000 || letter.From != alice || letter.MessageID != fmt.Sprintf("%d@example.org", h.UID) ||
		len(letter.Lines) != 1 || letter.Lines[0].Typed != "1. SAIL 56 Regt to Patani." {
		t.Errorf("this is kept: %.1000s", kept.Raw)
	}
	if shown, err := h.Judge.KeptMail(kept.ID.String()); err != nil || !bytes.Equal(shown, kept.Raw) {
		t.Errorf("the host is shown %q, %v", shown, err)
	}
}

func TestACappedMailIsNotRead(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	checks := 0
	h.RestartWith(judge.Policy{Verify: func([]byte, string, time.Time) error { checks++; return nil }})
	for range judge.MaxKeylessPerHour + 5 {
		h.Send(alice, judge.Address, "GAMES")
	}
	if checks != judge.MaxKeylessPerHour {
		t.Errorf("%d signatures were checked", checks)
	}
}

func TestACreateIsReadWhenStrangersAreCapped(t *testing.T) {
	t.Parallel()
	h := judgetest.Open(t, t.TempDir(), judge.Policy{MaxKeylessPerDay: 2}, time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC))
	for i := range 3 {
		h.Send(fmt.Sprintf("%d@example.org", i), judge.Address, "GAMES")
	}
	h.Want(h.Send(gm, judge.Address, "CREATE kota malaya"), "CONFIRM")
}

func TestAMailIsDecidedAgainIfItsGameChangesMeanwhile(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	slow := h.Arrival(alice, h.Last[alice].ReplyTo, "SAIL 56 Regt to Patani\n"+strings.Repeat("MOVE"+strings.Repeat(" to", 100)+"\n", 20))
	h.Check(h.Judge.Offer(t.Context(), slow, func() time.Time { return h.Now }))
	for outage := range 10 { // each puts the deadline off
		time.Sleep(2 * time.Millisecond)
		h.Check(h.Judge.Heartbeat(h.Now.Add(time.Duration(1+outage) * time.Hour)))
	}
	h.Check(h.Judge.Drain())
	h.Restart()
	h.Collect()
	h.Want(h.Reply(alice, "CANCEL 1"), "SAIL 56 Regt to Patani is cancelled")
}
