package state

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
)

// Has reports whether any unit in a zone passes a test.
func (p *Position) Has(z Zone, test func(Unit) bool) bool {
	return slices.ContainsFunc(p.Stacks[z], test)
}

// Units lists those in a zone that pass a test. It allocates nothing for none,
// which is what most searches find.
func (p *Position) Units(z Zone, test func(Unit) bool) (found []Unit) {
	for _, u := range p.Stacks[z] {
		if test(u) {
			found = append(found, u)
		}
	}
	return found
}

// Count is how many units in a zone pass a test.
func (p *Position) Count(z Zone, test func(Unit) bool) int { return lo.CountBy(p.Stacks[z], test) }

// UnitsOf lists a power's units in a zone.
func (p *Position) UnitsOf(pw *Power, z Zone) []Unit {
	return p.Units(z, func(u Unit) bool { return u.Owner == pw })
}

// OwnersIn lists whose units are in a zone, in turn order and the neutrals last.
func (p *Position) OwnersIn(z Zone) (owners []*Power) {
	for i := range p.Stacks[z] {
		owners = lists.AppendUnique(owners, p.Stacks[z][i].Owner)
	}
	slices.SortFunc(owners, func(a, b *Power) int { return a.Index - b.Index })
	return owners
}

// Foes lists the units in a zone that would fight a power there.
func (p *Position) Foes(pw *Power, z Zone) []Unit {
	return p.Units(z, func(u Unit) bool { return p.fights(pw, u) })
}

// HasFoes reports whether any unit in a zone would fight a power there.
func (p *Position) HasFoes(pw *Power, z Zone) bool {
	return p.Has(z, func(u Unit) bool { return p.fights(pw, u) })
}

// Contested reports whether a power's enemies stand in a territory, where battles can be left undecided (ZN-3).
func (p *Position) Contested(pw *Power, z Zone) bool {
	return p.Scenario.Profile.HasContests() && !p.Scenario.Board.IsSea(z) &&
		p.Has(z, func(u Unit) bool { return p.fights(pw, u) && p.Scenario.TakesHits(u.Type) })
}

// Hostile reports whether to enter a territory is to attack it.
func (p *Position) Hostile(pw *Power, z Zone) bool { return p.Foreign(pw, z) || p.Contested(pw, z) }

// TakesHits is false of what is captured with the ground.
func (s *Scenario) TakesHits(k *UnitType) bool {
	return !k.IsFacility() && (!k.AntiAircraft || s.Profile.GunsTakeHits)
}

// StopsBlitz reports whether any unit in a territory keeps a power's blitz from going through (WC-3).
func (p *Position) StopsBlitz(pw *Power, z Zone) bool {
	return p.Has(z, func(u Unit) bool {
		return p.fights(pw, u) && (!p.Scenario.Profile.BlitzPastFacilities || p.Scenario.TakesHits(u.Type))
	})
}

func (p *Position) fights(pw *Power, u Unit) bool {
	return u.Owner == p.Scenario.Neutral || p.Enemies(pw, u.Owner)
}

// Blockaded reports whether an enemy surface warship is in a zone (WC-5).
func (p *Position) Blockaded(pw *Power, z Zone) bool {
	return p.Has(z, func(u Unit) bool { return u.Type.Blocks && !u.submerged() && p.Enemies(pw, u.Owner) })
}

// HasFactory reports whether a zone has a factory, whoever owns it.
func (p *Position) HasFactory(z Zone) bool {
	return p.Has(z, func(u Unit) bool { return u.Type.Factory })
}

// Cargo lists the units aboard a ship in a zone.
func (p *Position) Cargo(z Zone, ship Unit) []Unit {
	return p.Units(z, func(u Unit) bool { return u.Aboard == ship.ID })
}

// Find returns a unit by its id, and nowhere if it is gone.
func (p *Position) Find(id int) (Unit, Zone) {
	for z, stack := range p.Stacks {
		for i := range stack {
			if stack[i].ID == id {
				return stack[i], Zone(z)
			}
		}
	}
	return Unit{}, Nowhere
}

func (p *Position) put(z Zone, units ...Unit) {
	stack := slices.Concat(p.Stacks[z], units)
	slices.SortFunc(stack, func(a, b Unit) int { return a.ID - b.ID })
	p.Stacks[z] = stack
}

// RoomAboard is what a transport can still take this turn. What it has put ashore
// counts, so that it cannot ferry a second load.
func (p *Position) RoomAboard(z Zone, ship Unit) int {
	if ship.Laden {
		return 0
	}
	room := ship.Hold() - ship.ferried
	for _, u := range p.Stacks[z] {
		if u.Aboard == ship.ID {
			room -= u.Type.TransportSize
		}
	}
	return room
}

// Transports counts a power's own in a zone (IN-3).
func (p *Position) Transports(pw *Power, z Zone) int {
	return p.Count(z, func(u Unit) bool { return u.Owner == pw && u.Hold() > 0 })
}

// FlakValue is the highest roll with which the best of some guns or facilities hits.
func (p *Position) FlakValue(guns []Unit) (value int) {
	for _, u := range guns {
		value = max(value, p.WithTechnologies(u.Owner, u.Type).FlakValue())
	}
	return value
}

// Guns lists those that would fire at a power's aircraft over a zone.
func (p *Position) Guns(pw *Power, z Zone) []Unit {
	return p.Units(z, func(u Unit) bool { return u.Type.AntiAircraft && u.Aboard == 0 && p.fights(pw, u) })
}

// IsClosed reports whether no unit may enter a zone or fly over it (WC-14).
func (p *Position) IsClosed(z Zone) bool {
	return p.Scenario.Board.Sites[z].Impassable || p.Scenario.Profile.NeutralsClosed && p.Owner(z) == p.Scenario.Neutral
}
