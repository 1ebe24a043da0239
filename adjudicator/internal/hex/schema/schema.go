// Package schema is the shape of a hex scenario's YAML file, which
// docs/authoring/scenarios.md describes. A module's own section is declared in
// that module.
//
// Games store their scenario, so a key can be added but never changed.
package schema

import (
	"maps"
	"slices"

	"umpire/adjudicator/internal/yamlfile"
)

type (
	// Text is a string with the line that it stands on.
	Text = yamlfile.At[string]
	// Number is a whole number with the line that it stands on.
	Number = yamlfile.At[int]
)

// Figures holds a number for each of some names, such as seats or pools.
type Figures map[string]Number

// Names lists the keys in alphabetical order.
func (f Figures) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Scenario is the whole file, less the modules' sections.
type Scenario struct {
	yamlfile.Header `yaml:",inline"`

	Calendar  Calendar   `yaml:"calendar"`
	Movement  Movement   `yaml:"movement"`
	Terrain   []Terrain  `yaml:"terrain"`
	Combat    Combat     `yaml:"combat"`
	Victory   Victory    `yaml:"victory"`
	Options   []Choice   `yaml:"options"`
	Spellings []Spelling `yaml:"spellings"`
	Sides     []Side     `yaml:"sides"`
}

// Calendar gives either the days of a turn or the turns of a month.
type Calendar struct {
	Start    Text   `yaml:"start"`
	Days     Number `yaml:"days"`
	PerMonth Number `yaml:"per-month"`
	Turns    Number `yaml:"turns"`
}

// Movement holds the stacking limit, and the cost of a step between enemy zones of control.
type Movement struct {
	Stacking   Number `yaml:"stacking"`
	ZoneToZone Number `yaml:"zone-to-zone"`
}

// Spelling gives other forms of a word that ends the names of units.
type Spelling struct {
	Word string   `yaml:"word"`
	Also []string `yaml:"also"`
}

// Terrain is a row of the terrain table.
type Terrain struct {
	Name     Text   `yaml:"name"`
	Infantry Number `yaml:"infantry"`
	Armour   Number `yaml:"armour"`
	Extra    Number `yaml:"extra"`
	Die      Number `yaml:"die"`
}

// Combat is the combat table, with a row of results for each modified die.
type Combat struct {
	Odds    yamlfile.At[[]string]   `yaml:"odds"`
	Results []yamlfile.At[[]string] `yaml:"results"`
	Armour  Number                  `yaml:"armour"`
	Flank   Number                  `yaml:"flank"`
}

// Victory says how the first side scores, and how much it needs.
type Victory struct {
	Goal      Text   `yaml:"goal"`
	Capital   Text   `yaml:"capital"`
	Needed    Number `yaml:"needed"`
	EnemyStep Number `yaml:"enemy-step"`
	OwnStep   Number `yaml:"own-step"`
	TurnLeft  Number `yaml:"turn-left"`
	Places    []struct {
		Place  Text   `yaml:"place"`
		Points Number `yaml:"points"`
		Due    Number `yaml:"due"`
	} `yaml:"places"`
}

// Choice is an option that the second side can buy at set-up.
type Choice struct {
	Name      Text   `yaml:"name"`
	Price     Number `yaml:"price"`
	Help      Text   `yaml:"help"`
	Fortifies []Text `yaml:"fortifies"`
	Die       Number `yaml:"die"`
}

// Side is one player's seat, territory and forces.
type Side struct {
	Seat      Text      `yaml:"seat"`
	Title     Text      `yaml:"title"`
	Name      string    `yaml:"name"`
	Briefing  Text      `yaml:"briefing"`
	Sample    []Text    `yaml:"sample"`
	Holds     []Text    `yaml:"holds"`
	Countries []Text    `yaml:"countries"`
	Diverts   bool      `yaml:"divert-reinforcements"`
	Supply    []Text    `yaml:"supply"`
	Retreat   Text      `yaml:"retreat"`
	Units     []Unit    `yaml:"units"`
	Nation    string    `yaml:"nation"`
	Groups    []Group   `yaml:"groups"`
	Air       []AirUnit `yaml:"air"`
}

// Unit is a ground unit's counter, and when and where it enters play.
type Unit struct {
	Name     Text     `yaml:"name"`
	Face     string   `yaml:"face"`
	Aliases  []string `yaml:"aliases"`
	Kind     Text     `yaml:"kind"`
	Values   []Text   `yaml:"values"`
	Stacking Number   `yaml:"stacking"`
	At       Text     `yaml:"at"`
	Turn     Number   `yaml:"turn"`
	Option   Text     `yaml:"option"`
	Needs    Text     `yaml:"needs"`
	Group    Text     `yaml:"group"`
	Engineer bool     `yaml:"engineer"`
	Nation   string   `yaml:"nation"`
	Cost     Figures  `yaml:"cost"`
}

// Group is an army group, which units join by naming it.
type Group struct {
	Name    Text     `yaml:"name"`
	Aliases []string `yaml:"aliases"`
}

// AirUnit is an air unit's counter, and when and where it enters play.
type AirUnit struct {
	Name    Text     `yaml:"name"`
	Aliases []string `yaml:"aliases"`
	Role    Text     `yaml:"role"`
	Values  Text     `yaml:"values"`
	At      Text     `yaml:"at"`
	Turn    Number   `yaml:"turn"`
}
