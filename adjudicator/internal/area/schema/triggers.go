package schema

// Trigger does something at set points of the game, if its terms are met (TR-2).
type Trigger struct {
	Name Text `yaml:"name"`
	// When is empty for one that only other triggers fire.
	When  []Moment `yaml:"when"`
	Terms `yaml:",inline"`
	// Uses, if it is there, is how many times it fires in a game.
	Uses Number `yaml:"uses"`
	// Chance, if it is there, is the highest roll that fires it, on a die with OutOf sides.
	Chance Number   `yaml:"chance"`
	OutOf  Number   `yaml:"out-of"`
	Does   []Effect `yaml:"does"`
}

// Moment is a point of the game, or of one power's turn.
type Moment struct {
	At Text `yaml:"at"`
	Of Text `yaml:"of"`
	// Rank parts the triggers of one point. Those of a rank see what the lower ranks did.
	Rank Number `yaml:"rank"`
}

// Effect has one of the keys of its first group, and those of the second that it needs.
type Effect struct {
	Says     Text     `yaml:"says"`
	TurnsOn  Text     `yaml:"turns-on"`
	TurnsOff Text     `yaml:"turns-off"`
	Values   Text     `yaml:"values"`
	Relates  *Pairing `yaml:"relates"`
	Teaches  Text     `yaml:"teaches"`
	Gives    []Text   `yaml:"gives"`
	Removes  Text     `yaml:"removes"`
	Reserves Text     `yaml:"reserves"`
	Places   Text     `yaml:"places"`
	Pays     Number   `yaml:"pays"`
	// Dice are given for research, and kept until they succeed (TE-1).
	Dice  Number `yaml:"research-dice"`
	Fires Text   `yaml:"fires"`
	Wins  Text   `yaml:"wins"`

	In       []Text `yaml:"in"`
	From     Text   `yaml:"from"`
	To       Text   `yaml:"to"`
	At       Number `yaml:"at"`
	Captured bool   `yaml:"captured,omitempty"`
	// IfMet has a trigger that is fired test its own terms. Free spends none of its uses.
	IfMet bool `yaml:"if-met,omitempty"`
	Free  bool `yaml:"free,omitempty"`
}
