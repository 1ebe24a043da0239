package postoffice

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// openCheckedStore is openStore for a file that may be damaged, on which bbolt
// panics or faults.
func openCheckedStore(dir string) (s *store, err error) {
	path := filepath.Join(dir, fileName)
	damaged := func(cause any) error {
		return fmt.Errorf("%s is damaged (%v). It holds only the mailboxes: move it aside, and the games go on with empty ones", path, cause)
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if crash := recover(); crash != nil {
			s, err = nil, damaged(crash)
		}
	}()
	if s, err = openStore(dir); errors.Is(err, bolterrors.ErrInvalid) || errors.Is(err, bolterrors.ErrChecksum) || errors.Is(err, errNotPostOffice) {
		return nil, damaged(errors.Unwrap(err))
	} else if err != nil {
		return nil, err
	}
	// Opening reads no bodies, so it does not notice a file that has lost its end.
	err = s.db.View(func(tx *bolt.Tx) error {
		if info, err := os.Stat(path); err == nil && info.Size() < tx.Size() {
			return damaged("it is cut short")
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	return s, nil
}
