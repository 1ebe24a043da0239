package command

import (
	"strings"

	"github.com/samber/lo"
)

// WordsToRead counts those that the grammar of orders may be tried on. It leaves out
// press that is properly closed, and another program's record.
func (c Command) WordsToRead() int {
	switch {
	case c.Passage != nil:
		return 0
	case c.Unclosed:
		return CountWords(c.Text) + lo.SumBy(c.Message, func(l Line) int { return CountWords(l.Text) })
	case c.IsPress():
		return 1
	}
	return CountWords(c.Text)
}

// CountWords counts what spaces part.
func CountWords(text string) int { return len(strings.Fields(text)) }

// Numbers returns the words with which a CANCEL names orders.
func (c Command) Numbers() []string {
	words := strings.FieldsFunc(strings.ToLower(c.Args), func(r rune) bool { return r == ',' || r == ' ' })
	return lo.Without(words, "and", "order", "orders")
}
