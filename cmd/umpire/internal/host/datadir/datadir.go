// Package datadir knows the layout of a data folder, and keeps it private.
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"umpire/adjudicator"
)

// The names in a data folder. Package config has those of the config and its secrets.
const (
	// Database holds the games, the mail and the outbox.
	Database = "umpire.db"
	// Socket is where a running judge answers other commands.
	Socket = "umpire.sock"
	// Served is an empty file that is created when the folder is first served.
	Served = "served"
	// Scenarios is the folder of installed scenarios.
	Scenarios = "scenarios"
	// PostOffice is the built-in post office's folder, and PostOfficeDatabase its mail.
	PostOffice         = "postoffice"
	PostOfficeDatabase = PostOffice + "/mail.db"
	// Backups is the default folder of scheduled backups.
	Backups = "backups"
	// Outside holds, in a backup and after a restore, copies of the files that
	// the config names outside the data folder.
	Outside = "outside"
	// NATSPrefix begins the name of the embedded NATS server's scratch folder.
	NATSPrefix = ".umpire-nats-"
)

// PostOfficeAddress is the judge's own in a folder that has no real account.
const PostOfficeAddress = "umpire@umpire.test"

// Library returns the shipped scenarios and those installed in a data folder.
func Library(dir string) *adjudicator.Library {
	return adjudicator.NewLibrary(os.DirFS(filepath.Join(dir, Scenarios)))
}

// MarkServed creates the Served file, for CheckNotLost to find.
func MarkServed(dir string) error {
	f, err := os.OpenFile(filepath.Join(dir, Served), os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return f.Close()
}

// CheckNotLost fails for a folder that has been served and has no database. A
// judge that carried on without one would answer its whole inbox again.
func CheckNotLost(dir string) error {
	served := filepath.Join(dir, Served)
	_, servedErr := os.Stat(served)
	_, databaseErr := os.Stat(filepath.Join(dir, Database))
	if servedErr == nil && errors.Is(databaseErr, fs.ErrNotExist) {
		return fmt.Errorf("%s has been served before, but its %s is gone. Bring that back with umpire restore, or delete %s to start with no games",
			dir, Database, served)
	}
	return nil // opening the folder reports any other failure
}
