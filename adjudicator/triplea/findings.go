package triplea

import (
	"fmt"
	"slices"
	"strconv"
)

const (
	mostMistakes = 20
	// mostFeatures bounds the list that each player is sent.
	mostFeatures = 300
	// mostOfAnything is the largest figure that a scenario takes.
	mostOfAnything = 9999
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

// findings is all that there is to say about a game file.
type findings struct {
	file        string
	mistakes    []error
	unsupported []Feature
	notes       []string
}

func (f *findings) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", f.file, line, brief(fmt.Sprintf(format, args...)))
}

// fail notes a mistake, which no flag can accept.
func (f *findings) fail(line int, format string, args ...any) {
	if len(f.mistakes) < mostMistakes {
		f.mistakes = append(f.mistakes, f.errorAt(line, format, args...))
	}
}

// lack notes a feature that the scenario is written without.
func (f *findings) lack(line int, format string, args ...any) {
	what := brief(fmt.Sprintf(format, args...))
	switch i := slices.IndexFunc(f.unsupported, func(known Feature) bool { return known.What == what }); {
	case i >= 0:
		lines := f.unsupported[i].Lines
		if at, known := slices.BinarySearch(lines, line); !known {
			f.unsupported[i].Lines = slices.Insert(lines, at, line)
		}
	case len(f.unsupported) < mostFeatures:
		f.unsupported = append(f.unsupported, Feature{what, []int{line}})
	case f.mistakes == nil:
		f.fail(line, "the game needs more than %d features that Umpire lacks, such as %s", mostFeatures, what)
	}
}

// note records a sentence for the gamemaster and the players.
func (f *findings) note(format string, args ...any) {
	if text := brief(fmt.Sprintf(format, args...)); !slices.Contains(f.notes, text) {
		f.notes = append(f.notes, text)
	}
}

// whole reads a number, and returns least in place of a wrong one.
func (f *findings) whole(line int, what, text string, least, most int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		f.fail(line, "%s must be a whole number from %d to %d, not %q", what, least, most, text)
		return least
	}
	return n
}

func (f *findings) quantity(e *element) int {
	return f.whole(e.line, "the quantity", e.get("quantity"), 0, mostOfAnything)
}

// brief cuts short a message that quotes a monstrous value.
func brief(text string) string {
	const longest = 400
	if len(text) > longest {
		return fmt.Sprintf("%.*s...", longest, text)
	}
	return text
}
