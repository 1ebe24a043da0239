// Package load turns an area scenario's files into a state.Scenario. It collects
// mistakes with their lines and reads on, so that one run shows many of them.
// Modules read their own settings through the same Loader.
package load

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

// Loader builds a scenario. It notes each problem and carries on, so that a
// gamemaster learns of them all at once.
type Loader struct {
	Scenario *state.Scenario
	errors   yamlfile.Errors
	// key is the top-level key being read.
	key      string
	keyLines func() map[string]int
	switches map[string]*state.Switch
}

// Under names the top-level key that is read next. A mistake with no line of its
// own, such as a key that was left out, is put down to that key's line.
func (l *Loader) Under(key string) { l.key = key }

// Mistakes counts those found so far. Compare it before and after a look-up, so
// as not to report what only follows from a wrong name.
func (l *Loader) Mistakes() int { return l.errors.Len() }

// Failed reports whether there is any mistake. If so, what the look-ups have
// returned is not to be built on.
func (l *Loader) Failed() bool { return l.errors.Len() > 0 }

// Err lists the mistakes, or is nil.
func (l *Loader) Err() error { return l.errors.Err() }

// Require notes a problem unless the condition holds, and returns the condition.
func (l *Loader) Require(holds bool, line int, format string, args ...any) bool {
	if !holds {
		if line == 0 {
			line = l.keyLines()[l.key]
		}
		l.errors.Addf(line, format, args...)
	}
	return holds
}

// Number checks a figure against its least value and state.MaxNumber.
func (l *Loader) Number(n schema.Number, what string, least int) int {
	l.Require(least <= n.Value && n.Value <= state.MaxNumber, n.Line, "%s must be from %d to %d", what, least, state.MaxNumber)
	return n.Value
}

// zone returns zone 0 for a name that is wrong, having noted that.
func (l *Loader) zone(name schema.Text) state.Zone {
	z, ok := l.Scenario.Board.ByName[name.Value]
	if !ok {
		z, ok = l.Scenario.Board.Atlas.Exact(name.Value)
	}
	if !ok {
		near, err := l.Scenario.Board.Atlas.Find(name.Value)
		if err == nil {
			err = errors.New("Write it in full: " + l.Scenario.Board.Name(near) + ".")
		}
		l.Require(false, name.Line, "the map has no zone %q. %v", name.Value, err)
		return 0
	}
	return z
}

func (l *Loader) zoneOf(name schema.Text, atSea bool) state.Zone {
	before := l.Mistakes()
	z := l.zone(name)
	wanted := "territory"
	if atSea {
		wanted = "sea zone"
	}
	l.Require(l.Mistakes() > before || l.Scenario.Board.IsSea(z) == atSea, name.Line, "%s must be a %s", name.Value, wanted)
	return z
}

// Territory looks up a name, which must be on land.
func (l *Loader) Territory(name schema.Text) state.Zone { return l.zoneOf(name, false) }

// SeaZone looks up a name, which must be at sea.
func (l *Loader) SeaZone(name schema.Text) state.Zone { return l.zoneOf(name, true) }

// Power returns the first for a seat that is wrong, having noted that.
func (l *Loader) Power(seat schema.Text) *state.Power {
	pw := l.Scenario.PowerOf(rules.Seat(seat.Value))
	l.Require(pw != nil, seat.Line, "there is no power with the seat %q: write %s", seat.Value,
		prose.Or(lo.Map(l.Scenario.Powers, func(pw *state.Power, _ int) string { return string(pw.Seat) })))
	return cmp.Or(pw, l.Scenario.Powers[0])
}

// Economy is Power for the treasuries too.
func (l *Loader) Economy(seat schema.Text) *state.Power {
	if pw := l.Scenario.OwnerOf(rules.Seat(seat.Value)); pw != nil && pw.Lead != nil {
		return pw
	}
	return l.Power(seat)
}

// Country is Power for the minors too.
func (l *Loader) Country(seat schema.Text) *state.Power {
	if pw := l.Scenario.OwnerOf(rules.Seat(seat.Value)); pw != nil && pw != l.Scenario.Neutral {
		return pw
	}
	return l.Power(seat)
}

// Countries looks up each of a list of seats, which may be those of minors.
func (l *Loader) Countries(seats []schema.Text) []*state.Power { return lookUpEach(seats, l.Country) }

// UnitTypes looks up each of a list of names.
func (l *Loader) UnitTypes(names []schema.Text) []*state.UnitType {
	return lookUpEach(names, l.UnitType)
}

// UnitType returns the first for a name that is wrong, having noted that.
func (l *Loader) UnitType(name schema.Text) *state.UnitType {
	t, ok := l.Scenario.UnitNames.Exact(name.Value)
	if !l.Require(ok, name.Line, "there is no unit type %q", name.Value) {
		return l.Scenario.UnitTypes[0]
	}
	return l.Scenario.TypeOf(t)
}

// Zones looks up each of a list of names.
func (l *Loader) Zones(names []schema.Text) []state.Zone { return lookUpEach(names, l.zone) }

// Territories looks up each of a list of names, which must be on land.
func (l *Loader) Territories(names []schema.Text) []state.Zone { return lookUpEach(names, l.Territory) }

// SeaZones looks up each of a list of names, which must be at sea.
func (l *Loader) SeaZones(names []schema.Text) []state.Zone { return lookUpEach(names, l.SeaZone) }

// Powers looks up each of a list of seats.
func (l *Loader) Powers(seats []schema.Text) []*state.Power { return lookUpEach(seats, l.Power) }

func lookUpEach[T any](names []schema.Text, lookUp func(schema.Text) T) (found []T) {
	for _, name := range names {
		found = append(found, lookUp(name))
	}
	return found
}

// Technology returns the first for a name that is wrong, having noted that.
func (l *Loader) Technology(name schema.Text) *state.Technology {
	t := l.Scenario.Technology(name.Value)
	l.Require(t != nil, name.Line, "there is no technology %q: write %s", name.Value, prose.Or(state.NameTechnologies(l.Scenario.Technologies)))
	return cmp.Or(t, l.Scenario.Technologies[0])
}

// Technologies looks up each of a list of names.
func (l *Loader) Technologies(names []schema.Text) []*state.Technology {
	return lookUpEach(names, l.Technology)
}

// ByType reads a figure for each of some types, by their names.
func (l *Loader) ByType(written map[string]schema.Number, what string) map[*state.UnitType]int {
	figures := map[*state.UnitType]int{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		n := written[name]
		figures[l.UnitType(schema.Text{Value: name, Line: n.Line})] = l.Number(n, what, 1)
	}
	return figures
}

// Lots reads units as an order counts them.
func (l *Loader) Lots(units schema.Text) []state.Lot {
	list, err := phrase.ReadCounted(l.Scenario, syntax.Split(units.Value))
	l.Require(err == nil, units.Line, "%v", err)
	return list
}

// OneOf checks a word that may be left out, and returns it.
func (l *Loader) OneOf(word schema.Text, key string, choices ...string) string {
	l.Require(word.Value == "" || slices.Contains(choices, word.Value), word.Line, "%s must be %s, not %q", key, prose.Or(choices), word.Value)
	return word.Value
}

// OrDefault gives a figure that was left out its default.
func OrDefault(n schema.Number, fallback int) schema.Number {
	if n.Line == 0 {
		n.Value = fallback
	}
	return n
}

// ShareLine lends keys that were left out the line of one that was not, so that
// their problems point at their entry.
func ShareLine(keys ...*schema.Text) {
	line := 0
	for _, key := range keys {
		line = max(line, key.Line)
	}
	for _, key := range keys {
		key.Line = cmp.Or(key.Line, line)
	}
}
