package adjust

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Number reads a whole number within bounds. What is the subject of its refusal.
func Number(words syntax.Words, what string, lowest, highest int) (int, error) {
	n, ok := words.Number(lowest, highest)
	if !ok {
		return 0, rules.Refuse("", "%s must be a number from %d to %d.", what, lowest, highest)
	}
	return n, nil
}

// Flag reads one of two words, and reports whether it is the first.
func Flag(words syntax.Words, yes, no string) (bool, error) {
	word := words.Trim("to", "is").String()
	if !syntax.Is(word, yes, no) {
		return false, rules.Refuse("", "That can be set to %q or %q.", yes, no)
	}
	return syntax.Is(word, yes), nil
}

// CutLast parts the last word, if there is one, from those before it.
func CutLast(words syntax.Words) (before, last syntax.Words) {
	i := max(0, len(words)-1)
	return words[:i], words[i:]
}
