package schema

import "umpire/adjudicator/internal/area/battle"

// Unit is a type of unit, with the abbreviation that reports use and the keys that name other things.
type Unit struct {
	battle.Type `yaml:",inline"`
	Short       Text `yaml:"short"`
	// BlitzesWith lists the types beside which it can blitz, one for one (SU-2).
	BlitzesWith []Text `yaml:"blitzes-with"`
	// Bombs lists the facilities that it can raid, if not all.
	Bombs []Text `yaml:"bombs"`
	// CarriesFor lists the powers whose ships of the type take troops, if not all.
	CarriesFor []Text `yaml:"carries-for"`
	// Yields is added to its owner's income.
	Yields Number `yaml:"yields"`
	// Raises is the units that it gives its owner in each turn, as an order counts them (FA-5).
	Raises Text `yaml:"raises"`

	// Builds is what a factory places in a turn, whatever its territory is worth.
	Builds Number `yaml:"builds"`
	// MaxDamage is the most that raids do to a facility. For a factory without Builds it is
	// multiplied by the territory's output, and is 2 if left out.
	MaxDamage Number `yaml:"max-damage"`
	// DisabledAt is the damage at which a facility stops working.
	DisabledAt Number `yaml:"disabled-at"`
	// OwnFlak has a facility fire once at each of its raiders.
	OwnFlak bool `yaml:"own-flak,omitempty"`
	// CapturedAs is what it becomes when its territory falls.
	CapturedAs Text `yaml:"captured-as"`
	// It is destroyed when its territory falls to one of DestroyedBy, or from one of DestroyedFrom.
	DestroyedBy   []Text `yaml:"destroyed-by"`
	DestroyedFrom []Text `yaml:"destroyed-from"`

	Site *Site `yaml:"site"`
}

// Site limits where a type is placed (FA-2).
type Site struct {
	// Construction, if it is there, names the kind that the limits count. Such a unit needs no factory.
	Construction string `yaml:"construction,omitempty"`
	PerTurn      Number `yaml:"per-turn"`
	// Most is left out for no limit. UpToValue raises it to the territory's value: "always",
	// "with a factory" or "without a factory".
	Most      Number `yaml:"most"`
	UpToValue Text   `yaml:"up-to-value"`

	LeastValue Number `yaml:"least-value"`
	NotIn      []Text `yaml:"not-in"`
	OnlyIn     []Text `yaml:"only-in"`
	HomeOnly   bool   `yaml:"home-only,omitempty"`
	// Replaces is used up by it.
	Replaces Text `yaml:"replaces"`
	// Needs lists units, as an order does. The territory must have all those of one entry.
	Needs []Text `yaml:"needs"`
	// MostOwned bounds how many a power has at once.
	MostOwned Number `yaml:"most-owned"`
}

// Support is one row of the table of supports (SU-1).
type Support struct {
	From []Text `yaml:"from"`
	To   []Text `yaml:"to"`
	// It has Bonus, to the value, or Dice.
	Bonus Number `yaml:"bonus"`
	Dice  Number `yaml:"dice"`
	// Role is "attack" or "defence", for the giver. Left out, it is both.
	Role  Text `yaml:"role"`
	Enemy bool `yaml:"enemy,omitempty"`
	// Number is of the receivers of each giver, and PerName of the bonuses of one Name that a unit takes.
	Number  Number `yaml:"number"`
	Name    string `yaml:"name,omitempty"`
	PerName Number `yaml:"per-name"`
	For     []Text `yaml:"for"`
	While   Text   `yaml:"while"`
}

// BonusMove is movement that a base gives to the units that start beside it (FA-4).
type BonusMove struct {
	Base  Text   `yaml:"base"`
	Units []Text `yaml:"units"`
	Moves Number `yaml:"moves"`
}

// DamageConfig makes hits last (DM-1).
type DamageConfig struct {
	// Mends is "turn-start", "turn-end" or "never".
	Mends Text `yaml:"mends"`
	// Yards, if it is there, has the only bases at which units mend.
	Yards []Yard `yaml:"yards"`
}

// Yard is a base that mends some types, by so many hits a turn.
type Yard struct {
	Base  Text   `yaml:"base"`
	Units []Text `yaml:"units"`
	Hits  Number `yaml:"hits"`
}
