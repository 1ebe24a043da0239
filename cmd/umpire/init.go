package main

import (
	"fmt"
	"time"

	"umpire/cmd/umpire/internal/account/config"
)

type initCommand struct {
	dataFolder
	Preset  string   `help:"gmail, fastmail, microsoft365, outlook or plain. The default goes by the address." placeholder:"NAME"`
	Address string   `help:"The judge's own address." placeholder:"ADDRESS"`
	Creator []string `help:"Who may create games, such as yourself." placeholder:"ADDRESS"`
}

func (cmd *initCommand) draft() config.Draft {
	return config.Draft{Preset: cmd.Preset, Address: cmd.Address, Creators: cmd.Creator}
}

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *initCommand) Validate() error { return cmd.draft().Check() }

func (cmd *initCommand) Run(c *console) error {
	steps, err := cmd.draft().Write(cmd.Data, time.Now())
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Wrote %s. Next:\n\n", config.Path(cmd.Data))
	for i, step := range append(steps, "Try the account: umpire doctor --data "+cmd.Data, "Run the judge: umpire serve --data "+cmd.Data) {
		fmt.Fprintf(c.out, "  %d. %s\n", i+1, step)
	}
	return nil
}
