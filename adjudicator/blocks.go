package adjudicator

import (
	"fmt"
	"reflect"
	"slices"

	"umpire/adjudicator/view"
)

// Short ways to write a view. Whatever is empty is left out, so that callers
// need not ask first.

func text(format string, args ...any) view.Block {
	return view.Block{Text: fmt.Sprintf(format, args...)}
}

func alert(format string, args ...any) view.Block {
	return view.Block{Alert: fmt.Sprintf(format, args...)}
}

func list(items ...string) view.Block         { return view.Block{List: orNil(items)} }
func lines(items ...string) view.Block        { return view.Block{Lines: orNil(items)} }
func quote(items ...string) view.Block        { return view.Block{Quote: orNil(items)} }
func rulings(items ...view.Ruling) view.Block { return view.Block{Rulings: orNil(items)} }

func table(head []string, rows [][]string) view.Block {
	if len(rows) == 0 {
		return view.Block{}
	}
	return view.Block{Table: &view.Table{Head: head, Rows: rows}}
}

func section(title string, blocks ...view.Block) view.Section {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b view.Block) bool { return reflect.ValueOf(b).IsZero() })
	return view.Section{Title: title, Blocks: blocks}
}

func filled(sections []view.Section) []view.Section {
	return slices.DeleteFunc(sections, func(s view.Section) bool { return len(s.Blocks) == 0 })
}

func orNil[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return items
}
