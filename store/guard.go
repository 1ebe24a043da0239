package store

import (
	"fmt"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// guarded is a database whose transactions survive a damaged file. bbolt trusts
// the pages that it maps, and panics or faults on one that lies.
type guarded struct{ *bolt.DB }

func (g guarded) View(read func(*bolt.Tx) error) error {
	return guard(func() error { return g.DB.View(read) })
}

func (g guarded) Update(write func(*bolt.Tx) error) error {
	return guard(func() error { return g.DB.Update(write) })
}

func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if crash := recover(); crash != nil {
			err = damaged(crash)
		}
	}()
	return use()
}

func damaged(cause any) error { return fmt.Errorf("%w (%v)", ErrDamaged, cause) }
