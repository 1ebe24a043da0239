package standin

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// Margin is how many times the defender's might the stand-in wants for an attack.
func (s *Planner) Margin() float64 { return 1.45 + 0.5*s.RNG.Float64() }

func (s *Planner) attackOnLand() {
	targets := s.Turn.Pos.Scenario.Board.ZonesWhere(s.wantsToTake)
	ease := func(z state.Zone) float64 {
		weight := 1.0
		if s.isPrize(z) {
			weight = 2.0
		}
		return s.worth(z) / float64(3+len(s.Turn.Pos.Stacks[z])) * weight
	}
	slices.SortStableFunc(targets, func(a, b state.Zone) int { return cmp.Compare(ease(b), ease(a)) })
	for _, z := range targets {
		if s.mayAttack(z) {
			s.attackTerritory(z)
		}
	}
}

// mayAttack is false of land that the stand-in wants, but on whose owner it has yet to declare war (PO-1).
func (s *Planner) mayAttack(z state.Zone) bool {
	is := s.Turn.Pos.Relationship(s.Turn.Power, s.Turn.Pos.Owner(z))
	return s.Turn.Pos.Foreign(s.Turn.Power, z) && (is == nil || is.Relation == state.War)
}

// relief lists the enemy's units elsewhere that could join a battle in a zone.
func (s *Planner) relief(z state.Zone) (units []state.Unit) {
	for _, hook := range s.hooks.Relief {
		units = append(units, hook(s.Turn, z)...)
	}
	return units
}

// attackTerritory attacks a territory if it can do so in strength.
func (s *Planner) attackTerritory(z state.Zone) {
	margin, steps := s.Margin(), s.Turn.Pos.Scenario.Board.Distances(state.AnyZone, z)
	overland, seaborne := s.troopsNear(z, steps)
	if len(overland) == 0 && len(seaborne) == 0 {
		return
	}
	defenders := append(s.Turn.Pos.Units(z, func(u state.Unit) bool { return !u.Type.IsFacility() }), s.relief(z)...)
	need, planes := s.Strength(defenders, false)*margin, s.PlanesNear(z, steps)
	undo := s.checkpoint()
	force := s.storm(z, slices.Concat(overland, seaborne, planes), need, len(defenders))
	if s.longWar() && !s.coverLandings(z) {
		undo()
		force = s.storm(z, slices.Concat(overland, planes), need, len(defenders))
	}
	if len(defenders) > 3 && force > 6 && len(combat.WaysBack(s.Turn, z, combat.Attackers(s.Turn, z))) > 0 && (s.Turn.Pos.Scenario.Profile.OverlandRetreat || !combat.Invades(s.Turn, z)) {
		a := combat.AttackOrder{At: z, Terms: combat.RetreatTerms{Given: true, To: state.Nowhere}}
		a.Terms.When.LandUnitsBelow = 2
		s.Try(a)
	}
}

// storm sends detachments against a territory, in their sequence, and returns how many units
// went. It sends none unless they have the strength that is needed.
func (s *Planner) storm(z state.Zone, detachments []Detachment, need float64, defenders int) int {
	if s.Strength(lo.FlatMap(detachments, func(d Detachment, _ int) []state.Unit { return d.Units }), true) < need {
		return 0
	}
	// A prize that matters gets enough to hold it afterwards.
	want := max(need*1.3, 0.5)
	if s.worth(z) > 10 || defenders > 4 {
		want = max(need*1.3, 4*s.Danger[z]+2*need)
	}
	undo := s.checkpoint()
	var force []state.Unit
	for _, d := range detachments {
		var going []state.Unit
		sum := s.tally(true)
		sum.add(force...)
		// Transports make one landing in a turn, so they bring all that they can to a front.
		whole := s.longWar() && s.fromFriends[z] < state.Far && (d.BySea || s.Turn.Pos.Scenario.Board.IsSea(d.From) && IsTroop(d.Units[0]))
		for _, u := range d.Units {
			if whole || sum.strength() < lo.Ternary(isPlane(u), 2*need, want) {
				going = append(going, u)
				sum.add(u)
			}
		}
		for len(going) > 0 && !s.send(state.Attacking, going, d.From, z, d.BySea) {
			if d.BySea { // the transports may have room for fewer
				const fineBelow = 30 // since each try of a great fleet is slow
				going = going[:len(going)-max(1, (len(going)-fineBelow)/2)]
			} else {
				going = nil
			}
		}
		force = append(force, going...)
	}
	if s.Strength(force, true) < need || !slices.ContainsFunc(force, IsTroop) {
		undo()
		return 0
	}
	return len(force)
}

// coverLandings sends warships and aircraft to where a landing's transports would
// have to fight, and reports whether they are enough.
func (s *Planner) coverLandings(beach state.Zone) bool {
	return lo.EveryBy(s.Turn.Pos.Scenario.Board.Coast(beach), func(z state.Zone) bool {
		if !slices.Contains(combat.Beaches(s.Turn, z), beach) {
			return true
		}
		foes := s.Turn.Pos.Foes(s.Turn.Power, z)
		if len(foes) == 0 && len(s.relief(z)) == 0 {
			return true
		}
		need := max(1, s.attackFleet(z, foes))
		return s.Strength(combat.Attackers(s.Turn, z), true) >= need
	})
}

// Strike sends detachments against a sea zone until they are enough, if they can be.
func (s *Planner) Strike(why state.Mission, z state.Zone, detachments []Detachment, need float64) {
	undo := s.checkpoint()
	var force []state.Unit
	for _, d := range detachments {
		if s.Strength(force, true) <= 2*need && s.send(why, d.Units, d.From, z, false) {
			force = append(force, d.Units...)
		}
	}
	if s.Strength(force, true) < need {
		undo()
	}
}

func (s *Planner) attackAtSea() {
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		foes := s.Turn.Pos.Foes(s.Turn.Power, z)
		if !s.Turn.Pos.Scenario.Board.IsSea(z) || len(foes) == 0 {
			continue
		}
		if need := s.attackFleet(z, foes); s.Turn.Pos.Blockaded(s.Turn.Power, z) && s.Strength(combat.Attackers(s.Turn, z), true) < need/2 {
			s.flee(z)
		}
	}
}

// attackFleet attacks a sea zone if it can do so in strength, and returns the strength that is needed.
func (s *Planner) attackFleet(z state.Zone, foes []state.Unit) (need float64) {
	steps := s.Turn.Pos.Scenario.Board.Distances(state.AnyZone, z)
	detachments, foes := s.ShipsNear(z, steps, state.AnyUnit), append(foes, s.relief(z)...)
	if !s.Turn.Pos.Scenario.Profile.AircraftNeedDestroyer || slices.ContainsFunc(foes, func(u state.Unit) bool { return !u.Type.Submarine }) {
		detachments = append(detachments, s.PlanesNear(z, steps)...)
	}
	need = s.Strength(foes, false) * s.Margin()
	s.Strike(state.Attacking, z, detachments, need)
	return need
}

func (s *Planner) flee(z state.Zone) {
	ships := s.Idle(z, func(u state.Unit) bool { return u.Type.Domain == battle.Sea })
	if refuge, ok := lists.MaxBy(lo.Filter(s.Turn.Pos.Scenario.Board.Coast(z), func(next state.Zone, _ int) bool { return !s.Turn.Pos.HasFoes(s.Turn.Power, next) }), func(next state.Zone) int { return len(s.Turn.Pos.Stacks[next]) }); ok {
		s.send(state.Travelling, ships, z, refuge, false)
	}
}

// mustFightAtSea reports whether some of its ships will have to fight where they are.
func mustFightAtSea(s *Planner) bool {
	return slices.ContainsFunc(slices.Collect(s.Turn.Pos.Scenario.Board.Zones), func(z state.Zone) bool {
		return s.Turn.Pos.Scenario.Board.IsSea(z) && s.Turn.Pos.Blockaded(s.Turn.Power, z) && len(s.Turn.Pos.UnitsOf(s.Turn.Power, z)) > 0
	})
}

// bombFactories fires what rockets it can, at the richest first, and sends idle bombers.
func (s *Planner) bombFactories() {
	for _, r := range lists.SortedByDesc(combat.FreeRockets(s.Turn), func(r combat.Rocket) int { return s.Turn.Pos.Value(r.Target) }) {
		s.Try(r)
	}
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		if !s.Turn.Pos.HasFactory(z) || !s.Turn.Pos.Enemies(s.Turn.Power, s.Turn.Pos.Owner(z)) || int(s.Turn.Pos.Territories[z].Damage) >= s.Turn.Pos.Value(z) || len(combat.Attackers(s.Turn, z)) > 0 {
			continue
		}
		for _, d := range s.PlanesNear(z, s.Turn.Pos.Scenario.Board.Distances(state.AnyZone, z)) {
			factory := s.Turn.Pos.Targets(z, nil)[0].Type
			s.send(state.Bombing, lo.Filter(d.Units, func(u state.Unit, _ int) bool { return u.Type.Bombing && u.Type.MayBomb(factory) }), d.From, z, false)
		}
	}
}
