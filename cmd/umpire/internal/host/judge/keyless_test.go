package judge_test

import (
	"fmt"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

func TestAFloodWithoutKeysLeavesCreateItsAnswer(t *testing.T) {
	t.Parallel()
	const creator = "creator@example.org"
	for name, c := range map[string]struct {
		named  []string
		forged bool
		say    string
	}{
		"strangers, where anyone may create": {nil, false, "HELP DICE"},
		"strangers who create":               {[]string{creator}, false, "CREATE spam malaya"},
		"forged in the creator's name":       {[]string{creator}, true, "HELP DICE"},
	} {
		t.Run(name, func(t *testing.T) {
			h := judgetest.New(t)
			h.RestartWith(judge.Policy{MaxKeylessPerDay: 8, NamedCreators: c.named})
			last := ""
			for i := range judge.MaxKeylessPerHour + 1 {
				from := creator
				if !c.forged {
					from = fmt.Sprintf("%d@example.net", i)
				}
				last = h.Send(from, judge.Address, c.say)
			}
			if last != "" {
				t.Errorf("the flood is still answered: %.80s", last)
			}
			h.Want(h.Send(creator, judge.Address, "CREATE penang malaya"), "Please CONFIRM")
			h.Want(h.Reply(creator, "CONFIRM"), "[penang]")
		})
	}
}

func TestStrangersLeaveAPlayerWithoutAKeyAnAnswer(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.RestartWith(judge.Policy{MaxKeylessPerDay: 1})
	h.Want(h.Send("stranger@example.net", judge.Address, "HELP"), "Help")
	h.Restart()
	if got := h.Send("another@example.net", judge.Address, "HELP"); got != "" {
		t.Errorf("the restart forgot the count: %.80s", got)
	}
	h.Want(h.Send(alice, judge.Address, "PASS"), "CONFIRM")
}

func TestMailCountsForWhoeverCausedIt(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Reply(alice, "BROADCAST\nHello\nEND PRESS") // her receipt, and a copy each for Bob and the gamemaster
	h.Send(alice, judge.Address, "HELP")          // anyone could have sent this
	h.Restart()
	sent, err := h.Judge.SentInLastDay(h.Now)
	if len(sent.ByPerson[alice]) != 3 || len(sent.ByPerson[bob]) != 0 || len(sent.ByGame["kota"]) < 3 || err != nil {
		t.Errorf("Alice has spent %d, Bob %d and the game %d: %v", len(sent.ByPerson[alice]), len(sent.ByPerson[bob]), len(sent.ByGame["kota"]), err)
	}
	h.Check(h.Judge.Skip(h.Now.Add(2 * day)))
	if sent, _ = h.Judge.SentInLastDay(h.Now); len(sent.ByGame)+len(sent.ByPerson) > 0 {
		t.Errorf("two days later there are still %v and %v", sent.ByGame, sent.ByPerson)
	}
}

func TestOnlyAnAllowedCreateIsAnsweredAheadOfStrangers(t *testing.T) {
	t.Parallel()
	h := judgetest.Open(t, t.TempDir(), judge.Policy{MayCreate: func(address string) bool { return address == gm }}, time.Now())
	h.Send(gm, judge.Address, "CREATE kota malaya")
	h.Send(bob, judge.Address, "CREATE kota malaya")
	if allowed, other := h.Last[gm].CausedBy, h.Last[bob].CausedBy; allowed == "" || allowed == gm || other != "" {
		t.Errorf("the answers count for %q and %q", allowed, other)
	}
}
