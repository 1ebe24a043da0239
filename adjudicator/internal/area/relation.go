package area

import "slices"

// Relation is how two powers stand to each other (WC-14).
type Relation uint8

// The relations. The neutral is at Peace with every power.
const (
	// Peace is between sides, while one of the two powers has yet to join the war.
	Peace Relation = iota
	War
	// FutureAllies are of one side, but keep apart until both have joined the war.
	FutureAllies
	// Allies share land and ships. A power is its own ally.
	Allies
)

// Relation returns how two powers stand. A nil b, the owner of a sea zone, is at Peace.
func (p *position) Relation(a, b *power) Relation {
	if b == nil {
		return Peace
	}
	return p.relations[a.id*len(p.states)+b.id]
}

// friends reports whether two powers are one, or Allies.
func (p *position) friends(a, b *power) bool { return p.Relation(a, b) == Allies }

// enemies reports whether two powers are at War.
func (p *position) enemies(a, b *power) bool { return p.Relation(a, b) == War }

// SameSide reports whether two powers are friends, or will be once both have joined the war.
func (p *position) SameSide(a, b *power) bool { return p.Relation(a, b) >= FutureAllies }

// atWar reports whether a power has joined the war, though its enemies may not have yet.
func (p *position) atWar(pw *power) bool { return p.states[pw.id].joined }

// relate works out every relation under WC-14, by which a power joins the war
// with all of its side and against all of the others at once.
func (p *position) relate() {
	powers := append(slices.Clone(p.powers), p.neutral)
	p.relations = make([]Relation, 0, len(powers)*len(powers))
	for _, a := range powers {
		for _, b := range powers {
			relation, joined := Peace, p.atWar(a) && p.atWar(b)
			switch {
			case a == b || a.side == b.side && joined:
				relation = Allies
			case a.side == b.side:
				relation = FutureAllies
			case joined && a != p.neutral && b != p.neutral:
				relation = War
			}
			p.relations = append(p.relations, relation)
		}
	}
}
