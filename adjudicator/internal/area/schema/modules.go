package schema

// MusterConfig lets a power place what it buys without a factory (LG-6). Its keys are as for militia.
type MusterConfig struct {
	StackLimit Number `yaml:"stack-limit"`
	InCaptured bool   `yaml:"in-captured"`
}

// MilitiaConfig gives a power free units for the territories that it holds.
type MilitiaConfig struct {
	Unit           Text   `yaml:"unit"`
	PerTerritories Number `yaml:"per-territories"`
	// StackLimit, if set, closes a territory that has so many of its units already.
	StackLimit Number `yaml:"stack-limit"`
	InCaptured bool   `yaml:"in-captured"`
	// ValuedOnly counts no territory that is worth nothing, and InCapital places the units nowhere else.
	ValuedOnly bool `yaml:"valued-only,omitempty"`
	InCapital  bool `yaml:"in-capital,omitempty"`
	// Road gives one more unit while its side holds all these territories.
	Road []Text `yaml:"road"`
}

// PointsConfig lets one power win by the money that it collects (VP-1).
type PointsConfig struct {
	Power Text `yaml:"power"`
	// Per is the money that makes a point, and Wins the points that win.
	Per  Number `yaml:"per"`
	Wins Number `yaml:"wins"`
}

// SurpriseConfig weakens those whom some powers attack in round 1 (SU-6).
type SurpriseConfig struct {
	By     []Text `yaml:"by"`
	Spares []Text `yaml:"spares"`
}

// ObjectiveConfig is a national objective: income for meeting its terms.
type ObjectiveConfig struct {
	Name  Text   `yaml:"name"`
	Value Number `yaml:"value"`
	// Uses, if it is there, is how many times it pays in a game.
	Uses  Number `yaml:"uses"`
	Terms `yaml:",inline"`
}

// MerchantConfig sets up the merchant marine (MM).
type MerchantConfig struct {
	Penalty Number  `yaml:"penalty-percent"`
	Fleets  []Fleet `yaml:"fleets"`
	// Prizes are the neutral ports that each hold a freighter.
	Prizes    []Text     `yaml:"prizes"`
	Aid       *Aid       `yaml:"aid"`
	Programme *Programme `yaml:"programme"`
}

// Fleet is one power's freighters.
type Fleet struct {
	Power  Text    `yaml:"power"`
	Most   Number  `yaml:"most"`
	Routes []Route `yaml:"routes"`
}

// Route is a path from a port to a port, with or without the sea zones between.
type Route struct {
	Name      Text   `yaml:"name"`
	Path      []Text `yaml:"path"`
	Ships     Number `yaml:"ships"`
	Planned   Number `yaml:"planned"`
	OpensWith Text   `yaml:"opens-with"`
}

// Aid says whose freighters may carry cargo to an ally, and to which ports.
type Aid struct {
	To    Text   `yaml:"to"`
	From  []Text `yaml:"from"`
	Ports []Text `yaml:"ports"`
}

// Programme is one power's shipbuilding programme.
type Programme struct {
	Power       Text   `yaml:"power"`
	PeaceIncome Number `yaml:"peace-income"`
	Grant       Number `yaml:"grant"`
	GrowthFor   Number `yaml:"growth-rounds"`
}

// IncomeConfig sets the production penalties, manpower and convoy zones (IN-1 to IN-6).
type IncomeConfig struct {
	Powers  []PowerIncome `yaml:"powers"`
	Convoys []Convoy      `yaml:"convoys"`
}

// PowerIncome is one power's penalties, by round, and its manpower.
type PowerIncome struct {
	Power     Text              `yaml:"power"`
	Penalties []Number          `yaml:"penalties"`
	Manpower  Number            `yaml:"manpower"`
	Sources   map[string]Number `yaml:"manpower-from"`
}

// Convoy makes the income of territories depend on transports in sea zones.
type Convoy struct {
	Zones       []Text `yaml:"zones"`
	Territories []Text `yaml:"territories"`
	// Through is the coastal territory by which inland ones ship.
	Through Text `yaml:"through"`
}

// FoodConfig is one food convoy (IN-7 to IN-12).
type FoodConfig struct {
	Power      Text   `yaml:"power"`
	Zone       Text   `yaml:"zone"`
	Transports Number `yaml:"transports"`
	Most       Number `yaml:"most"`
	Rule       string `yaml:"rule"`
	Starves    Text   `yaml:"starves"`
	Continent  string `yaml:"continent"`
	Began      Text   `yaml:"or-began"`
}

// LendLeaseConfig sets the limits on lending, and on what allies share.
type LendLeaseConfig struct {
	Open    []Text `yaml:"open-to-each-other"`
	Keeper  Text   `yaml:"liberates-nothing"`
	PerShip Number `yaml:"lend-per-transport"`
	PerTurn Number `yaml:"lend-per-turn"`
}
