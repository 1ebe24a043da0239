package state

import (
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/terrain"
)

// Front marks the enemy's hexes and zones of control. No zone reaches over a
// strait (HX-4).
func (p *Position) Front(s *Side) terrain.Front {
	f := make(terrain.Front, p.Map.Size())
	for _, u := range p.Units() {
		switch at := p.At(u); {
		case !terrain.OnMap(at):
		case u.Side == s:
			f[at] |= terrain.FriendHeld
		default:
			f[at] |= terrain.EnemyHeld
			for _, e := range p.Map.Exits(at) {
				if !e.Has(board.Strait) {
					f[e.To] |= terrain.EnemyZone
				}
			}
		}
	}
	return f
}

// InContact reports whether a side's enemy is next to a hex.
func (p *Position) InContact(s *Side, at terrain.Place) bool {
	return slices.ContainsFunc(p.Map.Exits(at), func(e terrain.Exit) bool { return p.Occupies(s.Enemy, e.To) })
}

// EnemyDistance measures the map in hexes from the nearest unit of a side's enemy.
func (p *Position) EnemyDistance(s *Side) terrain.Reach { return p.Map.HexesFrom(p.Occupied(s.Enemy)) }

// Walker returns the terms on which a unit moves from where it is.
func (p *Position) Walker(u *Unit, f terrain.Front) terrain.Walker {
	return terrain.Walker{Map: p.Map, Kind: u.Kind, Start: p.At(u), Front: f, ZoneToZone: p.Scenario.ZoneToZone}
}

// Supplied marks the hexes that a side's supply reaches, indexed by hex. Unless
// a module says otherwise, any open path to a source will do (HX-8).
func (p *Position) Supplied(s *Side) []bool {
	if supplied, ok := p.Scenario.Hooks.SuppliedHexes.Get(); ok {
		return supplied(p, s)
	}
	f := p.Front(s)
	reached := make([]bool, p.Map.Size())
	var queue []terrain.Place
	visit := func(at terrain.Place) {
		if !reached[at] && f.Open(at) {
			reached[at], queue = true, append(queue, at)
		}
	}
	for _, source := range s.SupplySources {
		if p.Holder(source) == s {
			visit(source)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, e := range p.Map.Exits(queue[0]) {
			visit(e.To)
		}
	}
	return reached
}
