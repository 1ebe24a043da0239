package judge_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

func TestAnAutoResponderWithoutHeadersRunsOut(t *testing.T) {
	t.Parallel()
	for name, robot := range map[string]struct {
		text    func(n int) string
		delay   time.Duration
		keyless bool
		answers int
	}{
		"an absence":     {text: func(int) string { return "I am on holiday until 30 January." }, answers: judge.MaxSameProse},
		"a question":     {text: func(int) string { return "I am out of the office until 12 January." }, answers: judge.MaxSameProse},
		"an empty reply": {text: func(int) string { return "" }, answers: judge.MaxSameProse},
		"no key":         {text: func(int) string { return "Thank you" }, keyless: true, answers: judge.MaxSameProse},
		"slow, numbered": {text: func(n int) string { return fmt.Sprintf("Thank you for your mail\n# ticket %d", n) }, delay: 2 * time.Hour, answers: judge.MaxIdleProse},
	} {
		t.Run(name, func(t *testing.T) {
			h := judgetest.New(t)
			h.Reply(gm, "PAUSE")
			answers := 0
			for ; answers < 2*judge.MaxIdleProse; answers++ {
				to := h.Last[bob].ReplyTo
				if h.Now = h.Now.Add(robot.delay); robot.keyless {
					to = judge.Address
				}
				if !strings.Contains(h.Send(bob, to, robot.text(answers)), bob+" {") {
					break
				}
			}
			if h.Want(string(h.Last[bob].Report), "too many mails"); answers != robot.answers+1 {
				t.Errorf("it got %d answers", answers)
			}
			h.Want(h.Reply(bob, "PASS"), "orders final")
		})
	}
}

func TestAReplacedPlayersOldKeyFindsItsGame(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	oldKey := h.Last[bob].ReplyTo
	confirmed(h, gm, "SEAT commonwealth carol@example.org")
	h.Create("penang")
	h.Restart()
	before := h.EventCount()
	for _, text := range []string{"MOVE 28 Indian to Taiping\nDONE", "Am I still in?", ""} {
		h.Want(h.Send(bob, oldKey, text), bob+" {", "You no longer play Commonwealth in the game kota")
	}
	if got := h.Send("eve@example.org", oldKey, "Am I still in?"); got != "" || h.EventCount() != before {
		t.Errorf("a stranger with that key got %.200q, or the game changed", got)
	}
}

func TestAPlayerOfSeveralGamesIsAnsweredWithoutAKey(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.Create("penang")
	h.Want(h.Send(alice, judge.Address, ""), "cannot tell which game")
	h.RestartWith(judge.Policy{Verify: func([]byte, string, time.Time) error { return errors.New("no signature") }})
	h.Want(h.Send(alice, judge.Address, "PASS"), "your mail is not signed")
}

func TestSpamGetsNoAnswerForItsEverydayWords(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for _, text := range []string{"Need help?", strings.Repeat("Cheap watches\n", 9) + "How does it work?", strings.Repeat("cheap ", 500)} {
		if got := h.Send("eve@example.org", judge.Address, text); got != "" {
			t.Errorf("%.30q got %.200s", text, got)
		}
	}
}

func TestAMailPastALimitPlaysNoTurn(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	before, turn := h.EventCount(), "SAIL 56 Regt to Patani\nDONE\n"
	oversize := h.Arrival(alice, h.Last[alice].ReplyTo, turn)
	oversize.Oversize = true // the inbox fetched only its start
	h.Want(h.Deliver(oversize), "NOT APPLIED", "larger than the limit")
	h.Want(h.Reply(alice, turn+strings.Repeat("and so on\n", 3000)), "NOT APPLIED", "more than 2000 commands")
	if h.EventCount() != before {
		t.Error("the game changed")
	}
}

func TestAPlayerCanChangeTheirMindOften(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for range judge.MaxSameProse + 2 {
		h.Want(h.Reply(alice, "SAIL 56 Regt to Patani"), "SAIL 56 Regt to Patani")
		h.Want(h.Reply(alice, "SAIL 56 Regt to Singora"), "SAIL 56 Regt to Singora")
	}
}
