// Package compose builds the blocks and sections of a report. Whatever is empty
// is left out, so that callers need not ask first.
package compose

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// Text is a paragraph.
func Text(format string, args ...any) view.Block {
	return view.Block{Text: fmt.Sprintf(format, args...)}
}

// Alert is a paragraph that the reader must not miss.
func Alert(format string, args ...any) view.Block {
	return view.Block{Alert: fmt.Sprintf(format, args...)}
}

// List has a bullet for each item.
func List(items ...string) view.Block { return view.Block{List: orNil(items)} }

// Lines are commands or figures to copy.
func Lines(items ...string) view.Block { return view.Block{Lines: orNil(items)} }

// Quote sets off somebody's own words.
func Quote(items ...string) view.Block { return view.Block{Quote: orNil(items)} }

// Rulings lists verdicts and outcomes.
func Rulings(items ...view.Ruling) view.Block { return view.Block{Rulings: orNil(items)} }

// Links lead to the game's web pages.
func Links(items ...view.Link) view.Block { return view.Block{Links: orNil(items)} }

// Table is a grid, whose head may be nil.
func Table(head []string, rows [][]string) view.Block {
	if len(rows) == 0 {
		return view.Block{}
	}
	return view.Block{Table: &view.Table{Head: head, Rows: rows}}
}

// Row is a table's row of any values.
func Row(cells ...any) []string {
	return lo.Map(cells, func(c any, _ int) string { return fmt.Sprint(c) })
}

// Section puts the blocks that are not empty under a title.
func Section(title string, blocks ...view.Block) view.Section {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b view.Block) bool { return reflect.ValueOf(b).IsZero() })
	return view.Section{Title: title, Blocks: blocks}
}

// SectionIfAny is a list of one Section, or of none if all the blocks are empty.
func SectionIfAny(title string, blocks ...view.Block) []view.Section {
	return NonEmpty([]view.Section{Section(title, blocks...)})
}

// Ranked gives a priority to those of some sections that have none yet.
func Ranked(priority view.Priority, sections ...view.Section) []view.Section {
	return lo.Map(sections, func(s view.Section, _ int) view.Section {
		s.Priority = cmp.Or(s.Priority, priority)
		return s
	})
}

// NonEmpty drops the sections that have no blocks.
func NonEmpty(sections []view.Section) []view.Section {
	return slices.DeleteFunc(sections, func(s view.Section) bool { return len(s.Blocks) == 0 })
}

func orNil[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return items
}
