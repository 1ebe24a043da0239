package sentence

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Edit is one change to a position, with its parts sorted. Names are as the manual writes them.
type Edit struct {
	// Action is Add, Remove or Set for a figure or for units; Move; Put, which is to
	// add or to move; or Own. It is Set where no verb says more.
	Action Action
	// Side is a seat, or empty if none is named.
	Side   string
	Forces []Force
	// Place is the goal, or where something is. From is an origin that no force has taken.
	Place, From string
	// Figures has the number that goes with each word of [Lexicon.AddNumbered], or
	// NoNumber. States has the words of [Lexicon.AddManner].
	Figures map[Manner]int
	States  []Manner

	// lowers and raises are set by a verb that sets, and says which way: "reduce to 1".
	lowers, raises bool
}

// NoNumber stands for the number of a figure that has none: "Japan's turn".
const NoNumber = -1

// Only reports whether the edit has that figure, with a number, and no other.
func (e Edit) Only(figure Manner) bool {
	n, ok := e.Figures[figure]
	return ok && n != NoNumber && len(e.Figures) == 1
}

// Bare reports whether the edit has no units, places or states.
func (e Edit) Bare() bool { return len(e.Forces)+len(e.States) == 0 && e.Place+e.From == "" }

// Result is what the edit makes of a figure, given its number and what it is now.
func (e Edit) Result(n, now int) (int, error) {
	switch {
	case e.Action == Add:
		return now + n, nil
	case e.Action == Remove:
		return now - n, nil
	case e.Action != Set:
		return 0, ErrUnclear
	case e.lowers && n > now, e.raises && n < now:
		return 0, rules.Refuse("", "It is %d now, so that would change it the other way. Write \"set\" and the new figure.", now)
	}
	return n, nil
}

// Located returns the forces of an edit that moves none, for which its Place says where they are.
func (e Edit) Located() []Force {
	return lo.Map(e.Forces, func(f Force, _ int) Force {
		if e.Place != "" {
			f.At = append(slices.Clone(f.At), e.Place)
		}
		return f
	})
}

// splitEdits parts a line where a separator stands between two verbs, and there is
// no doubt which separator that is.
func splitEdits(tokens []token) (edits [][]token) {
	var separators []int
	start, hasVerb := 0, false
	for i, t := range tokens {
		switch {
		case t.class.isSeparator() && hasVerb:
			if last := len(separators) - 1; last >= 0 && separators[last] == i-1 {
				separators = separators[:last]
			}
			separators = append(separators, i)
		case t.class == verb || t.class == copula:
			if n := len(separators); n == 1 || n > 1 && separators[n-1] == i-1 {
				edits, start = append(edits, tokens[start:separators[n-1]]), separators[n-1]+1
			}
			separators, hasVerb = nil, true
		}
	}
	return append(edits, tokens[start:])
}

// settleAction makes one action of the verb, the states and any "more" or "less".
func (r *editReader) settleAction() bool {
	counts := len(r.Figures) > 0
	counted := len(r.Forces) > 0 && lo.EveryBy(r.Forces, func(f Force) bool { return f.Kind != "" && f.Number > 0 })
	leaves := r.link == from || r.From != "" || slices.ContainsFunc(r.Forces, func(f Force) bool { return f.At != nil && !f.described })
	if slices.Contains(r.States, gone) {
		if len(r.States) > 1 || !r.Action.Is("", Set, Take, Remove, destroy) {
			return false
		}
		r.Action, r.States = Remove, nil
	}
	switch {
	case len(r.Forces)+len(r.States) == 0 && !counts && r.Side != "" && r.Place != "":
		owns := r.Action.Is(Own, owner, give, Set) || r.subject && r.Action.Is(Take, Add) || r.Action == Move && r.link == to
		r.Action = Own
		return owns && r.change == "" && !leaves && !r.within
	case r.Action == destroy && r.subject: // the side is then the one that does it
		return false
	case r.Action == lower && !counts && !counted: // to reduce a unit is not to remove it
		return false
	case r.Action == "" && r.change == "" && r.Place != "" && !r.bound && len(r.States) == 0 && (counted || len(r.Forces) == 0):
		return false // "Hungary: 2 inf" could set or add
	case r.Action.Is(destroy, lower), r.Action == Take && leaves && !r.bound:
		r.Action = Remove
	case r.Action == Take && r.bound, r.Action == "" && r.bound && r.change == "" && (leaves || !counts):
		r.Action = Move
	case r.Action == give:
		r.Action = Add
	case r.Action == "" && (r.link != unknown || r.bound) && r.change == "": // "5 IPCs to Germany"
		return false
	}
	return r.settleChange() && r.Action.Is(Add, Remove, Set, Move, Put) &&
		(!leaves || r.Action.Is(Remove, Move, Put)) && (r.Action != Remove || !r.bound && r.link != to)
}

// settleChange keeps setting and adding apart.
func (r *editReader) settleChange() bool {
	absolute := r.lead == to || r.Action == Set && r.signed && r.change == less && r.lead != with
	switch {
	case absolute && r.Action.Is("", Set, Add, Remove):
		r.lowers, r.raises = r.Action == Remove, r.Action == Add
		r.Action = Set
		return r.change == "" || r.signed || r.change == less && r.lowers || r.change == more && r.raises
	case r.change == more && r.Action.Is("", Set, Put):
		r.Action = Add
	case r.change == less && r.Action.Is("", Set):
		r.Action = Remove
	case r.change != "": // "take 5 more" takes, but "take -5" and "give 5 less" are unclear
		return r.change == more && (!r.signed || r.Action == Add)
	case r.Action.Is("", Set):
		r.Action = Set
		return r.lead != with && r.lead != from // "change it by 5" has no sign
	}
	return r.lead != from
}
