package shorten

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// The most characters of a list's item and of a paragraph in a section that is not
// essential, and of any text in a mail that is too large.
const briefItem, briefText, longText = 200, 600, 2500

// cut keeps the first n items of each of a section's lists, and says how many more there are.
func cut(s view.Section, n int) view.Section {
	var blocks []view.Block
	for _, b := range s.Blocks {
		more := 0
		b.List, b.Lines, b.Quote, b.Rulings = first(b.List, n, &more), first(b.Lines, n, &more), first(b.Quote, n, &more), first(b.Rulings, n, &more)
		if b.Table != nil {
			b.Table = &view.Table{Head: b.Table.Head, Rows: first(b.Table.Rows, n, &more)}
		}
		rest := fmt.Sprintf("And %d more, in the attachment.", more)
		switch {
		case more == 0:
			blocks = append(blocks, b)
		case b.List != nil:
			blocks = append(blocks, view.Block{List: append(b.List, rest)})
		default:
			blocks = append(blocks, b, view.Block{Text: rest})
		}
	}
	s.Blocks = blocks
	return s
}

// first adds what it leaves out to more. It keeps one item too many, which takes
// no more room than saying so.
func first[T any](items []T, n int, more *int) []T {
	if len(items) <= n+1 {
		return items
	}
	*more += len(items) - n
	return items[:n:n]
}

// brief cuts a section's lists to n items, and each item and paragraph to a few lines.
func brief(s view.Section, n int) view.Section { return clipped(cut(s, n), briefItem, briefText) }

// clipped bounds the items and the other texts of a section, whose blocks it changes.
func clipped(s view.Section, item, text int) view.Section {
	for i := range s.Blocks {
		b := &s.Blocks[i]
		b.Text, b.Alert = clip(b.Text, text), clip(b.Alert, text)
		b.List, b.Lines, b.Quote = clipAll(b.List, item), clipAll(b.Lines, text), clipAll(b.Quote, text)
	}
	return s
}

func clipAll(texts []string, n int) []string {
	if texts == nil {
		return nil
	}
	return lo.Map(texts, func(text string, _ int) string { return clip(text, n) })
}

// clip ends a text of more than n characters at a comma, if it has one, so that no name is halved.
func clip(text string, n int) string {
	if len(text) <= n || lo.RuneLength(text) <= n {
		return text
	}
	kept := string([]rune(text)[:n])
	if i := max(strings.LastIndex(kept, ", "), strings.LastIndex(kept, "; ")); i > len(kept)/2 {
		kept = kept[:i+1]
	}
	return kept + " ..."
}

// ofInterest keeps of an account the rulings that have at least some interest.
func ofInterest(least view.Interest) edit {
	return func(s view.Section, n int) view.Section {
		s.Title += " (in part)"
		s.Blocks = lo.FilterMap(s.Blocks, func(b view.Block, _ int) (view.Block, bool) {
			kept := lo.Filter(b.Rulings, func(r view.Ruling, _ int) bool { return r.Interest >= least })
			return view.Block{Rulings: kept}, len(kept) > 0
		})
		return cut(s, n)
	}
}

func firstBlocks(sections []view.Section, n int) (kept []view.Section) {
	for _, s := range sections {
		if n <= 0 {
			break
		}
		s.Blocks = slices.Clip(s.Blocks[:min(n, len(s.Blocks))])
		kept, n = append(kept, s), n-len(s.Blocks)
	}
	return kept
}
