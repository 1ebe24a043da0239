package load

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func (l *Loader) hasSection(name string, present bool) bool {
	if !present {
		l.Failf(0, "the section %q is missing", name)
	}
	return present
}

// Present reports whether a required key has a line, and fails if not.
func (l *Loader) Present(line int, key string) bool {
	if line == 0 {
		l.Failf(l.lastLine, "%q is missing", key)
	} else {
		l.lastLine = line
	}
	return line != 0
}

// Text reads a string that may not be empty.
func (l *Loader) Text(at schema.Text, key string) string {
	text := strings.TrimSpace(at.Value)
	if l.Present(at.Line, key) && text == "" {
		l.Failf(at.Line, "%q is empty", key)
	}
	return text
}

// Number reads a required number within bounds.
func (l *Loader) Number(at schema.Number, key string, lowest, highest int) int {
	l.Present(at.Line, key)
	return l.OptionalNumber(at, key, lowest, highest)
}

// OptionalNumber is Number for a key that is 0 when left out.
func (l *Loader) OptionalNumber(at schema.Number, key string, lowest, highest int) int {
	if at.Line != 0 && (at.Value < lowest || at.Value > highest) {
		l.Failf(at.Line, "%q is %d, and must be from %d to %d", key, at.Value, lowest, highest)
	}
	return at.Value
}

var keywordPattern = regexp.MustCompile(`^[a-z]+(-[a-z0-9]+)*$`)

// Keyword reads a name that players type as one word.
func (l *Loader) Keyword(at schema.Text, key string) string {
	word := l.Text(at, key)
	if word != "" && !keywordPattern.MatchString(word) {
		l.Failf(at.Line, "%q must be small letters and hyphens, not %s", key, prose.Quote(word))
	}
	return word
}

// Place reads a place that find accepts.
func (l *Loader) Place(at schema.Text, key string, find func(string) (terrain.Place, error)) terrain.Place {
	if !l.Present(at.Line, key) {
		return terrain.Nowhere
	}
	found, err := find(at.Value)
	if err != nil {
		l.Failf(at.Line, "%s: %s", key, err)
		return terrain.Nowhere
	}
	return found
}

// Hex reads a place on the map.
func (l *Loader) Hex(at schema.Text, key string) terrain.Place {
	return l.Place(at, key, l.Scenario.Map.FindHex)
}

// Town reads a hex that has a town.
func (l *Loader) Town(at schema.Text, key string) terrain.Place {
	found := l.Hex(at, key)
	if found != terrain.Nowhere && l.board.Town(found) == nil {
		l.Failf(at.Line, "%s: there is no town in %s", key, found)
		return terrain.Nowhere
	}
	return found
}

// Side reads a seat.
func (l *Loader) Side(at schema.Text, key string) *state.Side {
	sides := l.Scenario.Sides
	s := l.Scenario.Side(rules.Seat(l.Text(at, key)))
	if s == nil && at.Value != "" {
		l.Failf(at.Line, "%s: the seats are %s and %s, not %s", key, sides[0].Seat, sides[1].Seat, prose.Quote(at.Value))
	}
	return cmp.Or(s, sides[0])
}

// BySide reads a number for each seat. The result is indexed by the side's ID.
func (l *Loader) BySide(f schema.Figures, key string) (numbers [2]int) {
	for _, name := range f.Names() {
		l.Side(schema.Text{Value: name, Line: f[name].Line}, key)
	}
	for _, s := range l.Scenario.Sides {
		numbers[s.ID] = l.Number(f[string(s.Seat)], key+": "+string(s.Seat), 0, state.MaxFactor)
	}
	return numbers
}

// Choice returns the option that a key names, or nil if the key is left out.
func (l *Loader) Choice(at schema.Text) *state.Choice {
	if at.Line == 0 {
		return nil
	}
	c := l.Scenario.Choice(at.Value)
	if c == nil {
		l.Failf(at.Line, "there is no option %s under \"options\"", prose.Quote(at.Value))
	}
	return c
}

// MatchNumbers returns the groups of a pattern as numbers, or nil if it does
// not match. A group that is no number gives its length.
func MatchNumbers(pattern *regexp.Regexp, text string) []int {
	m := pattern.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	return lo.Map(m[1:], func(group string, _ int) int {
		if n, err := strconv.Atoi(group); err == nil {
			return n
		}
		return len(group)
	})
}
