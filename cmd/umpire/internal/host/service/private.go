package service

import (
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/judge"
)

// makePrivate closes what is Umpire's in a data folder to all but its owner.
// The folder itself is closed only if it holds nothing else, for it may be
// someone's home, or shared.
func makePrivate(dir string, log *slog.Logger) {
	own := []string{control.Socket, judge.Served, "postoffice", "scenarios", "nats", "backups", backup.Outside}
	secrets := config.Files(dir)
	entries, _ := os.ReadDir(dir) // it has just been opened
	shared, closed := false, 0
	shut := func(path string, info fs.FileInfo) {
		if info.Mode()&disk.Others == 0 || info.Mode()&fs.ModeSymlink != 0 {
			return
		}
		if err := os.Chmod(path, info.Mode()&^disk.Others); err != nil {
			log.Warn("other users can read this, and it cannot be closed to them", "path", path, "cause", err)
		} else {
			closed++
		}
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !slices.Contains(own, entry.Name()) && !slices.Contains(secrets, path) && !strings.HasPrefix(entry.Name(), judge.File) {
			shared = true
			continue
		}
		_ = filepath.Walk(path, func(path string, info fs.FileInfo, err error) error {
			if err == nil {
				shut(path, info)
			}
			return nil
		})
	}
	if info, err := os.Stat(dir); err == nil && !shared {
		shut(dir, info)
	} else if err == nil && info.Mode()&disk.Others != 0 {
		log.Warn("other users can look into the data folder; close it with chmod 700", "path", dir)
	}
	if closed > 0 {
		log.Info("files and folders were open to other users, and are now closed", "path", dir, "count", closed)
	}
}
