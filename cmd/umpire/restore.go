package main

import (
	"fmt"
	"path/filepath"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/datadir"
)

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
	m, stop := c.startProgress("Megabytes unpacked", 0)
	defer stop()
	done, err := backup.Restore{File: cmd.File, Dir: cmd.Data, Stopped: time.Time(cmd.Stopped), Progress: m.Megabytes()}.Run(c.ctx)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	fmt.Fprintf(c.out, "Restored %s as it was at %s. Games: %d.\n", cmd.Data, done.Taken.Format(time.RFC3339), done.Games)
	for _, name := range done.Kept {
		fmt.Fprintf(c.out, "Kept the %s that was there.\n", name)
	}
	if done.LaterMail != "" {
		fmt.Fprintf(c.out, "Took the post office's mail, with all that came since the backup, from %s.\n", done.LaterMail)
	} else if done.NoLaterMail != nil {
		fmt.Fprintf(c.out, "The post office's mail since the backup is missing: %v.\n"+
			"Its orders and games are lost, unless you stop the old judge and copy its %s over %s before you serve.\n",
			done.NoLaterMail, datadir.PostOfficeDatabase, filepath.Join(cmd.Data, datadir.PostOfficeDatabase))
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
