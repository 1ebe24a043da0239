package state

import (
	"slices"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Travel returns the facts of a unit's going along a path, which takes the
// enemy's towns on it, and a sentence that names them, with a space before it.
// How is as in Moved.
func Travel(p *Position, u *Unit, how string, path []terrain.Place) ([]rules.Fact, string) {
	facts := []rules.Fact{Moved{Unit: u.Name, How: how, Path: p.Map.Codes(path)}}
	var taken []string
	for _, at := range path[1:] {
		if terrain.OnMap(at) && p.Holder(at) == u.Side.Enemy && !slices.Contains(taken, p.Map.Name(at)) {
			taken = append(taken, p.Map.Name(at))
			facts = append(facts, Captured{Hex: p.Map.Code(at), Seat: u.Side.Seat})
		}
		for _, enter := range p.Scenario.Hooks.OnEnter {
			more, names := enter(p, u, at)
			facts, taken = append(facts, more...), append(taken, names...)
		}
	}
	if len(taken) == 0 {
		return facts, ""
	}
	return facts, " It took " + prose.And(taken) + "."
}

// EndMarch returns the fact that ends a unit's march, if it is on one.
func EndMarch(p *Position, u *Unit) []rules.Fact {
	if p.Piece(u).Goal == terrain.Nowhere {
		return nil
	}
	return []rules.Fact{MarchSet{Unit: u.Name}}
}

// Eliminate returns the fact by which a unit loses all the steps that it has.
func Eliminate(p *Position, u *Unit) rules.Fact {
	return StepsLost{Unit: u.Name, Steps: p.Piece(u).Steps}
}

// LoseStep returns the fact by which a unit loses one step, and a clause that
// says what that does to it.
func LoseStep(p *Position, u *Unit) (rules.Fact, string) {
	fact := StepsLost{Unit: u.Name, Steps: 1}
	if p.Piece(u).Steps == 1 {
		return fact, "lost its last step and was eliminated"
	}
	return fact, "lost a step and is now " + u.Values[len(u.Values)-1].String()
}
