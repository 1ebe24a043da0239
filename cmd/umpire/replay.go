package main

import (
	"errors"
	"fmt"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/control"
)

type replayCommand struct {
	Game string `arg:"" help:"The game's name."`
	dataFolder
	Turn  *int   `help:"A turn of the live line." placeholder:"N" xor:"when"`
	Phase *int   `help:"Any phase, abandoned or not." placeholder:"N" xor:"when"`
	As    string `help:"Include the verdicts on this seat's orders." placeholder:"SEAT"`
	JSON  bool   `help:"Print the rulings and the position as JSON."`

	turn, phase int
}

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *replayCommand) Validate() error {
	if cmd.Turn != nil {
		cmd.turn = *cmd.Turn
	}
	if cmd.Phase != nil {
		cmd.phase = *cmd.Phase
	}
	if (cmd.Turn != nil || cmd.Phase != nil) && max(cmd.turn, cmd.phase) < 1 {
		return errors.New("turns and phases are counted from 1")
	}
	return nil
}

func (cmd *replayCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if err != nil {
		return err
	}
	defer folder.Close()
	g, err := loadGame(folder, adjudicator.NewLibrary(nil), cmd.Game)
	if err != nil {
		return err
	}
	replay, err := g.ReplayAt(cmd.turn, cmd.phase, cmd.As)
	if err != nil {
		return err
	}
	if !cmd.JSON {
		return c.printReport(replay.Report)
	}
	if replay.Abandoned {
		fmt.Fprintln(c.err, "This phase was abandoned: the game has since gone back before it.")
	}
	return c.printJSON(replay)
}
