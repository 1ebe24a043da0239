package state

import "slices"

// Unit is one piece. Players never see its id: they order units by kind.
type Unit struct {
	ID    int
	Type  *UnitType
	Owner *Power
	// Aboard is the id of its transport, or 0.
	Aboard int
	// Laden marks a transport that a module has filled.
	Laden bool
	// extraMove is the movement that a technology adds.
	extraMove int8
	TurnState
}

// TurnState is what a unit has done this turn.
type TurnState struct {
	MovesUsed int
	Mission   Mission
	// From is the zone that it last left.
	From Zone
	// Beach is where a transport unloads this turn, or where cargo is to land.
	Beach Zone
	// ferried is the room of what a transport has put ashore.
	ferried int
	// Halted ends its movement; fought also keeps a transport from unloading.
	Halted, Fought bool
	Boarded        bool
	// Spent marks a transport that sailed or unloaded before the dice, once they are rolled.
	Spent bool
	// Fresh marks what was placed this turn.
	Fresh bool
}

// NewTurnState is the state of a unit that has done nothing this turn.
func NewTurnState() TurnState { return TurnState{From: Nowhere, Beach: Nowhere} }

// HasMoved reports whether a unit came to its zone in this turn.
func (u Unit) HasMoved() bool { return u.From != Nowhere }

func justPlaced() TurnState {
	return TurnState{From: Nowhere, Beach: Nowhere, Halted: true, Fresh: true}
}

// Mission is why a unit moved.
type Mission string

// The missions of the base rules. A module can add its own.
const (
	Travelling Mission = ""
	Attacking  Mission = "attack"
	Bombing    Mission = "bomb"
	Retreating Mission = "retreat"
	Landing    Mission = "land"
)

// MovesLeft is the movement that a unit still has.
func (u Unit) MovesLeft() int {
	if u.Halted {
		return 0
	}
	return max(0, u.FullMove()-u.MovesUsed)
}

// FullMove is its movement for a whole turn, with what technology adds.
func (u Unit) FullMove() int { return u.Type.Move + int(u.extraMove) }

// IDs lists the ids of units. It is nil for none, which a stored fact tells from empty.
func IDs(units []Unit) (list []int) {
	list = slices.Grow(list, len(units))
	for _, u := range units {
		list = append(list, u.ID)
	}
	return list
}

// JoinsBattle reports whether units with the mission take part in the battle for their zone.
func (m Mission) JoinsBattle() bool { return m == Travelling || m == Attacking || m == Landing }

// AnyUnit is the test that every unit passes.
func AnyUnit(Unit) bool { return true }

// submerged is true of a defender's submarine that has dived. It stops nothing
// for the rest of the turn (WC-8).
func (u Unit) submerged() bool { return u.Type.Submarine && u.Fought }
