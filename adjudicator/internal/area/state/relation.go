package state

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

// relation returns how two powers stand. A nil b, the owner of a sea zone, is at Peace.
func (p *Position) relation(a, b *Power) Relation {
	if b == nil {
		return Peace
	}
	return p.relations[a.Index*len(p.PowerStates)+b.Index]
}

// Friends reports whether two powers are one, or Allies.
func (p *Position) Friends(a, b *Power) bool { return p.relation(a, b) == Allies }

// Enemies reports whether two powers are at War.
func (p *Position) Enemies(a, b *Power) bool { return p.relation(a, b) == War }

// SameSide reports whether two powers are friends, or will be once both have joined the war.
func (p *Position) SameSide(a, b *Power) bool { return p.relation(a, b) >= FutureAllies }

// AtWar reports whether a power has joined the war, though its enemies may not have yet.
func (p *Position) AtWar(pw *Power) bool { return p.PowerStates[pw.Index].joined }

// relate works out every relation under WC-14, by which a power joins the war
// with all of its side and against all of the others at once. With politics it does nothing.
func (p *Position) relate() {
	if p.ties != nil {
		return
	}
	powers := p.Scenario.Owners
	p.relations = make([]Relation, 0, len(powers)*len(powers))
	for _, a := range powers {
		for _, b := range powers {
			relation, joined := Peace, p.AtWar(a) && p.AtWar(b)
			switch {
			case a == b || a.Side == b.Side && joined:
				relation = Allies
			case a.Side == b.Side:
				relation = FutureAllies
			case joined && a != p.Scenario.Neutral && b != p.Scenario.Neutral:
				relation = War
			}
			p.relations = append(p.relations, relation)
		}
	}
}
