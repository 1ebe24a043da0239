package judge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/mailer"
)

const hosted = "judge@example.net"

func TestANewAccount(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.HoldOutbox = true
	h.Reply(alice, "HELP")
	key := keys.Address(judge.Address).KeyIn(h.Last[alice].ReplyTo)
	h.HoldOutbox = false
	h.RestartWith(judge.Policy{Address: hosted, MayCreate: func(address string) bool { return address == gm }})
	for _, now := range []time.Time{h.Now, h.Now.Add(day)} {
		since, err := h.Judge.Attach(time.Time{}, now)
		if cursor, _ := h.Judge.Cursor(); err != nil || !since.Equal(h.Now) || cursor != (mailer.Cursor{}) {
			t.Errorf("attached since %v at %v: %v", since, cursor, err)
		}
	}
	if h.Collect(); h.Last[alice].From != hosted || h.Last[alice].ReplyTo != "judge+"+key+"@example.net" {
		t.Errorf("unsent mail was left as %+v", h.Last[alice].ReplyTo)
	}
	h.Want(h.Send(bob, hosted, "CREATE penang malaya"), "has not allowed your address")
	h.Want(h.Send(gm, hosted, "CREATE penang malaya"), "Please CONFIRM")

	h.Restart()
	if sent, err := h.Judge.SentInLastDay(h.Now); err != nil || len(sent.All) != len(h.All)-1 {
		t.Errorf("%d of %d mails are remembered: %v", len(sent.All), len(h.All)-1, err)
	}
}

func TestAConfigThatIsWrittenAnewSkipsNoMail(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.RestartWith(judge.Policy{Address: hosted})
	first := h.Now.Add(-time.Hour)
	for _, c := range []struct{ wanted, since time.Time }{
		{first, first}, {first.Add(day), first}, {time.Time{}, first}, {first.Add(-day), first.Add(-day)}, {first, first.Add(-day)},
	} {
		if since, err := h.Judge.Attach(c.wanted, h.Now); err != nil || !since.Equal(c.since) {
			t.Errorf("asked for mail from %v, it reads from %v: %v", c.wanted, since, err)
		}
	}
}

func TestPlayersAreToldOfANewAddress(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for _, address := range []string{"old@example.net", hosted} {
		h.RestartWith(judge.Policy{Address: address})
		_, err := h.Judge.Attach(time.Time{}, h.Now)
		h.Check(err)
	}
	if h.Want(h.Collect(), "[kota] The judge has a new address", "Mail to old@example.net is no longer read"); h.Last[bob].From != hosted {
		t.Errorf("the mail is from %s", h.Last[bob].From)
	}
	h.Want(h.Reply(bob, "PASS"), "orders final")
}

func TestAFolderThatHasLostItsConfigOrDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	h.RestartWith(judge.Policy{Address: hosted})
	_, err := h.Judge.Attach(h.Now, h.Now)
	h.Check(err)
	h.Check(h.Judge.Close())
	refused := func(policy judge.Policy, want string) {
		t.Helper()
		if _, err := judge.Open(judge.Config{Dir: h.Dir, Policy: policy}); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %q", err, want)
		}
	}
	refused(judge.Policy{}, "that of the judge "+hosted)

	h.Check(os.Rename(filepath.Join(h.Dir, datadir.Database), filepath.Join(h.Dir, "aside")))
	refused(h.Policy, "umpire restore")
	refused(h.Policy, "umpire restore") // the first try made no database

	h.Check(os.Remove(filepath.Join(h.Dir, datadir.Served)))
	h.Restart()
	if games, err := h.Judge.Games(); err != nil || len(games) > 0 {
		t.Errorf("a fresh start has %d games: %v", len(games), err)
	}
}
