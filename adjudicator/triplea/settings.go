package triplea

import (
	"cmp"
	"math"
	"strings"

	"github.com/samber/lo"
)

// setting is a property of the game, or an option of an attachment or a step.
type setting struct {
	// name is as it is written, current as TripleA has it today, and key is that in canonical form.
	name, current, key string
	value              string
	line               int
	// read is set once a reader has taken it into account.
	read bool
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

func newSetting(name, value string, line int) *setting {
	current := cmp.Or(formerNames[canonical(name)], name)
	return &setting{name: name, current: current, key: canonical(current), value: value, line: line}
}

// settings is a list in which a later entry overrides an earlier one. Asking
// for a setting marks it as played; rejectUnread judges those that are left.
type settings struct {
	*findings
	// noun is "property" or "unit option".
	noun string
	list []*setting
	// exact is set for the properties, whose names TripleA reads with their case.
	exact bool
}

// all returns every entry of a name, for the options that add up.
func (s *settings) all(name string) (found []*setting) {
	for _, entry := range s.list {
		if !strings.EqualFold(entry.key, name) {
			continue
		}
		if entry.read = true; !s.exact || entry.current == name {
			found = append(found, entry)
		}
	}
	return found
}

// has reports whether a setting is there and not switched off, and leaves it unread.
func (s *settings) has(name string) bool {
	return lo.SomeBy(s.list, func(entry *setting) bool { return strings.EqualFold(entry.key, name) && !isOff(entry.value) })
}

// allIf is all, for an option that has no effect unless its feature is in force.
func (s *settings) allIf(inForce bool, name string) []*setting {
	return lo.Ternary(inForce, s.all(name), nil)
}

// refuseIf is for settings that Umpire lacks, and that matter only in some games.
func (s *settings) refuseIf(matters bool, names ...string) {
	for _, name := range names {
		if entry := s.get(name); matters && entry != nil && !isOff(entry.value) {
			s.reject(entry)
		}
	}
}

// get returns nil if the setting is absent.
func (s *settings) get(name string) *setting {
	if found := s.all(name); found != nil {
		return found[len(found)-1]
	}
	return nil
}

func (s *settings) switchOr(name string, fallback bool) bool {
	entry := s.get(name)
	if entry == nil {
		return fallback
	}
	return s.boolean(entry.line, entry.name, entry.value)
}

func (f *findings) boolean(line int, what, text string) bool {
	on := strings.EqualFold(text, "true")
	if !on && !isOff(text) {
		f.fail(line, "%s must be true or false, not %q", what, text)
	}
	return on
}

func isOff(text string) bool { return text == "" || strings.EqualFold(text, "false") }

// on reports whether any of the switches is on. An absent one is off.
func (s *settings) on(names ...string) (on bool) {
	for _, name := range names {
		on = s.switchOr(name, false) || on
	}
	return on
}

// number reads a whole number. TripleA writes -1 for "none" and "no limit", which a
// scenario writes as 0.
func (s *settings) number(name string, fallback int) int {
	return s.numberUpTo(name, fallback, maxNumber)
}

func (s *settings) numberUpTo(name string, fallback, maximum int) int {
	entry := s.get(name)
	if entry == nil {
		return fallback
	}
	return s.parseNumber(entry, maximum)
}

// signed reads a number that may be below zero, and is 0 if it is absent. It reports one beyond the bound as unsupported.
func (s *settings) signed(name string, bound int) int {
	entry := s.get(name)
	if entry == nil {
		return 0
	}
	n := s.integer(entry.line, entry.name, entry.value, math.MinInt32, math.MaxInt32)
	if max(n, -n) > bound {
		s.reject(entry)
	}
	return min(max(n, -bound), bound)
}

// refuseNegative is for figures whose -1 is meant as it stands.
func (s *settings) refuseNegative(names ...string) {
	for _, name := range names {
		if entry := s.get(name); entry != nil && strings.HasPrefix(entry.value, "-") {
			s.reject(entry)
		}
	}
}

// parseNumber reports one below -1 or above the maximum as unsupported, and returns the nearest that will do.
func (s *settings) parseNumber(entry *setting, maximum int) int {
	entry.read = true
	n := s.integer(entry.line, entry.name, entry.value, math.MinInt32, math.MaxInt32)
	if n < -1 || n > maximum {
		s.reject(entry)
	}
	return min(max(n, 0), maximum)
}

// reject reports a setting as unsupported.
func (s *settings) reject(entry *setting) {
	const maxShownBytes = 30
	if entry.read = true; strings.EqualFold(entry.value, "true") || len(entry.value) > maxShownBytes {
		s.unsupportedAt(entry.line, "the %s %q", s.noun, entry.name)
	} else {
		s.unsupportedAt(entry.line, "the %s %q set to %s", s.noun, entry.name, entry.value)
	}
}

// ignorable lists settings that cannot affect play, by key. Each has the one
// value at which that is so, or anyValue.
type ignorable map[string]string

const anyValue = "*"

// rejectUnread rejects each setting that is not played, ignorable or switched off,
// which is as good as absent. It reports whether there was none.
func (s *settings) rejectUnread(ignored ignorable) (clean bool) {
	clean = true
	for _, entry := range s.list {
		value, known := ignored[entry.key]
		if !entry.read && !isOff(entry.value) && (!known || value != anyValue && !strings.EqualFold(value, entry.value)) {
			s.reject(entry)
			clean = false
		}
	}
	return clean
}
