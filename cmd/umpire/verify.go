package main

import (
	"errors"
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/events"
)

type verifyCommand struct {
	Game string `arg:"" optional:"" help:"The game's name. The default is every game."`
	dataFolder
	Log []string `help:"The log line at the foot of one of the game's mails, or only its hex digits. The log must be the one that it vouches for." placeholder:"LINE" sep:"none"`

	shown []events.Hash
}

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *verifyCommand) Validate() error {
	if len(cmd.Log) > 0 && cmd.Game == "" {
		return errors.New("--log needs the game's name")
	}
	cmd.shown = make([]events.Hash, len(cmd.Log))
	for i, line := range cmd.Log {
		digits := strings.TrimSpace(line[strings.LastIndex(line, ":")+1:])
		if cmd.shown[i].UnmarshalText([]byte(digits)) != nil {
			return fmt.Errorf("--log: %q does not end in the 64 hex digits of a mail's log line", line)
		}
	}
	return nil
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
		if !verify(c, folder, library, name, cmd.shown) {
			failed++
		}
		m.Add(1)
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d games failed", failed, len(names))
	}
	return nil
}

func verify(c *console, folder control.Folder, library *adjudicator.Library, name string, shown []events.Hash) bool {
	var g *adjudicator.Game
	log, err := folder.Log(name)
	if err == nil {
		g, err = library.Replay(log)
	}
	if err != nil {
		fmt.Fprintf(c.out, "%s: FAILED: %v\n", name, err)
		return false
	}
	audit := g.Audit()
	for _, fault := range audit.Faults {
		fmt.Fprintf(c.out, "%s: FAILED: %s\n", name, fault)
	}
	if !checkShown(c, name, log, shown) || len(audit.Faults) > 0 {
		return false
	}
	fmt.Fprintf(c.out, "%s: ok. Events in the chain: %d. Dice that match their pledges: %d. Phases that come out the same: %d.\n",
		name, g.Summary().Events, audit.Dice, audit.Phases-len(audit.Unchecked))
	if len(audit.Unchecked) > 0 {
		fmt.Fprintf(c.out, "%s: the rulings of phases %v cannot be checked, since another version of the rules made them.\n", name, audit.Unchecked)
	}
	return true
}

// checkShown looks in a log for the values that mails have shown of it.
func checkShown(c *console, name string, log []events.Event, shown []events.Hash) (allFound bool) {
	allFound = true
	for _, value := range shown {
		if n := adjudicator.EventShown(log, value); n > 0 {
			fmt.Fprintf(c.out, "%s: %.8s... vouches for the log up to event %d of %d.\n", name, value, n, len(log))
			continue
		}
		fmt.Fprintf(c.out, "%s: FAILED: %.8s... fits no event. The log has been changed or cut short, or the mail is another game's.\n", name, value)
		allFound = false
	}
	return allFound
}
