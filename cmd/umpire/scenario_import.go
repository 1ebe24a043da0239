package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/triplea"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/scenariofile"
)

type scenarioImport struct {
	Path              string `arg:"" help:"A TripleA game's XML file, or a map's folder or zip."`
	Name              string `help:"What CREATE is to call it. The default comes from the overlay, or else the game's own name." placeholder:"N"`
	Overlay           string `help:"A file that adds freighter routes, convoys, food or the liberation rules." placeholder:"FILE"`
	AcceptUnsupported bool   `help:"Play it without the features that \"scenario check\" lists. The players are told of them."`
	dataFolder
}

var scenarioName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *scenarioImport) Validate() error {
	if cmd.Name = strings.ToLower(cmd.Name); cmd.Name != "" && !scenarioName.MatchString(cmd.Name) {
		return errors.New("--name must be one word of up to 40 letters, digits and hyphens, such as revised-league")
	}
	return nil
}

func (cmd *scenarioImport) Run(c *console) error {
	if ending := strings.ToLower(filepath.Ext(cmd.Path)); ending == ".yaml" || ending == ".yml" {
		return fmt.Errorf("%s is not in TripleA's format. To install an Umpire scenario: %s scenario copy %s --out %s",
			cmd.Path, invocation(), cmd.Path, filepath.Join(cmd.Data, datadir.Scenarios))
	}
	game, err := scenariofile.ConvertTripleA(cmd.Path, cmd.Name)
	if err != nil {
		return err
	}
	if game.Unsupported != nil && !cmd.AcceptUnsupported {
		return scenariofile.UnsupportedError(game)
	}
	s, err := scenariofile.LoadTripleA(game, cmd.Overlay)
	if err != nil {
		return err
	}
	about := s.Describe()
	if slices.Contains(adjudicator.NewLibrary(nil).Names(), about.Name) {
		return fmt.Errorf("%s is the name of a shipped scenario; choose another with --name", about.Name)
	}
	paths, err := scenariofile.Copy(s, filepath.Join(cmd.Data, datadir.Scenarios))
	if errors.Is(err, scenariofile.ErrDiffers) {
		return fmt.Errorf("%w, or another name with --name. Nothing was installed", err)
	} else if err != nil {
		return err
	}

	fmt.Fprintf(c.out, "Installed %s as %s:\n  %s\n", about.Title, about.Name, strings.Join(paths, "\n  "))
	printNotes(c.out, game)
	if game.Unsupported != nil {
		fmt.Fprintf(c.out, "\nIt is played without these, and each player's welcome says so:%s\n", scenariofile.ListUnsupported(game))
	}
	_, err = fmt.Fprintf(c.out, `
The seats are %[4]s. To go on:

  Look at its map:
    %[1]s scenario map %[2]s --out %[2]s.png --data %[3]s
  Start a game, by mailing this to the judge, which needs no restart:
    CREATE mygame %[2]s
`, invocation(), about.Name, cmd.Data, strings.Join(about.Seats, ", "))
	return err
}

func printNotes(w io.Writer, game *triplea.Game) {
	if game != nil && len(game.Notes) > 0 {
		fmt.Fprintf(w, "\nNotes:\n  %s\n", strings.Join(game.Notes, "\n  "))
	}
}
