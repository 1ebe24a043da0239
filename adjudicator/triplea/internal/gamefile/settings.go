package gamefile

import (
	"cmp"
	"math"
	"strings"

	"github.com/samber/lo"
)

// Setting is a property of the game, or an option of an attachment or a step.
type Setting struct {
	// Name is as it is written, current as TripleA has it today, and Key is that in canonical form.
	Name, current, Key string
	Value              string
	Line               int
	// Read is set once a reader has taken it into account.
	Read bool
}

// formerNames leads from a setting's name in old files to today's.
var formerNames = map[string]string{
	"isimpassible":                       "isImpassable",
	"occupiedterrof":                     "originalOwner",
	"turns":                              "rounds",
	"isparatroop":                        "isAirTransportable",
	"ismechanized":                       "isLandTransportable",
	"isinfantry":                         "isLandTransportable",
	"battleships repair at end of round": "Units Repair Hits End Turn",
	"units repair at end of round":       "Units Repair Hits End Turn",
	"battleships repair at beginning of round": "Units Repair Hits Start Turn",
	"units repair at beginning of round":       "Units Repair Hits Start Turn",
}

// NewSetting takes a name of today or of old files.
func NewSetting(name, value string, line int) *Setting {
	current := cmp.Or(formerNames[Canonical(name)], name)
	return &Setting{Name: name, current: current, Key: Canonical(current), Value: value, Line: line}
}

// Settings is a list in which a later entry overrides an earlier one. Asking
// for a setting marks it as played; RejectUnread judges those that are left.
type Settings struct {
	*Findings
	// Noun is "property" or "unit option".
	Noun string
	List []*Setting
	// Exact is set for the properties, whose names TripleA reads with their case.
	Exact bool
}

// All returns every entry of a name, for the options that add up.
func (s *Settings) All(name string) (found []*Setting) {
	for _, entry := range s.List {
		if !strings.EqualFold(entry.Key, name) {
			continue
		}
		if entry.Read = true; !s.Exact || entry.current == name {
			found = append(found, entry)
		}
	}
	return found
}

// Has reports whether a setting is there and not switched off, and leaves it unread.
func (s *Settings) Has(name string) bool {
	return lo.SomeBy(s.List, func(entry *Setting) bool { return strings.EqualFold(entry.Key, name) && !IsOff(entry.Value) })
}

// AllIf is All, for an option that has no effect unless its feature is in force.
func (s *Settings) AllIf(inForce bool, name string) []*Setting {
	return lo.Ternary(inForce, s.All(name), nil)
}

// RefuseIf is for settings that Umpire lacks, and that matter only in some games.
func (s *Settings) RefuseIf(matters bool, names ...string) {
	for _, name := range names {
		if entry := s.Get(name); matters && entry != nil && !IsOff(entry.Value) {
			s.Reject(entry)
		}
	}
}

// Get returns nil if the setting is absent.
func (s *Settings) Get(name string) *Setting {
	if found := s.All(name); found != nil {
		return found[len(found)-1]
	}
	return nil
}

// SwitchOr returns the fallback for a switch that is absent.
func (s *Settings) SwitchOr(name string, fallback bool) bool {
	entry := s.Get(name)
	if entry == nil {
		return fallback
	}
	return s.Boolean(entry.Line, entry.Name, entry.Value)
}

// Boolean reads true or false, and returns false in place of anything else.
func (f *Findings) Boolean(line int, what, text string) bool {
	on := strings.EqualFold(text, "true")
	if !on && !IsOff(text) {
		f.Fail(line, "%s must be true or false, not %q", what, text)
	}
	return on
}

// IsOff is true of an empty value too.
func IsOff(text string) bool { return text == "" || strings.EqualFold(text, "false") }

// On reports whether any of the switches is on. An absent one is off.
func (s *Settings) On(names ...string) (on bool) {
	for _, name := range names {
		on = s.SwitchOr(name, false) || on
	}
	return on
}

// Number reads a whole number. TripleA writes -1 for "none" and "no limit", which a
// scenario writes as 0.
func (s *Settings) Number(name string, fallback int) int {
	return s.NumberUpTo(name, fallback, MaxNumber)
}

// NumberUpTo is Number, and reports one above the maximum as unsupported.
func (s *Settings) NumberUpTo(name string, fallback, maximum int) int {
	entry := s.Get(name)
	if entry == nil {
		return fallback
	}
	return s.ParseNumber(entry, maximum)
}

// Signed reads a number that may be below zero, and is 0 if it is absent. It reports one beyond the bound as unsupported.
func (s *Settings) Signed(name string, bound int) int {
	entry := s.Get(name)
	if entry == nil {
		return 0
	}
	n := s.Integer(entry.Line, entry.Name, entry.Value, math.MinInt32, math.MaxInt32)
	if max(n, -n) > bound {
		s.Reject(entry)
	}
	return min(max(n, -bound), bound)
}

// RefuseNegative is for figures whose -1 is meant as it stands.
func (s *Settings) RefuseNegative(names ...string) {
	for _, name := range names {
		if entry := s.Get(name); entry != nil && strings.HasPrefix(entry.Value, "-") {
			s.Reject(entry)
		}
	}
}

// ParseNumber reports one below -1 or above the maximum as unsupported, and returns the nearest that will do.
func (s *Settings) ParseNumber(entry *Setting, maximum int) int {
	entry.Read = true
	n := s.Integer(entry.Line, entry.Name, entry.Value, math.MinInt32, math.MaxInt32)
	if n < -1 || n > maximum {
		s.Reject(entry)
	}
	return min(max(n, 0), maximum)
}

// Reject reports a setting as unsupported.
func (s *Settings) Reject(entry *Setting) {
	const maxShownBytes = 30
	if entry.Read = true; strings.EqualFold(entry.Value, "true") || len(entry.Value) > maxShownBytes {
		s.UnsupportedAt(entry.Line, "the %s %q", s.Noun, entry.Name)
	} else {
		s.UnsupportedAt(entry.Line, "the %s %q set to %s", s.Noun, entry.Name, entry.Value)
	}
}

// Ignorable lists settings that cannot affect play, by key. Each has the one
// value at which that is so, or AnyValue.
type Ignorable map[string]string

// AnyValue marks a setting that can be ignored whatever it is set to.
const AnyValue = "*"

// RejectUnread rejects each setting that is not played, ignorable or switched off,
// which is as good as absent. It reports whether there was none.
func (s *Settings) RejectUnread(ignored Ignorable) (clean bool) {
	clean = true
	for _, entry := range s.List {
		value, known := ignored[entry.Key]
		if !entry.Read && !IsOff(entry.Value) && (!known || value != AnyValue && !strings.EqualFold(value, entry.Value)) {
			s.Reject(entry)
			clean = false
		}
	}
	return clean
}
