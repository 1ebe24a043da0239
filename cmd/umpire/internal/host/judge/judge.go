// Package judge joins the pure adjudicator to the store. It works out who sent
// a mail and for which game, and commits each decision in one transaction with
// the mail, the inbox cursor and the notices that it causes.
//
// To follow one mail, read receive.go, answer.go, decision.go and tx.go.
// Package queue says how the mails of different games pass each other.
//
// # Failure policy
//
// A method returns an error only if the store fails. Then the transaction is
// either whole or absent, memory agrees with the store, and the caller retries
// later. A mail that crashes the adjudicator, or is meant for a game whose log
// cannot be read, is kept, set aside and reported, and the cursor moves on. A
// game whose clock crashes stands still until the next start, or until a mail
// changes it. Neither stops any other game.
package judge

import (
	"cmp"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/charts"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/gamecache"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/queue"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/store"
)

const day = 24 * time.Hour

// Config is how a judge is run.
type Config struct {
	// Dir is the data folder.
	Dir string
	// Master is the master key for a new folder, and random if it is nil. A
	// folder that was given one is never served with a real account.
	Master []byte
	Policy Policy
	Log    *slog.Logger
	// Library defaults to that of the folder.
	Library *adjudicator.Library
	// NoResults keeps the games' public results out of the outbox, for a judge to which
	// no other program can subscribe.
	NoResults bool
	// Commit, if set, wraps each write to the store, to measure it or to make it
	// fail before or after it calls write.
	Commit func(b store.Batch, write func() error) error
	// OnDecide, if set, is called before a game decides a mail or a deadline, to make that slow.
	OnDecide func(game string)
}

// Judge is a data folder that is open to write. It is safe for concurrent use.
// It decides the mails and deadlines of different games side by side, and commits one thing at a time.
type Judge struct {
	*Reader
	dir        string
	wrapCommit func(store.Batch, func() error) error
	onDecide   func(game string)
	library    *adjudicator.Library
	noResults  bool
	log        *slog.Logger

	// mu guards the rest, and is held from the beginning of a transaction to its commit.
	// It is released only while a mail is read, or it or a deadline is decided, before anything is changed.
	mu     sync.Mutex
	queue  *queue.Queue
	index  gameindex.Index
	games  *gamecache.Cache
	charts *charts.Cache
	outbox *outbox.Index
	unread record.Mirror[unread.Mail]
	clock  clock
	// stalled has the games whose clocks have crashed.
	stalled map[string]bool
	// siteURL is empty unless mails link to the web pages.
	siteURL string
	// history is set while a restored folder reads its mail again.
	history History
	// salts is record.Salts.
	salts []string
}

// Open opens a data folder, and creates it if need be.
func Open(c Config) (*Judge, error) {
	if err := cmp.Or(datadir.CheckNotLost(c.Dir), os.MkdirAll(c.Dir, 0o700)); err != nil {
		return nil, err
	}
	s, err := store.Open(filepath.Join(c.Dir, datadir.Database))
	if err != nil {
		return nil, err
	}
	c.Policy.Address = cmp.Or(c.Policy.Address, Address)
	if c.Commit == nil {
		c.Commit = func(_ store.Batch, write func() error) error { return write() }
	}
	if c.OnDecide == nil {
		c.OnDecide = func(string) {}
	}
	library := cmp.Or(c.Library, datadir.Library(c.Dir))
	j := &Judge{
		Reader: &Reader{store: s, policy: c.Policy}, dir: c.Dir, wrapCommit: c.Commit, onDecide: c.OnDecide, library: library, noResults: c.NoResults, log: c.Log,
		index: gameindex.Index{}, games: gamecache.New(s, library), charts: charts.NewCache(),
		unread: record.Mirror[unread.Mail]{}, stalled: map[string]bool{},
	}
	j.queue = queue.New(&j.mu)
	j.outbox, err = outbox.Load(s)
	records := record.Begin(s)
	records.Get(record.Salts, &j.salts)
	err = errors.Join(err, records.Err(), j.unread.Load(s, record.Unread), checkAccount(s, c.Policy), loadMaster(j, c.Master), j.index.Load(s), j.clock.load(s))
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return j, nil
}

// loadMaster reads the folder's master key. A new folder gets seeded as its key,
// or a random one if that is nil.
func loadMaster(j *Judge, seeded keys.Master) (err error) {
	if j.master, err = j.store.Record(record.Master); err != nil || j.master != nil {
		return err
	}
	records := record.Begin(j.store)
	if seeded != nil {
		j.master = seeded
		records.Put(record.Seeded, true)
	} else {
		j.master = make(keys.Master, 32)
		_, _ = rand.Read(j.master) // it never fails
	}
	records.PutRaw(record.Master, j.master)
	return j.write(store.Batch{Records: records.Writes()})
}

func (j *Judge) write(b store.Batch) error {
	return j.wrapCommit(b, func() error { return j.store.Commit(b) })
}

func (j *Judge) host(now time.Time) adjudicator.Host {
	return adjudicator.Host{Now: now, Master: j.master, Salts: j.salts, Library: j.library, Games: j.index.Listed}
}
