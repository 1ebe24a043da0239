package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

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
	m := c.progress("Megabytes written", 0)
	defer m.end()
	size, err := backup.Save(c.ctx, cmd.File, folder.Backup, inMegabytes(m))
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Fprintf(c.out, "Wrote and checked %s (%s). It holds every key and secret, so keep it private.\n", cmd.File, disk.Size(size))
	if _, _, fault := config.Outline(cmd.Data); fault != nil {
		fmt.Fprintf(c.err, "The config is faulty, so the backup may lack a file that it names: %v\n", fault)
	}
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"A backup."`
	dataFolder
	Stopped pastTime `help:"Until when the lost judge ran, such as 2027-01-04T18:30:00Z. Deadlines up to then fall again. If in doubt, leave it out." placeholder:"TIME"`
}

type pastTime time.Time

// UnmarshalText is called by kong, so that its error counts as wrong usage.
func (p *pastTime) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.RFC3339, string(text))
	if err != nil || t.After(time.Now()) {
		return fmt.Errorf("%q is not a time in the past, written as 2027-01-04T18:30:00Z or 2027-01-04T19:30:00+01:00", text)
	}
	*p = pastTime(t)
	return nil
}

func (cmd *restoreCommand) Run(c *console) error {
	m := c.progress("Megabytes unpacked", 0)
	defer m.end()
	done, err := backup.Restore{File: cmd.File, Dir: cmd.Data, Stopped: time.Time(cmd.Stopped), Progress: inMegabytes(m)}.Run(c.ctx)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	fmt.Fprintf(c.out, "Restored %s as it was at %s. Games: %d.\n", cmd.Data, done.Taken.Format(time.RFC3339), done.Games)
	for _, name := range done.Kept {
		fmt.Fprintf(c.out, "Kept the %s that was there.\n", name)
	}
	if file, err := config.Load(cmd.Data); err == nil && done.Account != "" && done.Account != file.Inbound().Address {
		fmt.Fprintf(c.out, "The backup is of the judge %s, and the config has another address. "+
			"Serve with the backup's first, or the orders that came there since are lost.\n", done.Account)
	}
	for _, name := range done.Outside {
		fmt.Fprintf(c.out, "The config names a file outside the folder. If that is lost too, its copy is %s.\n", filepath.Join(cmd.Data, name))
	}
	fmt.Fprintf(c.out, `
Make sure that the old judge is stopped for good, and then run

    umpire serve --data %s

It reads the mail since the backup again, and tells the players.
`, cmd.Data)
	return nil
}

func inMegabytes(m *meter) backup.Progress {
	var rest int64
	return func(bytes int64) {
		rest += bytes
		m.add(rest / 1e6)
		rest %= 1e6
	}
}
