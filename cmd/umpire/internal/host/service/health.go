package service

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/status"
)

// jobMonitor remembers how a recurring job last went.
type jobMonitor struct {
	mu      sync.Mutex
	current jobState
}

type jobState struct {
	// cause is empty unless the last attempt failed.
	cause       string
	lastSuccess time.Time
	failures    uint64
}

func (m *jobMonitor) observe(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err != nil {
		m.current.cause = keys.Redact(disk.Advise(err).Error())
		m.current.failures++
		return
	}
	m.current.cause, m.current.lastSuccess = "", time.Now()
}

func (m *jobMonitor) state() jobState {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.current
}

// problem is a failure that keeps the judge from its work.
type problem struct{ what, cause string }

func (s *Service) problems() []problem {
	var found []problem
	commits, rounds, sending := s.commits.state(), s.rounds.state(), s.relay.Health()
	if commits.cause != "" {
		found = append(found, problem{"The database cannot be written", commits.cause})
	}
	if rounds.cause != "" && rounds.cause != commits.cause {
		found = append(found, problem{"The inbox cannot be read", rounds.cause})
	}
	if cause := cmp.Or(sending.PublishError, sending.Halted); cause != "" {
		found = append(found, problem{"No mail is going out", cause})
	}
	return found
}

func (s *Service) live() *status.Live {
	live := &status.Live{Started: s.started, Stalled: s.Judge.Stalled(), Relay: s.relay.Health()}
	for _, p := range s.problems() {
		live.Problems = append(live.Problems, p.what+": "+p.cause)
	}
	if cause := s.backups.state().cause; cause != "" {
		live.Problems = append(live.Problems, "The last scheduled backup failed: "+cause)
	}
	return live
}

// publicCauses describe a cause for anyone to read. Its own text may hold an
// address, a host or a path.
var publicCauses = []struct {
	pattern *regexp.Regexp
	words   string
}{
	{regexp.MustCompile(`free some room`), "the disk is full"},
	{regexp.MustCompile(`database is damaged`), "the database is damaged"},
	{regexp.MustCompile(`read-only|input/output`), "the disk has failed"},
	{regexp.MustCompile(`\bnats\b`), "NATS is out of reach, or refuses"},
	{regexp.MustCompile(`no mailer`), "no mailer is running"},
	{regexp.MustCompile(`certificate`), "the server's certificate is refused"},
	{regexp.MustCompile(`dial |connection|no such host|timeout|eof`), "the mail server is out of reach"},
	{regexp.MustCompile(`log ?in|sign in|auth|password|token`), "the login is refused"},
	{regexp.MustCompile(`\bcap\b|quota|limit`), "a limit is reached"},
}

func (p problem) public() string {
	for _, c := range publicCauses {
		if c.pattern.MatchString(strings.ToLower(p.cause)) {
			return p.what + ": " + c.words + "."
		}
	}
	return p.what + "."
}

// healthz takes none of the judge's locks, so it answers while that is busy.
func (s *Service) healthz(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	problems := s.problems()
	if len(problems) == 0 {
		fmt.Fprintln(w, "ok")
		return
	}
	var text strings.Builder
	for _, p := range problems {
		text.WriteString(p.public() + "\n")
	}
	http.Error(w, text.String()+"For more, run umpire status.", http.StatusServiceUnavailable)
}
