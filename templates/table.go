package templates

import (
	"regexp"
	"strings"

	"umpire/adjudicator/view"
)

const columnGap = "  "

// grid is a table made clean and rectangular.
type grid struct {
	Head []string
	Rows [][]string
	// Figures marks the columns of numbers, which are aligned to the right.
	Figures []bool
	widths  []int
}

var figure = regexp.MustCompile(`^[-+]?[0-9.,]*%?$`)

func newGrid(t *view.Table) grid {
	count := len(t.Head)
	for _, row := range t.Rows {
		count = max(count, len(row))
	}
	g := grid{Figures: make([]bool, count), widths: make([]int, count)}
	measure := func(row []string) []string {
		cells := make([]string, count)
		for i, cell := range row {
			cells[i] = clean(cell)
			g.widths[i] = max(g.widths[i], columns(cells[i]))
		}
		return cells
	}
	if len(t.Head) > 0 {
		g.Head = measure(t.Head)
	}
	for _, row := range t.Rows {
		g.Rows = append(g.Rows, measure(row))
	}
	for i := range count {
		g.Figures[i] = true
		for _, row := range g.Rows {
			g.Figures[i] = g.Figures[i] && figure.MatchString(row[i])
		}
	}
	return g
}

// Short reports whether a column is so narrow that its cells, such as "8-6-7",
// are better never broken.
func (g grid) Short(column int) bool { return g.widths[column] <= 10 }

func (p *textPage) table(g grid) {
	total := -len(columnGap)
	rule := make([]string, len(g.widths))
	for i, w := range g.widths {
		total += w + len(columnGap)
		rule[i] = strings.Repeat("-", w)
	}
	if total > textWidth {
		p.stacked(g)
		return
	}
	if g.Head != nil {
		p.line(g.aligned(g.Head))
		p.line(g.aligned(rule))
	}
	for _, row := range g.Rows {
		p.line(g.aligned(row))
	}
}

func (g grid) aligned(row []string) string {
	cells := make([]string, len(row))
	for i, cell := range row {
		if g.Figures[i] {
			cells[i] = padding(cell, g.widths[i]) + cell
		} else {
			cells[i] = padRight(cell, g.widths[i])
		}
	}
	// Neighbouring cells could spell a fixed line between them.
	return clean(strings.Join(cells, columnGap))
}

// stacked gives each cell of a table that is too wide a line of its own.
func (p *textPage) stacked(g grid) {
	for _, row := range g.Rows {
		head := "* "
		for i, cell := range row {
			if cell == "" {
				continue
			}
			if g.Head != nil && g.Head[i] != "" {
				cell = g.Head[i] + ": " + cell
			}
			p.wrap(head, "    ", cell)
			head = "  "
		}
	}
}
