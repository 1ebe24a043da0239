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
	Halted string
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
}

// Health returns the present state.
func (m *Monitor) Health() Health {
	m.mu.Lock()
	defer m.mu.Unlock()
	h := m.health
	for _, id := range slices.Sorted(maps.Keys(m.stuck)) {
		h.Stuck = append(h.Stuck, m.stuck[id])
	}
	return h
}
