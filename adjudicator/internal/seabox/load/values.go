package load

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
)

// readValues reads all of a scenario's figures that belong to neither side.
func (l *loader) readValues(f *schema.Scenario) {
	s := l.scenario
	l.readCalendar(f.Calendar)
	l.readWeather(f.Weather)
	l.readConvoyType(f.Convoy)
	l.readChains(f.Chains)
	s.Needed = l.number(f.Needed, "needed", 1, state.MaxStock)
	s.PortFlak = l.number(f.PortFlak, "port-flak", 0, maxFactor)
	s.BuildTurns = l.number(f.BuildTurns, "build-turns", 1, maxTurns)
	s.CombatTable, s.AirTable, s.FlakTable = l.readTable("combat", f.Tables.Combat), l.readTable("air", f.Tables.Air), l.readTable("flak", f.Tables.Flak)
	for _, t := range f.Types {
		l.readUnitType(t)
	}
	if f.Fog != nil {
		l.readFog(f.Fog)
	}
}

func (l *loader) readFog(f *schema.Fog) {
	recon := l.number(f.Recon, "recon", 1, state.DieSides)
	l.scenario.Fog = &state.Fog{
		Recon: recon, Submarines: l.number(f.Submarines, "recon-submarines", 0, recon), BadWeather: l.number(f.BadWeather, "recon-bad-weather", 0, recon-1),
	}
}

func (l *loader) readCalendar(f schema.Calendar) {
	s := l.scenario
	var err error
	if s.Start, err = time.Parse("2006-01", f.Start.Value); err != nil {
		l.failf(f.Start.Line, "the calendar's start must be a year and month, such as 1940-07")
	}
	s.Months = l.number(f.Months, "months", 1, 12)
	s.Turns = l.number(f.Turns, "turns", 1, maxTurns)
	s.Impulses = l.number(f.Impulses, "impulses", 2, 12)
}

func (l *loader) readWeather(entries []schema.Season) {
	s := l.scenario
	for _, entry := range entries {
		season := &state.Season{Zones: map[string][]state.Weather{}}
		for _, month := range entry.Months {
			m := l.number(month, "months", 1, len(s.Seasons))
			if s.Seasons[m-1] != nil {
				l.failf(month.Line, "month %d has its weather twice", m)
			}
			s.Seasons[m-1], season.Months = season, append(season.Months, m)
		}
		if !slices.Equal(slices.Sorted(maps.Keys(entry.Zones)), slices.Sorted(slices.Values(s.Zones))) {
			l.failf(0, "a season must give the weather for the map's zones: %s", prose.And(s.Zones))
			continue
		}
		for _, zone := range s.Zones {
			season.Zones[zone] = l.readFaces(entry.Zones[zone])
		}
	}
	if month := slices.Index(s.Seasons[:], nil); month >= 0 {
		l.failf(0, "month %d has no weather", month+1)
	}
}

// readFaces reads "fair 6, rain 3, storm 1" as the weather for each face of the die.
func (l *loader) readFaces(text schema.Text) (faces []state.Weather) {
	for part := range strings.SplitSeq(text.Value, ",") {
		name, count := "", 0
		_, err := fmt.Sscan(part, &name, &count)
		w, known := state.ParseWeather(name)
		if err != nil || !known || count < 1 || count > state.DieSides {
			faces = nil
			break
		}
		faces = append(faces, slices.Repeat([]state.Weather{w}, count)...)
	}
	if len(faces) != state.DieSides {
		l.failf(text.Line, "share the die's %d faces among %s, as in \"fair 7, storm 3\"", state.DieSides, prose.And(state.WeatherNames()))
	}
	return faces
}

func (l *loader) readConvoyType(f schema.Convoy) {
	l.scenario.Convoy = state.ConvoyType{Group: l.number(f.Group, "group", 1, maxFactor), UnitType: state.UnitType{
		Class: state.Transport, Movement: l.number(f.Movement, "movement", 1, maxFactor), Range: l.number(f.Range, "range", 1, maxFactor),
		Defence: l.number(f.Defence, "defence", 0, state.DieSides-1), Cost: l.number(f.Cost, "cost", 1, maxFactor),
	}}
}

func (l *loader) readChains(entries []schema.Chain) {
	for _, c := range entries {
		l.scenario.Chains = append(l.scenario.Chains,
			state.Chain{Name: l.text(c.Name, "name"), Areas: l.areas(c.Areas...), Limit: l.number(c.Most, "most", 1, maxFactor), Oil: c.Oil})
		if len(c.Areas) == 0 {
			l.failf(c.Name.Line, "a chain needs areas")
		}
	}
	if len(entries) == 0 {
		l.failf(0, "there are no chains, so nothing could be delivered")
	}
}

func (l *loader) readTable(name string, f schema.Table) (t state.Table) {
	least := 1
	for _, factors := range f.Columns {
		t.Columns = append(t.Columns, l.number(factors, name+" columns", least, state.MaxStock))
		least = factors.Value + 1
	}
	if len(f.Columns) == 0 || len(f.Rows) == 0 || state.DieSides%len(f.Rows) != 0 {
		l.failf(0, "the %s table needs columns, and 1, 2, 5 or 10 rows", name)
	}
	for _, cells := range f.Rows {
		var row [][]state.Result
		for _, cell := range cells {
			row = append(row, l.readResults(cell))
		}
		if len(row) != len(t.Columns) {
			l.failf(0, "this row of the %s table has %d cells for %d columns", name, len(row), len(t.Columns))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (l *loader) readResults(cell schema.Text) (results []state.Result) {
	const maxResults = 12
	text := l.text(cell, "a result")
	if text == "." {
		return nil
	}
	if strings.Trim(text, "XDA") != "" || len(text) > maxResults {
		l.failf(cell.Line, "a cell is a dot, or up to %d of the letters X, D and A", maxResults)
		return nil
	}
	for _, letter := range text {
		results = append(results, state.Result(strings.IndexRune(state.ResultLetters, letter)))
	}
	return results
}

func (l *loader) readUnitType(f schema.UnitType) {
	factor := func(n schema.Number, key string) int { return l.number(n, key, 0, maxFactor) }
	t := &state.UnitType{
		Name: l.text(f.Name, "name"), Code: l.text(f.Code, "code"), Class: state.Class(f.Class.Value),
		Attack: factor(f.Attack, "attack"), ASW: factor(f.ASW, "asw"), Flak: factor(f.Flak, "flak"), Dogfight: factor(f.Dogfight, "dogfight"),
		Defence: l.number(f.Defence, "defence", 0, state.DieSides-1), Range: l.number(f.Range, "range", 1, maxFactor),
		Cargo: factor(f.Cargo, "cargo"), Fuel: factor(f.Fuel, "fuel"), Repair: factor(f.Repair, "repair"), Cost: factor(f.Cost, "cost"),
	}
	minMovement, maxPlanes := 0, 0
	if t.IsShip() {
		minMovement = 1
	}
	if t.Class == state.Carrier {
		maxPlanes = maxFactor
	}
	t.Movement, t.Planes = l.number(f.Movement, "movement", minMovement, maxFactor), l.number(f.Planes, "planes", 0, maxPlanes)
	if !slices.Contains(state.Classes(), t.Class) {
		l.failf(f.Class.Line, "the class must be %s", prose.Or(lo.Map(state.Classes(), func(c state.Class, _ int) string { return string(c) })))
	}
	if l.unitType(t.Name) != nil {
		l.failf(f.Name.Line, "there are two types called %s", t.Name)
	}
	l.scenario.Types = append(l.scenario.Types, t)
}

// unitType is nil if there is no such type.
func (l *loader) unitType(name string) *state.UnitType {
	t, _ := lo.Find(l.scenario.Types, func(t *state.UnitType) bool { return t.Name == name })
	return t
}
