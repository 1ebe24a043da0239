// Package scenariofile finds the scenario that a command line names, which may be
// shipped, installed, a YAML file or a TripleA map, and copies scenarios to folders.
package scenariofile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/triplea"
	"umpire/cmd/umpire/internal/host/datadir"
)

// Open loads a scenario by its name in a data folder, or else by its
// path. If that leads to a TripleA game it returns the conversion too, even one
// that does not load.
func Open(dataDir, name string) (s *adjudicator.Scenario, game *triplea.Game, err error) {
	library := adjudicator.NewLibrary(nil)
	if dataDir != "" {
		library = datadir.Library(dataDir)
	}
	switch {
	case !IsPath(name) || slices.Contains(library.Names(), name) && !looksLikePath(name):
		s, err = library.Scenario(name)
	case isTripleA(name):
		if game, err = ConvertTripleA(name, ""); err == nil {
			s, err = loadTripleA(game)
		}
	default:
		if _, err = os.Stat(name); err == nil {
			s, err = library.ReadScenario(os.DirFS(filepath.Dir(name)), filepath.Base(name))
		}
	}
	return s, game, err
}

// OpenPlayable is Open for a scenario that is to be played or copied. It
// refuses a TripleA map that needs what Umpire lacks.
func OpenPlayable(dataDir, name string) (*adjudicator.Scenario, error) {
	s, game, err := Open(dataDir, name)
	if game != nil && game.Unsupported != nil {
		return nil, UnsupportedError(game)
	}
	return s, err
}

// IsPath reports whether a name leads to a file or folder, and not into a library.
func IsPath(name string) bool { return looksLikePath(name) || isTripleA(name) }

func looksLikePath(name string) bool { return strings.ContainsAny(name, `./\`) }

// UnsupportedError refuses a map that needs what Umpire lacks, and says how to play it anyway.
func UnsupportedError(game *triplea.Game) error {
	return fmt.Errorf("this map needs what Umpire does not support:%s\nTo play it without them, give \"scenario import\" the flag --accept-unsupported", ListUnsupported(game))
}

// ListUnsupported has an indented line for each feature of a map that Umpire lacks,
// each after a line break.
func ListUnsupported(game *triplea.Game) string {
	var list strings.Builder
	for _, feature := range game.Unsupported {
		list.WriteString("\n  " + feature.At(game.Source))
	}
	return list.String()
}
