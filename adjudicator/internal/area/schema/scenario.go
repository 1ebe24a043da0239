// Package schema has the structs that a scenario of the area family is decoded
// into, and that a converter fills to write one. It checks nothing.
// docs/authoring/scenarios.md explains the keys.
//
// A converter writes the keys in the order of the fields. The options "flow" and
// "omitempty" affect only writing.
package schema

import (
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/yamlfile"
)

type (
	// Text is a string with the line that it stands on.
	Text = yamlfile.At[string]
	// Number is an integer with the line that it stands on.
	Number = yamlfile.At[int]
)

// Scenario is a scenario's own file.
type Scenario struct {
	yamlfile.Header `yaml:",inline"`
	Currency        string         `yaml:"currency"`
	Victory         Victory        `yaml:"victory"`
	Profile         battle.Profile `yaml:"profile"`
	// Research switches that module on.
	Research *ResearchConfig `yaml:"research"`
	Units    []Unit          `yaml:"units,flow"`
	Powers   []Power         `yaml:"powers"`
	Minors   []Minor         `yaml:"minors"`
	Neutrals []Holding       `yaml:"neutrals,flow"`
	// Impassable lists the zones that nothing enters or flies over.
	Impassable []Text `yaml:"impassable,flow"`

	// Each of these sections switches a module on.
	Merchant  *MerchantConfig  `yaml:"merchant-marine"`
	Income    *IncomeConfig    `yaml:"income"`
	Food      []FoodConfig     `yaml:"food"`
	LendLease *LendLeaseConfig `yaml:"diplomacy"`

	Switches   []Switch        `yaml:"switches,flow"`
	Conditions []Condition     `yaml:"conditions,flow"`
	Politics   *PoliticsConfig `yaml:"politics"`
	Triggers   []Trigger       `yaml:"triggers,flow"`
}

// Victory says how a game ends.
type Victory struct {
	// Cities is how many victory cities each side needs.
	Cities    map[string]Number `yaml:"cities,omitempty,flow"`
	LastRound Number            `yaml:"last-round"`
}

// Unit is a type of unit, with the abbreviation that reports use.
type Unit struct {
	battle.Type `yaml:",inline"`
	Short       Text `yaml:"short"`
}

// Power is one player's country and its set-up.
type Power struct {
	Seat     Text     `yaml:"seat"`
	Title    string   `yaml:"title"`
	Name     string   `yaml:"name,omitempty"`
	Aliases  []string `yaml:"aliases,flow"`
	Side     string   `yaml:"side"`
	Capital  Text     `yaml:"capital"`
	Money    Number   `yaml:"money"`
	Briefing string   `yaml:"briefing,omitempty"`
	Sample   []string `yaml:"sample"`
	Peace    *Peace   `yaml:"peace"`

	NoIncome bool `yaml:"no-income,omitempty"`
	// Bid, if it is there, gives the game the option bid-SEAT, and is its default.
	Bid Number `yaml:"bid"`
	// Prices, if it is there, has all that the power may buy, by the unit's name.
	Prices map[string]Number `yaml:"prices,flow"`
	// PriceLists take the place of Prices. The first whose switch is on counts.
	PriceLists []PriceList `yaml:"price-lists,flow"`
	// Technologies are known from the start.
	Technologies []Text `yaml:"technologies,flow"`
	// ConfinedTo, if it is there, has all the zones that its units may enter.
	ConfinedTo []Text `yaml:"confined-to,flow"`
	BarredFrom []Text `yaml:"barred-from,flow"`
	// Limits are more of those, which each hold while a switch is on.
	Limits     []Limit           `yaml:"limits,flow"`
	Militia    *MilitiaConfig    `yaml:"militia,flow"`
	Objectives []ObjectiveConfig `yaml:"objectives"`

	Holds []Holding `yaml:"holds,flow"`
	// Forces are its units at sea and in the territories of others.
	Forces []Force `yaml:"forces,flow"`
}

// Minor is a country that holds land and defends it, and takes no turns (PO-3).
type Minor struct {
	Seat    Text      `yaml:"seat"`
	Title   string    `yaml:"title"`
	Name    string    `yaml:"name,omitempty"`
	Aliases []string  `yaml:"aliases,flow"`
	Side    string    `yaml:"side"`
	Holds   []Holding `yaml:"holds,flow"`
	Forces  []Force   `yaml:"forces,flow"`
}

// PriceList is all that a power may buy while a switch is on.
type PriceList struct {
	While  Text              `yaml:"while"`
	Prices map[string]Number `yaml:"prices"`
}

// Limit closes zones to a power while a switch is on.
type Limit struct {
	While      Text   `yaml:"while"`
	ConfinedTo []Text `yaml:"confined-to"`
	BarredFrom []Text `yaml:"barred-from"`
}

// Peace makes a power start at peace. Both fields are rounds.
type Peace struct {
	Joins      Number `yaml:"joins"`
	MayDeclare Number `yaml:"may-declare"`
}

// Holding is a territory as the game opens.
type Holding struct {
	At    Text   `yaml:"at"`
	Value Number `yaml:"value"`
	City  string `yaml:"city,omitempty"`
	// Home is the seat of the original owner, if that is another power.
	Home Text `yaml:"home"`
	// Builds is what a factory there places in a turn, if not the value.
	Builds *Number `yaml:"builds"`
	Units  Text    `yaml:"units"`
}

// Force is a power's units in a zone that it does not hold.
type Force struct {
	At    Text `yaml:"at"`
	Units Text `yaml:"units"`
}
