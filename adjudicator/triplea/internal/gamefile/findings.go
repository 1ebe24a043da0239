package gamefile

import (
	"fmt"
	"slices"
	"strconv"
)

const (
	maxMistakes = 20
	// maxFeatures bounds the list that each player is sent.
	maxFeatures = 300
	// MaxNumber is the largest number that a scenario takes.
	MaxNumber = 9999
)

// Feature is something that a game needs and Umpire lacks.
type Feature struct {
	What string
	// Lines has the place of each use in the game's XML file.
	Lines []int
}

// At names the feature and its first line, as a compiler would.
func (f Feature) At(file string) string {
	text := fmt.Sprintf("%s:%d: %s", file, f.Lines[0], f.What)
	if len(f.Lines) > 1 {
		text += fmt.Sprintf(" (%d times, the last on line %d)", len(f.Lines), f.Lines[len(f.Lines)-1])
	}
	return text
}

// Findings collects the mistakes, unsupported features and notes of a game file.
type Findings struct {
	File        string
	Mistakes    []error
	Unsupported []Feature
	Notes       []string
}

func (f *Findings) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", f.File, line, truncate(fmt.Sprintf(format, args...)))
}

// Fail notes a mistake, which no flag can accept.
func (f *Findings) Fail(line int, format string, args ...any) {
	if len(f.Mistakes) < maxMistakes {
		f.Mistakes = append(f.Mistakes, f.errorAt(line, format, args...))
	}
}

// UnsupportedAt notes a feature that the scenario is written without.
func (f *Findings) UnsupportedAt(line int, format string, args ...any) {
	what := truncate(fmt.Sprintf(format, args...))
	switch i := slices.IndexFunc(f.Unsupported, func(known Feature) bool { return known.What == what }); {
	case i >= 0:
		lines := f.Unsupported[i].Lines
		if at, known := slices.BinarySearch(lines, line); !known {
			f.Unsupported[i].Lines = slices.Insert(lines, at, line)
		}
	case len(f.Unsupported) < maxFeatures:
		f.Unsupported = append(f.Unsupported, Feature{what, []int{line}})
	case f.Mistakes == nil:
		f.Fail(line, "the game needs more than %d features that Umpire lacks, such as %s", maxFeatures, what)
	}
}

// Note records a sentence for the gamemaster and the players.
func (f *Findings) Note(format string, args ...any) {
	if text := truncate(fmt.Sprintf(format, args...)); !slices.Contains(f.Notes, text) {
		f.Notes = append(f.Notes, text)
	}
}

// Integer reads a number, and returns the minimum in place of a wrong one.
func (f *Findings) Integer(line int, what, text string, minimum, maximum int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < minimum || n > maximum {
		f.Fail(line, "%s must be a whole number from %d to %d, not %q", what, minimum, maximum, text)
		return minimum
	}
	return n
}

// Quantity reads an element's attribute of that name.
func (f *Findings) Quantity(e *Element) int {
	return f.Integer(e.Line, "the quantity", e.Get("quantity"), 0, MaxNumber)
}

// truncate cuts short a message that quotes a very long value.
func truncate(text string) string {
	const maxBytes = 400
	if len(text) > maxBytes {
		return fmt.Sprintf("%.*s...", maxBytes, text)
	}
	return text
}
