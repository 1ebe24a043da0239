package board

import (
	"cmp"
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
// can mend them all at once.
type loader struct {
	board   *Board
	errors  yamlfile.Errors
	anchors map[Hex]view.Point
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
	l := loader{errors: yamlfile.Errors{File: file}, board: &Board{names: syntax.NewNames[Hex]("town"), chart: &view.Chart{Step: Step}}}
	l.readLegend(m.Legend)
	l.readTerrain(m.Terrain, m.Legend)
	// One mistake in the terrain would set off complaints all through the rest.
	if l.errors.Len() == 0 {
		l.readTowns(m.Towns)
		l.readAnchors(m.Anchors)
		l.readSides(&m)
		l.readCountries(m.Countries)
		l.readScenery(&m)
	}
	if err := l.errors.Err(); err != nil {
		return nil, err
	}
	return l.board, nil
}

func (l *loader) readLegend(legend map[string]textAt) {
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		terrain := legend[letter]
		if utf8.RuneCountInString(letter) != 1 || letter == seaLetter {
			l.errors.Addf(terrain.Line, "the legend's key %s must be one letter, and %q is kept for the sea", prose.Quote(letter), seaLetter)
		}
		if terrain.Value == "" {
			l.errors.Addf(terrain.Line, "the legend gives no terrain for %s", prose.Quote(letter))
		}
		l.board.terrains = append(l.board.terrains, terrain.Value)
	}
	slices.Sort(l.board.terrains)
	l.board.terrains = slices.Compact(l.board.terrains)
}

func (l *loader) readTerrain(block textAt, legend map[string]textAt) {
	rows := strings.Split(strings.TrimRight(block.Value, "\n"), "\n")
	columns := len(strings.Fields(rows[0])) - 1
	if columns < 1 || columns >= perColumn || len(rows) >= perColumn {
		l.errors.Addf(block.Line, "the terrain must be a block (\"terrain: |\") of 1 to 99 rows, each a row number and 1 to 99 letters")
		return
	}
	l.board.cells = make([]cell, At(columns+1, 0))
	for i, text := range rows {
		row, line, fields := i+1, block.Line+i+1, strings.Fields(text)
		if len(fields) != columns+1 {
			l.errors.Addf(line, "row %d has %s, but the first row has %d", row, prose.Count(max(0, len(fields)-1), "letter"), columns)
			continue
		}
		if n, err := strconv.Atoi(fields[0]); err != nil || n != row {
			l.errors.Addf(line, "expected the row number %02d, found %s", row, prose.Quote(fields[0]))
		}
		for j, letter := range fields[1:] {
			terrain, known := legend[letter]
			if !known && letter != seaLetter {
				l.errors.Addf(line, "hex %s has the letter %s, which is not in the legend", At(j+1, row), prose.Quote(letter))
			}
			l.board.cells[At(j+1, row)].terrain = terrain.Value
		}
	}
	for h := range Hex(len(l.board.cells)) {
		if l.board.Has(h) {
			l.board.hexes = append(l.board.hexes, h)
		}
	}
	if len(l.board.hexes) == 0 && l.errors.Len() == 0 {
		l.errors.Addf(block.Line, "the terrain is all sea")
	}
	extent := Extent(columns, len(rows))
	l.board.chart.Width, l.board.chart.Height = extent[0], extent[1]
}

func (l *loader) readTowns(entries []townEntry) {
	// Cells point into the slice, so it must never move.
	l.board.towns = make([]Town, 0, len(entries))
	for _, e := range entries {
		line, name := cmp.Or(e.Name.Line, e.Hex.Line), e.Name.Value
		if len(syntax.FoldedWords(name)) == 0 || e.Hex.Value == "" {
			l.errors.Addf(line, "a town needs a name and a hex")
			continue
		}
		h, ok := l.readLandHex(e.Hex.Line, e.Hex.Value)
		if !ok {
			continue
		}
		if other := l.board.Town(h); other != nil {
			l.errors.Addf(line, "%s and %s are both in hex %s; a hex has one town at most", other.Name, name, h)
			continue
		}
		l.indexTown(line, h, name, e.Aliases)
		town := Town{Name: name, Hex: h}
		if e.Port != nil {
			town.Port = &Port{Coast: e.Port.Coast, Kilometres: e.Port.Kilometres.Value}
			if town.Port.Kilometres < 0 {
				l.errors.Addf(e.Port.Kilometres.Line, "the distance to %s cannot be negative", name)
			}
		}
		l.board.towns = append(l.board.towns, town)
		l.board.cells[h].town = &l.board.towns[len(l.board.towns)-1]
	}
}

func (l *loader) indexTown(line int, h Hex, name string, aliases []string) {
	for _, alias := range append([]string{name}, aliases...) {
		if key := syntax.Fold(alias); key == "" || allDigits(key) {
			l.errors.Addf(line, "the name %s needs a letter, or orders could not tell it from a hex number", prose.Quote(alias))
		} else if other, taken := l.board.names.Exact(alias); taken && other != h {
			l.errors.Addf(line, "the name %s already stands for hex %s", prose.Quote(alias), other)
		}
	}
	l.board.names.Add(h, name, aliases...)
}

func (l *loader) readLandHex(line int, text string) (Hex, bool) {
	var h Hex
	if err := h.UnmarshalText([]byte(text)); err != nil {
		l.errors.Addf(line, "%v", err)
		return 0, false
	}
	if !l.board.Has(h) {
		l.errors.Addf(line, "hex %s is at sea or off the map", h)
		return 0, false
	}
	return h, true
}
