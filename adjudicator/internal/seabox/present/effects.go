package present

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// Effects says what a fact is about to do to the sides.
func Effects(p *state.Position, fact rules.Fact) []rules.Effect {
	s := p.Scenario
	switch f := fact.(type) {
	case state.Removed:
		if f.Lost {
			return battleEffect(p, f.Unit, rules.Destroyed)
		}
	case state.Damaged:
		return battleEffect(p, f.Unit, rules.Damaged)
	case state.Moved:
		return moveEffect(p, f)
	case state.WentHome:
		return battleEffect(p, f.Unit, rules.Departed)
	case state.Fought:
		if at := s.Place(f.At); at != nil {
			return []rules.Effect{
				located(rules.Effect{Seat: s.Sides[0].Seat, Kind: rules.Fought}, at), located(rules.Effect{Seat: s.Sides[1].Seat, Kind: rules.Fought}, at),
			}
		}
	case state.ConvoysChanged:
		// Points that sail or turn back leave one place and reach another, which cancels out.
		sunk := rules.Effect{Seat: s.ConvoySide().Seat, Kind: rules.Destroyed, Name: "convoy point", Plural: "convoy points", Count: -f.Ready - f.Resting}
		if sunk.Count != 0 {
			return []rules.Effect{located(sunk, s.Place(f.At))}
		}
	case state.PortTaken:
		if port, taker := s.Place(f.Port), s.Seated(f.Seat); port != nil && taker != nil {
			effects := []rules.Effect{located(rules.Effect{Seat: taker.Seat, Kind: rules.PlaceWon}, port)}
			if p.Owner(port) == taker.Enemy {
				effects = append(effects, located(rules.Effect{Seat: taker.Enemy.Seat, Kind: rules.PlaceLost}, port))
			}
			return effects
		}
	case state.StocksChanged:
		return []rules.Effect{{Seat: f.Seat, Kind: rules.Money, Name: "point", Plural: "points", Count: f.Points}}
	}
	return nil
}

func moveEffect(p *state.Position, f state.Moved) []rules.Effect {
	u, to := p.Scenario.Unit(f.Unit), p.Scenario.Place(f.To)
	switch {
	case u == nil:
		return nil
	case p.Piece(u).At == nil:
		return []rules.Effect{located(rules.Effect{Seat: u.Side.Seat, Kind: rules.Arrived, Name: u.Name}, to)}
	case slices.Contains(p.Scenario.Areas, to):
		return []rules.Effect{located(rules.Effect{Seat: u.Side.Seat, Kind: rules.Moved, Name: u.Name}, to)}
	}
	return []rules.Effect{located(rules.Effect{Seat: u.Side.Seat, Kind: rules.Departed, Name: u.Name}, p.Piece(u).At)}
}

// battleEffect happens where the battle is, if there is one. The unit itself may be at its
// base, which fog hides: a raider never leaves it, and a damaged unit has gone home.
func battleEffect(p *state.Position, name string, kind rules.EffectKind) []rules.Effect {
	u := p.Scenario.Unit(name)
	if u == nil {
		return nil
	}
	return []rules.Effect{located(rules.Effect{Seat: u.Side.Seat, Kind: kind, Name: u.Name}, cmp.Or(p.Battle, p.Piece(u).At))}
}

// located gives an effect its place, which may be nil.
func located(e rules.Effect, at *state.Place) rules.Effect {
	if at != nil {
		e.Place, e.At = at.Name, at.Point
	}
	return e
}
