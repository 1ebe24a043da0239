package hex

import (
	"umpire/adjudicator/internal/hex/board"
)

// front is the enemy as one side meets it, indexed by hex.
type front []uint8

const (
	enemyHeld uint8 = 1 << iota
	enemyZone
	friendHeld
	// These two mark a limited zone, which stops nobody, and say what a unit pays
	// to slip into it from another zone: one point, or one on top (EF-13).
	slipFlat
	slipSurcharge
)

// front marks the enemy's hexes and zones of control. No zone reaches over a
// strait (HX-4).
func (p *position) front(s *side) front {
	f := make(front, len(p.exits))
	for _, u := range p.units {
		switch at := p.at(u); {
		case !onMap(at):
		case u.side == s:
			f[at] |= friendHeld
		default:
			f[at] |= enemyHeld
			for _, e := range p.exits[at] {
				if e.side&board.Strait == 0 {
					f[e.to] |= enemyZone
				}
			}
		}
	}
	return f
}

// front is the position's, as the game's options change it.
func (t *turn) front(s *side) front {
	f := t.position.front(s)
	if t.book.zones != nil {
		t.book.zones(t, s, f)
	}
	return f
}

func (f front) held(at place) bool { return f != nil && f[at]&enemyHeld != 0 }

func (f front) zone(at place) bool { return f != nil && f[at]&enemyZone != 0 }

// open reports whether supply and retreats can pass through a hex (HX-7, HX-8).
func (f front) open(at place) bool { return !f.held(at) && (!f.zone(at) || f[at]&friendHeld != 0) }
