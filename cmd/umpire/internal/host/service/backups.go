package service

import (
	"cmp"
	"context"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/retry"
)

const (
	// backupPoll is short, since a timer does not notice when the computer sleeps.
	backupPoll  = time.Minute
	backupRetry = 15 * time.Minute
)

func (s *Service) schedule() backup.Schedule {
	return backup.Schedule{Backup: cmp.Or(s.config.Settings.Backup, config.DefaultBackup(s.config.Dir)), FolderID: s.Judge.FolderID()}
}

// runBackups takes the scheduled backups until ctx ends.
func (s *Service) runBackups(ctx context.Context) {
	for pause := time.Duration(0); retry.Sleep(ctx, pause); {
		pause = backupPoll
		if err := s.backUpIfDue(ctx, time.Now()); err != nil && ctx.Err() == nil {
			pause = backupRetry
			s.config.Log.Error("cannot take a backup", "cause", disk.Advise(err), "retry", pause)
		}
	}
}

func (s *Service) backUpIfDue(ctx context.Context, now time.Time) error {
	schedule := s.schedule()
	if !schedule.Due(now) {
		return nil
	}
	// A backup of an empty folder would delay the first useful one by a whole interval.
	if games, err := s.Judge.Games(); err == nil && len(games) == 0 {
		return nil
	}
	taken, err := schedule.Add(ctx, s.folder().Source(), now)
	s.backups.observe(err)
	if err == nil {
		s.config.Log.Info("backup taken", "file", taken.Path, "bytes", taken.Bytes)
	}
	return err
}
