package triplea

import (
	"fmt"
	"testing/fstest"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/triplea/overlay"
)

// Load makes the game playable, by the way that any scenario's files take.
func (g *Game) Load() (*adjudicator.Scenario, error) {
	s, err := g.load(g.Scenario)
	if err != nil {
		return nil, fmt.Errorf("%s converts to a scenario that Umpire cannot play:\n%w", g.Source, err)
	}
	return s, nil
}

func (g *Game) load(scenario []byte) (*adjudicator.Scenario, error) {
	files := fstest.MapFS{g.ScenarioFile(): {Data: scenario}, g.MapFile(): {Data: g.Map}}
	return adjudicator.NewLibrary(nil).ReadScenario(files, g.ScenarioFile())
}

// LoadUnder is Load, with an overlay laid over the scenario. The overlay can
// rename it only if Convert was given no name.
func (g *Game) LoadUnder(file overlay.File) (*adjudicator.Scenario, error) {
	// Loading it bare keeps the game's own faults from being put down to the overlay.
	if _, err := g.Load(); err != nil {
		return nil, err
	}
	file.KeepName = g.nameGiven
	text, err := overlay.Apply(string(g.Scenario), file, func(scenario string) error {
		_, err := g.load([]byte(scenario))
		return err
	})
	if err != nil {
		return nil, err
	}
	return g.load([]byte(text))
}
