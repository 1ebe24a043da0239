// Package boltfile opens a bbolt file so that a slow reader, such as a backup, holds
// up no commit. It stores large values so that each is written once, and stages the bulk
// of a large commit so that others can pass it.
//
// A commit that outgrows bbolt's memory map must map the file anew, and waits for every
// reader to finish first. So the file is mapped with room to spare, which costs only
// address space.
package boltfile

import (
	"os"
	"runtime"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

const (
	minMap = 512 << 20
	// growthFactor is how many times its size a file can grow to within its map.
	growthFactor = 4
	// smallMap is for Windows, which makes the file as long as its map, and for
	// systems that are short of address space.
	smallMap = 64 << 20
	// growthStep replaces bbolt's 16 MB, which with so large a map even an empty file would take.
	growthStep = 256 << 10
)

// Open is bolt.Open for a file that only its owner may read.
func Open(path string, options bolt.Options) (*bolt.DB, error) {
	if info, err := os.Stat(path); err == nil && !options.ReadOnly {
		options.InitialMmapSize = mapSize(info.Size())
	}
	db, err := bolt.Open(path, 0o600, &options)
	if err == nil {
		db.AllocSize = growthStep
	}
	return db, err
}

func mapSize(fileSize int64) int {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return smallMap
	}
	return int(max(minMap, growthFactor*fileSize))
}
