package judge_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/mailer"
)

const (
	landing  = "SAIL 56 Regt to Patani"
	accepted = `"1.1","` + landing + `"`
	newKey   = "You have a new key"
)

// write delivers a mail in alice's name, with those header lines.
func write(h *judgetest.Harness, header, body string) string {
	h.UID++
	raw := fmt.Sprintf("From: %s\nMessage-ID: <%d@example.org>\n%s\n\n%s\n", alice, h.UID, header, body)
	return h.Deliver(mailer.Arrival{Time: h.Now, Raw: []byte(strings.ReplaceAll(raw, "\n", "\r\n"))})
}

// wantNoEffect checks that a mail is only asked about.
func wantNoEffect(h *judgetest.Harness, send func() string) {
	h.T.Helper()
	before := h.EventCount()
	got := send()
	if h.Want(got, "lease CONFIRM"); h.EventCount() != before {
		h.T.Fatalf("the mail had an effect:\n%.1000s", got)
	}
}

func TestACopyToAnotherReplacesTheKey(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Create("penang")
	h.Send(alice, judge.Address, "GAME kota\nSTATUS")
	h.Reply(alice, "CONFIRM")
	old := h.Last[alice].ReplyTo

	h.Want(write(h, "To: "+old+"\nCc: Bob <"+bob+">", landing), accepted, newKey, "also went to "+bob)
	fresh := h.Last[alice].ReplyTo
	for range 50 { // forgers use up the answers to mail with no key
		h.Send(alice, judge.Address, "GAME kota\nPASS")
	}
	wantNoEffect(h, func() string { return h.Send(alice, old, "SAIL 55 Regt to Patani") })
	h.Want(h.Reply(alice, "CONFIRM"), `"1.2","SAIL 55 Regt to Patani"`)
	h.Want(h.Send(alice, fresh, "DONE"), "orders final")
}

func TestAKeyIsFoundWhereverAMailShowsIt(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	both := "To: " + judge.Address + ", " + bob
	for name, mail := range map[string]func(key string) (header, body string){
		"To":           func(key string) (string, string) { return "To: " + bob + ", " + strings.ToUpper(key), "STATUS" },
		"a blind copy": func(key string) (string, string) { return "Delivered-To: " + key + "\nTo: " + bob, "Hello" },
		"Reply-To":     func(key string) (string, string) { return both + "\nReply-To: " + key, "Hello" },
		"References":   func(key string) (string, string) { return both + "\nReferences: <a@b> <" + key + "> <c@d>", "Hello" },
		"a quotation":  func(key string) (string, string) { return both, "Hello\n\n> Reply-To: Umpire <" + key + ">" },
		"a broken line": func(key string) (string, string) {
			return both + "\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable", "<a href=3D'mailto:" + key[:15] + "=\n" + key[15:] + "'>Umpire</a>"
		},
		"base64": func(key string) (string, string) {
			return both + "\nContent-Transfer-Encoding: base64", base64.StdEncoding.EncodeToString([]byte("> " + key))
		},
		"a mail that cannot be read": func(key string) (string, string) {
			return "To: " + key + ", " + bob + "\nContent-Type: application/pkcs7-mime", "x"
		},
	} {
		t.Log(name)
		h.Reply(alice, "STATUS")
		key := h.Last[alice].ReplyTo
		header, body := mail(key)
		h.Want(write(h, header, body), newKey)
		fresh := h.Last[alice].ReplyTo
		wantNoEffect(h, func() string { return h.Send(alice, key, "PASS") })
		h.Want(h.Send(alice, fresh, "TIMEZONE Tokyo"), "Your times are now in")
	}
}

func TestTheJudgeAndTheSenderAreNoOthers(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	key := h.Last[alice].ReplyTo
	h.Send("work@example.net", key, "STATUS")
	h.Reply(alice, "CONFIRM")
	for _, header := range []string{
		"Cc: " + judge.Address, "Cc: " + alice, "Cc: alice+games@example.org", "Cc: work@example.net",
		"Cc: judge@club.example\nX-Original-To: judge@club.example", "Cc: " + strings.Replace(key, "umpire.test", "old.example", 1),
	} {
		if write(h, "To: "+key+"\n"+header, "STATUS"); h.Last[alice].ReplyTo != key {
			t.Errorf("%q cost the key", header)
		}
	}
}

func TestACopiedQuestionKeepsItsOrdersButProvesNothing(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, landing+"\nDRAW")
	ticket := h.Last[alice].ReplyTo
	h.Want(write(h, "To: "+ticket+"\nCc: "+bob, "STATUS"), newKey)
	fresh := h.Last[alice].ReplyTo
	h.Want(h.Send(alice, ticket, "CONFIRM"), "has been replaced, because others saw it")

	h.Want(h.Send(alice, fresh, "CONFIRM"), "Only a reply to this very mail")
	ticket = h.Last[alice].ReplyTo
	h.Want(write(h, "To: "+ticket+"\nCc: "+bob, "CONFIRM"), accepted, "offers a draw", newKey)
	wantNoEffect(h, func() string { return h.Send(alice, ticket, "DONE") })
}

func TestWithoutPlusAddressingAForwardedReportIsNoKey(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.RestartWith(judge.Policy{NoPlus: true, VerifyIfSigned: func(raw []byte, _ string, _ time.Time) error {
		if !strings.Contains(string(raw), "DKIM-Signature") {
			return errors.New("unsigned")
		}
		return nil
	}})
	answerAs := func(id, more, text string) string { return write(h, "In-Reply-To: <"+id+">\n"+more, text) }
	const toJudge, signed = "To: " + judge.Address, "\nDKIM-Signature: x"
	h.Send(alice, judge.Address, "RESEND")
	answerAs(h.Last[alice].MessageID, toJudge, "CONFIRM")
	report := h.Last[alice].MessageID

	wantNoEffect(h, func() string { return answerAs(report, toJudge, landing) })
	question := h.Last[alice].MessageID
	h.Want(answerAs(report, toJudge, "CONFIRM"), "CONFIRM works only as a reply")
	h.Want(answerAs(question, toJudge, "CONFIRM"), accepted)
	h.Want(answerAs(report, toJudge+signed, "SAIL 55 Regt to Patani"), `"1.2","SAIL 55 Regt to Patani"`)

	// Bob passes her signed forward on to the judge.
	wantNoEffect(h, func() string { return answerAs(report, "Delivered-To: "+bob+"\nTo: "+bob+signed, "PASS") })

	h.Want(answerAs(report, toJudge+"\nCc: "+bob+signed, "DONE"), "orders final", newKey)
	wantNoEffect(h, func() string { return answerAs(report, toJudge+signed, "WAIT") })
}

func TestAReplyWithAnOldKeyIsToldThatItIsLate(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	report := h.Last[bob]
	h.Reply(bob, "NEW KEY\nPASS")
	h.Reply(alice, "PASS")
	h.Want(h.Deliver(h.ArrivalOf(replyTo(report, "PASS"))), "CONFIRM", "from before the open phase")
}
