package triplea

import (
	"fmt"
	"slices"
	"strconv"
)

const (
	maxMistakes = 20
	// maxFeatures bounds the list that each player is sent.
	maxFeatures = 300
	// maxNumber is the largest number that a scenario takes.
	maxNumber = 9999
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

// findings collects the mistakes, unsupported features and notes of a game file.
type findings struct {
	file        string
	mistakes    []error
	unsupported []Feature
	// The players are told the notes too, and only the host the hostNotes.
	notes, hostNotes []string
}

func (f *findings) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", f.file, line, truncate(fmt.Sprintf(format, args...)))
}

// fail notes a mistake, which no flag can accept.
func (f *findings) fail(line int, format string, args ...any) {
	if len(f.mistakes) < maxMistakes {
		f.mistakes = append(f.mistakes, f.errorAt(line, format, args...))
	}
}

// unsupportedAt notes a feature that the scenario is written without.
func (f *findings) unsupportedAt(line int, format string, args ...any) {
	what := truncate(fmt.Sprintf(format, args...))
	switch i := slices.IndexFunc(f.unsupported, func(known Feature) bool { return known.What == what }); {
	case i >= 0:
		lines := f.unsupported[i].Lines
		if at, known := slices.BinarySearch(lines, line); !known {
			f.unsupported[i].Lines = slices.Insert(lines, at, line)
		}
	case len(f.unsupported) < maxFeatures:
		f.unsupported = append(f.unsupported, Feature{what, []int{line}})
	case f.mistakes == nil:
		f.fail(line, "the game needs more than %d features that Umpire lacks, such as %s", maxFeatures, what)
	}
}

// note records a sentence for the gamemaster and the players.
func (f *findings) note(format string, args ...any) {
	if text := truncate(fmt.Sprintf(format, args...)); !slices.Contains(f.notes, text) {
		f.notes = append(f.notes, text)
	}
}

// integer reads a number, and returns the minimum in place of a wrong one.
func (f *findings) integer(line int, what, text string, minimum, maximum int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < minimum || n > maximum {
		f.fail(line, "%s must be a whole number from %d to %d, not %q", what, minimum, maximum, text)
		return minimum
	}
	return n
}

func (f *findings) quantity(e *element) int {
	return f.integer(e.line, "the quantity", e.get("quantity"), 0, maxNumber)
}

// truncate cuts short a message that quotes a very long value.
func truncate(text string) string {
	const maxBytes = 400
	if len(text) > maxBytes {
		return fmt.Sprintf("%.*s...", maxBytes, text)
	}
	return text
}
