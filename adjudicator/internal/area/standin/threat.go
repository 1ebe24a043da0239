package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
)

// Threat is the might of the strongest enemy next to a territory. For a
// prize, which is worth a longer look, it has all that could come from further off too.
func (s *Planner) Threat(z state.Zone) (worst float64) {
	p := s.Turn.Pos
	for _, pw := range lo.Filter(p.Scenario.Powers, func(pw *state.Power, _ int) bool {
		return !p.SameSide(s.Turn.Power, pw) && (p.AtWar(pw) || p.Round >= pw.Joins-1)
	}) {
		var force []state.Unit
		for _, next := range p.Scenario.Board.Neighbours(z) {
			force = append(force, p.Units(next, func(u state.Unit) bool { return u.Owner == pw && u.Type.Domain != battle.Sea })...)
		}
		threat := s.might(force)
		if s.isPrize(z) {
			force = slices.Concat(force, blitzers(p, pw, z), invaders(p, pw, z))
			force = append(force, airSupport(p, pw, z, lo.CountBy(lo.Uniq(force), IsTroop))...)
			if s.longWar() && s.isOwnCapital(z) { // no enemy passes it up, and its guard cannot be made good in a turn
				threat, force = s.might(force), append(force, marchers(p, pw, z)...)
			}
			threat += farWeight * (s.might(force) - threat)
		}
		worst = max(worst, threat)
	}
	return worst
}

// farWeight discounts forces that are further off. They threaten many places, and can attack only one.
const farWeight = 0.4

// might is the strength of some attackers once they are all ashore. A unit that is listed twice counts once.
func (s *Planner) might(force []state.Unit) float64 {
	return s.Strength(lo.Map(lo.Uniq(force), func(u state.Unit, _ int) state.Unit { u.Aboard = 0; return u }), true)
}

// blitzers lists a power's troops that could reach a territory by way of another.
func blitzers(p *state.Position, pw *state.Power, z state.Zone) (force []state.Unit) {
	board := p.Scenario.Board
	for _, between := range board.Neighbours(z) {
		if board.IsSea(between) || p.HasFoes(pw, between) {
			continue
		}
		for _, from := range board.Neighbours(between) {
			force = append(force, p.Units(from, func(u state.Unit) bool { return u.Owner == pw && IsTroop(u) && u.Aboard == 0 && u.FullMove() > 1 })...)
		}
	}
	return force
}

// marchers lists a power's troops that are within two steps of a territory over land.
func marchers(p *state.Position, pw *state.Power, z state.Zone) (force []state.Unit) {
	board := p.Scenario.Board
	steps := board.Distances(func(over state.Zone) bool { return !board.IsSea(over) && !p.IsClosed(over) }, z)
	for _, from := range board.ZonesWhere(func(from state.Zone) bool { return steps[from] <= 2 && !board.IsSea(from) }) {
		force = append(force, p.Units(from, func(u state.Unit) bool { return u.Owner == pw && IsTroop(u) })...)
	}
	return force
}

// invaders lists the troops that a power's transports within reach of a territory have aboard or beside them.
func invaders(p *state.Position, pw *state.Power, z state.Zone) (force []state.Unit) {
	const load = 2
	board := p.Scenario.Board
	if len(board.Coast(z)) == 0 {
		return nil
	}
	steps := board.Distances(func(water state.Zone) bool { return board.IsSea(water) && !p.Blockaded(pw, water) }, board.Coast(z)...)
	for _, water := range board.ZonesWhere(board.IsSea) {
		ships := p.Count(water, func(u state.Unit) bool { return u.Owner == pw && isTransport(u) && steps[water] <= u.FullMove() })
		if ships == 0 {
			continue
		}
		troops := lo.FlatMap(append([]state.Zone{water}, lo.Reject(board.Neighbours(water), func(shore state.Zone, _ int) bool { return board.IsSea(shore) })...),
			func(from state.Zone, _ int) []state.Unit {
				return p.Units(from, func(u state.Unit) bool { return u.Owner == pw && IsTroop(u) })
			})
		force = append(force, troops[:min(len(troops), load*ships)]...)
	}
	return force
}

// airSupport lists a power's aircraft within range of a territory: one for each two troops, since they have other work too.
func airSupport(p *state.Position, pw *state.Power, z state.Zone, troops int) (force []state.Unit) {
	if troops == 0 {
		return nil
	}
	steps := p.Scenario.Board.Distances(state.AnyZone, z)
	for from := range p.Scenario.Board.Zones {
		force = append(force, p.Units(from, func(u state.Unit) bool { return u.Owner == pw && isPlane(u) && 2*steps[from] <= u.FullMove() })...)
	}
	return force[:min(len(force), (troops+1)/2)]
}

// isOutgunned reports whether the enemy's forces within reach of a sea zone outweigh the side's own in it.
// One aircraft in three counts, since they have other work too.
func (s *Planner) isOutgunned(z state.Zone) bool {
	p, pw := s.Turn.Pos, s.Turn.Power.Leader()
	sail, flight := p.Scenario.Board.Distances(p.Scenario.Board.IsSea, z), p.Scenario.Board.Distances(state.AnyZone, z)
	var ships, planes []state.Unit
	for from := range p.Scenario.Board.Zones {
		ships = append(ships, p.Units(from, func(u state.Unit) bool { return isWarship(u) && sail[from] <= u.FullMove() && p.Enemies(pw, u.Owner) })...)
		planes = append(planes, p.Units(from, func(u state.Unit) bool { return isPlane(u) && 2*flight[from] <= u.FullMove() && p.Enemies(pw, u.Owner) })...)
	}
	return s.Strength(append(ships, planes[:len(planes)/3]...), true) > s.Strength(p.Units(z, func(u state.Unit) bool { return p.Friends(pw, u.Owner) }), false)
}
