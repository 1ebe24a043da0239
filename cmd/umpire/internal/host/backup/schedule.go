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
	stampLayout = "20060102T150405Z"
	// abandoned is how long a part has lain unwritten if a crash left it.
	abandoned = time.Hour
)

// Schedule is where one data folder's scheduled backups are kept.
type Schedule struct {
	config.Backup
	// FolderID is in their names, as Judge.FolderID gives it. So neither another judge
	// nor one that starts afresh after a loss takes them for its own, and drops them.
	FolderID string
}

// Copy is a backup on a schedule.
type Copy struct {
	Path  string    `json:"path"`
	Taken time.Time `json:"taken"`
	Bytes int64     `json:"bytes"`
}

func (s Schedule) prefix() string { return "umpire-" + s.FolderID + "-" }

// Copies lists the backups, oldest first.
func (s Schedule) Copies() []Copy {
	var copies []Copy
	entries, _ := os.ReadDir(s.Dir) // Add tells what is wrong with the folder
	for _, entry := range entries {
		stamp, own := strings.CutPrefix(entry.Name(), s.prefix())
		taken, err := time.Parse(stampLayout+".zip", stamp)
		if !own || err != nil {
			continue
		}
		if info, err := entry.Info(); err == nil {
			copies = append(copies, Copy{filepath.Join(s.Dir, entry.Name()), taken, info.Size()})
		}
	}
	return copies
}

// Latest returns the last backup up to now, or the zero Copy. A later one comes
// of a wrong clock.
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
	s.sweep(now)
	if err := s.checkRoom(from); err != nil {
		return Copy{}, err
	}
	path := filepath.Join(s.Dir, s.prefix()+now.UTC().Format(stampLayout)+".zip")
	size, err := Save(ctx, path, func(w io.Writer) error { return from.Write(w, now) }, func(int64) {})
	if err != nil {
		return Copy{}, err
	}
	others := slices.DeleteFunc(s.Copies(), func(c Copy) bool { return c.Path == path })
	for _, old := range others[:max(0, len(others)+1-s.Keep)] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return Copy{path, now, size}, err
}

// checkRoom reckons that nothing compresses. The database counts again for its check.
func (s Schedule) checkRoom(from Source) error {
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

func (s Schedule) sweep(now time.Time) {
	entries, _ := os.ReadDir(s.Dir)
	for _, entry := range entries {
		part, _ := filepath.Match(partPattern, entry.Name())
		if info, err := entry.Info(); part && err == nil && now.Sub(info.ModTime()) > abandoned {
			_ = os.RemoveAll(filepath.Join(s.Dir, entry.Name())) // it only takes up room
		}
	}
}
