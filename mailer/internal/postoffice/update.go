package postoffice

import (
	"errors"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

var errOtherOffice = errors.New("it is another post office's, or older than the copy")

// UpdateCopy replaces the mail in dir with that of the post office that it was copied
// from, which must not be running. If it fails, dir has its mail as before.
func UpdateCopy(dir, original string) error {
	if _, err := os.Stat(filepath.Join(original, fileName)); err != nil {
		return err // or opening would create it
	}
	copied, err := openCheckedStore(dir)
	if err != nil {
		return err
	}
	if err := copied.db.Close(); err != nil {
		return err
	}
	later, err := openCheckedStore(original)
	if err != nil {
		return err
	}
	defer later.db.Close()
	if !later.continues(copied) {
		return errOtherOffice
	}
	path := filepath.Join(dir, fileName)
	draft, err := os.CreateTemp(dir, fileName)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	err = later.db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(draft)
		return err
	})
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// continues goes by the inboxes, which cannot be deleted, and whose UIDVALIDITY is random.
func (s *store) continues(earlier *store) bool {
	for owner, folders := range earlier.owners {
		was, is := folders[inboxName], s.owners[owner][inboxName]
		if was != nil && (is == nil || is.Validity != was.Validity || is.Next < was.Next) {
			return false
		}
	}
	return len(earlier.owners) > 0
}
