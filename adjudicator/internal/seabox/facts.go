package seabox

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// moved puts a unit at a place, with any planes that it carries. A port becomes
// its base.
type moved struct {
	Unit string `json:"unit"`
	To   string `json:"to"`
	Box  int    `json:"box,omitempty"`
	// Escort puts it with the convoys.
	Escort bool `json:"escort,omitempty"`
	// Path is that of an ordered move, from where it began.
	Path []string `json:"path,omitempty"`
}

type embarked struct {
	Unit    string `json:"unit"`
	Carrier string `json:"carrier"`
}

type turned struct {
	Unit string `json:"unit"`
	Down bool   `json:"down"`
}

type damaged struct {
	Unit string `json:"unit"`
}

type repaired struct {
	Unit string `json:"unit"`
}

// removed takes a unit off the map: lost, or due in a turn, or else unbuilt.
type removed struct {
	Unit string `json:"unit"`
	Lost bool   `json:"lost,omitempty"`
	Due  int    `json:"due,omitempty"`
}

type rebased struct {
	Unit string `json:"unit"`
	Base string `json:"base"`
}

// convoysChanged adds to the convoy points at a place, or takes from them.
type convoysChanged struct {
	At      string   `json:"at"`
	Ready   int      `json:"ready,omitempty"`
	Resting int      `json:"resting,omitempty"`
	Path    []string `json:"path,omitempty"`
}

// stocksChanged adds to what a side has, or takes from it.
type stocksChanged struct {
	Seat   rules.Seat `json:"seat"`
	Points int        `json:"points,omitempty"`
	Fuel   int        `json:"fuel,omitempty"`
}

type delivered struct {
	Cargo int `json:"cargo"`
}

type impulseBegan struct {
	Turn    int `json:"turn"`
	Impulse int `json:"impulse"`
}

type weatherChanged struct {
	Area    string `json:"area"`
	Weather string `json:"weather"`
}

type portTaken struct {
	Port string     `json:"port"`
	Seat rules.Seat `json:"seat"`
}

// fought changes nothing, and marks the map.
type fought struct {
	At string `json:"at"`
}

func (moved) Kind() (string, int)          { return "seabox.moved", 1 }
func (embarked) Kind() (string, int)       { return "seabox.embarked", 1 }
func (turned) Kind() (string, int)         { return "seabox.turned", 1 }
func (damaged) Kind() (string, int)        { return "seabox.damaged", 1 }
func (repaired) Kind() (string, int)       { return "seabox.repaired", 1 }
func (removed) Kind() (string, int)        { return "seabox.removed", 1 }
func (rebased) Kind() (string, int)        { return "seabox.rebased", 1 }
func (convoysChanged) Kind() (string, int) { return "seabox.convoys-changed", 1 }
func (stocksChanged) Kind() (string, int)  { return "seabox.stocks-changed", 1 }
func (delivered) Kind() (string, int)      { return "seabox.delivered", 1 }
func (impulseBegan) Kind() (string, int)   { return "seabox.impulse-began", 1 }
func (weatherChanged) Kind() (string, int) { return "seabox.weather-changed", 1 }
func (portTaken) Kind() (string, int)      { return "seabox.port-taken", 1 }
func (fought) Kind() (string, int)         { return "seabox.fought", 1 }

func newCatalogue() rules.FactTypes {
	return rules.NewFactTypes(moved{}, embarked{}, turned{}, damaged{}, repaired{}, removed{}, rebased{},
		convoysChanged{}, stocksChanged{}, delivered{}, impulseBegan{}, weatherChanged{}, portTaken{}, fought{})
}

func placing(u *unit, to *place, box int, path []*place) moved {
	return moved{Unit: u.name, To: to.name, Box: lists.Either(box == convoyBox, 0, box), Escort: box == convoyBox, Path: placeNames(path)}
}

// homecoming sends a unit to its base, where it arrives face down.
func (p *position) homecoming(u *unit) []rules.Fact {
	return []rules.Fact{placing(u, p.of(u).base, 0, nil), turned{u.name, true}}
}

// sinking loses a unit, and any planes that it carries.
func (p *position) sinking(u *unit) (facts []rules.Fact) {
	for _, gone := range append(p.aboard(u), u) {
		facts = append(facts, removed{Unit: gone.name, Lost: true})
	}
	return facts
}

// turningBack sends convoy points to the nearest port, to rest there.
func (p *position) turningBack(area *place, points int) (*place, []rules.Fact) {
	ways := flights(p.chart, area)
	port := lists.Rising(p.portsOf(p.sides[0]), func(port *place) int { return len(landfall(ways, port).path) })[0]
	return port, []rules.Fact{convoysChanged{At: area.name, Ready: -points}, convoysChanged{At: port.name, Resting: points}}
}
