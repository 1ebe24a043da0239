package hex

import (
	"errors"
	"regexp"
	"strings"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// Bounds on a scenario's figures. Anything beyond them is a slip of the finger.
const (
	mostTurns  = 200
	mostFactor = 99
	mostDie    = 9
	mostUnits  = 300
)

// loader collects all of a file's mistakes, so that one run shows them all.
type loader struct {
	*scenario
	file yamlfile.File
	// included is the file that it includes, if any. Its lines are numbered on
	// from the last of the scenario's own, which is ownLines.
	included yamlfile.File
	ownLines int
	problems []error
	// near is the last line read, which stands in for that of a missing key.
	near int
}

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File) error { return file.Decode(&scenarioFile{}) }

// Load reads a scenario from its files: its own, its map, and any that it
// includes. The error lists each mistake with its line.
func Load(files []yamlfile.File) (rules.Scenario, error) {
	if len(files) == 0 {
		return nil, errors.New("a hex scenario needs its own file and a map")
	}
	var f scenarioFile
	if err := files[0].Decode(&f); err != nil {
		return nil, err
	}
	if len(files) != lists.Either(f.Include.Value == "", 2, 3) {
		return nil, files[0].Errorf(f.Map.Line, "a hex scenario needs a map, such as \"map: maps/malaya.yaml\"")
	}
	b, err := board.Load(files[1])
	if err != nil {
		return nil, err
	}
	l := &loader{scenario: &scenario{board: b}, file: files[0]}
	if len(files) == 3 {
		if f, err = l.include(files[2]); err != nil {
			return nil, err
		}
	}
	l.read(&f)
	if l.problems == nil {
		l.signpost()
		l.publish(&f)
		for i, side := range f.Sides {
			family.TrySample(l.opening, rules.SeatContext{Seat: l.sides[i].seat, Options: l.sheet.Defaults()}, side.Sample, l.fail)
		}
	}
	if l.problems != nil {
		return nil, errors.Join(l.problems...)
	}
	return l.scenario, nil
}

func (l *loader) read(f *scenarioFile) {
	l.header(f.Header)
	l.readCalendar(f)
	if l.section("movement", f.Movement.Stacking.Line+f.Movement.ZoneToZone.Line > 0) {
		l.stacking = l.number(f.Movement.Stacking, "stacking", 1, mostFactor)
		l.zoneToZone = l.number(f.Movement.ZoneToZone, "zone-to-zone", 0, mostFactor)
	}
	l.terrainTable(f.Terrain)
	l.combatTable(f.Combat)
	l.victoryTable(f.Victory)
	l.options(f.Options)
	l.survey()
	if !l.seats(f.Sides) {
		return
	}
	l.opening = &position{
		scenario: l.scenario, turn: 1, mover: l.sides[0],
		holders: make([]uint8, len(l.exits)), bought: make([]bool, len(l.choices)),
	}
	if f.Naval != nil {
		l.opening.modules = append(l.opening.modules, l.navy(f.Naval))
	}
	l.armies(f)
	// The systems refer to units, towns and dates, so these must be sound.
	if l.problems == nil {
		l.systems(f)
	}
}

// include reads the scenario's own file over the one that it includes.
func (l *loader) include(file yamlfile.File) (f scenarioFile, err error) {
	if err := file.Decode(&f); err != nil {
		return f, err
	}
	if f.Include.Line > 0 {
		return f, file.Errorf(f.Include.Line, "a file that is included cannot include another")
	}
	l.included, l.ownLines = file, strings.Count(l.file.Text, "\n")+1
	file.Text, f = strings.Repeat("\n", l.ownLines)+file.Text, scenarioFile{}
	err = errors.Join(file.Decode(&f), l.file.Decode(&f))
	return f, err
}

func (l *loader) fail(line int, format string, args ...any) {
	file := l.file
	if l.borrowed(line) {
		file, line = l.included, line-l.ownLines
	}
	l.problems = append(l.problems, file.Errorf(line, format, args...))
}

// borrowed reports whether a line is of the included file.
func (l *loader) borrowed(line int) bool { return l.ownLines > 0 && line > l.ownLines }

var keyword = regexp.MustCompile(`^[a-z]+(-[a-z0-9]+)*$`)

func (l *loader) header(h yamlfile.Header) {
	l.near = 1
	if l.present(h.Format.Line, "format") && h.Format.Value != 1 {
		l.fail(h.Format.Line, "this Umpire reads format 1, not %d", h.Format.Value)
	}
	if family := l.text(h.Family, "family"); family != "" && family != "hex" {
		l.fail(h.Family.Line, "the family is %s, not \"hex\"", prose.Quote(family))
	}
	l.sheet.Name, l.sheet.Title, l.sheet.Summary = l.text(h.Name, "name"), h.Title, strings.TrimSpace(h.Summary)
	if h.Title == "" {
		l.fail(l.near, "\"title\" is missing")
	}
}
