// Package load checks the files of a sea-box scenario, and builds its opening
// game. Each mistake is told with its file and line.
package load

import (
	"cmp"
	"errors"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/yamlfile"
)

// Bounds on a scenario's figures, each far beyond a real one.
const (
	maxTurns  = 100
	maxFactor = 99
	maxUnits  = 300
	maxPlaces = 100
	maxChart  = 10_000
)

// Family is what loading needs from the package that puts the family together.
type Family struct {
	// Modules has the modules that a scenario can name.
	Modules map[string]core.Module
	// Position fits a game to the contract, so that its sample orders can be tried.
	Position func(core.Game) rules.Position
}

// Read returns a scenario's opening game and what it says of itself. The files
// are its own and its map's.
func Read(files []yamlfile.File, f Family) (core.Game, rules.ScenarioInfo, error) {
	if len(files) != 2 {
		return core.Game{}, rules.ScenarioInfo{}, errors.New(`a sea-box scenario needs its own file and a map, such as "map: maps/atlantic.yaml"`)
	}
	var own schema.Scenario
	var chart schema.Map
	if err := errors.Join(files[0].Decode(&own), files[1].Decode(&chart)); err != nil {
		return core.Game{}, rules.ScenarioInfo{}, err
	}
	l := &loader{family: f, scenario: &state.Scenario{}}
	// Each step relies on those before it, and would only repeat their mistakes.
	for _, step := range []func(){
		func() { l.open(files[1]); l.readMap(&chart) },
		func() { l.open(files[0]); l.readHeader(&own); l.readValues(&own) },
		func() { l.readSides(own.Sides) },
		func() { l.placeConvoys(own.Convoy); l.register(); l.readInfo(own.Sides) },
		func() { l.trySamples(own.Sides) },
	} {
		if step(); l.errs.Len() > 0 {
			return core.Game{}, rules.ScenarioInfo{}, l.errs.Err()
		}
	}
	return l.opening(), l.info, nil
}

// loader checks a scenario's files and builds it. It reads on past a mistake, so
// that one run shows many.
type loader struct {
	family Family
	errs   yamlfile.Errors
	// line is the last one seen. A missing key is reported there.
	line int

	scenario *state.Scenario
	modules  []schema.Text
	registry *core.Registry
	info     rules.ScenarioInfo
}

func (l *loader) open(file yamlfile.File) { l.errs.File, l.line = file, 0 }

func (l *loader) opening() core.Game {
	return core.Game{Pos: l.scenario.Opening, Registry: l.registry}
}

// failf records a mistake. A line of 0 stands for the last one seen.
func (l *loader) failf(line int, format string, args ...any) {
	l.errs.Addf(cmp.Or(line, l.line), format, args...)
}

// number reads a number within bounds. It can be left out if 0 is allowed.
func (l *loader) number(n schema.Number, key string, least, most int) int {
	l.line = cmp.Or(n.Line, l.line)
	switch {
	case least <= n.Value && n.Value <= most:
	case n.Line == 0:
		l.failf(0, "%q must be from %d to %d, and is missing", key, least, most)
	default:
		l.failf(n.Line, "%q must be from %d to %d", key, least, most)
	}
	return min(max(n.Value, least), most)
}

// text reads a string that must be there.
func (l *loader) text(text schema.Text, key string) string {
	l.line = cmp.Or(text.Line, l.line)
	value := strings.TrimSpace(text.Value)
	if value == "" {
		l.failf(text.Line, "%q is missing", key)
	}
	return value
}

// name reads the name of a unit or place, which orders must be able to spell.
func (l *loader) name(text schema.Text) string {
	name := l.text(text, "name")
	if name != "" && !grammar.CanSpell(name) {
		l.failf(text.Line, "orders could not name %s: leave out punctuation and words such as \"to\", \"box\" and \"escort\"", prose.Quote(name))
	}
	return name
}
