package hex

import (
	"fmt"
	"maps"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// systems switches on the modules of land and air warfare that the file has a
// section for. The stand-in consults them in this sequence.
func (l *loader) systems(f *scenarioFile) {
	for _, system := range []struct {
		name    string
		present bool
		// needs is a section that it cannot work without, and met whether that is there.
		needs string
		met   bool
		load  func() module
	}{
		{"weather", f.Weather != nil, "", true, func() module { return l.weather(f.Weather) }},
		{"bonuses", f.Bonuses != nil, "", true, func() module { return l.bonuses(f.Bonuses) }},
		{"limited-zones", f.LimitedZones != nil, "", true, func() module { return l.limitedZones(f.LimitedZones) }},
		{"construction", f.Construction != nil, "", true, func() module { return l.works(f.Construction) }},
		{"air", f.Air != nil, "construction", f.Construction != nil, func() module { return l.airForce(f) }},
		{"replacements", f.Replacements != nil, "", true, func() module { return l.replacements(f) }},
		{"lend-lease", f.LendLease != nil, "replacements", f.Replacements != nil, func() module { return l.lendLease(f.LendLease) }},
		{"overruns", f.Overruns != nil, "", true, func() module { return l.overruns(f.Overruns) }},
		{"rail", f.Rail != nil, "", true, func() module { return l.railways(f.Rail) }},
		{"supply", f.Supply != nil, "rail", f.Rail != nil, func() module { return l.supplyLines(f.Supply) }},
		{"exploitation", f.Exploitation != nil, "", true, func() module { return l.exploitation(f.Exploitation) }},
	} {
		switch {
		case !system.present:
		case !system.met:
			l.fail(0, "the section %q needs the section %q", system.name, system.needs)
		default:
			l.opening.modules = append(l.opening.modules, system.load())
		}
	}
	for _, s := range f.Sides {
		if len(s.Air) > 0 && f.Air == nil {
			l.fail(s.Air[0].Name.Line, "air units need the section \"air\"")
		}
	}
}

// names lists the keys in a fixed sequence.
func (f figuresFile) names() []string { return slices.Sorted(maps.Keys(f)) }

// bySide reads a figure for each seat.
func (l *loader) bySide(f figuresFile, key string) (figures [2]int) {
	for _, name := range f.names() {
		l.seat(textAt{Value: name, Line: f[name].Line}, key)
	}
	for _, s := range l.sides {
		figures[s.id] = l.number(f[string(s.seat)], key+": "+string(s.seat), 0, mostFactor)
	}
	return figures
}

// seat returns the first side after a mistake.
func (l *loader) seat(at textAt, key string) *side {
	s := l.seated(rules.Seat(l.text(at, key)))
	if s == nil && at.Value != "" {
		l.fail(at.Line, "%s: the seats are %s and %s, not %s", key, l.sides[0].seat, l.sides[1].seat, prose.Quote(at.Value))
	}
	return lists.Either(s == nil, l.sides[0], s)
}

// forEachSide spells out a figure: "3 for the Axis and 5 for the Soviet Union".
func (s *scenario) forEachSide(figures [2]int) string {
	return fmt.Sprintf("%d for %s and %d for %s", figures[0], s.sides[0].name, figures[1], s.sides[1].name)
}
