package judge_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

const (
	gm    = judgetest.GM
	alice = judgetest.Alice
	bob   = judgetest.Bob
	day   = 24 * time.Hour
)

func TestAMailCountsOnce(t *testing.T) {
	h := judgetest.New(t)
	a := h.Arrival(gm, h.Last[gm].ReplyTo, "EXTEND 1d")
	h.Want(h.Deliver(a), "Fri 8 Jan")
	h.Restart()
	a.Cursor, a.Raw = mailer.Cursor{Validity: 2, UID: 1}, append([]byte("Received: by another way\r\n"), a.Raw...)
	if got := h.Deliver(a); got != "" {
		t.Errorf("a second copy got: %s", got)
	}
	if cursor, err := h.Judge.Cursor(); err != nil || cursor != a.Cursor {
		t.Errorf("the cursor is %v, %v", cursor, err)
	}
}

func TestBadMailChangesNothing(t *testing.T) {
	h := judgetest.New(t)
	before := h.EventCount()
	header := "From: " + alice + "\r\nTo: " + h.Last[alice].ReplyTo + "\r\n"
	for raw, want := range map[string]string{
		header + "Content-Transfer-Encoding: base64\r\n\r\nUEFTUw!!!*":         "could not be read",
		header + "Auto-Submitted: auto-replied\r\n\r\nPASS":                    "",
		"From: " + judge.Address + "\r\nTo: " + judge.Address + "\r\n\r\nHELP": "",
		"\x00\xff no mail at all":                                              "",
		"From: eve@example.org\r\nReply-To: x@example.org\r\n\r\nHELP\n":       "eve@example.org {",
	} {
		if got := h.Deliver(mailer.Arrival{Time: h.Now, Raw: []byte(raw)}); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q got %.200s; want %q", raw, got, want)
		}
	}
	if h.EventCount() != before {
		t.Error("the game changed")
	}
}

func TestADamagedGameStopsNoOther(t *testing.T) {
	h := judgetest.New(t)
	kotaKey := h.Last[alice].ReplyTo
	h.Create("penang")
	log, err := h.Judge.Log("kota")
	h.Check(err)
	last := log[len(log)-1]
	bad := events.Event{Number: last.Number + 1, Type: "time.travelled", Data: []byte("{}")}
	bad.Hash = bad.Sum(last.Hash)
	h.Check(judge.StoreOf(h.Judge).Commit(store.Batch{Game: "kota", Events: []events.Event{bad}}))
	h.Restart()

	h.Want(h.Reply(alice, "PASS"), "[penang]", "orders final")
	h.Want(h.Send(alice, kotaKey, "PASS"), "your mail was set aside")
	if aside, err := judge.StoreOf(h.Judge).Records(record.SetAside); err != nil || len(aside) != 1 {
		t.Errorf("set aside: %v, %v", aside, err)
	}
	h.Now = h.Now.Add(2 * day)
	h.Check(h.Judge.Tick(h.Now))
	h.Want(h.Collect(), "[kota] The clock is stopped", "[penang] Turn 1, Japan: YOUR MOVE, reminder")
	if due := h.Judge.NextDue(); !due.After(h.Now) {
		t.Errorf("the damaged game is still due at %v", due)
	}
}

func TestTheGamemasterHearsOfMailThatFails(t *testing.T) {
	h := judgetest.New(t)
	h.HoldOutbox = true
	h.Reply(alice, "HELP")
	h.Check(h.Judge.Settle(h.Last[alice].ID, "550 no such user", h.Now))
	h.Want(h.Collect(), gm+" ", "could not be delivered", "550 no such user")
}

func TestAnImportIsPausedWithNewKeysAndANewSecret(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(bob, "PASS")
	oldKey := h.Last[alice].ReplyTo
	log, err := h.Judge.Log("kota")
	h.Check(err)
	if _, err := h.Judge.Import(log, "", h.Now); err == nil {
		t.Fatal("a game was imported over itself")
	}
	summary, err := h.Judge.Import(log, "copy", h.Now)
	h.Check(err)
	h.Want(h.Collect(), "[copy]", "has moved to this judge", "The game is paused")
	if summary.ID == h.Judge.Summary("kota").ID || !summary.Due.IsZero() || h.Last[alice].ReplyTo == oldKey {
		t.Fatalf("%+v", summary)
	}
	h.Reply(gm, "RESUME")
	h.Want(h.Reply(alice, "SAIL 56 Regt to Patani\nDONE"), "secret 1: ")
	h.Restart()
	g, err := h.Judge.Game("copy")
	if h.Check(err); g.Audit().Phases != 1 || len(g.Audit().Faults) > 0 {
		t.Errorf("audit: %+v", g.Audit())
	}
}

func TestAChartIsStoredOnceAndSentEveryTime(t *testing.T) {
	h := judgetest.New(t)
	h.Create("penang")
	h.HoldOutbox = true
	h.Reply(alice, "MAP\nBROADCAST\n\"chart\":\""+strings.Repeat("0", 64)+"\"\nEND PRESS")
	h.Restart()
	h.Want(h.Collect(), `"chart":{"width":`, strings.Repeat("0", 64))
	stored, err := judge.StoreOf(h.Judge).Outbox(0, 100)
	h.Check(err)
	charts, err := judge.StoreOf(h.Judge).Records(record.Chart)
	if h.Check(err); len(charts) != 1 || slices.ContainsFunc(stored, func(n events.Notice) bool { return bytes.Contains(n.Report, []byte(`"width"`)) }) {
		t.Errorf("%d charts are stored, or one is in the outbox", len(charts))
	}
}

func TestAnAbridgedGameIsReplayedForItsPast(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(bob, "PASS")
	h.Restart()
	h.Judge.Warm(t.Context())
	h.Want(h.Reply(alice, "SAIL 56 Regt to Patani\nDONE"), "56 Regt sailed")
	if judge.CacheOf(h.Judge).Whole("kota") != nil {
		t.Error("orders needed the whole game")
	}
	h.Want(h.Reply(bob, "REPLAY PHASE 1"), "56 Regt sailed")
}
