package schema

// Switch is a yes or no that is part of the position, and that triggers change.
type Switch struct {
	Name     Text `yaml:"name"`
	StartsOn bool `yaml:"starts-on,omitempty"`
	// SaysOn and SaysOff are what a report says as it changes.
	SaysOn  string `yaml:"says-on,omitempty"`
	SaysOff string `yaml:"says-off,omitempty"`
}

// Condition is terms with a name, by which later terms can refer to them.
type Condition struct {
	Name  Text `yaml:"name"`
	Terms `yaml:",inline"`
}

// Terms are met if all the needs are or, with Not, if any is not (TR-1).
type Terms struct {
	// For lists whose land, units and wars are meant.
	For   []Text `yaml:"for,flow"`
	Not   bool   `yaml:"not,omitempty"`
	Needs []Need `yaml:"needs,flow"`
}

// Need has one list or other test. Count says of how many of a list it must be true, if not of all.
type Need struct {
	Holds             []Text `yaml:"holds"`
	OwnUnitsIn        []Text `yaml:"own-units-in"`
	FriendsIn         []Text `yaml:"friends-in"`
	EnemiesIn         []Text `yaml:"enemies-in"`
	NoOwnUnitsIn      []Text `yaml:"no-own-units-in"`
	NoAlliesIn        []Text `yaml:"no-allies-in"`
	NoAlliesInOwnLand bool   `yaml:"no-allies-in-own-land,omitempty"`
	NoEnemiesIn       []Text `yaml:"no-enemies-in"`
	NoEnemyWarshipsIn []Text `yaml:"no-enemy-warships-in"`
	AtWarWith         []Text `yaml:"at-war-with"`
	AtPeaceWith       []Text `yaml:"at-peace-with"`
	Conditions        []Text `yaml:"conditions"`
	Knows             []Text `yaml:"knows"`

	// Between is two countries, whose relationship is what Are says, and has been For so many rounds.
	Between []Text `yaml:"between"`
	Are     Text   `yaml:"are"`
	For     Number `yaml:"for-rounds"`
	// Rounds is such as "1-3, 5, 8-".
	Rounds Text `yaml:"rounds"`
	Switch Text `yaml:"switch"`
	// HasCapital is that of the first of the powers.
	HasCapital bool    `yaml:"has-capital,omitempty"`
	Attacked   *Attack `yaml:"attacked"`
	// Destroyed is the least worth of other powers' units that the first of the powers has destroyed in its turn of this round.
	Destroyed Number `yaml:"destroyed"`

	Count Number `yaml:"count"`
	// Most, if it is there, is how many of the conditions may be met at most.
	Most Number `yaml:"most"`
	// Each asks for one of the zones, and multiplies a reward by their number.
	Each bool `yaml:"each,omitempty"`
	// Itself leaves out what allies hold.
	Itself bool `yaml:"itself,omitempty"`
	// Units says which units count in a zone, and how many there must be, or may be.
	Units []UnitCount `yaml:"units"`
}

// UnitCount is a number of units of some types, or of any.
type UnitCount struct {
	Count Number `yaml:"count"`
	Of    []Text `yaml:"of"`
}

// Attack is a battle that has been fought, in this round or else in any.
type Attack struct {
	By        Text   `yaml:"by"`
	On        Text   `yaml:"against"`
	In        []Text `yaml:"in"`
	ThisRound bool   `yaml:"this-round,omitempty"`
}
