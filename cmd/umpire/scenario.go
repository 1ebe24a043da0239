package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/cmd/umpire/internal/scenariofile"
	"umpire/templates"
)

type scenarioCommand struct {
	List   scenarioList   `cmd:"" help:"List the shipped and installed scenarios."`
	Show   scenarioShow   `cmd:"" help:"Show a scenario's seats, set-up and tables."`
	Check  scenarioCheck  `cmd:"" help:"Check a scenario's files, and have stand-ins play it once."`
	Map    scenarioMap    `cmd:"" help:"Draw a scenario's set-up."`
	Copy   scenarioCopy   `cmd:"" help:"Write a scenario's files to a folder, to edit."`
	Import scenarioImport `cmd:"" help:"Install a TripleA map as a scenario that CREATE can name."`
}

// namedScenario is the argument of the commands on one scenario.
type namedScenario struct {
	Scenario string `arg:"" help:"A shipped or installed name, or the path of a scenario or a TripleA map."`
	dataFolder
}

// find is for the commands that only look. They warn of what a TripleA map lacks.
func (n namedScenario) find() (*adjudicator.Scenario, error) {
	s, game, err := scenariofile.Open(n.Data, n.Scenario)
	if err == nil && game != nil && game.Unsupported != nil {
		fmt.Fprintf(os.Stderr, "umpire: warning: this leaves out what Umpire does not support:%s\n", scenariofile.ListUnsupported(game))
	}
	return s, err
}

type scenarioList struct{ dataFolder }

func (cmd *scenarioList) Run(c *console) error {
	library := datadir.Library(cmd.Data)
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	var broken error
	for _, name := range library.Names() {
		s, err := library.Scenario(name)
		if broken = errors.Join(broken, err); err == nil {
			about := s.Describe()
			fmt.Fprintf(table, "%s\t%s\t%s\n", name, about.Title, strings.Join(about.Seats, ", "))
		}
	}
	return errors.Join(table.Flush(), broken)
}

type scenarioShow struct {
	namedScenario
	JSON bool `help:"Print its name, seats and counts as JSON."`
}

func (cmd *scenarioShow) Run(c *console) error {
	s, err := cmd.find()
	if err != nil {
		return err
	}
	if cmd.JSON {
		return c.printJSON(s.Describe())
	}
	return c.printReport(s.Describe().Report)
}

type scenarioCheck struct{ namedScenario }

func (cmd *scenarioCheck) Run(c *console) error {
	s, game, err := scenariofile.Open(cmd.Data, cmd.Scenario)
	if game != nil && game.Unsupported != nil {
		err = errors.Join(err, scenariofile.UnsupportedError(game))
	}
	if err != nil {
		return err
	}
	played, err := selfPlay(c.ctx, s, "check", adjudicator.Host{Now: rehearsal.Start, Master: rehearsal.Master(1), Library: adjudicator.NewLibrary(nil)})
	if c.ctx.Err() != nil {
		return context.Cause(c.ctx)
	}
	if err = cmp.Or(err, refusedOrders(played)); err != nil {
		return fmt.Errorf("the files are sound, but a game on them fails: %w", err)
	}
	_, err = fmt.Fprintf(c.out, "%s: ok. Stand-ins played it to its end, in turn %d.\n", s.Describe().Name, played.Turns)
	printNotes(c.out, game)
	return err
}

// refusedOrders is nil if the stand-ins' orders were all accepted.
func refusedOrders(played adjudicator.Played) error {
	if len(played.Refusals) == 0 {
		return nil
	}
	return fmt.Errorf("the judge refused %d of the stand-ins' orders, and first %s", len(played.Refusals), played.Refusals[0])
}

type scenarioMap struct {
	namedScenario
	Out string `help:"The PNG file to write." placeholder:"FILE" required:""`
}

func (cmd *scenarioMap) Run(*console) error {
	s, err := cmd.find()
	if err != nil {
		return err
	}
	pictures, err := templates.Pictures(s.Describe().Report)
	if err != nil {
		return err
	}
	return os.WriteFile(cmd.Out, pictures[0].PNG, 0o644)
}

type scenarioCopy struct {
	namedScenario
	Out string `help:"The folder to write to." placeholder:"DIR" required:""`
}

func (cmd *scenarioCopy) Run(c *console) error {
	s, err := scenariofile.OpenPlayable(cmd.Data, cmd.Scenario)
	if err != nil {
		return err
	}
	paths, err := scenariofile.Copy(s, cmd.Out)
	for _, path := range paths {
		fmt.Fprintln(c.out, path)
	}
	return err
}
