package battle

import (
	"math"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/syntax"
)

// The kinds that take in every type of a domain.
var domainKinds = map[Domain]condition.Kind{
	Land: {One: "land unit", Many: "land units"},
	Air:  {One: "aircraft", Many: "aircraft"},
	Sea:  {One: "ship", Many: "ships"},
}

// FindKind finds what a condition counts: a type, or all the types of a domain.
func (x *TypeIndex) FindKind(typed string) (condition.Kind, error) {
	if _, isType := x.Exact(typed); !isType {
		switch word := strings.TrimSuffix(typed, "s"); {
		case syntax.Is(word, "land", "ground", "troop"):
			return domainKinds[Land], nil
		case syntax.Is(word, "air", "aircraft", "plane"):
			return domainKinds[Air], nil
		case syntax.Is(word, "sea", "naval", "ship"):
			return domainKinds[Sea], nil
		}
	}
	t, err := x.Find(typed)
	if err != nil {
		return condition.Kind{}, err
	}
	return condition.Kind{One: t.Name, Many: t.Noun(2)}, nil
}

// IsOfKind reports whether a condition counts a type. It counts facilities only by name.
func IsOfKind(t *Type, kind condition.Kind) bool {
	return t.Name == kind.One || !t.IsFacility() && (kind == condition.AnyUnit || kind == domainKinds[t.Domain])
}

// Vocabulary is what the terms of a retreat can ask about (CO-2).
func (x *TypeIndex) Vocabulary() condition.Vocabulary {
	return condition.Vocabulary{
		Scope: condition.OfBattle, Attacks: true, Kind: x.FindKind,
		Quantities: []condition.Quantity{condition.Units, condition.Losses, condition.Rounds, condition.Chance},
		Examples:   []string{"the odds are below 40%", "the defender has 2 units left", "I lose a fighter"},
	}
}

// Value implements condition.View, for the attacker.
func (l betweenRounds) Value(m condition.Measure) int {
	side, earlier := lo.Ternary(m.Enemy, Defender, Attacker), lo.FromPtr(l.Retreat.Earlier)
	a := l.armies[side]
	switch m.Quantity {
	case condition.Rounds:
		return earlier.Rounds + l.rounds
	case condition.Chance:
		return int(math.Round(100 * l.chanceToWin(l.armies)))
	case condition.Units:
		return a.live(func(s *stack) bool { return IsOfKind(s.Type, m.Kind) })
	default:
		lost := lo.SumBy(earlier.Lost[side], func(g Group) int { return lo.Ternary(IsOfKind(g.Type, m.Kind), g.Count, 0) })
		for i, c := range a.counts {
			if IsOfKind(a.stacks[i].Type, m.Kind) {
				lost += a.stacks[i].Count - c.live - c.withdrawn
			}
		}
		return lost
	}
}

// highest is the greatest figure with which the terms compare a quantity, or 0.
func (r Retreat) highest(q condition.Quantity) int { return lo.FromPtr(r.If).Highest(q) }

// findings says how the terms' condition stands as units are about to leave, if that is why they do.
func (f *Fight) findings(action Action) string {
	now := betweenRounds{setup: f.setup, armies: f.armies, rounds: f.round.Number}
	if action != Withdrawal || f.Retreat.If == nil || !f.Retreat.If.Holds(now) {
		return ""
	}
	return f.Retreat.If.Findings(now)
}
