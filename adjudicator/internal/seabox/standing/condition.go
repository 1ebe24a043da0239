package standing

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// The kinds that a condition can count, besides all units.
var (
	ships      = condition.Kind{One: "ship", Many: "ships"}
	submarines = condition.Kind{One: "submarine", Many: "submarines"}
	carriers   = condition.Kind{One: "carrier", Many: "carriers"}
	aircraft   = condition.Kind{One: "aircraft", Many: "aircraft"}
	convoys    = condition.Kind{One: "convoy point", Many: "convoy points"}
)

func findKind(typed string) (condition.Kind, error) {
	kind, ok := map[string]condition.Kind{
		"ship": ships, "submarine": submarines, "sub": submarines, "uboat": submarines, "carrier": carriers,
		"aircraft": aircraft, "plane": aircraft, "convoy": convoys, "convoypoint": convoys,
	}[strings.TrimSuffix(syntax.Fold(typed), "s")]
	if !ok {
		return kind, rules.Refuse("", "You can count units, ships, submarines, carriers, aircraft or convoy points.")
	}
	return kind, nil
}

func isOfKind(u *state.Unit, kind condition.Kind) bool {
	return kind == condition.AnyUnit || kind == ships && u.IsSurfaceShip() || kind == submarines && u.IsSubmarine() ||
		kind == carriers && u.Class == state.Carrier || kind == aircraft && u.IsAircraft()
}

// Vocabulary is what conditions can ask about. Its scope condition.OfBattle is for breaking off.
func Vocabulary(s *state.Scenario, scope condition.Scope) condition.Vocabulary {
	unit := s.Sides[1].Units[0].Name
	v := condition.Vocabulary{
		Scope: scope, Kind: findKind, Quantities: []condition.Quantity{condition.Units, condition.Destroyed, condition.Damaged},
		Unit: func(typed string) (string, error) {
			u, err := s.UnitNames.Find(typed)
			if err != nil {
				return "", err
			}
			return u.Name, nil
		},
	}
	if scope == condition.OfBattle {
		v.Quantities = append(v.Quantities, condition.Losses, condition.Rounds)
		v.Examples = []string{"I lose a carrier", "I have 2 units left", unit + " is damaged"}
		return v
	}
	v.Quantities = append(v.Quantities, condition.Located)
	v.Examples = []string{"the enemy has at least 2 ships in " + s.Areas[0].Name, unit + " is in " + s.Areas[0].Name, unit + " is sunk"}
	v.Place = func(typed string) (string, error) {
		at, err := s.PlaceNames.Find(typed)
		if err != nil {
			return "", err
		}
		return at.Name, nil
	}
	return v
}

// View is a position as one side sees it.
type View struct {
	Pos  *state.Position
	Side *state.Side
	// In a combat, Area is its place, Began the position before its first round, and Rounds
	// counts those that it has had.
	Area   *state.Place
	Began  *state.Position
	Rounds int
}

// Value implements condition.View. Convoy points that turn back count as lost to the combat.
func (v View) Value(m condition.Measure) int {
	side, at, u := lo.Ternary(m.Enemy, v.Side.Enemy, v.Side), v.Area, v.Pos.Scenario.Unit(m.Name)
	if m.Place != "" {
		at = v.Pos.Scenario.Place(m.Place)
	}
	switch q := m.Quantity; {
	case q == condition.Units && m.Kind == convoys:
		return v.Pos.ConvoysOf(side, at)
	case q == condition.Units:
		return lo.CountBy(v.Pos.Counters(side, at), func(u *state.Unit) bool { return isOfKind(u, m.Kind) })
	case q == condition.Losses && m.Kind == convoys:
		return v.Began.ConvoysOf(side, at) - v.Pos.ConvoysOf(side, at)
	case q == condition.Losses:
		return lo.CountBy(v.Began.UnitsAt(side, at), func(u *state.Unit) bool { return isOfKind(u, m.Kind) && v.Pos.Piece(u).Lost })
	case q == condition.Rounds:
		return v.Rounds
	case q == condition.Destroyed:
		return condition.Truth(v.Pos.Piece(u).Lost)
	case q == condition.Damaged:
		return condition.Truth(v.Pos.Piece(u).Damaged || v.Pos.Piece(u).Lost)
	}
	return condition.Truth(v.Pos.Piece(u).At == at)
}

// termsOpener begins an answer on [BreakOff] that is a condition (CO-2).
const termsOpener = "when "

// readTerms reads the words after "break off" as a condition.
func readTerms(s *state.Scenario, answer string) (string, error) {
	c, err := Vocabulary(s, condition.OfBattle).Parse(answer)
	return termsOpener + c.Clause(), err
}

// Terms returns the condition in an answer on [BreakOff], if it is one.
func Terms(s *state.Scenario, answer string) (condition.Condition, bool) {
	if !strings.HasPrefix(answer, termsOpener) {
		return condition.Condition{}, false
	}
	c, err := Vocabulary(s, condition.OfBattle).Parse(answer)
	return c, err == nil
}
