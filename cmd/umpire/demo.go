package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/cmd/umpire/internal/rehearsal/demo"
	"umpire/cmd/umpire/internal/scenariofile"
)

// demoTimeout ends a demo in which a mail has gone missing.
const demoTimeout = 15 * time.Minute

type demoCommand struct {
	Scenario string `help:"A shipped name or a path." placeholder:"S" default:"malaya"`
	Data     string `help:"The folder to leave the game in. The default is a new temporary one." placeholder:"DIR"`
}

func (cmd *demoCommand) Run(c *console) error {
	if err := refuseRealAccount(cmd.Data); err != nil {
		return err
	}
	scenario, err := scenariofile.OpenPlayable(cmd.Data, cmd.Scenario)
	if err != nil {
		return err
	}
	if cmd.Data == "" {
		if cmd.Data, err = os.MkdirTemp("", "umpire-demo-"); err != nil {
			return err
		}
	}
	const anyPort = "127.0.0.1:0"
	s, err := service.Open(service.Config{Dir: cmd.Data, SMTPListen: anyPort, IMAPListen: anyPort, Log: c.logger(slog.LevelWarn)})
	if err != nil {
		return explainLocked(err)
	}
	if scenariofile.IsPath(cmd.Scenario) { // CREATE takes only installed scenarios
		if _, err := scenariofile.Copy(scenario, filepath.Join(cmd.Data, datadir.Scenarios)); err != nil {
			return errors.Join(err, s.Close())
		}
	}

	ctx, stop := context.WithTimeout(c.ctx, demoTimeout)
	served := make(chan error, 1)
	go func() {
		served <- s.Run(ctx)
		stop()
	}()
	name, err := (&demo.Demo{Service: s, Scenario: scenario, Out: c.out}).Play(ctx)
	stop()
	if err := errors.Join(err, <-served, s.Close()); err != nil {
		return err
	}

	fmt.Fprintf(c.out, `
The game and all its mail are kept in %[2]s. To go on:

  See any turn again:
    %[1]s replay %[3]s --turn 2 --data %[2]s
  Check every die and ruling:
    %[1]s verify --data %[2]s
  Read the reports with their maps in your browser, as %[4]s@%[3]s.test,
  or play the stand-in yourself:
    %[1]s serve --data %[2]s
`, invocation(), cmd.Data, name, scenario.Describe().Seats[0])
	return nil
}
