// Package schema is the YAML of a sea-box scenario and its map, as structs.
// docs/authoring/scenarios.md describes each key. Nothing here is checked yet.
package schema

import (
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

// Text is a string with the line that it stands on.
type Text = yamlfile.At[string]

// Number is a whole number with the line that it stands on.
type Number = yamlfile.At[int]

// Scenario is a scenario's own file.
type Scenario struct {
	yamlfile.Header `yaml:",inline"`
	Modules         []Text
	Calendar        Calendar
	Weather         []Season
	Convoy          Convoy
	Chains          []Chain
	Needed          Number
	PortFlak        Number `yaml:"port-flak"`
	BuildTurns      Number `yaml:"build-turns"`
	Tables          struct{ Combat, Air, Flak Table }
	Types           []UnitType
	Sides           []Side
	// Fog is nil for a scenario that cannot be played with fog of war.
	Fog *Fog
}

// Fog gives the figures of fog of war.
type Fog struct {
	Recon      Number
	Submarines Number `yaml:"recon-submarines"`
	BadWeather Number `yaml:"recon-bad-weather"`
}

// Calendar gives the first month, the months and impulses in a turn, and the
// number of turns.
type Calendar struct {
	Start                   Text
	Months, Turns, Impulses Number
}

// Season shares out the die's faces for each weather zone: "fair 7, storm 3".
type Season struct {
	Months []Number
	Zones  map[string]Text
}

// Convoy gives the values of convoy points, and where they begin.
type Convoy struct {
	Movement, Range, Defence, Cost, Group Number
	At                                    []struct {
		Place  Text
		Points Number
	}
}

// Chain is a run of sea areas that delivers cargo.
type Chain struct {
	Name  Text
	Areas []Text
	Most  Number
	Oil   bool
}

// Table is a table of fire. A cell is a dot, or letters such as "XDA".
type Table struct {
	Columns []Number
	Rows    [][]Text
}

// UnitType gives the values that like units share.
type UnitType struct {
	Name, Code, Class                    Text
	Attack, ASW, Flak, Dogfight, Defence Number
	Movement, Range, Planes, Cargo       Number
	Fuel, Repair, Cost                   Number
}

// Side is one player's seat, ports, stocks and units.
type Side struct {
	Seat, Title, Name, Briefing Text
	Sample, Standing, Ports     []Text
	Moves                       struct{ Naval, Air Number }
	Points, Fuel                struct{ Start, Income Number }
	Units                       []Unit
}

// Unit is one named unit, and where or when it begins.
type Unit struct {
	Name, Type, Base Text
	Aliases          []string
	Face             string
	// At and Box put it to sea at the start, and On aboard a carrier.
	At, On    Text
	Box, Turn Number
	Unbuilt   bool
}

// Map is the file of sea areas and ports, which scenarios can share.
type Map struct {
	Format        Number
	Width, Height Number
	Areas         []Area
	Ports         []Port
	Borders       [][]view.Point
	Coast         []Text
}

// Area is a sea area. Boxes is where the middle of its boxes is drawn.
type Area struct {
	Name, Zone Text
	Aliases    []string
	Flight     Number
	Next       []Text
	Boxes      view.Point
	Label      *view.Point
}

// Port is a port, and the sea areas that it is on.
type Port struct {
	Name    Text
	Aliases []string
	On      []Text
	At      view.Point
}
