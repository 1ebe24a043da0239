package judge_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
)

const (
	thief = "thief@example.net"
	moved = "moved@example.net"
)

func replyTo(n events.Notice, text string) client.Draft {
	return client.Draft{From: n.To, To: n.ReplyTo, InReplyTo: n.MessageID, Text: text}
}

// confirmed sends a command, and answers the question about it.
func confirmed(h *judgetest.Harness, from, text string) string {
	h.T.Helper()
	h.Want(h.Reply(from, text), "lease CONFIRM")
	return h.Reply(from, "CONFIRM")
}

func wantPeople(h *judgetest.Harness, want ...string) {
	h.T.Helper()
	if got := h.Judge.Summary("kota").People; !slices.Equal(got, want) {
		h.T.Fatalf("the game's people are %v, not %v", got, want)
	}
}

func TestAStolenKeyDoesNothingThatCannotBeUndone(t *testing.T) {
	for _, c := range []struct{ owner, text, bobFirst, done string }{
		{owner: alice, text: "RESIGN", done: "has resigned"},
		{owner: alice, text: "CONCEDE", done: "conceded"},
		{owner: alice, text: "DRAW", done: "offers a draw"},
		{owner: alice, text: "DRAW", bobFirst: "DRAW", done: "agreed on a draw"},
		{owner: alice, text: "ADDRESS " + thief, done: "CONFIRM your new address"},
		{owner: alice, text: "PROPOSE DEPUTY " + thief, done: "as proposal 1"},
		{owner: alice, text: "AGREE", bobFirst: "PROPOSE SEAT japan " + thief, done: "no longer play"},
		{owner: gm, text: "SEAT japan " + thief, done: "no longer play"},
		{owner: gm, text: "DEPUTY " + thief, done: "You are a deputy"},
		{owner: gm, text: "READDRESS " + alice + " TO " + thief, done: "CONFIRM your new address"},
		{owner: gm, text: "ADDRESS " + thief, done: "CONFIRM your new address"},
		{owner: gm, text: "OBSERVER " + thief, done: thief + " {"},
		{owner: gm, text: "PUBLISH", done: "made the game public"},
		{owner: gm, text: "ROLLBACK TO PHASE 1", done: "rolled the game back"},
		{owner: gm, text: "END GAME", done: "called off"},
		{owner: gm, text: "LEAVE", done: "stepped down"},
	} {
		t.Run(c.text, func(t *testing.T) {
			t.Parallel()
			h := judgetest.New(t)
			if c.bobFirst != "" {
				h.Reply(bob, c.bobFirst)
				h.Reply(bob, "CONFIRM")
			}
			key, before := h.Last[c.owner].ReplyTo, len(h.All)
			for _, forged := range []string{c.text, "CONFIRM"} {
				wantNoEffect(h, func() string { return h.Send(c.owner, key, forged) })
			}
			if slices.ContainsFunc(h.All[before:], func(n events.Notice) bool { return n.To != c.owner }) {
				t.Error("someone else got mail")
			}
			h.Send(c.owner, key, c.text)
			h.Want(h.Reply(c.owner, "CONFIRM"), c.done)
		})
	}
}

func TestWithNoGamemasterAForgedAgreeChangesNoPosition(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	confirmed(h, gm, "LEAVE")
	confirmed(h, bob, "PROPOSE ADJUST REMOVE 56 Regt")
	wantNoEffect(h, func() string { return h.Reply(alice, "AGREE") })
}

func TestATicketConfirmsOnlyWhatWasAskedAbout(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Send(alice, judge.Address, "STATUS")
	wantNoEffect(h, func() string { return h.Reply(alice, "CONFIRM\nDRAW") })
}

func TestAThiefCannotUseUpTheOwnersMails(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for range judge.MaxMails + 1 {
		h.Reply(alice, "TIMEZONE Tokyo")
	}
	h.Want(string(h.Last[alice].Report), "too many mails", "reply NEW KEY")
	h.Want(h.Reply(alice, "NEW KEY"), newKey)
	h.Want(h.Reply(alice, landing), accepted)
}

func TestWhatCanBeUndoneTakesOneMailAndIsToldToTheOwner(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for _, text := range []string{landing, "STANDING", "DRAW NO", "PROPOSE EXTEND 1d", "NEW KEY"} {
		got := write(h, "To: "+h.Last[alice].ReplyTo+"\nReply-To: "+thief, text)
		if h.Want(got, alice+" {"); strings.Contains(got, "lease CONFIRM") || strings.Contains(got, thief) {
			t.Errorf("%s is answered with:\n%.1000s", text, got)
		}
	}
	h.Want(h.Reply(bob, "AGREE"), "You agree to proposal 1")
}

func TestAConfirmedAgreeIsToTheProposalThatWasShown(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	agree := func() string { return h.Deliver(h.ArrivalOf(replyTo(h.Last[alice], "AGREE"))) }
	h.Reply(bob, "PROPOSE PAUSE")
	confirmed(h, bob, "PROPOSE PUBLISH")
	h.Want(agree(), "The proposal is:", "PUBLISH")
	question := h.Last[alice]
	confirmed(h, bob, "PROPOSE END GAME")
	h.Want(h.Send(alice, question.ReplyTo, "CONFIRM"), "The open proposal is number 3")
	agree()
	h.Want(h.Reply(alice, "CONFIRM"), "called off")
}

func TestAConfirmedAdmitIsToTheRequestThatWasShown(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(gm, "SEAT japan FREE")
	h.Reply(gm, "CONFIRM")
	askToEnter(h, thief, "OBSERVE kota")
	h.Want(h.Deliver(h.ArrivalOf(replyTo(h.Last[gm], "ADMIT"))), "lease CONFIRM", "ADMIT lets "+thief+" observe")
	question := h.Last[gm]
	askToEnter(h, thief, "JOIN kota")
	h.Want(h.Deliver(h.ArrivalOf(replyTo(question, "CONFIRM"))), "You are an observer")
	if free := h.Judge.Summary("kota").FreeSeats; len(free) != 1 {
		t.Errorf("the free seats are %v", free)
	}
}

func TestAChangeOfAddressIsAnnouncedAndCanBeUndone(t *testing.T) {
	for owner, part := range map[string]string{alice: "The player of Japan", gm: "The gamemaster"} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			h := judgetest.New(t)
			confirmed(h, owner, "ADDRESS "+moved)
			h.Want(h.Reply(moved, "CONFIRM"), "now comes to this address", "reply UNDO")
			undo := h.Last[owner].ReplyTo
			if told := string(h.Last[bob].Report); !strings.Contains(told, part+" has a new mail address") || strings.Contains(told, moved) {
				t.Errorf("bob is told: %s", told)
			}
			if owner != gm {
				h.Want(string(h.Last[gm].Report), "It was "+owner+", and is now "+moved)
			}

			// The new address tries to shake the old one off.
			h.Reply(moved, "NEW KEY")
			confirmed(h, moved, "ADDRESS "+thief)
			h.Reply(thief, "CONFIRM")
			undoOfMoved, keyOfThief := h.Last[moved].ReplyTo, h.Last[thief].ReplyTo
			if owner == gm {
				confirmed(h, thief, "DEPUTY "+owner)
				h.Reply(thief, "DEPUTY "+owner+" OFF")
				confirmed(h, thief, "DEPUTY "+owner)
			}

			h.Want(h.Send(owner, undo, "Undo what?"), "reply UNDO")
			h.Want(h.Send(thief, undo, "UNDO"), "Nothing was done")
			h.Want(h.Send(owner, undo, "Undo!"), "comes to this address again", part+" has undone")
			h.Want(h.Reply(owner, "TIMEZONE Tokyo"), "Your times are now in")
			h.Want(h.Send(moved, undoOfMoved, "UNDO"), "nothing left to move back")
			h.Send(thief, keyOfThief, "PAUSE")
			wantNoEffect(h, func() string { return h.Send(owner, undo, "TIMEZONE Paris") })
			wantPeople(h, alice, bob, gm)
		})
	}
}

func TestALostMailboxIsLeftWithTheGamemastersYes(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, landing)
	h.Want(h.Reply(bob, "READDRESS "+alice+" TO "+thief), "Only the gamemaster")
	confirmed(h, gm, "READDRESS "+alice+" TO "+moved)
	h.Want(h.Reply(moved, "CONFIRM"), "reply UNDO")
	h.Want(h.Reply(moved, "STATUS"), landing)

	// The players do the same for the gamemaster.
	confirmed(h, bob, "PROPOSE READDRESS "+gm+" TO gm@example.net")
	confirmed(h, moved, "AGREE")
	h.Reply("gm@example.net", "CONFIRM")
	wantPeople(h, moved, bob, "gm@example.net")
}

func TestAPlayingGamemasterCannotReaddressAnOpponent(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Send(gm, judge.Address, "GAME kota\nSEAT commonwealth me")
	h.Reply(gm, "CONFIRM")
	h.Want(h.Reply(gm, "READDRESS "+alice+" TO "+thief), "You hold a seat")
}
