package datadir

import (
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"umpire/cmd/umpire/internal/host/disk"
)

// MakePrivate removes other users' permissions from Umpire's files in a data
// folder, which include those at the paths in secrets. The folder itself is
// restricted only if it holds nothing else, for it may be someone's home, or shared.
func MakePrivate(dir string, secrets []string, log *slog.Logger) {
	entries, _ := os.ReadDir(dir) // the judge has just opened it
	shared, changed := false, 0
	restrict := func(path string, info fs.FileInfo) {
		if info.Mode()&disk.Others == 0 || info.Mode()&fs.ModeSymlink != 0 {
			return
		}
		if err := os.Chmod(path, info.Mode()&^disk.Others); err != nil {
			log.Warn("other users can read this, and it cannot be closed to them", "path", path, "cause", err)
		} else {
			changed++
		}
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !isOwn(entry.Name()) && !slices.Contains(secrets, path) {
			shared = true
			continue
		}
		_ = filepath.Walk(path, func(path string, info fs.FileInfo, err error) error {
			if err == nil {
				restrict(path, info)
			}
			return nil
		})
	}
	if info, err := os.Stat(dir); err == nil && !shared {
		restrict(dir, info)
	} else if err == nil && info.Mode()&disk.Others != 0 {
		log.Warn("other users can look into the data folder; close it with chmod 700", "path", dir)
	}
	if changed > 0 {
		log.Info("files and folders were open to other users, and are now closed", "path", dir, "count", changed)
	}
}

func isOwn(name string) bool {
	const oldNATS = "nats" // the first release leaves this folder after a crash
	return slices.Contains([]string{Socket, Served, PostOffice, Scenarios, Backups, Outside, oldNATS}, name) ||
		strings.HasPrefix(name, Database) || strings.HasPrefix(name, NATSPrefix)
}
