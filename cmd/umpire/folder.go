package main

import (
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/store"
)

const defaultDataDir = "umpire-data"

// dataFolder is the flag of the commands that work on a folder that stays.
type dataFolder struct {
	Data string `help:"The data folder." placeholder:"DIR" default:"${data}" env:"UMPIRE_DATA"`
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
		if errors.Is(err, store.ErrNewer) { // any other is for the command to report
			return err
		}
	}
	return nil
}

// refuseRealAccount keeps demos, rehearsals and self-play out of a folder whose mail goes to real people.
func refuseRealAccount(dir string) error {
	if dir == "" || !config.Exists(dir) {
		return nil
	}
	if file, err := config.Load(dir); err != nil || file.HasAccount() {
		return fmt.Errorf("%s is set up for a real mail account, by its %s. Choose another folder with --data", dir, config.Name)
	}
	return nil
}

// explainLocked explains why a command that plays cannot share a folder.
func explainLocked(err error) error {
	if errors.Is(err, store.ErrLocked) {
		return fmt.Errorf("%w. Stop that, or choose another folder with --data", err)
	}
	return err
}

func loadGame(folder control.Folder, library *adjudicator.Library, name string) (*adjudicator.Game, error) {
	log, err := folder.Log(name)
	if err != nil {
		return nil, err
	}
	return library.Replay(log)
}
