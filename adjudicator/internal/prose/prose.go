// Package prose builds English sentences: lists, plurals and quotations.
package prose

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// And lists items in a sentence: "a, b and c".
func And(items []string) string { return series(items, " and ") }

// Or lists choices in a sentence: "a, b or c".
func Or(items []string) string { return series(items, " or ") }

// AndOrNone is And, with "none" for an empty list.
func AndOrNone(items []string) string { return cmp.Or(And(items), "none") }

// SomeOf is Or for the first few of many choices.
func SomeOf(choices []string) string {
	const shown = 6
	if len(choices) > shown {
		choices = append(choices[:shown:shown], "others")
	}
	return Or(choices)
}

func series(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Join puts a separator between those of the parts that are not empty.
func Join(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), between)
}

// Commas is Join with commas.
func Commas(parts ...string) string { return Join(", ", parts...) }

// IfAny puts a number before some words, as in "2 built", and is empty for 0.
func IfAny(n int, words string) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n) + " " + words
}

// Count puts a number before a noun with a plain plural: "1 step", "2 steps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Plural picks the form of a word that agrees with n: "is" or "are".
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

var doubleStop = regexp.MustCompile(`(\.\pL)\.\.(\s|$)`)

// DropDoubleStops mends the sentences that end in a name such as "Karelia S.S.R.".
func DropDoubleStops(text string) string {
	if !strings.Contains(text, "..") {
		return text
	}
	return doubleStop.ReplaceAllString(text, "$1.$2")
}

// Quote shows a player's words back, cut short if they are long.
func Quote(typed string) string { return `"` + Clip(typed, 60) + `"` }

// Clip cuts text to at most n letters, and marks the cut.
func Clip(text string, n int) string {
	if runes := []rune(text); len(runes) > n {
		return string(runes[:n-3]) + "..."
	}
	return text
}

// Capitalise fits text to the head of a sentence.
func Capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
