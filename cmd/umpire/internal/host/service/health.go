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

// vital remembers how a recurring job last went.
type vital struct {
	mu sync.Mutex
	vitalState
}

type vitalState struct {
	// cause is empty unless the last try failed.
	cause    string
	worked   time.Time
	failures uint64
}

func (v *vital) note(err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if err != nil {
		v.cause = keys.Redact(disk.Advise(err).Error())
		v.failures++
		return
	}
	v.cause, v.worked = "", time.Now()
}

func (v *vital) state() vitalState {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.vitalState
}

// trouble is a failure that keeps the judge from its work.
type trouble struct{ what, cause string }

func (s *Service) troubles() []trouble {
	var found []trouble
	commits, rounds, post := s.commits.state(), s.rounds.state(), s.postHealth()
	if commits.cause != "" {
		found = append(found, trouble{"The database cannot be written", commits.cause})
	}
	if rounds.cause != "" && rounds.cause != commits.cause {
		found = append(found, trouble{"The inbox cannot be read", rounds.cause})
	}
	if cause := cmp.Or(post.Trouble, post.Halted); cause != "" {
		found = append(found, trouble{"No mail is going out", cause})
	}
	return found
}

func (s *Service) live() *status.Live {
	live := &status.Live{Started: s.started, Stalled: s.Judge.Stalled(), Post: s.postHealth()}
	for _, t := range s.troubles() {
		live.Troubles = append(live.Troubles, t.what+": "+t.cause)
	}
	if cause := s.backups.state().cause; cause != "" {
		live.Troubles = append(live.Troubles, "The last scheduled backup failed: "+cause)
	}
	return live
}

// publicCauses word a cause for anyone to read. Its own words may hold an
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

func (t trouble) public() string {
	for _, c := range publicCauses {
		if c.pattern.MatchString(strings.ToLower(t.cause)) {
			return t.what + ": " + c.words + "."
		}
	}
	return t.what + "."
}

// healthz takes none of the judge's locks, so it answers while that is busy.
func (s *Service) healthz(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	troubles := s.troubles()
	if len(troubles) == 0 {
		fmt.Fprintln(w, "ok")
		return
	}
	var text strings.Builder
	for _, t := range troubles {
		text.WriteString(t.public() + "\n")
	}
	http.Error(w, text.String()+"For more, run umpire status.", http.StatusServiceUnavailable)
}
