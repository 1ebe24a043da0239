package present

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// EffectFact is a module's fact that a report tells a side of.
type EffectFact interface {
	Effects(*state.Position) []rules.Effect
}

// Effects says what a fact is about to do to the sides.
func Effects(p *state.Position, fact rules.Fact) []rules.Effect {
	switch f := fact.(type) {
	case EffectFact:
		return f.Effects(p)
	case state.StepsLost:
		if u := p.Scenario.Unit(f.Unit); u != nil {
			kind := rules.Damaged
			if f.Steps >= p.Piece(u).Steps {
				kind = rules.Destroyed
			}
			return []rules.Effect{Effect(p, u.Side, kind, u.Name, p.At(u))}
		}
	case state.Moved:
		u := p.Scenario.Unit(f.Unit)
		if u == nil || len(f.Path) == 0 {
			break
		}
		if f.How == "retreat" {
			return []rules.Effect{Effect(p, u.Side, rules.Retreated, u.Name, p.Map.Decode(f.Path[0]))}
		}
		return []rules.Effect{Effect(p, u.Side, rules.Moved, u.Name, p.Map.Decode(f.Path[len(f.Path)-1]))}
	case state.Attacked:
		if at, attacker := p.Map.Decode(f.Hex), p.Scenario.Side(f.Seat); attacker != nil {
			return lo.Map([]*state.Side{attacker, attacker.Enemy}, func(s *state.Side, _ int) rules.Effect {
				e := Effect(p, s, rules.Fought, "", at)
				e.ForGround = true
				return e
			})
		}
	case state.Placed:
		if u, at := p.Scenario.Unit(f.Unit), p.Map.Decode(f.At); u != nil && p.At(u) == terrain.Nowhere && f.At != "" {
			return []rules.Effect{Effect(p, u.Side, rules.Arrived, u.Name, at)}
		}
	case state.Captured:
		if at, taker := p.Map.Decode(f.Hex), p.Scenario.Side(f.Seat); taker != nil && terrain.OnMap(at) && p.Holder(at) == taker.Enemy {
			return []rules.Effect{Effect(p, taker, rules.PlaceWon, "", at), Effect(p, taker.Enemy, rules.PlaceLost, "", at)}
		}
	}
	return nil
}

// Effect is one on a side's unit or town, at any place. It names no box for a loss,
// which was on the way from there.
func Effect(p *state.Position, s *state.Side, kind rules.EffectKind, name string, at terrain.Place) rules.Effect {
	e := rules.Effect{Seat: s.Seat, Kind: kind, Name: name}
	if terrain.OnMap(at) || kind == rules.Arrived && p.Map.Box(at) != nil {
		e.Place, e.At = p.Map.Name(at), p.Map.Point(at)
	}
	return e
}
