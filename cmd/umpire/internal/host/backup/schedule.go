package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/disk"
)

const (
	timeLayout = "20060102T150405Z"
	// abandonedAfter is the age at which a temporary file counts as left by a crash.
	abandonedAfter = time.Hour
)

// Schedule takes and rotates one data folder's scheduled backups.
type Schedule struct {
	config.Backup
	// FolderID is in their names, so that neither another judge nor one that starts
	// afresh after a loss takes them for its own and deletes them.
	FolderID string
}

// Copy is a scheduled backup.
type Copy struct {
	Path  string    `json:"path"`
	Taken time.Time `json:"taken"`
	Bytes int64     `json:"bytes"`
}

func (s Schedule) prefix() string { return "umpire-" + s.FolderID + "-" }

// Copies lists the backups, oldest first.
func (s Schedule) Copies() []Copy {
	var copies []Copy
	entries, _ := os.ReadDir(s.Dir) // Add reports a folder that cannot be read
	for _, entry := range entries {
		suffix, own := strings.CutPrefix(entry.Name(), s.prefix())
		taken, err := time.Parse(timeLayout+".zip", suffix)
		if !own || err != nil {
			continue
		}
		if info, err := entry.Info(); err == nil {
			copies = append(copies, Copy{filepath.Join(s.Dir, entry.Name()), taken, info.Size()})
		}
	}
	return copies
}

// Latest returns the last backup up to now, or the zero Copy. A later one was
// taken under a wrong clock.
func (s Schedule) Latest(now time.Time) (latest Copy) {
	for _, c := range s.Copies() {
		if !c.Taken.After(now) {
			latest = c
		}
	}
	return latest
}

// Due reports whether it is time for a backup.
func (s Schedule) Due(now time.Time) bool {
	return s.Every > 0 && now.Sub(s.Latest(now).Taken) >= s.Every
}

// Add takes a backup if there is room, and only then drops the oldest.
func (s Schedule) Add(ctx context.Context, from Source, now time.Time) (Copy, error) {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return Copy{}, err
	}
	s.removeAbandoned(now)
	if err := s.checkFreeSpace(from); err != nil {
		return Copy{}, err
	}
	path := filepath.Join(s.Dir, s.prefix()+now.UTC().Format(timeLayout)+".zip")
	size, err := Save(ctx, path, func(w io.Writer) error { return from.Write(w, now) }, noProgress)
	if err != nil {
		return Copy{}, err
	}
	others := slices.DeleteFunc(s.Copies(), func(c Copy) bool { return c.Path == path })
	for _, old := range others[:max(0, len(others)+1-s.Keep)] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return Copy{path, now, size}, err
}

// checkFreeSpace assumes that nothing compresses. The database counts twice, as verify unpacks it.
func (s Schedule) checkFreeSpace(from Source) error {
	need := int64(disk.Reserve)
	for _, name := range []string{datadir.Database, datadir.Database, datadir.PostOfficeDatabase} {
		if info, err := os.Stat(filepath.Join(from.Dir, name)); err == nil {
			need += info.Size()
		}
	}
	if free, err := disk.Free(s.Dir); err == nil && free < need {
		return fmt.Errorf("%s has %s free, and a backup needs %s so as to leave the judge room. Free some, or set backup.dir to another disk",
			s.Dir, disk.Size(free), disk.Size(need))
	}
	return nil
}

func (s Schedule) removeAbandoned(now time.Time) {
	entries, _ := os.ReadDir(s.Dir)
	for _, entry := range entries {
		isTemp, _ := filepath.Match(tempPattern, entry.Name())
		if info, err := entry.Info(); isTemp && err == nil && now.Sub(info.ModTime()) > abandonedAfter {
			_ = os.RemoveAll(filepath.Join(s.Dir, entry.Name())) // it only takes up room
		}
	}
}
