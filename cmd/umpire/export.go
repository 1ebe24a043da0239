package main

import (
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/exportfile"
)

type exportCommand struct {
	Game string `arg:"" help:"The game's name. Its log has every seat's orders and standing orders."`
	dataFolder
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
	return exportfile.Write(c.out, log)
}
