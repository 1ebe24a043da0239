package store

import (
	"errors"

	bolt "go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"
)

// bbolt writes a whole leaf again whenever one of its keys changes, and does not
// split a leaf of four keys however large they are. So a value that is longer
// than mostInLeaf lies in a bucket of its own, under ownKey, and is written once.
const mostInLeaf = 2048

var ownKey = []byte("value")

// get returns nil if there is no such key. The value lasts as long as its transaction.
func get(b *bolt.Bucket, key []byte) []byte {
	if value := b.Get(key); value != nil {
		return value
	}
	if own := b.Bucket(key); own != nil {
		return own.Get(ownKey)
	}
	return nil
}

func put(b *bolt.Bucket, key, value []byte) error {
	if err := remove(b, key); err != nil {
		return err
	}
	if len(value) <= mostInLeaf {
		return b.Put(key, append([]byte{}, value...)) // never nil, which get takes for none
	}
	own, err := b.CreateBucket(key)
	if err != nil {
		return err
	}
	return own.Put(ownKey, value)
}

func remove(b *bolt.Bucket, key []byte) error {
	err := b.Delete(key)
	if errors.Is(err, berrors.ErrIncompatibleValue) {
		return b.DeleteBucket(key)
	}
	return err
}
