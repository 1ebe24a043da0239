package seabox

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
)

// result is what a hit does. A roll against defence takes it down one step.
type result int

const (
	noEffect result = iota
	abort
	damage
	destroy
)

const resultLetters = "-ADX"

func (r result) String() string { return [...]string{"no effect", "abort", "damage", "destroy"}[r] }

// table turns factors and a die into results.
type table struct {
	// columns holds the least factors for each.
	columns []int
	// The rows share the die's faces equally.
	rows [][][]result
}

// noColumn is that of too few factors to fire.
const noColumn = -1

func (t *table) column(factors int) int {
	above, _ := slices.BinarySearch(t.columns, factors+1)
	return above - 1
}

func (t *table) heading(column int) string {
	least := t.columns[column]
	if column == len(t.columns)-1 {
		return strconv.Itoa(least) + "+"
	}
	return span(least, t.columns[column+1]-1)
}

func span(from, to int) string {
	return strconv.Itoa(from) + lists.Either(to > from, "-"+strconv.Itoa(to), "")
}

func (t *table) results(column, die int) []result {
	return t.rows[(die-1)*len(t.rows)/dieSides][column]
}

// mean is a column's number of results over all rolls, in hundredths.
func (t *table) mean(column int) int {
	return 100 * lists.Sum(t.rows, func(row [][]result) int { return len(row[column]) }) / len(t.rows)
}

func (l *loader) readTable(name string, f tableFile) table {
	var t table
	least := 1
	for _, factors := range f.Columns {
		t.columns = append(t.columns, l.within(factors, name+" columns", least, mostStock))
		least = factors.Value + 1
	}
	if len(f.Columns) == 0 || len(f.Rows) == 0 || dieSides%len(f.Rows) != 0 {
		l.complain(0, "the %s table needs columns, and 1, 2, 5 or 10 rows", name)
	}
	for _, cells := range f.Rows {
		var row [][]result
		for _, cell := range cells {
			row = append(row, l.readResults(cell))
		}
		if len(row) != len(t.columns) {
			l.complain(0, "this row of the %s table has %d cells for %d columns", name, len(row), len(t.columns))
		}
		t.rows = append(t.rows, row)
	}
	return t
}

func (l *loader) readResults(cell textAt) (results []result) {
	const most = 12
	text := l.word(cell, "a result")
	if text == "." {
		return nil
	}
	if strings.Trim(text, "XDA") != "" || len(text) > most {
		l.complain(cell.Line, "a cell is a dot, or up to %d of the letters X, D and A", most)
		return nil
	}
	for _, letter := range text {
		results = append(results, result(strings.IndexRune(resultLetters, letter)))
	}
	return results
}
