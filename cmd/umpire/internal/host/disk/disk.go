// Package disk has the file system's free space and permissions, and advice for a
// host when it fails.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"umpire/store"
)

// Reserve is the free space that is kept for the judge's commits. No scheduled backup
// takes it, and a disk with less needs attention.
const Reserve = 100_000_000

// Free returns how many bytes can be written at a path, which need not exist yet.
func Free(path string) (int64, error) {
	for {
		n, err := free(path)
		parent := filepath.Dir(path)
		if !errors.Is(err, fs.ErrNotExist) || parent == path {
			return n, err
		}
		path = parent
	}
}

// Size formats a number of bytes.
func Size(n int64) string {
	switch {
	case n >= 1e9:
		return fmt.Sprintf("%.1f GB", float64(n)/1e9)
	case n >= 1e6:
		return fmt.Sprintf("%.1f MB", float64(n)/1e6)
	}
	return fmt.Sprintf("%d kB", (n+999)/1000)
}

// advice is matched on an error's text, because neither bbolt nor the
// control socket wraps its causes.
var advice = []struct {
	causes []error
	text   string
}{
	{fullDisk, "Free some room on that disk, and try again; nothing is lost"},
	{[]error{syscall.EROFS}, "Mount that disk for writing, or choose another folder"},
	{[]error{store.ErrDamaged}, "Stop the judge, move umpire.db aside, and bring back the newest backup with umpire restore"},
	// The system's message for a file, which a mail server's refusal does not use.
	{[]error{errors.New(": " + syscall.EACCES.Error()), errors.New("Access is denied")}, //nolint:staticcheck // Windows wrote it
		"Run this as the user who owns the folder, or give the folder to this user"},
}

// Advise adds what to do to an error of the disk or the database. It returns
// any other as it is.
func Advise(err error) error {
	if err == nil {
		return nil
	}
	for _, r := range advice {
		for _, cause := range r.causes {
			if message := err.Error(); strings.Contains(message, cause.Error()) && !strings.Contains(message, r.text) {
				return fmt.Errorf("%w. %s", err, r.text)
			}
		}
	}
	return err
}

// Sync makes a folder's new names outlast a loss of power, where the system can.
func Sync(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = errors.Join(f.Sync(), f.Close())
	}
}
