package judge_test

import (
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/keys"
)

const (
	mistyped = "alcie@example.org"
	hasMoved = "you have moved to another address"
)

func TestAMistypedAddressCanBeWithdrawn(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for _, text := range []string{"NO", "CANCEL", "UNDO", "ADDRESS " + alice, "ADDRESS NO", "Oops, wrong address, cancel that"} {
		confirmed(h, alice, "ADDRESS "+mistyped)
		h.Want(h.Reply(alice, text), "The change of address to "+mistyped+" is withdrawn")
		h.Want(h.Reply(mistyped, "CONFIRM"), "has been withdrawn")
		wantPeople(h, alice, bob, gm)
	}

	confirmed(h, alice, "ADDRESS "+mistyped)
	h.Want(confirmed(h, alice, "ADDRESS "+moved), "replaces the change of address to "+mistyped)
	h.Want(h.Reply(mistyped, "CONFIRM"), "has been withdrawn")
	h.Reply(moved, "yes")
	wantPeople(h, moved, bob, gm)
}

func TestTheOldAddressIsAnsweredAndCanUndo(t *testing.T) {
	for _, c := range []struct{ to, text string }{
		{"an earlier mail", landing}, {"the notice", landing}, {"the notice", "What is this?"},
		{"no mail", "UNDO"}, {"no mail", "GAME kota\nSTATUS"}, {"no mail", "Hello"},
	} {
		t.Run(c.to+" "+c.text, func(t *testing.T) {
			t.Parallel()
			h := judgetest.New(t)
			earlier := h.Last[alice].ReplyTo
			confirmed(h, alice, "ADDRESS "+moved)
			h.Reply(moved, "CONFIRM")
			to := map[string]string{"an earlier mail": earlier, "the notice": h.Last[alice].ReplyTo, "no mail": judge.Address}[c.to]

			got := h.Send(alice, to, c.text)
			if h.Want(got, "Nothing was done", hasMoved, "reply UNDO to this mail"); strings.Contains(got, "Turn 1") {
				t.Errorf("the old address is shown the game: %s", got)
			}
			wantPeople(h, moved, bob, gm)
			h.Want(h.Reply(alice, "Oops, please undo that"), "comes to this address again")
			wantPeople(h, alice, bob, gm)
		})
	}
}

func TestTheOldAddressIsToldWhenItIsTooLateToUndo(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(gm, "PAUSE")
	confirmed(h, alice, "ADDRESS "+moved)
	h.Reply(moved, "CONFIRM")
	h.Now = h.Now.Add(keys.TicketLife)
	h.Want(h.Reply(alice, "UNDO"), hasMoved, "too late for UNDO", "write ADDRESS "+alice)
	wantPeople(h, moved, bob, gm)
}
