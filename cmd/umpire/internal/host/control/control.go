// Package control lets commands reach a data folder whether or not it is being
// served. bbolt locks its file even against readers, so the service answers
// for it on a socket in the folder, which only the folder's owner can enter.
package control

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/status"
	"umpire/events"
	"umpire/store"
)

// Folder is a data folder, opened directly or through its service.
type Folder interface {
	Games() ([]string, error)
	Log(name string) ([]events.Event, error)
	Import(log []events.Event, name string, now time.Time) (adjudicator.Summary, error)
	Status() (status.Report, error)
	KeptMail(id string) ([]byte, error)
	Backup(w io.Writer) error
	Close() error
}

// Local is a Folder that this program has open.
type Local struct {
	Dir string
	*judge.Reader
	// Judge is nil if the folder is open only to be read.
	Judge *judge.Judge
	// Office and Live are set by a service that has them.
	Office io.WriterTo
	Live   func() *status.Live
}

// Import needs a folder that is open to write.
func (l Local) Import(log []events.Event, name string, now time.Time) (adjudicator.Summary, error) {
	if l.Judge == nil {
		return adjudicator.Summary{}, errors.New("the folder is open only to be read")
	}
	return l.Judge.Import(log, name, now)
}

// Status reports on the folder as of now.
func (l Local) Status() (status.Report, error) {
	var live *status.Live
	if l.Live != nil {
		live = l.Live()
	}
	return status.Gather(l.Dir, l.Reader, live, time.Now())
}

// Source is what a backup of the folder copies.
func (l Local) Source() backup.Source {
	return backup.Source{Dir: l.Dir, Store: l.Reader, Office: l.Office}
}

// Backup writes a backup as of now.
func (l Local) Backup(w io.Writer) error { return l.Source().Write(w, time.Now()) }

// ErrNotStarted is a folder that has a config, and has yet to be served.
var ErrNotStarted = errors.New("has no games yet. Start the judge with umpire serve")

// Open opens a data folder that exists, and changes no byte of it.
func Open(dir string) (Folder, error) {
	if _, err := os.Stat(filepath.Join(dir, datadir.Database)); errors.Is(err, fs.ErrNotExist) {
		if config.Exists(dir) {
			return nil, cmp.Or(datadir.CheckNotLost(dir), fmt.Errorf("%s %w", dir, ErrNotStarted))
		}
		return nil, cmp.Or(datadir.CheckNotLost(dir), fmt.Errorf("%s is not a data folder: it has no %s. Name one with --data", dir, datadir.Database))
	}
	return open(dir, func() (Local, error) {
		r, err := judge.OpenReader(dir)
		return Local{Dir: dir, Reader: r}, err
	})
}

// OpenToWrite opens a data folder for Import. It calls openJudge unless the
// folder is being served.
func OpenToWrite(dir string, openJudge func(dir string) (*judge.Judge, error)) (Folder, error) {
	return open(dir, func() (Local, error) {
		j, err := openJudge(dir)
		if err != nil {
			return Local{}, err
		}
		return Local{Dir: dir, Reader: j.Reader, Judge: j}, nil
	})
}

func open(dir string, openLocal func() (Local, error)) (Folder, error) {
	r := dial(dir)
	format, dialErr := r.format()
	switch {
	case dialErr == nil && format > store.Format:
		return nil, errors.Join(fmt.Errorf("cannot use %s: %w, and serves it in format %d: upgrade Umpire", dir, store.ErrNewer, format), r.Close())
	case dialErr == nil:
		return r, nil
	}
	local, err := openLocal()
	switch {
	case errors.Is(err, store.ErrLocked) && errors.Is(dialErr, errPathTooLong):
		return nil, fmt.Errorf("%w, and %w", err, errPathTooLong)
	case errors.Is(err, store.ErrLocked):
		return nil, fmt.Errorf("%w, which does not answer on %s. Try again when it has finished", err, datadir.Socket)
	case err != nil:
		return nil, err
	}
	return local, nil
}
