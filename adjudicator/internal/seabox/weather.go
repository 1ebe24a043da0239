package seabox

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

type weather int

const (
	fair weather = iota
	rain
	snow
	storm
	blizzard
)

var weatherNames = []string{"fair", "rain", "snow", "storm", "blizzard"}

func (w weather) String() string { return weatherNames[w] }

// bad weather lowers search numbers (SB-5).
func (w weather) bad() bool { return w != fair }

// foul weather hides convoys (SB-6) and grounds aircraft.
func (w weather) foul() bool { return w >= storm }

// season gives each zone's weather for each face of the die.
type season struct {
	months []int
	zones  map[string][]weather
}

func (l *loader) readWeather(f *scenarioFile) {
	for _, entry := range f.Weather {
		s := &season{zones: map[string][]weather{}}
		for _, month := range entry.Months {
			m := l.within(month, "months", 1, len(l.seasons))
			if l.seasons[m-1] != nil {
				l.complain(month.Line, "month %d has its weather twice", m)
			}
			l.seasons[m-1], s.months = s, append(s.months, m)
		}
		if !slices.Equal(slices.Sorted(maps.Keys(entry.Zones)), slices.Sorted(slices.Values(l.zones))) {
			l.complain(0, "a season must give the weather for the map's zones: %s", prose.And(l.zones))
			continue
		}
		for _, zone := range l.zones {
			s.zones[zone] = l.readFaces(entry.Zones[zone])
		}
	}
	if month := slices.Index(l.seasons[:], nil); month >= 0 {
		l.complain(0, "month %d has no weather", month+1)
	}
}

// readFaces reads "fair 6, rain 3, storm 1".
func (l *loader) readFaces(text textAt) (faces []weather) {
	for part := range strings.SplitSeq(text.Value, ",") {
		name, count := "", 0
		_, err := fmt.Sscan(part, &name, &count)
		w := slices.Index(weatherNames, name)
		if err != nil || w < 0 || count < 1 || count > dieSides {
			faces = nil
			break
		}
		faces = append(faces, slices.Repeat([]weather{weather(w)}, count)...)
	}
	if len(faces) != dieSides {
		l.complain(text.Line, "share the die's %d faces among %s, as in \"fair 7, storm 3\"", dieSides, prose.And(weatherNames))
	}
	return faces
}

// rollWeather sets the weather for the impulse that has just begun, so that its
// player knows it. A season with only one outcome needs no die.
func (e *event) rollWeather() {
	s := e.seasons[e.monthOf(e.turn).Month()-1]
	die := 1
	if slices.ContainsFunc(e.zones, func(zone string) bool { return slices.Min(s.zones[zone]) != slices.Max(s.zones[zone]) }) {
		die = e.Roll(dice.Label{Rule: "SB-1", Unit: "weather"}, dieSides)
	}
	var facts []rules.Fact
	for _, area := range e.areas {
		if w := s.zones[area.zone][die-1]; w != e.weather[area.id] {
			facts = append(facts, weatherChanged{area.name, w.String()})
		}
	}
	forecast := lists.Each(e.zones, func(zone string) string { return s.zones[zone][die-1].String() + " in the " + zone })
	if w := s.zones[e.zones[0]][die-1]; !slices.ContainsFunc(e.zones, func(zone string) bool { return s.zones[zone][die-1] != w }) {
		forecast = []string{w.String() + " everywhere"}
	}
	e.Rule(rules.Ruling{Rule: "SB-1", Text: fmt.Sprintf("The weather for the next impulse turned out %s.", prose.And(forecast))}, facts...)
}
