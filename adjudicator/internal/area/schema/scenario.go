// Package schema has the structs that a scenario of the area family is decoded
// into, and that a converter fills to write one. It checks nothing.
// docs/authoring/scenarios.md explains the keys.
//
// A converter writes the keys in the order of the fields. The options "flow" and
// "omitempty" affect only writing.
package schema

import (
	"slices"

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
	// Technologies take the place of the standard six.
	Technologies []Technology `yaml:"technologies,flow"`
	// Turn is the sequence of a turn's parts, if not that of WC-1.
	Turn []Text `yaml:"turn,flow"`
	// RoundsInCycle has victory and the triggers of a round's end wait for every so many rounds.
	RoundsInCycle Number  `yaml:"rounds-in-cycle"`
	Units         []Unit  `yaml:"units,flow"`
	Powers        []Power `yaml:"powers"`
	// Treasuries buy, place and collect in the turn of the power that they are Of (TT-1).
	Treasuries []Power   `yaml:"treasuries"`
	Minors     []Minor   `yaml:"minors"`
	Neutrals   []Holding `yaml:"neutrals,flow"`
	// Impassable lists the zones that nothing enters or flies over.
	Impassable []Text       `yaml:"impassable,flow"`
	Canals     []CanalTerms `yaml:"canals,flow"`
	// AnyCanal opens the way between two seas if one of its canals is open, and not only if all are.
	AnyCanal bool          `yaml:"any-canal,omitempty"`
	Captures []Redirection `yaml:"captures,flow"`

	// Each of these sections switches a module on.
	Merchant     *MerchantConfig     `yaml:"merchant-marine"`
	Income       *IncomeConfig       `yaml:"income"`
	Food         []FoodConfig        `yaml:"food"`
	LendLease    *LendLeaseConfig    `yaml:"diplomacy"`
	Supports     []Support           `yaml:"supports,flow"`
	Refits       []Refit             `yaml:"refits,flow"`
	BonusMoves   []BonusMove         `yaml:"bonus-moves,flow"`
	Damage       *DamageConfig       `yaml:"lasting-damage,flow"`
	Blockades    *BlockadeConfig     `yaml:"blockades"`
	SeaLanes     *SeaLaneConfig      `yaml:"sea-lanes"`
	Scrambling   *ScrambleConfig     `yaml:"scrambling,flow"`
	Interception *InterceptionConfig `yaml:"interception,flow"`
	Kamikaze     []KamikazeConfig    `yaml:"kamikaze,flow"`
	Ambushes     []Ambush            `yaml:"ambushes,flow"`
	Surprise     *SurpriseConfig     `yaml:"surprise,flow"`
	Points       *PointsConfig       `yaml:"victory-points,flow"`
	Stacking     []StackLimit        `yaml:"stacking,flow"`
	Terrain      []Terrain           `yaml:"terrain,flow"`

	Switches   []Switch        `yaml:"switches,flow"`
	Conditions []Condition     `yaml:"conditions,flow"`
	Politics   *PoliticsConfig `yaml:"politics"`
	Triggers   []Trigger       `yaml:"triggers,flow"`
}

// Economies lists all that have money: the powers, and then the treasuries.
func (s *Scenario) Economies() []Power { return slices.Concat(s.Powers, s.Treasuries) }

// CanalTerms lists the units that pass a canal freely, if not all aircraft and no others.
type CanalTerms struct {
	Name   Text   `yaml:"name"`
	OpenTo []Text `yaml:"open-to"`
}

// Redirection gives what one power takes to another.
type Redirection struct {
	In   []Text `yaml:"in"`
	By   Text   `yaml:"by"`
	GoTo Text   `yaml:"go-to"`
}

// Victory says how a game ends.
type Victory struct {
	// Cities is how many victory cities each side needs.
	Cities map[string]Number `yaml:"cities,omitempty,flow"`
	// Land is the value of the territories that wins for a side.
	Land map[string]Number `yaml:"land,omitempty,flow"`
	// Capitals is how many of the enemy's win for a side that has all its own.
	Capitals map[string]Number `yaml:"capitals,omitempty,flow"`
	// LastRound is left out if there is none.
	LastRound Number `yaml:"last-round"`
}

// Power is one player's country and its set-up.
type Power struct {
	Seat    Text     `yaml:"seat"`
	Title   string   `yaml:"title"`
	Name    string   `yaml:"name,omitempty"`
	Aliases []string `yaml:"aliases,flow"`
	Side    string   `yaml:"side"`
	// Of is for a treasury.
	Of      Text `yaml:"of"`
	Capital Text `yaml:"capital"`
	// With MoreCapitals, it buys and collects while it has NeedsCapitals of them all, and is
	// plundered when one falls and leaves fewer than GuardedByCapitals. Both are 1 if left out.
	MoreCapitals      []Text `yaml:"more-capitals,flow"`
	NeedsCapitals     Number `yaml:"needs-capitals"`
	GuardedByCapitals Number `yaml:"guarded-by-capitals"`
	// BurnsMoney has its treasury vanish in place of being plundered.
	BurnsMoney *While `yaml:"burns-money,flow"`
	// Turn is its own sequence. Skips lists the parts of a turn that it never has, and Pauses those that it lacks in some rounds.
	Turn   []Text  `yaml:"turn,flow"`
	Skips  []Text  `yaml:"skips,flow"`
	Pauses []Pause `yaml:"pauses,flow"`
	Money  Number  `yaml:"money"`
	// Reserve is units that it has to place from the start.
	Reserve  Text     `yaml:"reserve"`
	Briefing string   `yaml:"briefing,omitempty"`
	Sample   []string `yaml:"sample"`
	Peace    *Peace   `yaml:"peace"`

	NoIncome bool `yaml:"no-income,omitempty"`
	// Bid, if it is there, gives the game the option bid-SEAT, and is its default.
	Bid Number `yaml:"bid"`
	// Prices, if it is there, has all that the power may buy, by the unit's name.
	Prices  map[string]Number `yaml:"prices,flow"`
	Bundles []Bundle          `yaml:"bundles,flow"`
	// PriceLists take the place of Prices. The first whose switch is on counts.
	PriceLists []PriceList `yaml:"price-lists,flow"`
	// PriceChanges amend whichever list is in force.
	PriceChanges []PriceChange `yaml:"price-changes,flow"`
	// Technologies are known from the start.
	Technologies []Text `yaml:"technologies,flow"`
	// ConfinedTo, if it is there, has all the zones that its units may enter.
	ConfinedTo []Text `yaml:"confined-to,flow"`
	BarredFrom []Text `yaml:"barred-from,flow"`
	// Limits are more of those, which each hold while a switch is on.
	Limits     []Limit           `yaml:"limits,flow"`
	Militia    *MilitiaConfig    `yaml:"militia,flow"`
	Musters    *MusterConfig     `yaml:"musters,flow"`
	Objectives []ObjectiveConfig `yaml:"objectives"`

	Holds []Holding `yaml:"holds,flow"`
	// Forces are its units at sea and in the territories of others.
	Forces []Force `yaml:"forces,flow"`
}

// Pause takes parts out of a power's turn in the round From, and in Every so many after it. Both are 1 if left out.
type Pause struct {
	Skips []Text `yaml:"skips"`
	From  Number `yaml:"from"`
	Every Number `yaml:"every"`
}

// Minor is a country that holds land and defends it, and takes no turns (PO-3).
type Minor struct {
	Seat    Text     `yaml:"seat"`
	Title   string   `yaml:"title"`
	Name    string   `yaml:"name,omitempty"`
	Aliases []string `yaml:"aliases,flow"`
	Side    string   `yaml:"side"`
	// With a Capital, its land is liberated like a power's.
	Capital Text `yaml:"capital"`
	// ClosedSkies keeps aircraft from crossing a territory of its own until that has been attacked.
	ClosedSkies bool      `yaml:"closed-skies,omitempty"`
	Holds       []Holding `yaml:"holds,flow"`
	Forces      []Force   `yaml:"forces,flow"`
}

// PriceList is all that a power may buy while a switch is on.
type PriceList struct {
	While   Text              `yaml:"while"`
	Prices  map[string]Number `yaml:"prices"`
	Bundles []Bundle          `yaml:"bundles"`
}

// Bundle is several units of a type for one price.
type Bundle struct {
	Units Text   `yaml:"units"`
	Price Number `yaml:"price"`
}

// PriceChange puts one offer on a power's list, or takes it off, while a switch is on.
type PriceChange struct {
	While     Text `yaml:"while"`
	Bundle    `yaml:",inline"`
	Withdrawn bool `yaml:"withdrawn,omitempty"`
}

// While makes something hold always or, if it names one, while a switch is on.
type While struct {
	While Text `yaml:"while"`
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
	// Unlimited lifts that limit for its first owner.
	Unlimited bool `yaml:"unlimited,omitempty"`
	Units     Text `yaml:"units"`
}

// Force is a power's units in a zone that it does not hold.
type Force struct {
	At    Text `yaml:"at"`
	Units Text `yaml:"units"`
}
