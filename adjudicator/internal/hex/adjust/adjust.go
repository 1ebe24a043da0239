// Package adjust reads a gamemaster's ADJUST, which changes a position outside
// the rules. It changes nothing itself: it returns the facts that would.
package adjust

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Change is what an adjustment does.
type Change struct {
	// Done says it in a sentence.
	Done  string
	Facts []rules.Fact
}

// Changed makes a Change of one fact.
func Changed(fact rules.Fact, format string, args ...any) Change {
	return Change{Done: fmt.Sprintf(format, args...), Facts: []rules.Fact{fact}}
}

func readManual(p *state.Position, settings []Setting, line string) (Change, error) {
	return syntax.ReadLinked(line, func(line string) (Change, error) {
		words := order.Split(p.Scenario, line)
		switch {
		case len(words) > order.MaxWords:
		case words.Starts("add", "place"):
			return putUnits(p, words[1:], true)
		case words.Starts("move"):
			return putUnits(p, words[1:], false)
		case words.Starts("remove", "eliminate"):
			return removeUnits(p, words[1:])
		case words.Starts("owner"):
			return setOwner(p, words[1:])
		case words.Starts("set"):
			return set(p, slices.Concat(coreSettings(), settings), words[1:])
		case words.Starts("money"):
			return Change{}, rules.Refuse("", "This game has no money. It has victory points, which ADJUST SET points N changes.")
		}
		return Change{}, rules.Refuse("", "After ADJUST write ADD unit at place, REMOVE unit, MOVE unit to place, OWNER place side, or SET and what to set.")
	})
}

// putUnits sets units down in a place: from out of play if adding, or else from another place.
func putUnits(p *state.Position, words syntax.Words, adding bool) (Change, error) {
	who, where, _ := words.Cut(order.ToWords...)
	units, err := syntax.FindAll(who, p.Scenario.FindUnit)
	if err != nil {
		return Change{}, err
	}
	at, err := order.ReadPlace(p.Map, where)
	if err != nil {
		return Change{}, err
	}
	draft := p.Clone()
	var facts []rules.Fact
	for _, u := range units {
		if refusal := checkPut(draft, u, at, adding); refusal != nil {
			return Change{}, refusal
		}
		for _, f := range placement(draft, u, at, adding) {
			if err := draft.Apply(f); err != nil {
				return Change{}, err
			}
			facts = append(facts, f)
		}
	}
	done := fmt.Sprintf("%s %s now at %s", state.ListUnits(units), prose.Plural(len(units), "is", "are"), p.Map.Label(at))
	if holder := draft.Holder(at); holder != p.Holder(at) {
		done += ", which passes to " + holder.Name
	}
	return Change{done + ".", facts}, nil
}

// placement returns the facts that put a unit in a place, and take it from the enemy.
func placement(p *state.Position, u *state.Unit, at terrain.Place, adding bool) []rules.Fact {
	placed := state.Placed{Unit: u.Name, At: p.Map.Code(at), Steps: p.Piece(u).Steps}
	if adding {
		placed.Steps = len(u.Values)
	}
	facts := []rules.Fact{placed}
	if p.Holder(at) == u.Side.Enemy {
		facts = append(facts, state.Captured{Hex: p.Map.Code(at), Seat: u.Side.Seat})
	}
	for _, enter := range p.Scenario.Hooks.OnEnter {
		more, _ := enter(p, u, at)
		facts = append(facts, more...)
	}
	return facts
}

func checkPut(p *state.Position, u *state.Unit, at terrain.Place, adding bool) *rules.Refusal {
	switch from := p.At(u); {
	case adding && from != terrain.Nowhere:
		return rules.Refuse("", "%s is already in play, at %s. Use ADJUST MOVE.", u.Name, p.Map.Label(from))
	case !adding && from == terrain.Nowhere:
		return rules.Refuse("", "%s. Use ADJUST ADD.", p.Absence(u))
	case !terrain.OnMap(at) && p.Holder(at) != u.Side:
		return rules.Refuse("", "%s is only for the units of %s.", p.Map.Name(at), u.Side.Enemy.Name)
	case p.Occupies(u.Side.Enemy, at):
		return rules.Refuse("HX-2", "%s is occupied by %s, and the two sides cannot share a hex. Move or remove them first.",
			p.Map.Label(at), state.ListUnits(p.Stack(u.Side.Enemy, at)))
	case !p.Fits(u, at):
		stack := p.Stack(u.Side, at)
		return rules.Refuse("HX-5", "%s would overstack %s, where %s take %d of the %d stacking points.",
			u.Name, p.Map.Label(at), state.ListUnits(stack), state.StackingPoints(stack), p.Scenario.Stacking)
	}
	return nil
}

func removeUnits(p *state.Position, words syntax.Words) (Change, error) {
	units, err := syntax.FindAll(words, p.Scenario.FindUnit)
	if err != nil {
		return Change{}, err
	}
	change := Change{Done: fmt.Sprintf("%s %s out of the game, with no change to the victory points.", state.ListUnits(units), prose.Plural(len(units), "is", "are"))}
	for _, u := range units {
		if p.Piece(u).Steps == 0 {
			return Change{}, rules.Refuse("", "%s already.", p.Absence(u))
		}
		change.Facts = append(change.Facts, state.Placed{Unit: u.Name})
	}
	return change, nil
}

func setOwner(p *state.Position, words syntax.Words) (Change, error) {
	if len(words) < 2 {
		return Change{}, rules.Refuse("", "Write the town and then the side, as in OWNER %s %s.", p.Map.Name(p.Scenario.Victory.Goal), p.Scenario.Sides[0].Seat)
	}
	town, side := CutLast(words)
	s, err := p.Scenario.FindSide(side.String())
	if err != nil {
		return Change{}, err
	}
	at, err := p.Map.FindHex(town.Trim("to", "is").String())
	switch {
	case err != nil:
		return Change{}, err
	case p.Holder(at) == nil:
		return Change{}, rules.Refuse("", "There is no town in %s, and only towns have an owner.", p.Map.Label(at))
	case p.Occupies(s.Enemy, at):
		return Change{}, rules.Refuse("", "%s is occupied by %s. Move or remove them first.", p.Map.Label(at), state.ListUnits(p.Stack(s.Enemy, at)))
	}
	return Changed(state.Captured{Hex: p.Map.Code(at), Seat: s.Seat}, "%s is now held by %s.", p.Map.Name(at), s.Name), nil
}
