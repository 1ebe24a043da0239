package adjudicator

import (
	"embed"
	"io/fs"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

//go:embed scenarios/*.yaml scenarios/maps/*.yaml
var embedded embed.FS

var shipped, _ = fs.Sub(embedded, "scenarios") // it fails only on a bad name

// Library holds the scenarios that a host offers, and one parsed copy of each
// that its games are played on. It is safe for concurrent use.
type Library struct {
	scenarios *scenario.Library
}

// NewLibrary offers the shipped scenarios and, if installed is not nil, each
// NAME.yaml in it. An installed scenario hides a shipped one of its name.
func NewLibrary(installed fs.FS) *Library {
	if installed == nil {
		return &Library{scenarios: scenario.NewLibrary(families, shipped)}
	}
	return &Library{scenarios: scenario.NewLibrary(families, installed, shipped)}
}

// Names lists the scenarios on offer.
func (l *Library) Names() []string { return l.scenarios.Names() }

// Scenario loads a scenario on offer. The name is never taken as a path.
func (l *Library) Scenario(name string) (*Scenario, error) {
	return newScenario(l.scenarios.Find(name))
}

// ReadScenario loads a scenario file from a folder. The files that it names are
// looked for in that folder, and then in the library.
func (l *Library) ReadScenario(folder fs.FS, file string) (*Scenario, error) {
	return newScenario(l.scenarios.Read(folder, file))
}

// Replay rebuilds a game from its log, and checks the hash chain on the way.
// It applies the stored facts and decides nothing again, so a change in the
// rules never changes a past turn.
func (l *Library) Replay(log []events.Event) (*Game, error) {
	state, err := game.Replay(log, l.scenarios)
	if err != nil {
		return nil, err
	}
	return &Game{state: *state}, nil
}
