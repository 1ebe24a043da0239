package boltfile

import (
	"bytes"
	"errors"

	bolt "go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"
)

// bbolt writes a whole leaf again whenever one of its keys changes, and does not
// split a leaf of four keys however large they are. So a value that is longer
// than maxInlineValue goes in a bucket of its own, under nestedValueKey, and is
// written once.
const maxInlineValue = 2048

var nestedValueKey = []byte("value")

// Get returns nil if there is no such key. The value lasts as long as its transaction.
func Get(b *bolt.Bucket, key []byte) []byte {
	if value := b.Get(key); value != nil {
		return value
	}
	if pieces := Attached(b, key); pieces != nil {
		return joined(pieces)
	}
	if nested := b.Bucket(key); nested != nil {
		return nested.Get(nestedValueKey)
	}
	return nil
}

func joined(b *bolt.Bucket) []byte {
	var pieces [][]byte
	c := b.Cursor()
	for key, piece := c.First(); key != nil; key, piece = c.Next() {
		pieces = append(pieces, piece)
	}
	return bytes.Join(pieces, nil)
}

// Put sets a key's value, for Get to read.
func Put(b *bolt.Bucket, key, value []byte) error {
	if err := Delete(b, key); err != nil {
		return err
	}
	if len(value) <= maxInlineValue {
		return b.Put(key, append([]byte{}, value...)) // never nil, which Get would read as a missing key
	}
	nested, err := b.CreateBucket(key)
	if err != nil {
		return err
	}
	return nested.Put(nestedValueKey, value)
}

// Delete removes what Put has stored.
func Delete(b *bolt.Bucket, key []byte) error {
	err := b.Delete(key)
	if errors.Is(err, berrors.ErrIncompatibleValue) {
		return b.DeleteBucket(key)
	}
	return err
}
