package triplea

import (
	"io/fs"
	"testing/fstest"

	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/overlay"
)

// Feature is something that a game needs and Umpire lacks.
type Feature = gamefile.Feature

// Game is a converted game.
type Game struct {
	// Source is the name of the game's XML file.
	Source string
	// Notes say where Umpire chose otherwise than TripleA, and need no consent.
	Notes []string
	// Unsupported is what the game needs and the scenario lacks, by first line.
	Unsupported []Feature

	name string
	// nameGiven is set if the caller chose the name, so that an overlay cannot.
	nameGiven             bool
	scenarioFile, mapFile []byte
}

// Files returns the scenario's files and the name of the main one, which are the
// arguments of adjudicator.Library.ReadScenario.
func (g *Game) Files() (fsys fs.FS, name string) {
	name = g.name + ".yaml"
	return fstest.MapFS{name: {Data: g.scenarioFile}, g.mapPath(): {Data: g.mapFile}}, name
}

// mapPath has an ending that keeps it from hiding a shipped scenario's map.
func (g *Game) mapPath() string { return "maps/" + g.name + "-triplea.yaml" }

// WithOverlay returns the game with a gamemaster's YAML file merged into its
// scenario. The overlay can rename it only if Convert was given no name.
//
// It tries the result with load, and reports each problem at the overlay's file
// and line. So the game must load without the overlay.
func (g *Game) WithOverlay(file string, text []byte, load func(fsys fs.FS, name string) error) (*Game, error) {
	merged := *g
	_, err := overlay.Apply(string(g.scenarioFile), overlay.File{Name: file, Text: text, KeepName: g.nameGiven}, func(scenario string) error {
		merged.scenarioFile = []byte(scenario)
		return load(merged.Files())
	})
	if err != nil {
		return nil, err
	}
	return &merged, nil
}
