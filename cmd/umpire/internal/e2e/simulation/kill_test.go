//go:build integration

package simulation

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
)

var kills = flag.Int("kills", 8, "how often each test kills the judge")

const (
	killsInAll      = "kills"
	killsStarting   = "kills in the first 0.1 s"
	killsUnanswered = "kills with a letter unanswered"
	killsUnsent     = "kills with mail in the outbox"
)

// killOften kills the judge with SIGKILL while the players go on, and calls
// between after each time.
func (s *server) killOften(between func()) {
	counts := counters{}
	for range *kills {
		s.start()
		if mails := rand.N(12); mails < 2 {
			counts[killsStarting]++
		} else {
			s.playFor(mails)
		}
		process := s.process
		time.AfterFunc(rand.N(100*time.Millisecond), func() { _ = process.Kill() })
		s.playUntil("the kill", func() bool { return !s.running() })
		counts.add(counters{killsInAll: 1, killsUnanswered: min(1, len(s.players.unanswered())), killsUnsent: s.unsent()})
		between()
	}
	s.start()
	s.playFor(20)
	counts.add(s.settle())
	s.Logf("%v", counts)
	wantAll(s.T, counts, killsUnanswered, killsUnsent, ordersFound, phasesResolved)
}

// unsent is 1 if a judge that is dead has left mail in its outbox, and else 0.
func (s *server) unsent() int {
	if _, err := os.Stat(filepath.Join(s.dir, datadir.Database)); err != nil {
		return 0
	}
	j := lo.Must(judge.OpenReader(s.dir))
	defer j.Close()
	return len(lo.Must(j.Outbox(0, 1)))
}

func TestIntegrationSIGKILL(t *testing.T) {
	t.Parallel()
	newServer(t, t.TempDir()).killOften(func() {})
}

func TestIntegrationSIGKILLTakesThePostOfficeToo(t *testing.T) {
	t.Parallel()
	newServerWithOffice(t).killOften(func() {})
}

// The embedded NATS keeps nothing, so this one is a server with files. Every
// other time it keeps them, with what the dead judge left there.
func TestIntegrationNATSLosesItsData(t *testing.T) {
	t.Parallel()
	s, nats, lose := newServer(t, t.TempDir()), natstest.Start(t, ""), false
	s.flags = []string{"--nats", nats.URL}
	s.killOften(func() {
		if lose = !lose; lose {
			nats.Stop()
			lo.Must0(os.RemoveAll(nats.Store))
			nats.Restart()
		}
	})
}
