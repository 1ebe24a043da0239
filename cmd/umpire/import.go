package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/service"
)

type importCommand struct {
	File []string `arg:"" help:"An export, which may be compressed or in parts, or - for standard input."`
	dataFolder
	Name string `help:"Another name for the game." placeholder:"NAME"`
}

func (cmd *importCommand) Run(c *console) error {
	var parts []io.Reader
	for _, name := range cmd.File {
		part, err := openInput(name)
		if err != nil {
			return err
		}
		defer part.Close()
		parts = append(parts, part)
	}
	log, err := exportfile.Read(io.MultiReader(parts...))
	if err != nil {
		return fmt.Errorf("%s: %w. Nothing was imported", strings.Join(cmd.File, ", "), err)
	}
	folder, err := control.OpenToWrite(cmd.Data, service.OpenJudge)
	if err != nil {
		return err
	}
	defer folder.Close()
	game, err := folder.Import(log, cmd.Name, time.Now())
	if err != nil {
		return fmt.Errorf("%s: %w. Nothing was imported", strings.Join(cmd.File, ", "), err)
	}
	fmt.Fprintf(c.out, "Imported %s (%s), with %d events. The last has the hash %s.\n", game.Name, game.Stage, len(log), log[len(log)-1].Hash)
	if !game.Over {
		fmt.Fprintln(c.out, "When the folder is served, everyone gets a mail with a new key. A running game stays paused until RESUME.")
	}
	return nil
}
