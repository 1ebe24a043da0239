package seabox

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

// Bounds on a scenario's figures, each far beyond a real one.
const (
	mostTurns  = 100
	mostFactor = 99
	mostStock  = 9999
	mostUnits  = 300
)

// loader reads on past a mistake, so that one run shows them all.
type loader struct {
	*scenario
	errs yamlfile.Errors
	// line is the last one seen. A missing key is reported there.
	line int
}

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File) error { return file.Decode(&scenarioFile{}) }

// Load reads a scenario from its own file and its map's.
func Load(files []yamlfile.File) (rules.Scenario, error) {
	if len(files) != 2 {
		return nil, errors.New(`a sea-box scenario needs its own file and a map, such as "map: maps/atlantic.yaml"`)
	}
	var own scenarioFile
	var chart chartFile
	if err := errors.Join(files[0].Decode(&own), files[1].Decode(&chart)); err != nil {
		return nil, err
	}
	l := &loader{scenario: &scenario{}, errs: yamlfile.Errors{File: files[1]}}
	for _, step := range []func(){
		func() { l.readChart(&chart) },
		func() { l.errs.File, l.line = files[0], 0; l.readRules(&own) },
		func() { l.readSides(own.Sides) },
		func() { l.placeConvoys(&own); l.publish(&own) },
		func() { l.trySamples(own.Sides) },
	} {
		if step(); l.errs.Len() > 0 {
			return nil, l.errs.Err()
		}
	}
	return l.scenario, nil
}

func (l *loader) complain(line int, format string, args ...any) {
	l.errs.Addf(cmp.Or(line, l.line), format, args...)
}

// within reads a number. It can be left out if 0 is allowed.
func (l *loader) within(n numberAt, key string, least, most int) int {
	l.line = cmp.Or(n.Line, l.line)
	if n.Value < least || n.Value > most {
		l.complain(n.Line, "%q must be from %d to %d%s", key, least, most, lists.Either(n.Line == 0, ", and is missing", ""))
	}
	return min(max(n.Value, least), most)
}

func (l *loader) word(text textAt, key string) string {
	l.line = cmp.Or(text.Line, l.line)
	value := strings.TrimSpace(text.Value)
	if value == "" {
		l.complain(text.Line, "%q is missing", key)
	}
	return value
}

// name reads the name of a unit or place, which orders must be able to spell.
func (l *loader) name(text textAt) string {
	name := l.word(text, "name")
	spelt := tokens(name)
	if name != "" && (len(syntax.FoldedWords(name)) == 0 || strings.Join(spelt, " ") != name || slices.ContainsFunc(spelt, reserved)) {
		l.complain(text.Line, "orders could not name %s: leave out punctuation and words such as \"to\", \"box\" and \"escort\"", prose.Quote(name))
	}
	return name
}

func (l *loader) readRules(f *scenarioFile) {
	l.sheet = rules.ScenarioInfo{Name: l.word(f.Name, "name"), Title: cmp.Or(f.Title, f.Name.Value), Summary: strings.TrimSpace(f.Summary)}
	l.doctrine = plainConvoys{}
	for _, module := range f.Modules {
		if l.doctrine = (escorts{}); module.Value != "escorts" {
			l.complain(module.Line, "the only module is \"escorts\", not %s", prose.Quote(module.Value))
		}
	}
	var err error
	if l.start, err = time.Parse("2006-01", f.Calendar.Start.Value); err != nil {
		l.complain(f.Calendar.Start.Line, "the calendar's start must be a year and month, such as 1940-07")
	}
	l.months = l.within(f.Calendar.Months, "months", 1, 12)
	l.turns = l.within(f.Calendar.Turns, "turns", 1, mostTurns)
	l.impulses = l.within(f.Calendar.Impulses, "impulses", 2, 12)
	l.readWeather(f)

	c := f.Convoy
	l.convoy = convoyType{group: l.within(c.Group, "group", 1, mostFactor), unitType: unitType{
		class: transport, movement: l.within(c.Movement, "movement", 1, mostFactor), reach: l.within(c.Range, "range", 1, mostFactor),
		defence: l.within(c.Defence, "defence", 0, dieSides-1), cost: l.within(c.Cost, "cost", 1, mostFactor),
	}}
	for _, c := range f.Chains {
		l.chains = append(l.chains, chain{l.word(c.Name, "name"), l.areaList(c.Areas), l.within(c.Most, "most", 1, mostFactor), c.Oil})
		if len(c.Areas) == 0 {
			l.complain(c.Name.Line, "a chain needs areas")
		}
	}
	if l.chains == nil {
		l.complain(0, "there are no chains, so nothing could be delivered")
	}
	l.needed = l.within(f.Needed, "needed", 1, mostStock)
	l.portFlak = l.within(f.PortFlak, "port-flak", 0, mostFactor)
	l.buildTurns = l.within(f.BuildTurns, "build-turns", 1, mostTurns)
	l.combat, l.air, l.flak = l.readTable("combat", f.Tables.Combat), l.readTable("air", f.Tables.Air), l.readTable("flak", f.Tables.Flak)
	for _, t := range f.Types {
		l.readType(t)
	}
}

func (l *loader) readType(f typeFile) {
	factor := func(n numberAt, key string) int { return l.within(n, key, 0, mostFactor) }
	t := &unitType{
		name: l.word(f.Name, "name"), code: l.word(f.Code, "code"), class: class(f.Class.Value),
		attack: factor(f.Attack, "attack"), asw: factor(f.ASW, "asw"), flak: factor(f.Flak, "flak"), dogfight: factor(f.Dogfight, "dogfight"),
		defence: l.within(f.Defence, "defence", 0, dieSides-1), reach: l.within(f.Range, "range", 1, mostFactor),
		cargo: factor(f.Cargo, "cargo"), fuel: factor(f.Fuel, "fuel"), repair: factor(f.Repair, "repair"), cost: factor(f.Cost, "cost"),
	}
	t.movement = l.within(f.Movement, "movement", lists.Either(t.flies(), 0, 1), mostFactor)
	t.planes = l.within(f.Planes, "planes", 0, lists.Either(t.class == carrier, mostFactor, 0))
	if !slices.Contains(classes, t.class) {
		l.complain(f.Class.Line, "the class must be %s", prose.Or(lists.Each(classes, func(c class) string { return string(c) })))
	}
	if l.typeCalled(t.name) != nil {
		l.complain(f.Name.Line, "there are two types called %s", t.name)
	}
	l.types = append(l.types, t)
}

func (l *loader) typeCalled(name string) *unitType {
	return lists.First(l.types, func(t *unitType) bool { return t.name == name })
}

func (l *loader) placeConvoys(f *scenarioFile) {
	for _, c := range f.Convoy.At {
		at, points := l.placeCalled(c.Place), l.within(c.Points, "points", 1, mostFactor)
		if at != nil && at.port && l.opening.owner(at) != l.sides[0] {
			l.complain(c.Place.Line, "%s is not a port of %s, which runs the convoys", at.name, l.sides[0].name)
		} else if at != nil {
			l.opening.convoys[at.id] += points
		}
	}
}

// trySamples holds each side's sample to the rules, as if it had the first impulse.
func (l *loader) trySamples(sides []sideFile) {
	for i, f := range sides {
		p := l.opening.clone()
		p.impulse += i
		family.TrySample(p, rules.SeatContext{Seat: l.sides[i].seat, Options: l.sheet.Defaults()}, f.Sample, l.complain)
	}
}
