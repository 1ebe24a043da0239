package relay

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// Health is how the post is doing. Its texts hold no secret.
type Health struct {
	// Connected is set while notices can be published. If they cannot, Trouble
	// says why and what to do.
	Connected bool
	Trouble   string
	// Halted says why no mail is going out: the account fails, its daily cap is
	// reached, or no mailer takes any.
	Halted      string
	HaltedSince time.Time
	// Sent, Failed and Deferred count the reports of all mailers since the start.
	Sent, Failed, Deferred uint64
	// Stuck is the mail that its recipient's server puts off, oldest first.
	Stuck []Stuck
}

// Stuck is a mail that will be tried again.
type Stuck struct {
	ID              uint64
	Game, To, Cause string
	Date            time.Time
	Tries           int
}

// Monitor lets other goroutines ask after a Post. The zero Monitor is ready.
type Monitor struct {
	mu     sync.Mutex
	health Health
	stuck  map[uint64]Stuck
	halts  [hindrances]struct {
		cause string
		since time.Time
	}
}

// hindrance is a kind of halt. Each explains more than those after it.
type hindrance int

const (
	byAccount hindrance = iota
	byCap
	byAbsence
	hindrances
)

// Health returns the present state.
func (m *Monitor) Health() Health {
	m.mu.Lock()
	defer m.mu.Unlock()
	h := m.health
	for _, id := range slices.Sorted(maps.Keys(m.stuck)) {
		h.Stuck = append(h.Stuck, m.stuck[id])
	}
	for _, halt := range slices.Backward(m.halts[:]) {
		if halt.cause != "" {
			h.Halted, h.HaltedSince = halt.cause, halt.since
		}
	}
	return h
}

// trouble notes a failure to publish, or nil for none, and reports whether it is news.
func (m *Monitor) trouble(err error) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	before := m.health.Trouble
	if m.health.Connected, m.health.Trouble = err == nil, ""; err != nil {
		m.health.Trouble = err.Error()
	}
	return m.health.Trouble != before
}

// halt reports whether it is news.
func (m *Monitor) halt(by hindrance, cause string, now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	halt := &m.halts[by]
	news := halt.cause == ""
	if halt.cause = cause; news {
		halt.since = now
	}
	return news
}

func (m *Monitor) resume(by hindrance) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.halts[by].cause = ""
}

// count notes a mail's end. Either kind shows that the account works.
func (m *Monitor) count(o outcome) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.halts[byAccount].cause = ""
	if o == sent {
		m.health.Sent++
	} else {
		m.health.Failed++
	}
}

func (m *Monitor) stick(s Stuck) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stuck == nil {
		m.stuck = map[uint64]Stuck{}
	}
	m.halts[byAccount].cause = ""
	m.health.Deferred++
	m.stuck[s.ID] = s
}

func (m *Monitor) unstick(id uint64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.stuck, id)
}
