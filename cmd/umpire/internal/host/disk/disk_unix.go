//go:build unix

package disk

import (
	"io/fs"
	"syscall"
)

// Others are the permissions of everyone but a file's owner.
const Others fs.FileMode = 0o077

var fullDisk = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}

func free(path string) (int64, error) {
	var stat syscall.Statfs_t
	err := syscall.Statfs(path, &stat)
	return int64(stat.Bavail) * int64(stat.Bsize), err //nolint:unconvert // the types differ by system
}
