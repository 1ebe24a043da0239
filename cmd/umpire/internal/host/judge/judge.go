// Package judge joins the pure adjudicator to the store. It works out who sent
// a mail and for which game, and commits each decision in one transaction with
// the mail, the inbox cursor and the notices that it causes.
//
// # Failure policy
//
// A method returns an error only if the store fails. Then the transaction is
// either whole or absent, memory agrees with the store, and the caller tries the
// same thing again later. A mail that crashes the adjudicator, or is meant for a
// game whose log cannot be read, is kept, set aside and reported, and the cursor
// moves on. A game whose clock crashes stands still until the next start, or until
// a mail changes it. Neither stops any other game.
package judge

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/store"
)

// File is the store's name in a data folder.
const File = "umpire.db"

// Config is how a judge is run.
type Config struct {
	// Dir is the data folder.
	Dir string
	// Master is the master key for a new folder, and random if it is nil. A
	// folder that was given one is never served with a real account.
	Master []byte
	Policy Policy
	Log    *slog.Logger
	// Commit, if set, stands between the judge and each write to its store, so
	// that a test can fail one before or after it calls write.
	Commit func(b store.Batch, write func() error) error
}

// Judge is safe for concurrent use. It does one thing at a time.
type Judge struct {
	dir     string
	store   *store.Store
	around  func(store.Batch, func() error) error
	library *adjudicator.Library
	log     *slog.Logger
	policy  Policy
	master  []byte
	posted  chan struct{}

	mu    sync.Mutex
	games games
	// charts has the hashes of the charts that are known to be stored.
	charts  map[*view.Chart]events.Hash
	index   map[string]adjudicator.Summary
	stalled map[string]bool
	unsent  map[uint64]unsent
	// summonses counts, by game, the unsent notices that tell someone to act.
	summonses map[string]int
	clock     clock
	caps      caps
	site      string
	// hindsight is set while a restored folder reads its mail again.
	hindsight *hindsight
}

// Library returns the scenarios that a data folder offers.
func Library(dir string) *adjudicator.Library {
	return adjudicator.NewLibrary(os.DirFS(filepath.Join(dir, "scenarios")))
}

// Open opens a data folder, and creates it if need be.
func Open(config Config) (*Judge, error) {
	if err := cmp.Or(CheckNotLost(config.Dir), os.MkdirAll(config.Dir, 0o700)); err != nil {
		return nil, err
	}
	s, err := store.Open(filepath.Join(config.Dir, File))
	if err != nil {
		return nil, err
	}
	config.Policy.Address = cmp.Or(config.Policy.Address, Address)
	j := &Judge{
		dir: config.Dir, store: s, around: config.Commit, policy: config.Policy, library: Library(config.Dir), log: config.Log, posted: make(chan struct{}, 1),
		games: newGames(), charts: map[*view.Chart]events.Hash{},
		index: map[string]adjudicator.Summary{}, stalled: map[string]bool{}, caps: caps{},
	}
	if err := errors.Join(j.checkAccount(), j.loadMaster(config.Master), j.loadIndex(), j.loadOutbox(), j.loadClock()); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return j, nil
}

// Close releases the data folder.
func (j *Judge) Close() error { return j.store.Close() }

func (j *Judge) loadMaster(fresh []byte) (err error) {
	if j.master, err = j.store.Record(masterRecord); err != nil || j.master != nil {
		return err
	}
	records := map[string][]byte{seededRecord: []byte("true")}
	if j.master = fresh; fresh == nil {
		clear(records)
		j.master = make([]byte, 32)
		_, _ = rand.Read(j.master) // it never fails
	}
	records[masterRecord] = j.master
	return j.write(store.Batch{Records: records})
}

func (j *Judge) write(b store.Batch) error {
	if j.around == nil {
		return j.store.Commit(b)
	}
	return j.around(b, func() error { return j.store.Commit(b) })
}

// loadIndex reads each game's summary, so that a start replays no game.
func (j *Judge) loadIndex() error {
	records, err := j.store.Records(summaryRecord)
	for key, value := range records {
		var s adjudicator.Summary
		if err := json.Unmarshal(value, &s); err != nil {
			return fmt.Errorf("the record %s is damaged: %w", key, err)
		}
		j.index[s.Name] = s
	}
	return err
}

func (j *Judge) summaries() []adjudicator.Summary {
	return slices.SortedFunc(maps.Values(j.index), func(a, b adjudicator.Summary) int { return strings.Compare(a.Name, b.Name) })
}

func (j *Judge) host(now time.Time) adjudicator.Host {
	return adjudicator.Host{Now: now, Master: j.master, Library: j.library, Games: j.summaries}
}
