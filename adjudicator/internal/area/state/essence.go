package state

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Essence is as in rules.Distiller. Units count by their owner and type, since one unit
// more or less in an earlier placement gives all later ones other ids. Money does not
// count: what it bought has facts of its own.
func (p *Position) Essence(fact rules.Fact) rules.Fact {
	switch f := fact.(type) {
	case Distilled:
		return f.WithoutIDs(p.kindsOf)
	case Paid, GroundSet:
		return nil
	case Moved:
		f.Units = p.kindsOf(f.Units)
		return f
	case Bound:
		f.Units = p.kindsOf(f.Units)
		return f
	case Landed:
		f.Units = p.kindsOf(f.Units)
		return f
	case Engaged:
		f.Units = p.kindsOf(f.Units)
		return f
	case Destroyed:
		f.Units = p.kindsOf(f.Units)
		return f
	case Seized:
		f.Units = p.kindsOf(f.Units)
		return f
	case Boarded:
		f.Unit, f.Ship = p.kindOf(f.Unit), p.kindOf(f.Ship)
		return f
	case Embarked:
		f.Unit = p.kindOf(f.Unit)
		return f
	case DamageSet:
		f.Unit = p.kindOf(f.Unit)
		return f
	case Converted:
		f.Unit = p.kindOf(f.Unit)
		return f
	case MovesGiven: // what the moves were used for has facts of its own
		return nil
	case Raised:
		f.Aboard = p.kindOf(f.Aboard)
		return f
	}
	return fact
}

// Distilled is a module's fact that names units.
type Distilled interface {
	// WithoutIDs returns the fact with each list of ids passed through kinds.
	WithoutIDs(kinds func([]int) []int) rules.Fact
}

// kindOf returns a number that the units of one owner and type share, or 0 if there is no such unit.
func (p *Position) kindOf(id int) int {
	u, _ := p.Find(id)
	if u.Type == nil {
		return 0
	}
	return 1 + u.Type.Index*len(p.PowerStates) + u.Owner.Index
}

func (p *Position) kindsOf(ids []int) []int {
	kinds := lo.Map(ids, func(id, _ int) int { return p.kindOf(id) })
	slices.Sort(kinds)
	return kinds
}
