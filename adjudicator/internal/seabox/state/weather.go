package state

import "slices"

// Weather is that of one sea area in one impulse (SB-1).
type Weather int

// The kinds of weather, from best to worst.
const (
	Fair Weather = iota
	Rain
	Snow
	Storm
	Blizzard
)

var weatherNames = [...]string{"fair", "rain", "snow", "storm", "blizzard"}

// WeatherNames lists what [ParseWeather] accepts.
func WeatherNames() []string { return slices.Clone(weatherNames[:]) }

// ParseWeather is the reverse of [Weather.String].
func ParseWeather(name string) (Weather, bool) {
	i := slices.Index(weatherNames[:], name)
	return Weather(i), i >= 0
}

func (w Weather) String() string { return weatherNames[w] }

// Bad weather lowers search numbers (SB-5).
func (w Weather) Bad() bool { return w != Fair }

// Stormy weather hides convoys (SB-6) and grounds aircraft (SB-1).
func (w Weather) Stormy() bool { return w >= Storm }

// Season is the weather table of some months.
type Season struct {
	Months []int
	// Zones gives each zone's weather for each face of the die.
	Zones map[string][]Weather
}
