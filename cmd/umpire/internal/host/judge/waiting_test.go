package judge_test

import (
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/events"
	"umpire/templates"
)

const (
	march      = "MOVE 11 Regt to 0403"
	stillWaits = "still waits"
)

// copyBobIn has alice's key replaced, and returns a mail with the old one and one with the new.
func copyBobIn(h *judgetest.Harness) (old, fresh events.Notice) {
	old = h.Last[alice]
	h.Want(write(h, "To: "+old.ReplyTo+"\nCc: "+bob, landing), newKey)
	return old, h.Last[alice]
}

func replyWith(h *judgetest.Harness, n events.Notice, text string) string {
	return h.Deliver(h.ArrivalOf(replyTo(n, text)))
}

func TestOrdersUnderAReplacedKeyHoldDoneBack(t *testing.T) {
	for answer, want := range map[string]string{"CONFIRM\nDONE": `"1.2","` + march, "NO\nDONE": "is dropped", march + "\nDONE": `"1.2","` + march} {
		t.Run(answer, func(t *testing.T) {
			t.Parallel()
			h := judgetest.New(t)
			old, fresh := copyBobIn(h)
			h.Want(replyWith(h, old, march), "has been replaced, because others saw it", "newest mail, which needs no CONFIRM")
			h.Want(replyWith(h, fresh, "DONE"), "NOT FINAL", stillWaits, march)
			h.Want(h.Reply(alice, answer), want, "orders final")
		})
	}
}

func TestConfirmingOneMailNamesTheOther(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	old, _ := copyBobIn(h)
	replyWith(h, old, march)
	first := h.Last[alice]
	replyWith(h, old, "SAIL 55 Regt to Patani\nDONE")
	h.Want(h.Reply(alice, "CONFIRM"), `"1.2","SAIL 55 Regt to Patani"`, "NOT FINAL", stillWaits, march)
	h.Want(h.Reply(alice, "CONFIRM"), `"1.3","`+march)
	h.Want(replyWith(h, first, "CONFIRM"), "Nothing waits for CONFIRM")
}

func TestNeitherForgerNorThiefKeepsATurnOpen(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	old, fresh := copyBobIn(h)
	h.Send(alice, judge.Address, march)
	h.Want(replyWith(h, fresh, "DONE"), "orders final")

	for range 10 {
		replyWith(h, old, march)
	}
	h.Want(replyWith(h, fresh, "CONFIRM"), "Nothing waits for CONFIRM")
	h.Want(replyWith(h, fresh, "NO\nDONE"), "orders final")

	replyWith(h, fresh, "NEW KEY")
	fresh = h.Last[alice]
	h.Want(replyWith(h, old, march), "as NEW KEY does")
	h.Want(replyWith(h, fresh, "DONE"), "orders final")
}

func TestYesConfirms(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, "DRAW")
	h.Want(h.Reply(alice, "Yes, but not yet"), stillWaits)
	h.Want(h.Reply(alice, "yes"), "offers a draw")
}

func TestAMailThatSaysReplyConfirmTakesIt(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, "DRAW")
	if got := h.Reply(alice, "STATUS"); strings.Contains(got, "Reply CONFIRM") || !strings.Contains(got, stillWaits) {
		t.Errorf("a report repeats the question, or forgets it: %.600s", got)
	}
	h.Want(h.Reply(alice, "Hmm"), "Reply CONFIRM")
	h.Want(h.Reply(alice, "CONFIRM"), "offers a draw")
}

func TestAQuestionWhoseKeyIsRevokedSaysSo(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, "DRAW")
	question := h.Last[alice]
	h.Want(h.Reply(alice, "NEW KEY"), "is dropped")
	for _, text := range []string{"CONFIRM", "yes"} {
		h.Want(replyWith(h, question, text), "has been revoked", "Send the command again")
	}
}

func TestApprovingAnAddressWarnsOfWhatCannotBeUndone(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	key := h.Last[alice].ReplyTo
	h.Want(h.Send(thief, key, "RESIGN"), "RESIGN gives up the seat of Japan", "hard to undo", "also lets that address write")
	h.Want(h.Reply(alice, "NO"), "is dropped")
	wantNoEffect(h, func() string { return h.Send(thief, key, landing) })
}

func TestAnUntouchedLineOfAnyFormIsNoOrder(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	quoted := "\n\nOn Monday, Umpire wrote:\n> " + templates.FormStart + "\n> SAIL Penang Garrison to ___\n> MOVE 28 Indian to ___\n> " + templates.FormEnd
	h.Want(h.Reply(alice, landing+"\nDONE"+quoted), accepted, "orders final")
	h.Want(h.Reply(alice, strings.Replace(quoted, "28 Indian to ___", "11 Regt to ___ 0403", 1)), "inside the quoted form", march)
}

func TestConfirmToASettledQuestionLeavesTheNextOneOpen(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, "RESIGN")
	dropped := h.Last[alice]
	h.Reply(alice, "DRAW")
	open := h.Last[alice]
	h.Want(replyWith(h, dropped, "CONFIRM"), "is settled", "DRAW")
	h.Want(replyWith(h, open, "CONFIRM"), "offers a draw")
}
