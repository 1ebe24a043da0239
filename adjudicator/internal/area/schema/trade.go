package schema

// BlockadeConfig has warships off a coast cut its income (CV-1).
type BlockadeConfig struct {
	Zones []Text `yaml:"zones,flow"`
	// Units has what each type takes or, with Dice, how many dice it rolls.
	Units  map[string]Number `yaml:"units,flow"`
	Dice   bool              `yaml:"dice,omitempty"`
	Immune []Text            `yaml:"immune,flow"`
}

// SeaLaneConfig gives sea zones holders and values (CV-2, CV-3).
type SeaLaneConfig struct {
	Zones  []SeaLane     `yaml:"zones,flow"`
	Routes []ConvoyRoute `yaml:"routes,flow"`
	// Any ship takes a zone, except as these two say.
	TransportsTake bool `yaml:"transports-take,omitempty"`
	SubmarinesPass bool `yaml:"submarines-pass,omitempty"`
	// ClosedAfterDice keeps non-combat moves out of the enemy's zones.
	ClosedAfterDice bool `yaml:"closed-after-dice,omitempty"`
}

// SeaLane is a sea zone that can be held.
type SeaLane struct {
	At     Text   `yaml:"at"`
	Value  Number `yaml:"value"`
	Holder Text   `yaml:"holder"`
	// Home is its first owner, if not the holder.
	Home Text `yaml:"home"`
}

// ConvoyRoute has a place pay only while its holder's side has one of some others.
type ConvoyRoute struct {
	At      Text   `yaml:"at"`
	Through []Text `yaml:"through"`
}
