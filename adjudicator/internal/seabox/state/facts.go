package state

import "umpire/adjudicator/internal/rules"

// Facts are stored for ever, and name units and places by their names. A change
// to the fields of one needs a new version.

// FactTypes returns the decoder of this family's facts.
func FactTypes() rules.FactTypes {
	return rules.NewFactTypes(Moved{}, Embarked{}, Turned{}, Damaged{}, Repaired{}, Removed{}, Rebased{},
		ConvoysChanged{}, StocksChanged{}, Delivered{}, ImpulseBegan{}, WeatherChanged{}, PortTaken{}, Fought{}, WentHome{}, Sighted{})
}

// Moved puts a unit at a place, with any planes that it carries. A port becomes
// its base.
type Moved struct {
	Unit string `json:"unit"`
	To   string `json:"to"`
	Box  int    `json:"box,omitempty"`
	// Escort puts it with the convoys.
	Escort bool `json:"escort,omitempty"`
	// Path is that of an ordered move, from where it began.
	Path []string `json:"path,omitempty"`
}

// Kind implements rules.Fact.
func (Moved) Kind() (string, int) { return "seabox.moved", 1 }

// EndBox is the box that the unit ends in, which is [ConvoyBox] for an escort.
func (f Moved) EndBox() int {
	if f.Escort {
		return ConvoyBox
	}
	return f.Box
}

// WentHome is [Moved] to the unit's base. It does not name the port, which fog hides.
type WentHome struct {
	Unit string `json:"unit"`
}

// Kind implements rules.Fact.
func (WentHome) Kind() (string, int) { return "seabox.went-home", 1 }

// Embarked puts planes on a carrier.
type Embarked struct {
	Unit    string `json:"unit"`
	Carrier string `json:"carrier"`
}

// Kind implements rules.Fact.
func (Embarked) Kind() (string, int) { return "seabox.embarked", 1 }

// Turned turns a unit face down or face up.
type Turned struct {
	Unit string `json:"unit"`
	Down bool   `json:"down"`
}

// Kind implements rules.Fact.
func (Turned) Kind() (string, int) { return "seabox.turned", 1 }

// Damaged marks a unit as damaged.
type Damaged struct {
	Unit string `json:"unit"`
}

// Kind implements rules.Fact.
func (Damaged) Kind() (string, int) { return "seabox.damaged", 1 }

// Repaired undoes [Damaged].
type Repaired struct {
	Unit string `json:"unit"`
}

// Kind implements rules.Fact.
func (Repaired) Kind() (string, int) { return "seabox.repaired", 1 }

// Removed takes a unit off the map: lost, or due in a turn, or else unbuilt.
type Removed struct {
	Unit string `json:"unit"`
	Lost bool   `json:"lost,omitempty"`
	Due  int    `json:"due,omitempty"`
}

// Kind implements rules.Fact.
func (Removed) Kind() (string, int) { return "seabox.removed", 1 }

// Rebased changes a unit's base without moving it.
type Rebased struct {
	Unit string `json:"unit"`
	Base string `json:"base"`
}

// Kind implements rules.Fact.
func (Rebased) Kind() (string, int) { return "seabox.rebased", 1 }

// ConvoysChanged adds to the convoy points at a place, or takes from them.
type ConvoysChanged struct {
	At      string   `json:"at"`
	Ready   int      `json:"ready,omitempty"`
	Resting int      `json:"resting,omitempty"`
	Path    []string `json:"path,omitempty"`
}

// Kind implements rules.Fact.
func (ConvoysChanged) Kind() (string, int) { return "seabox.convoys-changed", 1 }

// StocksChanged adds to a side's points and fuel, or takes from them.
type StocksChanged struct {
	Seat   rules.Seat `json:"seat"`
	Points int        `json:"points,omitempty"`
	Fuel   int        `json:"fuel,omitempty"`
}

// Kind implements rules.Fact.
func (StocksChanged) Kind() (string, int) { return "seabox.stocks-changed", 1 }

// Delivered adds to the deliveries.
type Delivered struct {
	Cargo int `json:"cargo"`
}

// Kind implements rules.Fact.
func (Delivered) Kind() (string, int) { return "seabox.delivered", 1 }

// ImpulseBegan sets the calendar.
type ImpulseBegan struct {
	Turn    int `json:"turn"`
	Impulse int `json:"impulse"`
}

// Kind implements rules.Fact.
func (ImpulseBegan) Kind() (string, int) { return "seabox.impulse-began", 1 }

// WeatherChanged sets the weather of one area.
type WeatherChanged struct {
	Area    string `json:"area"`
	Weather string `json:"weather"`
}

// Kind implements rules.Fact.
func (WeatherChanged) Kind() (string, int) { return "seabox.weather-changed", 1 }

// PortTaken gives a port to a side.
type PortTaken struct {
	Port string     `json:"port"`
	Seat rules.Seat `json:"seat"`
}

// Kind implements rules.Fact.
func (PortTaken) Kind() (string, int) { return "seabox.port-taken", 1 }

// Fought begins a battle, and marks it on the map.
type Fought struct {
	At string `json:"at"`
}

// Kind implements rules.Fact.
func (Fought) Kind() (string, int) { return "seabox.fought", 1 }

// Sighted is something seen under fog, which is remembered with the date (FW-11).
type Sighted struct {
	// By is empty if both sides know it.
	By rules.Seat `json:"by,omitempty"`
	// At, unless it is empty, is a place that held the Units there, these convoy points
	// and nothing else. With SurfaceOnly, it may have held submarines too.
	At          string     `json:"at,omitempty"`
	SurfaceOnly bool       `json:"surface_only,omitempty"`
	Convoys     int        `json:"convoys,omitempty"`
	Units       []SeenUnit `json:"units,omitempty"`
}

// Kind implements rules.Fact.
func (Sighted) Kind() (string, int) { return "seabox.sighted", 1 }

// SeenUnit is one unit of a sighting.
type SeenUnit struct {
	Unit string `json:"unit"`
	// At is empty for one that is lost, or went out of sight.
	At string `json:"at,omitempty"`
	// Box can be [ConvoyBox].
	Box      int    `json:"box,omitempty"`
	Carrier  string `json:"carrier,omitempty"`
	FaceDown bool   `json:"down,omitempty"`
	Damaged  bool   `json:"damaged,omitempty"`
	Lost     bool   `json:"lost,omitempty"`
}
