package state

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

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
	// damage is read with Position.DamageOf.
	damage int16
	TurnState
}

// TurnState is what a unit has done this turn.
type TurnState struct {
	MovesUsed int
	// BonusMove is what a base has added (FA-4).
	BonusMove int8
	Mission   Mission
	// From is the zone that it last left.
	From Zone
	// Beach is where a transport unloads this turn, or where cargo is to land.
	Beach Zone
	// ferried is the room of what a transport has put ashore.
	ferried int
	// LandedBy is the id of the transport that has put it ashore, or 0.
	LandedBy int32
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
	// Jumping is for paratroops, and Scrambling for a defender's aircraft that have flown to a battle.
	Jumping    Mission = "drop"
	Scrambling Mission = "scramble"
)

// MovesLeft is the movement that a unit still has.
func (u Unit) MovesLeft() int {
	if u.Halted || u.IsTrapped() {
		return 0
	}
	return max(0, u.FullMove()-u.MovesUsed)
}

// FullMove is its movement for a whole turn, with what technology and bases add.
func (u Unit) FullMove() int { return u.Type.Move + int(u.extraMove) + int(u.BonusMove) }

// Hits is what a unit that fights has survived (DM-1).
func (u Unit) Hits() int { return lo.Ternary(u.Type.IsFacility(), 0, int(u.damage)) }

// Hold is a ship's room for land units, which may depend on its owner (SU-3).
func (u Unit) Hold() int {
	if len(u.Type.CarriesFor) > 0 && !slices.Contains(u.Type.CarriesFor, u.Owner) {
		return 0
	}
	return u.Type.Hold()
}

// Decks is a ship's room for aircraft, as its damage leaves it (DM-2).
func (u Unit) Decks() int { return lo.Ternary(u.Type.HitClosesDeck && u.damage > 0, 0, u.Type.Decks()) }

// IsTrapped is true of an aircraft that is cargo on an ally's damaged carrier (DM-2).
func (u Unit) IsTrapped() bool { return u.Aboard != 0 && u.Type.Domain == battle.Air }

// IDs lists the ids of units. It is nil for none, which a stored fact tells from empty.
func IDs(units []Unit) (list []int) {
	list = slices.Grow(list, len(units))
	for _, u := range units {
		list = append(list, u.ID)
	}
	return list
}

// JoinsBattle reports whether units with the mission take part in the battle for their zone.
func (m Mission) JoinsBattle() bool {
	return m == Travelling || m == Attacking || m == Landing || m == Jumping
}

// AnyUnit is the test that every unit passes.
func AnyUnit(Unit) bool { return true }

// submerged is true of a defender's submarine that has dived. It stops nothing
// for the rest of the turn (WC-8).
func (u Unit) submerged() bool { return u.Type.Submarine && u.Fought }
