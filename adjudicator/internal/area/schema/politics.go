package schema

// PoliticsConfig gives each pair of countries a relationship, in place of WC-14's sides.
type PoliticsConfig struct {
	Relationships []Relationship `yaml:"relationships,flow"`
	// A pair that is not listed has the first alliance if it is of one side, and else the first war.
	Pairs     []Pairing  `yaml:"pairs,flow"`
	Actions   []Action   `yaml:"actions"`
	Handovers []Handover `yaml:"handovers,flow"`
}

// Relationship is a way in which two countries can stand. What is left out follows from Is.
type Relationship struct {
	Name Text `yaml:"name"`
	// Is is war, peace or alliance.
	Is         Text  `yaml:"is"`
	Troops     *bool `yaml:"troops"`
	Overflight *bool `yaml:"overflight"`
	Landing    *bool `yaml:"landing"`
	Canals     *bool `yaml:"canals"`
	CombatMove *bool `yaml:"combat-move"`
	TakeOver   bool  `yaml:"take-over,omitempty"`
}

// Pairing gives one country a relationship with each of some others.
type Pairing struct {
	Power Text   `yaml:"power"`
	With  []Text `yaml:"with"`
	Are   Text   `yaml:"are"`
	// Were, if it is there, leaves alone the pairs that stand otherwise.
	Were Text `yaml:"were"`
	// Since is the round in which a pair of the set-up began, and may be below 1.
	Since Number `yaml:"since"`
}

// Action is what a power may do in politics while its terms are met (PO-2).
type Action struct {
	Name  Text   `yaml:"name"`
	Power Text   `yaml:"power"`
	Cost  Number `yaml:"cost"`
	// Consent lists the powers that must agree to it (PO-5).
	Consent []Text `yaml:"consent,flow"`
	Terms   `yaml:",inline"`
	Changes []Pairing `yaml:"changes,flow"`
}

// Handover has units join a power whose troops enter their territory (PO-4).
type Handover struct {
	In    []Text `yaml:"in"`
	Of    Text   `yaml:"of"`
	Units []Text `yaml:"units"`
	To    []Text `yaml:"to"`
	While Text   `yaml:"while"`
}
