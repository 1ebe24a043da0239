package state

import (
	"slices"
	"strconv"

	"github.com/samber/lo"
)

// Result is what a hit does. A roll against defence makes it one step milder.
type Result int

// The results, from mildest to worst.
const (
	NoEffect Result = iota
	Abort
	Damage
	Destroy
)

// ResultLetters has the letter that stands for each [Result] in a table.
const ResultLetters = "-ADX"

func (r Result) String() string { return [...]string{"no effect", "abort", "damage", "destroy"}[r] }

// Table turns factors and a die into results (SB-10).
type Table struct {
	// Columns holds the least factors for each.
	Columns []int
	// The Rows share the die's faces equally.
	Rows [][][]Result
}

// NoColumn is the column of too few factors to fire.
const NoColumn = -1

// Column returns the column on which so many factors fire.
func (t *Table) Column(factors int) int {
	above, _ := slices.BinarySearch(t.Columns, factors+1)
	return above - 1
}

// Heading names a column by its factors: "3-4" or "12+".
func (t *Table) Heading(column int) string {
	least := t.Columns[column]
	if column == len(t.Columns)-1 {
		return strconv.Itoa(least) + "+"
	}
	return Span(least, t.Columns[column+1]-1)
}

// Results reads the cell for a roll of the die.
func (t *Table) Results(column, die int) []Result {
	return t.Rows[(die-1)*len(t.Rows)/DieSides][column]
}

// Mean is a column's number of results over all rolls, in hundredths.
func (t *Table) Mean(column int) int {
	return 100 * lo.SumBy(t.Rows, func(row [][]Result) int { return len(row[column]) }) / len(t.Rows)
}
