package service

import (
	"context"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/relay"
)

const (
	// backupPoll is short, since a timer does not notice when the computer sleeps.
	backupPoll  = time.Minute
	backupRetry = 15 * time.Minute
)

func (s *Service) shelf() backup.Shelf {
	shelf := backup.Shelf{Backup: s.setup.Backup, Folder: s.Judge.FolderID()}
	if s.config.Setup == nil {
		shelf.Backup = config.DefaultBackup(s.config.Dir)
	}
	return shelf
}

// keepBackups takes the scheduled backups until ctx ends.
func (s *Service) keepBackups(ctx context.Context) {
	for pause := time.Duration(0); relay.Sleep(ctx, pause); {
		pause = backupPoll
		if err := s.backUpIfDue(ctx, time.Now()); err != nil && ctx.Err() == nil {
			pause = backupRetry
			s.config.Log.Error("cannot take a backup", "cause", disk.Advise(err), "retry", pause)
		}
	}
}

func (s *Service) backUpIfDue(ctx context.Context, now time.Time) error {
	shelf := s.shelf()
	if !shelf.Due(now) {
		return nil
	}
	// A day's wait would follow the backup of a folder with nothing in it.
	if games, err := s.Judge.Games(); err == nil && len(games) == 0 {
		return nil
	}
	taken, err := shelf.Add(ctx, s.folder().Source(), now)
	if s.backups.note(err); err == nil {
		s.config.Log.Info("backup taken", "file", taken.Path, "bytes", taken.Bytes)
	}
	return err
}
