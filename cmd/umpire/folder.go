package main

import (
	"errors"

	"github.com/alecthomas/kong"

	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/store"
)

// runChosen runs a command, with what all commands share in a data folder.
func runChosen(chosen *kong.Context, c *console) error {
	if err := refuseNewer(chosen); err != nil {
		return err
	}
	return disk.Advise(chosen.Run(c))
}

// refuseNewer keeps every command out of a data folder of a newer format, also
// those that would only put a config or a scenario there.
func refuseNewer(chosen *kong.Context) error {
	for _, flag := range chosen.Flags() {
		dir, _ := chosen.FlagValue(flag).(string)
		if flag.Name != "data" || dir == "" {
			continue
		}
		folder, err := control.Open(dir)
		if err == nil {
			return folder.Close()
		}
		if errors.Is(err, store.ErrNewer) { // any other is for the command to judge
			return err
		}
	}
	return nil
}
