package hex

import (
	"strings"

	"umpire/adjudicator/internal/prose"
)

// Reading a scenario file's single values.

func (l *loader) section(name string, present bool) bool {
	if !present {
		l.fail(0, "the section %q is missing", name)
	}
	return present
}

func (l *loader) present(line int, key string) bool {
	if line == 0 {
		l.fail(l.near, "%q is missing", key)
	} else {
		l.near = line
	}
	return line != 0
}

func (l *loader) text(at textAt, key string) string {
	text := strings.TrimSpace(at.Value)
	if l.present(at.Line, key) && text == "" {
		l.fail(at.Line, "%q is empty", key)
	}
	return text
}

func (l *loader) number(at numberAt, key string, lowest, highest int) int {
	l.present(at.Line, key)
	return l.optional(at, key, lowest, highest)
}

// optional is number for a key that is 0 when left out.
func (l *loader) optional(at numberAt, key string, lowest, highest int) int {
	if at.Line != 0 && (at.Value < lowest || at.Value > highest) {
		l.fail(at.Line, "%q is %d, and must be from %d to %d", key, at.Value, lowest, highest)
	}
	return at.Value
}

// keyword reads a name that players type as one word.
func (l *loader) keyword(at textAt, key string) string {
	word := l.text(at, key)
	if word != "" && !keyword.MatchString(word) {
		l.fail(at.Line, "%q must be small letters and hyphens, not %s", key, prose.Quote(word))
	}
	return word
}

// place returns nowhere after a mistake.
func (l *loader) place(at textAt, key string, find func(string) (place, error)) place {
	if !l.present(at.Line, key) {
		return nowhere
	}
	found, err := find(at.Value)
	if err != nil {
		l.fail(at.Line, "%s: %s", key, err)
		return nowhere
	}
	return found
}

func (l *loader) town(at textAt, key string) place {
	found := l.place(at, key, l.findHex)
	if found != nowhere && l.board.Town(found) == nil {
		l.fail(at.Line, "%s: there is no town in %s", key, found)
		return nowhere
	}
	return found
}
