package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
)

// isFighting reports whether the power is in the war. With politics, that takes an enemy that has turns.
func (s *Planner) isFighting() bool {
	p, pw := s.Turn.Pos, s.Turn.Power
	if !p.Scenario.HasPolitics() {
		return p.AtWar(pw)
	}
	return slices.ContainsFunc(p.Scenario.Powers, func(other *state.Power) bool { return p.Enemies(pw, other) })
}

func (s *Planner) isCapital(z state.Zone) bool {
	return slices.ContainsFunc(s.Turn.Pos.Scenario.Economies, func(pw *state.Power) bool { return pw.IsCapital(z) })
}

// isOwnCapital is true of the capitals of the power's treasuries too.
func (s *Planner) isOwnCapital(z state.Zone) bool {
	return slices.ContainsFunc(s.Turn.Power.Leader().Economies(), func(pw *state.Power) bool { return pw.IsCapital(z) })
}

// isPrize is true of victory cities and, in a long war, of capitals and factories.
func (s *Planner) isPrize(z state.Zone) bool {
	return s.Turn.Pos.Scenario.Board.Sites[z].City != "" || s.longWar() && (s.isCapital(z) || s.Turn.Pos.HasFactory(z))
}

// CanClaim reports whether troops would take a territory over by walking in (PO-4).
func (s *Planner) CanClaim(z state.Zone) bool {
	is := s.Turn.Pos.Relationship(s.Turn.Power, s.Turn.Pos.Owner(z))
	return is != nil && is.TakeOver && is.Relation != state.War && !s.Turn.Pos.IsClosed(z) && !s.Turn.Pos.Barred(s.Turn.Power, z)
}

// worth is what a territory is worth to the stand-in.
func (s *Planner) worth(z state.Zone) float64 {
	worth := 1 + min(s.Turn.Pos.Value(z), 10)
	if s.isPrize(z) {
		worth += 10
	}
	if s.isCapital(z) {
		worth += 6
	}
	return float64(worth)
}

// wantsToTake is true of enemy land, and of a neutral that is worth a war.
func (s *Planner) wantsToTake(z state.Zone) bool {
	owner := s.Turn.Pos.Owner(z)
	if owner == nil || s.Turn.Pos.SameSide(s.Turn.Power, owner) || !s.Turn.Pos.AtWar(s.Turn.Power) || s.Turn.Pos.IsClosed(z) || s.Turn.Pos.Barred(s.Turn.Power, z) {
		return false
	}
	if s.Turn.Pos.Scenario.IsMinor(owner) {
		return s.Turn.Pos.Enemies(s.Turn.Power, owner)
	}
	if owner == s.Turn.Pos.Scenario.Neutral {
		return s.Turn.Power.Side == s.Turn.Pos.Scenario.Sides[0] && s.worth(z) > 1+1.5*float64(len(s.Turn.Pos.Stacks[z]))
	}
	return s.Turn.Pos.AtWar(owner) || s.Turn.Pos.Round >= owner.Joins-1
}

// Assess weighs the map. A priority falls with each step over land.
func (s *Planner) Assess() {
	s.Priority, s.Danger = make([]float64, len(s.Turn.Pos.Scenario.Board.Sites)), make([]float64, len(s.Turn.Pos.Scenario.Board.Sites))
	var spread func(z state.Zone, priority float64)
	spread = func(z state.Zone, priority float64) {
		if priority <= s.Priority[z] {
			return
		}
		s.Priority[z] = priority
		for _, next := range s.Turn.Pos.Scenario.Board.Neighbours(z) {
			if !s.Turn.Pos.Scenario.Board.IsSea(next) && (s.wantsToTake(next) || s.holds(next) || s.enterable(next)) {
				spread(next, priority*0.6)
			}
		}
	}
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		if s.Turn.Pos.Scenario.Board.IsSea(z) {
			continue
		}
		s.Danger[z] = s.Threat(z)
		if s.wantsToTake(z) || s.CanClaim(z) && s.Turn.Pos.Value(z) > 0 {
			spread(z, s.worth(z))
		} else if !s.Turn.Pos.Foreign(s.Turn.Power, z) && s.isPrize(z) && s.Danger[z] > s.Strength(s.Turn.Pos.Stacks[z], false) && s.enterable(z) {
			spread(z, 1.2*s.worth(z))
		}
	}
	if s.longWar() {
		s.planFerry()
	}
}

func (s *Planner) enterable(z state.Zone) bool {
	walker := s.Turn.Pos.Scenario.UnitTypes[max(0, slices.IndexFunc(s.Turn.Pos.Scenario.UnitTypes, IsTroopType))]
	return !s.Turn.Pos.Foreign(s.Turn.Power, z) && !pathfind.NewTraveller(s.Turn.Pos, s.Turn.Power, walker, false, nil).Obstacle(z, z, true).Found()
}

// spare lists the troops that a territory can do without. A prize keeps enough
// to hold out, leaving out of account the enemy that they are sent against.
func (s *Planner) spare(z state.Zone, danger float64) []state.Unit {
	troops := s.Idle(z, IsTroop)
	if !s.isPrize(z) || s.Turn.Pos.Scenario.Board.IsSea(z) {
		return troops
	}
	slices.SortStableFunc(troops, func(a, b state.Unit) int { return (b.Type.Defence - b.Type.Attack) - (a.Type.Defence - a.Type.Attack) })
	idle := lo.Keyify(state.IDs(troops))
	staying := s.Turn.Pos.Units(z, func(u state.Unit) bool { return !lo.HasKey(idle, u.ID) && u.Type.Domain == battle.Land })
	guard := s.tally(false)
	guard.add(staying...)
	least := 2
	if s.isCapital(z) {
		least = 3
	}
	margin := 0.6
	if s.isOwnCapital(z) {
		margin = 1.1
	}
	for n := lo.CountBy(staying, IsTroop); len(troops) > 0 && (n < least || guard.strength() < danger*margin); n++ {
		guard.add(troops[0])
		troops = troops[1:]
	}
	return troops
}

// caution is what is left of a territory's priority if troops would be overrun there.
const caution = 0.3

// safePriority is a territory's priority, less if troops that went there would be overrun.
// Troops that have no war to walk to gather at a factory on the coast.
func (s *Planner) safePriority(z state.Zone, coming []state.Unit) float64 {
	if steps := s.stepsToPort(z); steps < state.Far {
		return 1 / float64(2+steps)
	}
	if s.Priority[z] == 0 {
		// These are below any priority, and only rank such places among themselves.
		appeal := 0.0
		if s.Turn.Pos.HasFactory(z) {
			appeal += 2e-9
		}
		if len(s.Turn.Pos.Scenario.Board.Coast(z)) > 0 {
			appeal += 3e-9
		}
		return appeal
	}
	held := s.Strength(slices.Concat(s.Turn.Pos.Stacks[z], coming), false)
	weight := 1.0
	if s.Danger[z] > 1.7*held && !s.isPrize(z) {
		weight = caution
	}
	return s.Priority[z] * weight * (1 + min(held, 2000)/20000)
}

// overseas is true of a territory whose troops can only get to the war by sea.
func (s *Planner) overseas(z state.Zone) bool {
	return s.Priority[z] < 1 && len(s.Turn.Pos.Scenario.Board.Coast(z)) > 0
}
