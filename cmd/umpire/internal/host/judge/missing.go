package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// A judge that carried on without its database would answer its whole inbox
// anew. One without its config would put real players' mail into the built-in
// post office, and call it sent.

// Served is an empty file that is left in a data folder when it is first served.
const Served = "served"

func markServed(dir string) error {
	f, err := os.OpenFile(filepath.Join(dir, Served), os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return f.Close()
}

// CheckNotLost fails for a folder that has been served and has no database.
func CheckNotLost(dir string) error {
	served := filepath.Join(dir, Served)
	if _, err := os.Stat(served); err != nil {
		return nil //nolint:nilerr // opening the folder tells any other fault
	}
	if _, err := os.Stat(filepath.Join(dir, File)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s has been served before, but its %s is gone. Bring that back with umpire restore, or delete %s to start with no games",
			dir, File, served)
	}
	return nil
}

// account is the real address that the folder was last served as, if any.
func (j *Judge) account() (string, error) {
	var box mailbox
	e := j.begin(time.Time{})
	e.get(mailboxRecord, &box)
	return box.account(), e.err
}

// NoAccount is the fault of a folder whose config has lost that address.
func NoAccount(address string) error {
	return fmt.Errorf("the folder is that of the judge %s, but its umpire.toml is missing or names no account. "+
		"Put that back, or write it anew with umpire init", address)
}

func (j *Judge) checkAccount() error {
	address, err := j.account()
	if address != "" && j.policy.Address == Address {
		return NoAccount(address)
	}
	return err
}
