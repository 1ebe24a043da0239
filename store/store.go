// Package store keeps all that a judge must not lose in one bbolt file: each
// game's hash-chained log, the mail received and the inbox cursor, the outbox,
// and the host's own records.
//
// Commit is the only way to change what a reader sees. It applies a whole Batch and
// syncs it to disk, or applies nothing. No event, and nothing that is kept of a mail, is
// ever changed or deleted.
//
// A damaged file gives ErrDamaged from whichever call meets the damage, never a
// panic. A file that cannot be opened is left as it was.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"

	"umpire/internal/boltfile"
)

// Format is the format of the files that this package reads and writes. It
// rises whenever an older Umpire could misread one.
const Format = 1

const lockTimeout = 300 * time.Millisecond

var (
	// ErrLocked means that another program has the file open.
	ErrLocked = errors.New("it is in use by another program")
	// ErrDamaged means that the file does not hold what was written to it.
	ErrDamaged = errors.New("the database is damaged")
	// ErrNewer means that the file has a later format than Format.
	ErrNewer = errors.New("a newer Umpire wrote it")
	// ErrNoGame means that there is no log of that name.
	ErrNoGame = errors.New("there is no such game")
)

var (
	metaBucket    = []byte("meta")
	gamesBucket   = []byte("games")
	mailBucket    = []byte("mail")
	outboxBucket  = []byte("outbox")
	recordsBucket = []byte("records")
	buckets       = [][]byte{metaBucket, gamesBucket, mailBucket, outboxBucket, recordsBucket}

	formatKey = []byte("format")
	cursorKey = []byte("cursor")
)

// Store is an open file. It is safe for concurrent use.
type Store struct {
	db guardedDB
}

// Open opens the file at path, and creates it if there is none.
func Open(path string) (*Store, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("cannot create %s: %w", path, err)
		}
	}
	// bbolt may write as it opens a file, so a reader looks at it first.
	s, err := OpenReadOnly(path)
	if err != nil {
		return nil, err
	}
	if err := s.Close(); err != nil {
		return nil, err
	}
	return openFile(path, bolt.Options{})
}

// OpenReadOnly opens the file at path, and never changes it: Commit fails. Many
// programs can read a file at once, but none while another has it open to write.
func OpenReadOnly(path string) (*Store, error) { return openFile(path, bolt.Options{ReadOnly: true}) }

func openFile(path string, options bolt.Options) (*Store, error) {
	options.Timeout = lockTimeout
	s := &Store{}
	err := recoverDamage(func() (err error) {
		s.db.DB, err = boltfile.Open(path, options)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, openError(path, err))
	}
	if err := s.db.View(checkFormat); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), s.Close())
	}
	return s, nil
}

// openError tells the system's refusals from bbolt's, which are all about what
// the file holds.
func openError(path string, err error) error {
	if errors.Is(err, berrors.ErrTimeout) {
		return ErrLocked
	}
	if info, statErr := os.Stat(path); statErr == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return damaged("the file is empty")
	}
	if errno, refused := errors.AsType[syscall.Errno](err); refused {
		return errno
	}
	if errors.Is(err, ErrDamaged) {
		return err
	}
	return damaged(err)
}

// create builds the file under another name, because bbolt cannot recover
// from a loss of power while it writes its first pages.
func create(path string) error {
	f, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if err := f.Close(); err != nil {
		return err
	}
	db, err := bolt.Open(f.Name(), 0o600, &bolt.Options{Timeout: lockTimeout})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		for _, name := range buckets {
			if _, err := tx.CreateBucket(name); err != nil {
				return err
			}
		}
		return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(Format)))
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace the file of a program that won the
	// race. Some file systems have no links.
	if err := os.Link(f.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		if err := os.Rename(f.Name(), path); err != nil {
			return err
		}
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // not every system can sync a folder
		return dir.Close()
	}
	return nil
}

func checkFormat(tx *bolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return damaged(fmt.Sprintf("it is cut short, to %d of %d bytes", info.Size(), tx.Size()))
	}
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return errors.New("it is not an Umpire file")
	}
	switch found, _ := strconv.Atoi(string(meta.Get(formatKey))); {
	case found > Format:
		return fmt.Errorf("%w, in format %d, and this one reads format %d: upgrade Umpire", ErrNewer, found, Format)
	case found < 1:
		return damaged("it names no format")
	}
	for _, name := range buckets {
		if tx.Bucket(name) == nil {
			return damaged("it lacks its " + string(name))
		}
	}
	return nil
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }
