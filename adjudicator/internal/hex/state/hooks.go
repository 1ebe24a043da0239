package state

import (
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Hooks let modules change the rules that depend on the position alone. Those
// that depend on a turn or on the game's options are in core.Hooks.
type Hooks struct {
	// AdjustMovement changes a unit's movement points, before lack of supply halves them.
	AdjustMovement []func(p *Position, points int) int
	// DeniesArmour reports that an armoured unit does not count as such in combat.
	DeniesArmour []func(*Position, *Unit) bool
	// SuppliedHexes replaces the path of HX-8. Its result is indexed by hex.
	SuppliedHexes family.Single[func(*Position, *Side) []bool]
	// OnEnter returns what else comes of a unit's entering a hex, and names what it takes.
	OnEnter []func(*Position, *Unit, terrain.Place) (facts []rules.Fact, taken []string)
	// OtherCounters list a side's counters that are no ground units, by place and kind, for its enemy to find.
	OtherCounters []func(*Position, *Side) []Sighting
	// Ledger lists a module's state. Positions with equal ledgers must play alike.
	Ledger []func(*Position) []rules.Entry
}

// ModuleState is a module's own part of a position. Each module has a type of
// its own for it, by which it is found.
type ModuleState interface {
	// Clone returns a copy that shares nothing that a fact can change.
	Clone() ModuleState
	// SeenBy returns a copy with only what a side knows under fog, or with nil what both sides
	// know. It is given the true position.
	SeenBy(*Position, *Side) ModuleState
}

// Watched is a ModuleState that keeps what each side has last seen of it.
type Watched interface {
	// Look has a side note how things stand in some hexes, which are marked by index.
	Look(p *Position, s *Side, seen []bool)
}

// AddState gives the opening position a module's state, while the scenario is being loaded.
func (s *Scenario) AddState(m ModuleState) { s.Opening.modules = append(s.Opening.modules, m) }

// Of returns the position's module state of a type, or nil if that module is off.
func Of[M ModuleState](p *Position) (none M) {
	for _, m := range p.modules {
		if found, ok := m.(M); ok {
			return found
		}
	}
	return none
}
