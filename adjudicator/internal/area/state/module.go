package state

// Attach gives a module state of its own in the opening position, to be found with Of.
// A copy of a position has a shallow copy of that state, so a fact must replace
// its slices and maps and never change them. If *T is a TurnScoped, it is told of each turn.
func Attach[T any](opening *Position, initial T) {
	opening.modules = append(opening.modules, &stateOf[T]{initial})
}

// Of returns a module's state in a position, or nil if the module is off.
func Of[T any](p *Position) *T {
	for _, m := range p.modules {
		if b, ok := m.(*stateOf[T]); ok {
			return &b.value
		}
	}
	return nil
}

// TurnScoped is a module's state of which some lasts for one turn only.
type TurnScoped interface {
	// BeginTurn forgets the turn before.
	BeginTurn()
}

// moduleState lets a position copy and reset state whose type it does not know.
type moduleState interface {
	copied() moduleState
	newTurn()
}

type stateOf[T any] struct{ value T }

func (b *stateOf[T]) copied() moduleState { return &stateOf[T]{b.value} }

func (b *stateOf[T]) newTurn() {
	if scoped, ok := any(&b.value).(TurnScoped); ok {
		scoped.BeginTurn()
	}
}
