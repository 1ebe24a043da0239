package atlas

import (
	"cmp"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

type loader struct {
	Atlas
	errs   yamlfile.Errors
	points int
	// byExactName finds names as the file spells them, which is faster than Exact.
	byExactName map[string]Zone
}

// Load reads a map file. Its error gives the line and cause of each mistake.
func Load(file yamlfile.File) (*Atlas, error) {
	var m File
	if err := file.Decode(&m); err != nil {
		return nil, err
	}
	if m.Format.Value != Format {
		return nil, file.Errorf(m.Format.Line, "a map needs \"format: %d\"", Format)
	}
	zones := slices.Concat(m.Territories, m.Seas)
	if len(m.Territories) == 0 || len(zones) > MaxZones {
		return nil, file.Errorf(0, "a map needs at least one territory, and at most %d zones", MaxZones)
	}
	l := &loader{errs: yamlfile.Errors{File: file}, byExactName: map[string]Zone{}, Atlas: Atlas{names: syntax.NewNames[Zone]("place"), colours: syntax.NewNames[string]("power")}}
	// Each stage relies on the one before, and would only repeat its mistakes.
	for _, stage := range []func(){
		func() { l.readChart(m.Chart) },
		func() { l.readZones(zones, len(m.Territories)) },
		func() { l.readNeighbours(zones) },
		func() {
			l.readCanals(m.Canals)
			l.readWastes(m.Wastes)
			l.readColours(m.Colours)
			l.linkBoxedZones(zones)
		},
	} {
		if stage(); l.errs.Len() > 0 {
			return nil, l.errs.Err()
		}
	}
	return &l.Atlas, nil
}

func (l *loader) readZones(entries []ZoneEntry, territories int) {
	centres := map[view.Point]string{}
	for i, e := range entries {
		zone := view.Zone{Name: e.Name.Value, Short: e.Short, Sea: i >= territories, Number: e.Number.Value}
		if len(syntax.FoldedWords(zone.Name)) == 0 {
			l.errs.Addf(cmp.Or(e.Name.Line, e.Centre.Line), "zone %d of the file needs a name", i+1)
		} else if l.readShape(&zone, e) {
			if other, taken := centres[zone.Centre]; taken {
				l.errs.Addf(e.Centre.Line, "%s has the same centre as %s", zone.Name, other)
			}
			centres[zone.Centre] = zone.Name
		}
		l.chart.Zones = append(l.chart.Zones, zone)
		l.continents = append(l.continents, e.Continent)
		l.readNames(Zone(i), e)
	}
}

func (l *loader) readNames(z Zone, e ZoneEntry) {
	// Whatever the picture prints can be typed.
	aliases := append([]text{e.Name, {Value: e.Short, Line: e.Name.Line}}, e.Aliases...)
	if e.Number.Line > 0 {
		if !l.Sea(z) || e.Number.Value < 1 {
			l.errs.Addf(e.Number.Line, "only a sea zone has a number, and it is 1 or more")
			return
		}
		for _, prefix := range []string{"SZ ", "sea zone "} {
			aliases = append(aliases, text{Value: prefix + strconv.Itoa(e.Number.Value), Line: e.Number.Line})
		}
	}
	for i, alias := range aliases {
		if len(syntax.FoldedWords(alias.Value)) == 0 {
			continue
		}
		// Only a zone's own name may differ from another's by no more than its spaces.
		if other, taken := l.Exact(alias.Value); (i > 0 && taken && other != z) || !l.names.AddApart(z, e.Name.Value, alias.Value) {
			l.errs.Addf(alias.Line, "%s already stands for %s", prose.Quote(alias.Value), l.Name(other))
			return
		}
		l.byExactName[alias.Value] = z
	}
}

// zone wants a whole name, since a shortened one could come to mean another
// place when the map is edited.
func (l *loader) zone(name text) (Zone, bool) {
	z, ok := l.byExactName[name.Value]
	if !ok {
		z, ok = l.Exact(name.Value)
	}
	if ok {
		return z, true
	}
	if meant, err := l.Find(name.Value); err != nil {
		l.errs.Addf(name.Line, "%v", err)
	} else {
		l.errs.Addf(name.Line, "write %s in full: %s", prose.Quote(name.Value), l.Name(meant))
	}
	return 0, false
}

func (l *loader) readNeighbours(entries []ZoneEntry) {
	l.neighbours = make([][]Zone, len(entries))
	for i, e := range entries {
		if len(e.Touches) == 0 && !e.Apart {
			l.errs.Addf(e.Name.Line, "%s touches nothing, so no unit could reach it", e.Name.Value)
		}
		for _, name := range e.Touches {
			switch other, ok := l.zone(name); {
			case !ok:
			case other == Zone(i):
				l.errs.Addf(name.Line, "%s cannot touch itself", e.Name.Value)
			case l.Adjacent(Zone(i), other):
				l.errs.Addf(name.Line, "%s lists %s twice", e.Name.Value, l.Name(other))
			default:
				l.neighbours[i] = append(l.neighbours[i], other)
			}
		}
		slices.Sort(l.neighbours[i])
	}
	if l.errs.Len() > 0 {
		return
	}
	for i, e := range entries {
		for _, name := range e.Touches {
			if other, _ := l.zone(name); !l.Adjacent(other, Zone(i)) {
				l.errs.Addf(name.Line, "%s touches %s, but %[2]s (line %d) does not list %[1]s", e.Name.Value, l.Name(other), entries[other].Name.Line)
			}
		}
	}
}

func (l *loader) readCanals(entries []CanalEntry) {
	for _, e := range entries {
		if e.Name.Value == "" || len(e.Between) != 2 || len(e.Banks) == 0 {
			l.errs.Addf(e.firstLine(), "a canal needs a name, two sea zones that it lies between, and its banks")
			continue
		}
		seas, banks := l.zonesOf(e.Between, true), l.zonesOf(e.Banks, false)
		if len(seas) != 2 {
			continue
		}
		if !l.Adjacent(seas[0], seas[1]) {
			l.errs.Addf(e.Between[0].Line, "%s joins %s and %s, so each must list the other under \"touches\"", e.Name.Value, l.Name(seas[0]), l.Name(seas[1]))
		}
		l.canals = append(l.canals, Canal{Name: e.Name.Value, Between: [2]Zone(seas), Banks: banks})
		if e.Line.Line > 0 {
			l.chart.Lines = append(l.chart.Lines, view.Line{Kind: "canal", Points: l.readPoints(e.Line, 2)})
		}
	}
}

func (e CanalEntry) firstLine() int {
	for _, field := range slices.Concat([]text{e.Name, e.Line}, e.Between, e.Banks) {
		if field.Line > 0 {
			return field.Line
		}
	}
	return 0
}

func (l *loader) zonesOf(names []text, sea bool) []Zone {
	var zones []Zone
	for _, name := range names {
		switch z, ok := l.zone(name); {
		case !ok:
		case l.Sea(z) != sea:
			l.errs.Addf(name.Line, "%s will not do here: a canal lies between sea zones, and its banks are territories", l.Name(z))
		default:
			zones = append(zones, z)
		}
	}
	return zones
}
