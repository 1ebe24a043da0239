package postoffice

import (
	"io"

	bolt "go.etcd.io/bbolt"
)

// WriteTo writes a copy of the file that holds all mail, while mail goes on.
func (o *Office) WriteTo(w io.Writer) (n int64, err error) {
	err = o.store.db.View(func(tx *bolt.Tx) error {
		n, err = tx.WriteTo(w)
		return err
	})
	return n, err
}
