package main

import (
	"fmt"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/control"
)

type verifyCommand struct {
	Game string `arg:"" optional:"" help:"The game's name. The default is every game."`
	dataFolder
}

func (cmd *verifyCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if err != nil {
		return err
	}
	defer folder.Close()
	names := []string{cmd.Game}
	if cmd.Game == "" {
		if names, err = folder.Games(); err != nil {
			return err
		}
	}
	if len(names) == 0 {
		fmt.Fprintln(c.err, "The folder has no games.")
	}
	library, failed := adjudicator.NewLibrary(nil), 0
	m, stop := c.startProgress("Games verified", int64(len(names)))
	defer stop()
	for _, name := range names {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		if !verify(c, folder, library, name) {
			failed++
		}
		m.Add(1)
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d games failed", failed, len(names))
	}
	return nil
}

func verify(c *console, folder control.Folder, library *adjudicator.Library, name string) bool {
	g, err := loadGame(folder, library, name)
	if err != nil {
		fmt.Fprintf(c.out, "%s: FAILED: %v\n", name, err)
		return false
	}
	audit := g.Audit()
	for _, fault := range audit.Faults {
		fmt.Fprintf(c.out, "%s: FAILED: %s\n", name, fault)
	}
	if len(audit.Faults) > 0 {
		return false
	}
	fmt.Fprintf(c.out, "%s: ok. Events in the chain: %d. Dice that match their pledges: %d. Phases that come out the same: %d.\n",
		name, g.Summary().Events, audit.Dice, audit.Phases-len(audit.Unchecked))
	if len(audit.Unchecked) > 0 {
		fmt.Fprintf(c.out, "%s: the rulings of phases %v cannot be checked, since another version of the rules made them.\n", name, audit.Unchecked)
	}
	return true
}
