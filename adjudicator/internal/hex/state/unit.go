package state

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
)

// Unit is what is printed on a counter, and when and where it enters play.
type Unit struct {
	ID   int
	Side *Side
	// Face is the short name that the map shows.
	Name, Face string
	Kind       terrain.Kind
	// Values is indexed by the steps that it has lost.
	Values   []Values
	Stacking int
	Entry    terrain.Place
	// Turn is 0 for a unit of the set-up. It comes only if Choice, if any, is bought.
	Turn   int
	Choice *Choice
	// NeedsOption is a gamemaster's option without which it does not come.
	NeedsOption string
	// An Engineer is meant for work behind the front, and not for battle.
	Engineer bool
	// Unknown is set if it stands for an enemy unit that is not recognised, and has its usual values (FW-4).
	Unknown bool
}

// IsArmour goes by the counter. Position.FightsAsArmour goes by the rules in force.
func (u *Unit) IsArmour() bool { return u.Kind == terrain.Armour }

// Values are the three numbers on one face of a counter.
type Values struct{ Attack, Defence, Movement int }

func (v Values) String() string {
	return strconv.Itoa(v.Attack) + "-" + strconv.Itoa(v.Defence) + "-" + strconv.Itoa(v.Movement)
}

// Piece is the state of one unit. With no steps it is eliminated.
type Piece struct {
	At    terrain.Place
	Steps int
	// CutOff is set while it is out of supply (HX-8).
	CutOff bool
	// Goal is where it is marching, if anywhere.
	Goal terrain.Place
	// Unseen is set if fog hides all about it. It is then nowhere.
	Unseen bool
}

// Group is an army group: a name under which orders reach all its units (ET-14).
type Group struct {
	Name string
	// Keys holds its name and aliases, folded.
	Keys  []string
	Units []*Unit
}

// Title is the unit's name for a reader.
func (u *Unit) Title() string { return lo.Ternary(u.Unknown, unknown+u.Kind.String(), u.Name) }

// UnitNames lists the names of some units. Unknown ones are counted by kind.
func UnitNames(units []*Unit) []string {
	if !slices.ContainsFunc(units, func(u *Unit) bool { return u.Unknown }) {
		return lo.Map(units, func(u *Unit, _ int) string { return u.Name })
	}
	return lo.Map(lo.PartitionBy(units, (*Unit).Title), func(alike []*Unit, _ int) string {
		return lo.Ternary(alike[0].Unknown, prose.Count(len(alike), alike[0].Title()+" unit"), alike[0].Name)
	})
}

// ListUnits names some units in a sentence: "a, b and c".
func ListUnits(units []*Unit) string { return prose.And(UnitNames(units)) }

// GroupNames lists the names of some groups.
func GroupNames(groups []*Group) []string {
	return lo.Map(groups, func(g *Group, _ int) string { return g.Name })
}

// StackingPoints is the room that some units take in a hex (HX-5).
func StackingPoints(units []*Unit) int {
	return lo.SumBy(units, func(u *Unit) int { return u.Stacking })
}
