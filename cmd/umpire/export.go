package main

import (
	"fmt"

	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/exportfile"
)

type exportCommand struct {
	Game string `arg:"" help:"The game's name. Its log has every seat's orders and standing orders."`
	dataFolder
	Salvage bool `help:"If the log is damaged, print the events before the damage."`
}

func (cmd *exportCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if err != nil {
		return err
	}
	defer folder.Close()
	log, err := folder.Log(cmd.Game)
	if err != nil {
		return err
	}
	sound, damage := exportfile.SoundPart(log)
	switch {
	case damage != nil && len(sound) == 0:
		return fmt.Errorf("the log of %s is damaged from its first event, so nothing can be exported: %w. Restore a backup", cmd.Game, damage)
	case damage != nil && !cmd.Salvage:
		return fmt.Errorf("the log of %s is damaged, so nothing was exported: %w. Restore a backup, or give --salvage for the events up to number %d",
			cmd.Game, damage, len(sound))
	case damage != nil:
		fmt.Fprintf(c.err, "Only the first %d of %d events are exported: %v.\n", len(sound), len(log), damage)
	}
	return exportfile.Write(c.out, sound)
}
