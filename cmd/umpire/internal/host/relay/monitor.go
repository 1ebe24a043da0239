package relay

import (
	"maps"
	"slices"
	"sync"
	"time"

	"umpire/cmd/umpire/internal/host/broker"
)

// Health is how sending is going. Its texts hold no secret.
type Health struct {
	// Connected is set while notices can be published. If they cannot,
	// PublishError says why and what to do.
	Connected    bool
	PublishError string
	// Halted says why no mail is going out: the account fails, its daily cap is
	// reached, or no worker takes any.
	Halted      string
	HaltedSince time.Time
	// OverShare counts the mails that wait because a person or a game has spent its share of the daily cap.
	OverShare int
	// Sent, Failed and Deferred count the reports of all workers since the start.
	Sent, Failed, Deferred uint64
	// Stuck is the mail that its recipient's server defers, oldest first.
	Stuck []Stuck
}

// Stuck is a mail that will be tried again.
type Stuck struct {
	ID              uint64
	Game, To, Cause string
	Date            time.Time
	Tries           int
	// Refused is set if the server called its answer final.
	Refused bool
}

// Monitor lets other goroutines read a relay's Health. The zero Monitor is ready.
type Monitor struct {
	mu     sync.Mutex
	health Health
	stuck  map[uint64]Stuck
	halts  [haltKinds]struct {
		cause string
		since time.Time
	}
}

// haltKind is a reason why no mail goes out. Health reports the first that applies.
type haltKind int

const (
	haltAccount haltKind = iota
	haltDailyLimit
	haltNoWorker
	haltKinds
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

// setPublishError takes nil for no error, and reports whether that is a change.
func (m *Monitor) setPublishError(err error) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	before := m.health.PublishError
	m.health.Connected, m.health.PublishError = err == nil, ""
	if err != nil {
		m.health.PublishError = err.Error()
	}
	return m.health.PublishError != before
}

// halt reports whether that kind of halt is new.
func (m *Monitor) halt(kind haltKind, cause string, now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	halt := &m.halts[kind]
	isNew := halt.cause == ""
	halt.cause = cause
	if isNew {
		halt.since = now
	}
	return isNew
}

func (m *Monitor) resume(kind haltKind) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.halts[kind].cause = ""
}

// count notes a mail that was sent or has failed for good. Either shows that the account works.
func (m *Monitor) count(o broker.Outcome) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.halts[haltAccount].cause = ""
	if o == broker.Sent {
		m.health.Sent++
	} else {
		m.health.Failed++
	}
}

func (m *Monitor) setStuck(s Stuck) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stuck == nil {
		m.stuck = map[uint64]Stuck{}
	}
	m.halts[haltAccount].cause = ""
	m.health.Deferred++
	m.stuck[s.ID] = s
}

func (m *Monitor) clearStuck(id uint64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.stuck, id)
}
