package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/control"
)

type replayCommand struct {
	Game string `arg:"" help:"The game's name."`
	dataFolder
	Turn  *int   `help:"A turn of the live line." placeholder:"N" xor:"when"`
	Phase *int   `help:"Any phase, abandoned or not." placeholder:"N" xor:"when"`
	As    string `help:"Include the verdicts on this seat's orders. With fog, show what it sees." placeholder:"SEAT" xor:"whose"`
	Seat  string `help:"Once fog has lifted, show play as this seat saw it, without its verdicts." placeholder:"SEAT" xor:"whose"`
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
	replayAt := lo.Ternary(cmd.Seat == "", g.ReplayAt, g.ReplaySeenBy)
	replay, err := replayAt(cmd.turn, cmd.phase, cmp.Or(cmd.Seat, cmd.As))
	if err != nil {
		return err
	}
	if cmd.As == "" && g.Overview().Fogged {
		fmt.Fprintln(c.err, "This game has fog of war. Until it ends, this shows only what both sides know.")
	}
	if !cmd.JSON {
		return c.printReport(replay.Report)
	}
	if replay.Abandoned {
		fmt.Fprintln(c.err, "This phase was abandoned: the game has since gone back before it.")
	}
	return c.printJSON(replay)
}
