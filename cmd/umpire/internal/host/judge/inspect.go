package judge

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/events"
	"umpire/store"
)

// Reader is the part of a Judge that only looks at its folder.
type Reader interface {
	Games() ([]string, error)
	Log(name string) ([]events.Event, error)
	Outbox(after uint64, limit int) ([]events.Notice, error)
	FolderID() string
	Overview() (Overview, error)
	SetAside(id string) ([]byte, error)
	io.WriterTo
	io.Closer
}

// Inspect opens a data folder, and changes no byte of it.
func Inspect(dir string) (Reader, error) {
	s, err := store.OpenReadOnly(filepath.Join(dir, File))
	if err != nil {
		return nil, err
	}
	j := &Judge{store: s}
	if j.master, err = s.Record(masterRecord); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return struct{ Reader }{j}, nil // so that nobody takes it for a whole Judge
}

// WriteTo writes a checked copy of the store, and holds up no mail.
func (j *Judge) WriteTo(w io.Writer) (int64, error) { return j.store.WriteTo(w) }

// FolderID is the same for a folder and its backups, and differs for any other.
func (j *Judge) FolderID() string { return j.derive("folder")[:6] }

// Overview is what a folder holds, as far as that is known without a replay.
type Overview struct {
	Games []adjudicator.Summary
	// Stalled names the games whose clocks have crashed since the start.
	Stalled []string
	// Aside is oldest first.
	Aside []Aside
	// Account is the real address that the folder was last served as, if any.
	Account string
}

// Aside is a mail that was set aside.
type Aside struct {
	ID string `json:"id"`
	aside
}

// Overview sums the folder up.
func (j *Judge) Overview() (Overview, error) {
	var o Overview
	j.mu.Lock()
	for name, stalled := range j.stalled {
		if stalled {
			o.Stalled = append(o.Stalled, name)
		}
	}
	j.mu.Unlock()
	var err error
	o.Account, err = j.account()
	err = errors.Join(err,
		eachRecord(j.store, summaryRecord, func(_ string, s adjudicator.Summary) { o.Games = append(o.Games, s) }),
		eachRecord(j.store, asideRecord, func(id string, a aside) { o.Aside = append(o.Aside, Aside{id, a}) }))
	slices.SortStableFunc(o.Aside, func(a, b Aside) int { return a.Time.Compare(b.Time) })
	return o, err
}

func eachRecord[T any](s *store.Store, prefix string, use func(name string, value T)) error {
	records, err := s.Records(prefix)
	for _, key := range slices.Sorted(maps.Keys(records)) {
		var value T
		if err := json.Unmarshal(records[key], &value); err != nil {
			return fmt.Errorf("%w (the record %s: %w)", store.ErrDamaged, key, err)
		}
		use(strings.TrimPrefix(key, prefix), value)
	}
	return err
}

// SetAside returns, as it came, the set-aside mail whose ID begins with id.
func (j *Judge) SetAside(id string) ([]byte, error) {
	var found []string
	if err := eachRecord(j.store, asideRecord+id, func(rest string, _ aside) { found = append(found, id+rest) }); err != nil {
		return nil, err
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%d set-aside mails have an id that begins with %q; umpire status lists them", len(found), id)
	}
	var hash events.Hash
	if _, err := hex.AppendDecode(hash[:0], []byte(found[0])); err != nil {
		return nil, err
	}
	return j.store.Mail(hash)
}
