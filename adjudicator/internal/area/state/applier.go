package state

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// Apply implements rules.Position.
func (p *Position) Apply(f rules.Fact) error {
	own, ok := f.(Fact)
	if !ok {
		return fmt.Errorf("%T is no fact of an area game", f)
	}
	applier := Applier{Pos: p}
	own.Apply(&applier)
	return applier.err
}

// Applier is a fact being applied. Its look-ups note the first unknown name and
// return something harmless, since such a position is thrown away.
type Applier struct {
	Pos *Position
	err error
}

// Unknown notes that the fact names something that the scenario lacks.
func (f *Applier) Unknown(what string, name any) {
	if f.err == nil {
		f.err = fmt.Errorf("unknown %s %v", what, name)
	}
}

// Zone looks up a zone by its full name.
func (f *Applier) Zone(name string) Zone {
	z, ok := f.Pos.Scenario.Board.ByName[name]
	if !ok {
		f.Unknown("zone", name)
	}
	return z
}

// ZoneIfAny is Zone, with Nowhere for an empty name.
func (f *Applier) ZoneIfAny(name string) Zone {
	if name == "" {
		return Nowhere
	}
	return f.Zone(name)
}

// Power looks up a power, which may be the neutral or a minor.
func (f *Applier) Power(seat rules.Seat) *Power {
	if pw := f.Pos.Scenario.OwnerOf(seat); pw != nil {
		return pw
	}
	f.Unknown("power", seat)
	return f.Pos.Scenario.Neutral
}

// UnitType looks up a type by its name.
func (f *Applier) UnitType(name string) *UnitType {
	i := slices.IndexFunc(f.Pos.Scenario.UnitTypes, func(k *UnitType) bool { return k.Name == name })
	if i < 0 {
		f.Unknown("kind of unit", name)
	}
	return f.Pos.Scenario.UnitTypes[max(0, i)]
}

// lift takes units, with any cargo, out of a zone.
func (f *Applier) lift(z Zone, chosen []int) (lifted []Unit) {
	rest := make([]Unit, 0, len(f.Pos.Stacks[z]))
	found := 0
	for _, u := range f.Pos.Stacks[z] {
		switch {
		case slices.Contains(chosen, u.ID):
			found++
			lifted = append(lifted, u)
		case u.Aboard != 0 && slices.Contains(chosen, u.Aboard):
			lifted = append(lifted, u)
		default:
			rest = append(rest, u)
		}
	}
	if found != len(chosen) {
		f.Unknown("unit among", chosen)
	}
	f.Pos.Stacks[z] = rest
	return lifted
}

// shift changes units, and sets them down in the same zone or another.
func (f *Applier) shift(from, to Zone, chosen []int, change func(*Unit)) {
	lifted := f.lift(from, chosen)
	for i := range lifted {
		if slices.Contains(chosen, lifted[i].ID) {
			change(&lifted[i])
		}
	}
	f.Pos.put(to, lifted...)
}

// ChangeUnits changes the units that pass a test, wherever they are.
func (f *Applier) ChangeUnits(test func(Unit) bool, change func(*Unit)) {
	for z := range f.Pos.Scenario.Board.Zones {
		if f.Pos.Has(z, test) {
			f.shift(z, z, IDs(f.Pos.Units(z, test)), change)
		}
	}
}
