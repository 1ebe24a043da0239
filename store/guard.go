package store

import (
	"fmt"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// guardedDB is a database whose transactions survive a damaged file. bbolt trusts
// the pages that it maps, and panics or faults on a damaged one.
type guardedDB struct{ *bolt.DB }

func (g guardedDB) View(read func(*bolt.Tx) error) error {
	return recoverDamage(func() error { return g.DB.View(read) })
}

func (g guardedDB) Update(write func(*bolt.Tx) error) error {
	return recoverDamage(func() error { return g.DB.Update(write) })
}

func recoverDamage(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if crash := recover(); crash != nil {
			err = damaged(crash)
		}
	}()
	return use()
}

func damaged(cause any) error { return fmt.Errorf("%w (%v)", ErrDamaged, cause) }
