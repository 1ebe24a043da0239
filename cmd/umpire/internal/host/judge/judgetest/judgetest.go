// Package judgetest runs a judge on a simulated clock, with no mail server and no
// NATS, for tests.
package judgetest

import (
	"bytes"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// The people of the games that Create starts.
const (
	GM    = "gm@example.org"
	Alice = "alice@example.org" // Japan
	Bob   = "bob@example.org"   // the Commonwealth
)

// library is shared, since loading a scenario takes longer than most tests.
var library = adjudicator.NewLibrary(nil)

// Harness writes to a judge, and keeps the mail that it answers with.
type Harness struct {
	T      *testing.T
	Judge  *judge.Judge
	Dir    string
	Policy judge.Policy
	Now    time.Time
	// UID is that of the last mail in the inbox.
	UID uint32
	// Last has the latest notice to each address, and All has every one.
	Last map[string]events.Notice
	All  []events.Notice
	// HoldOutbox makes Collect read the notices without settling them.
	HoldOutbox bool
	// WrapCommit, if set, is judge.Config.Commit until the next Restart.
	WrapCommit func(b store.Batch, write func() error) error
	// OnDecide is judge.Config.OnDecide from the next Restart.
	OnDecide func(game string)
}

// started is what New copies, which is several times as quick as starting a game.
var started struct {
	once     sync.Once
	harness  *Harness
	database bytes.Buffer
}

// New returns a judge on which the game "kota" has just started.
func New(t *testing.T) *Harness {
	t.Helper()
	started.once.Do(func() {
		h := Open(t, t.TempDir(), judge.Policy{}, time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC))
		h.Check(h.Judge.Heartbeat(h.Now))
		h.Create("kota")
		lo.Must(h.Judge.WriteTo(&started.database))
		started.harness = h
	})
	dir, first := t.TempDir(), started.harness
	lo.Must0(os.WriteFile(filepath.Join(dir, datadir.Database), started.database.Bytes(), 0o600))
	h := Open(t, dir, first.Policy, first.Now)
	h.UID, h.Last, h.All = first.UID, maps.Clone(first.Last), slices.Clone(first.All)
	return h
}

// Open runs a judge on a folder until the test ends.
func Open(t *testing.T, dir string, policy judge.Policy, now time.Time) *Harness {
	t.Helper()
	h := &Harness{T: t, Dir: dir, Policy: policy, Now: now, Last: map[string]events.Notice{}}
	h.Restart()
	t.Cleanup(func() { h.Check(h.Judge.Close()) })
	return h
}

// Restart closes the folder and opens it again, under the present Policy.
func (h *Harness) Restart() {
	if h.Judge != nil {
		h.Check(h.Judge.Close())
	}
	h.WrapCommit = nil
	var err error
	h.Judge, err = judge.Open(judge.Config{
		Dir: h.Dir, Policy: h.Policy, Log: slog.New(slog.DiscardHandler), Library: library, Commit: h.commit, OnDecide: h.OnDecide,
	})
	h.Check(err)
}

// RestartWith is Restart under another policy.
func (h *Harness) RestartWith(policy judge.Policy) {
	h.Policy = policy
	h.Restart()
}

func (h *Harness) commit(b store.Batch, write func() error) error {
	if h.WrapCommit == nil {
		return write()
	}
	return h.WrapCommit(b, write)
}

// Create starts a game of Malaya.
func (h *Harness) Create(name string) {
	h.Send(GM, judge.Address, "CREATE "+name+" malaya\nSEAT japan "+Alice+"\nSEAT commonwealth "+Bob+"\nSTART")
	h.Reply(GM, "CONFIRM")
}

// Arrival returns the inbox's next mail, which the judge has yet to receive.
func (h *Harness) Arrival(from, to, text string) mailer.Arrival {
	return h.ArrivalOf(client.Draft{From: from, To: to, Text: text})
}

// ArrivalOf is Arrival for any draft. It sets the date and the Message-ID.
func (h *Harness) ArrivalOf(d client.Draft) mailer.Arrival {
	h.UID++
	d.Date, d.MessageID = h.Now, fmt.Sprintf("%d@example.org", h.UID)
	raw, err := d.Bytes()
	h.Check(err)
	return mailer.Arrival{Cursor: mailer.Cursor{Validity: 1, UID: h.UID}, Time: h.Now, Raw: raw}
}

// Collect empties the outbox, and returns a line for each notice: its recipient and its JSON.
func (h *Harness) Collect() string {
	notices, err := h.Judge.Outbox(0, 1000)
	h.Check(err)
	var got strings.Builder
	for _, n := range notices {
		if !h.HoldOutbox {
			h.Check(h.Judge.Settle(n.ID, "", h.Now))
		}
		h.Last[n.To], h.All = n, append(h.All, n)
		fmt.Fprintf(&got, "%s %s\n", n.To, n.Report)
	}
	return got.String()
}

// Deliver has the judge receive a mail, and collects its answers.
func (h *Harness) Deliver(a mailer.Arrival) string {
	h.Check(h.Judge.Receive(a, h.Now))
	return h.Collect()
}

// Send delivers a new mail.
func (h *Harness) Send(from, to, text string) string { return h.Deliver(h.Arrival(from, to, text)) }

// Reply sends a mail to the reply address of the last one that its sender got.
func (h *Harness) Reply(from, text string) string { return h.Send(from, h.Last[from].ReplyTo, text) }

// EventCount is the length of kota's log.
func (h *Harness) EventCount() int { return h.Judge.Summary("kota").Events }

// Want ends the test unless got contains every part.
func (h *Harness) Want(got string, parts ...string) {
	h.T.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			h.T.Fatalf("no %q in:\n%.2000s", part, got)
		}
	}
}

// Check ends the test on an error.
func (h *Harness) Check(err error) {
	h.T.Helper()
	if err != nil {
		h.T.Fatal(err)
	}
}
