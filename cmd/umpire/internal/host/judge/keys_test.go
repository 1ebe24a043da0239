package judge_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
)

// answer has alice reply to a notice, at the address that it came from.
func answer(h *judgetest.Harness, n events.Notice, text string) string {
	h.UID++
	return deliverDraft(h, client.Draft{From: alice, To: n.From, InReplyTo: n.MessageID, MessageID: fmt.Sprintf("%d@example.org", h.UID), Text: text})
}

func deliverDraft(h *judgetest.Harness, d client.Draft) string {
	raw, err := d.Bytes()
	h.Check(err)
	return h.Deliver(mailer.Arrival{Time: h.Now, Raw: raw})
}

func TestAKeyNeedsItsOwnAddressAndGame(t *testing.T) {
	h := judgetest.New(t)
	key, before := h.Last[alice].ReplyTo, h.EventCount()
	h.Create("penang")

	h.Want(h.Send(alice, h.Last[alice].ReplyTo, "GAME kota\nPASS"), "Please CONFIRM")
	h.Want(h.Send(alice, "umpire+aaaaaaaaaaaaaaaaaaaaaaaa@umpire.test", "GAME kota\nPASS"), "Please CONFIRM")
	got := h.Send("work@example.net", key, "SAIL 56 Regt to Patani")
	if h.Want(got, alice+" ", "it came from work@example.net"); strings.Contains(got, "work@example.net {") || h.EventCount() != before {
		t.Fatalf("a mail from another address had an effect:\n%s", got)
	}
	h.Want(h.Reply(alice, "CONFIRM"), `"1.1","SAIL 56 Regt to Patani"`)
	h.Want(h.Send("work@example.net", strings.ToUpper(key), "SAIL 55 Regt to Patani"), alice+" ", `"1.2","SAIL 55 Regt to Patani"`)

	h.Send(alice, key, "NEW KEY")
	fresh := h.Last[alice].ReplyTo
	before = h.EventCount()
	h.Want(h.Send(alice, key, "GAME kota\nPASS"), "Please CONFIRM")
	h.Want(h.Send("work@example.net", fresh, "DONE"), "it came from")
	if h.EventCount() != before {
		t.Error("a revoked key or alias still works")
	}
}

func TestKeysAreOnlyInTheirOwnersReplyAddress(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(alice, "STATUS\nBROADCAST\nHello\nEND PRESS\nCONCEDE")
	h.Reply(alice, "CONFIRM")
	log, err := h.Judge.Log("kota")
	h.Check(err)
	var file bytes.Buffer
	h.Check(exportfile.Write(&file, log))
	for _, owner := range h.All {
		key, _, _ := strings.Cut(strings.TrimPrefix(owner.ReplyTo, "umpire+"), "@")
		if len(key) != 24 {
			t.Fatalf("the mail to %s has the key %q", owner.To, key)
		}
		for _, n := range h.All {
			if strings.Contains(string(n.Report)+n.MessageID+file.String(), key) || n.To != owner.To && n.ReplyTo == owner.ReplyTo {
				t.Errorf("the key of %s is in a mail to %s", owner.To, n.To)
			}
		}
	}
	if strings.Contains(file.String(), "Hello") {
		t.Error("press is in the log")
	}
}

func TestARequestIsConfirmedOnceAndInTime(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(gm, "PAUSE")
	h.Send(alice, judge.Address, "SAIL 56 Regt to Patani")
	first := h.Last[alice].ReplyTo
	h.Send(alice, judge.Address, "RESIGN") // a forger's, which must not ride on the first
	second := h.Last[alice].ReplyTo
	h.Want(h.Send(alice, first, "CONFIRM"), `"1.1","SAIL 56 Regt to Patani"`)
	h.Want(h.Send(alice, first, "CONFIRM"), "Nothing waits for CONFIRM")
	h.Now = h.Now.Add(keys.TicketLife)
	h.Want(h.Send(alice, second, "CONFIRM"), "CONFIRM works only as a reply")
}

func TestWithoutPlusAddressingTheAnsweredMailIsTheKey(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Want(answer(h, h.Last[alice], "PASS"), "Please CONFIRM")
	earlier := h.Last[alice]
	h.RestartWith(judge.Policy{Address: hosted, NoPlus: true, VerifyIfSigned: func([]byte, string, time.Time) error { return nil }})
	earlier.From = hosted
	h.Want(answer(h, earlier, "SAIL 56 Regt to Patani"), "Please CONFIRM")
	h.Want(answer(h, h.Last[alice], "CONFIRM"), `"1.1","SAIL 56 Regt to Patani"`)
	key := h.Last[alice]
	if key.From != hosted || key.ReplyTo != "" {
		t.Fatalf("the mail is from %q, with the reply address %q", key.From, key.ReplyTo)
	}

	// What bob knows: the thread, his own mail, and alice's ids from the dice.
	h.Send(bob, hosted, "STATUS")
	before := h.EventCount()
	for _, id := range []string{key.Thread, key.InReplyTo, h.Last[bob].MessageID} {
		if h.Want(answer(h, events.Notice{From: hosted, MessageID: id}, "PASS"), "Please CONFIRM"); h.EventCount() != before {
			t.Fatalf("%s served as a key", id)
		}
	}
	// His mail program builds its id from the judge's.
	deliverDraft(h, client.Draft{From: bob, To: hosted, InReplyTo: h.Last[bob].MessageID, MessageID: "re." + h.Last[bob].MessageID, Text: "PASS"})
	h.Want(answer(h, key, "DONE"), "hidden.invalid")
	log, err := h.Judge.Log("kota")
	h.Check(err)
	for _, own := range h.All {
		if own.From != hosted {
			continue
		}
		token := keys.FindAll(own.MessageID)[0]
		if slices.ContainsFunc(h.All, func(n events.Notice) bool {
			return n.To != own.To && strings.Contains(string(n.Report)+n.InReplyTo+n.Thread, token)
		}) || slices.ContainsFunc(log, func(e events.Event) bool { return strings.Contains(string(e.Data), token) }) {
			t.Errorf("the id of a mail to %s got out", own.To)
		}
	}

	answer(h, key, "NEW KEY")
	fresh := h.Last[alice]
	h.Want(answer(h, key, "TIMEZONE Tokyo"), "Please CONFIRM")
	h.Want(answer(h, fresh, "TIMEZONE Tokyo"), "Your times are now in")
	h.RestartWith(judge.Policy{Address: hosted})
	h.Want(answer(h, fresh, "TIMEZONE Paris"), "Please CONFIRM")
}

func TestRequiredSignatures(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	verdict, checks, key := errors.New("no signature"), 0, h.Last[alice].ReplyTo
	h.RestartWith(judge.Policy{Verify: func([]byte, string, time.Time) error { checks++; return verdict }})
	before, unsigned := h.EventCount(), h.Arrival(alice, key, "PASS")
	h.Want(h.Deliver(unsigned), "NOT APPLIED", "No signature.")
	if got := h.Deliver(unsigned) + h.Send("eve@example.org", judge.Address, "HELP"); got != "" || h.EventCount() != before || checks != 2 {
		t.Errorf("after %d checks: %s", checks, got)
	}
	verdict = nil
	h.Want(h.Send(alice, key, "PASS"), "orders final")
	if stored, err := judge.StoreOf(h.Judge).Records(record.DKIM); err != nil || len(stored) != 1 { // only of the mail that a game has read
		t.Errorf("the verdicts are %q, %v", stored, err)
	}
}
