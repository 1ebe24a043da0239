package state

import "fmt"

// Faces is the number of faces on the game's die.
const Faces = 6

// CombatTable has a column for each odds, and a row for each modified die from 0.
type CombatTable struct {
	Columns []Odds
	Rows    [][]Result
	// ArmourDie and FlankDie are added for attacking with armour, and from two sides.
	ArmourDie, FlankDie int
}

// Odds head a column of the combat table, as in 3-1.
type Odds struct{ Attack, Defence int }

func (o Odds) String() string { return fmt.Sprintf("%d-%d", o.Attack, o.Defence) }

// Result is the steps that each side loses, and whether the defenders retreat.
type Result struct {
	Attacker, Defender int
	Retreat            bool
}

func (r Result) String() string {
	text := fmt.Sprintf("%d/%d", r.Attacker, r.Defender)
	if r.Retreat {
		text += "R"
	}
	return text
}
