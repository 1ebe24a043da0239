// Package load turns a hex scenario's files into a state.Scenario. It collects
// mistakes with their lines and reads on, so that one run shows many of them.
// Modules read their own sections through the same Loader.
package load

import (
	"errors"
	"strings"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/yamlfile"
)

// Loader is one scenario being read. After a mistake, its methods return
// something harmless.
type Loader struct {
	// Scenario is as much as has been read, and File what it is read from.
	Scenario *state.Scenario
	File     *schema.Scenario

	board    *board.Board
	sections map[string]any
	errors   yamlfile.Errors
	// included is the file that the scenario includes, if any. Its lines are
	// numbered on from the last of the scenario's own, which is ownLines.
	included yamlfile.File
	ownLines int
	// lastLine is the last line read, which stands in for that of a missing key.
	lastLine int
	// reserved holds the folded names that no unit may have.
	reserved []string
	// names holds every name on the map and the counters, folded.
	names []string
}

// Open decodes a scenario's files: its own, its map, and any that it includes.
func Open(files []yamlfile.File, sections []yamlfile.Section) (*Loader, error) {
	if len(files) == 0 {
		return nil, errors.New("a hex scenario needs its own file and a map")
	}
	doc := yamlfile.NewDocument[schema.Scenario](sections)
	if err := doc.Decode(files[0]); err != nil {
		return nil, err
	}
	wanted := 2
	if doc.Core().Include.Value != "" {
		wanted = 3
	}
	if len(files) != wanted {
		return nil, files[0].Errorf(doc.Core().Map.Line, "a hex scenario needs a map, such as \"map: maps/malaya.yaml\"")
	}
	b, err := board.Load(files[1])
	if err != nil {
		return nil, err
	}
	l := &Loader{Scenario: &state.Scenario{}, board: b, errors: yamlfile.Errors{File: files[0]}, reserved: []string{"turn", "points"}}
	if len(files) == 3 {
		if doc, err = l.include(files[0], files[2], sections); err != nil {
			return nil, err
		}
	}
	l.File, l.sections = doc.Core(), doc.Sections()
	return l, nil
}

// include decodes the scenario's own file over the one that it includes.
func (l *Loader) include(own, included yamlfile.File, sections []yamlfile.Section) (yamlfile.Document[schema.Scenario], error) {
	doc := yamlfile.NewDocument[schema.Scenario](sections)
	if err := doc.Decode(included); err != nil {
		return doc, err
	}
	if line := doc.Core().Include.Line; line > 0 {
		return doc, included.Errorf(line, "a file that is included cannot include another")
	}
	l.included, l.ownLines = included, strings.Count(own.Text, "\n")+1
	included.Text = strings.Repeat("\n", l.ownLines) + included.Text
	doc = yamlfile.NewDocument[schema.Scenario](sections)
	return doc, errors.Join(doc.Decode(included), doc.Decode(own))
}

// Section returns a pointer to a module's decoded section, or nil if the
// scenario leaves it out.
func (l *Loader) Section(key string) any { return l.sections[key] }

// Failf records a mistake at a line, or in the file as a whole if line is 0.
func (l *Loader) Failf(line int, format string, args ...any) {
	if l.isIncluded(line) {
		l.errors.AddIn(l.included, line-l.ownLines, format, args...)
	} else {
		l.errors.Addf(line, format, args...)
	}
}

func (l *Loader) isIncluded(line int) bool { return l.ownLines > 0 && line > l.ownLines }

// LastLine is the line of the last value read, for a mistake that has none of its own.
func (l *Loader) LastLine() int { return l.lastLine }

// Err lists the mistakes so far, or is nil.
func (l *Loader) Err() error { return l.errors.Err() }

// ReadRules reads all that comes before the armies: the calendar, the tables
// and the seats. It reports whether there is an opening position to go on with.
func (l *Loader) ReadRules() bool {
	s, f := l.Scenario, l.File
	readHeader(l, f.Header)
	readCalendar(l, f.Calendar)
	if l.hasSection("movement", f.Movement.Stacking.Line+f.Movement.ZoneToZone.Line > 0) {
		s.Stacking = l.Number(f.Movement.Stacking, "stacking", 1, state.MaxFactor)
		s.ZoneToZone = l.Number(f.Movement.ZoneToZone, "zone-to-zone", 0, state.MaxFactor)
	}
	s.Map = terrain.New(l.board, readTerrain(l, f.Terrain))
	readCombat(l, f.Combat)
	readVictory(l, f.Victory)
	readChoices(l, f.Options)
	if !readSeats(l, f.Sides) {
		return false
	}
	s.Opening = state.NewPosition(s)
	return true
}

func readHeader(l *Loader, h yamlfile.Header) {
	l.lastLine = 1
	if l.Present(h.Format.Line, "format") && h.Format.Value != 1 {
		l.Failf(h.Format.Line, "this Umpire reads format 1, not %d", h.Format.Value)
	}
	if name := l.Text(h.Family, "family"); name != "" && name != "hex" {
		l.Failf(h.Family.Line, "the family is %s, not \"hex\"", prose.Quote(name))
	}
	l.Scenario.Name, l.Scenario.Title, l.Scenario.Summary = l.Text(h.Name, "name"), h.Title, strings.TrimSpace(h.Summary)
	if h.Title == "" {
		l.Failf(l.lastLine, "\"title\" is missing")
	}
}
