package main

import (
	"errors"
	"fmt"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/disk"
)

type backupCommand struct {
	File string `arg:"" help:"The zip file to write. It holds every key and secret."`
	dataFolder
}

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *backupCommand) Validate() error {
	if cmd.File == "-" {
		return errors.New("a backup is read back to be checked, so it cannot go to standard output; name a file")
	}
	return nil
}

func (cmd *backupCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if err != nil {
		return err
	}
	defer folder.Close()
	m, stop := c.startProgress("Megabytes written", 0)
	defer stop()
	size, err := backup.Save(c.ctx, cmd.File, folder.Backup, m.Megabytes())
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Fprintf(c.out, "Wrote and checked %s (%s). It holds every key and secret, so keep it private.\n", cmd.File, disk.Size(size))
	if _, _, fault := config.Outline(cmd.Data); fault != nil {
		fmt.Fprintf(c.err, "The config is faulty, so the backup may lack a file that it names: %v\n", fault)
	}
	return nil
}
