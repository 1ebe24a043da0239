package board

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

const seaLetter = "."

// loader builds a board and gathers the file's mistakes, so that a gamemaster
// can mend them all in one sitting.
type loader struct {
	*Board
	file     yamlfile.File
	problems []error
	anchors  map[Hex]view.Point
}

// Load reads a map file. The error lists its mistakes, each with its line.
func Load(file yamlfile.File) (*Board, error) {
	var m mapFile
	if err := file.Decode(&m); err != nil {
		return nil, err
	}
	if m.Format.Value != format {
		return nil, file.Errorf(m.Format.Line, "this version of Umpire reads maps that say \"format: %d\"", format)
	}
	l := loader{file: file, Board: &Board{names: syntax.NewNames[Hex]("town"), chart: &view.Chart{Step: Step}}}
	l.readLegend(m.Legend)
	l.readTerrain(m.Terrain, m.Legend)
	// One slip in the terrain would set off complaints all through the rest.
	if len(l.problems) == 0 {
		l.readTowns(m.Towns)
		l.readAnchors(m.Anchors)
		l.readSides(&m)
		l.readCountries(m.Countries)
		l.readScenery(&m)
	}
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}
	return l.Board, nil
}

func (l *loader) failf(line int, format string, args ...any) {
	l.problems = l.file.Note(l.problems, line, format, args...)
}

func (l *loader) readLegend(legend map[string]word) {
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		terrain := legend[letter]
		if utf8.RuneCountInString(letter) != 1 || letter == seaLetter {
			l.failf(terrain.Line, "the legend's key %s must be one letter, and %q is kept for the sea", prose.Quote(letter), seaLetter)
		}
		if terrain.Value == "" {
			l.failf(terrain.Line, "the legend gives no terrain for %s", prose.Quote(letter))
		}
		l.terrains = append(l.terrains, terrain.Value)
	}
	slices.Sort(l.terrains)
	l.terrains = slices.Compact(l.terrains)
}

func (l *loader) readTerrain(block word, legend map[string]word) {
	rows := strings.Split(strings.TrimRight(block.Value, "\n"), "\n")
	columns := len(strings.Fields(rows[0])) - 1
	if columns < 1 || columns >= perColumn || len(rows) >= perColumn {
		l.failf(block.Line, "the terrain must be a block (\"terrain: |\") of 1 to 99 rows, each a row number and 1 to 99 letters")
		return
	}
	l.cells = make([]cell, At(columns+1, 0))
	for i, text := range rows {
		row, line, fields := i+1, block.Line+i+1, strings.Fields(text)
		if len(fields) != columns+1 {
			l.failf(line, "row %d has %s, but the first row has %d", row, prose.Count(max(0, len(fields)-1), "letter"), columns)
			continue
		}
		if n, err := strconv.Atoi(fields[0]); err != nil || n != row {
			l.failf(line, "expected the row number %02d, found %s", row, prose.Quote(fields[0]))
		}
		for j, letter := range fields[1:] {
			terrain, known := legend[letter]
			if !known && letter != seaLetter {
				l.failf(line, "hex %s has the letter %s, which is not in the legend", At(j+1, row), prose.Quote(letter))
			}
			l.cells[At(j+1, row)].terrain = terrain.Value
		}
	}
	for h := range Hex(len(l.cells)) {
		if l.Has(h) {
			l.hexes = append(l.hexes, h)
		}
	}
	if len(l.hexes) == 0 && len(l.problems) == 0 {
		l.failf(block.Line, "the terrain is all sea")
	}
	extent := Extent(columns, len(rows))
	l.chart.Width, l.chart.Height = extent[0], extent[1]
}

func (l *loader) readTowns(entries []townEntry) {
	// Cells point into the slice, so it must never move.
	l.towns = make([]Town, 0, len(entries))
	for _, e := range entries {
		line, name := cmp.Or(e.Name.Line, e.Hex.Line), e.Name.Value
		if len(syntax.FoldedWords(name)) == 0 || e.Hex.Value == "" {
			l.failf(line, "a town needs a name and a hex")
			continue
		}
		h, ok := l.landHex(e.Hex.Line, e.Hex.Value)
		if !ok {
			continue
		}
		if other := l.Town(h); other != nil {
			l.failf(line, "%s and %s are both in hex %s; a hex has one town at most", other.Name, name, h)
			continue
		}
		l.name(line, h, name, e.Aliases)
		town := Town{Name: name, Hex: h}
		if e.Port != nil {
			town.Port = &Port{Coast: e.Port.Coast, Kilometres: e.Port.Kilometres.Value}
			if town.Port.Kilometres < 0 {
				l.failf(e.Port.Kilometres.Line, "the distance to %s cannot be negative", name)
			}
		}
		l.towns = append(l.towns, town)
		l.cells[h].town = &l.towns[len(l.towns)-1]
	}
}

func (l *loader) name(line int, h Hex, name string, aliases []string) {
	for _, alias := range append([]string{name}, aliases...) {
		if key := strings.Join(syntax.FoldedWords(alias), ""); key == "" || allDigits(key) {
			l.failf(line, "the name %s needs a letter, or orders could not tell it from a hex number", prose.Quote(alias))
		} else if other, taken := l.names.Exact(alias); taken && other != h {
			l.failf(line, "the name %s already stands for hex %s", prose.Quote(alias), other)
		}
	}
	l.names.Add(h, name, aliases...)
}

func (l *loader) landHex(line int, text string) (Hex, bool) {
	var h Hex
	if err := h.UnmarshalText([]byte(text)); err != nil {
		l.failf(line, "%v", err)
		return 0, false
	}
	if !l.Has(h) {
		l.failf(line, "hex %s is at sea or off the map", h)
		return 0, false
	}
	return h, true
}
