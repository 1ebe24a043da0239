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
		if s.Turn.Pos.Scenario.Board.Sites[z].City != "" {
			weight = 2.0
		}
		return s.worth(z) / float64(3+len(s.Turn.Pos.Stacks[z])) * weight
	}
	slices.SortStableFunc(targets, func(a, b state.Zone) int { return cmp.Compare(ease(b), ease(a)) })
	for _, z := range targets {
		if s.Turn.Pos.Foreign(s.Turn.Power, z) {
			s.attackTerritory(z)
		}
	}
}

// attackTerritory attacks a territory if it can do so in strength: first over land, then
// with aircraft, then from the sea.
func (s *Planner) attackTerritory(z state.Zone) {
	defenders := s.Turn.Pos.Units(z, func(u state.Unit) bool { return !u.Type.IsFacility() })
	need := Strength(defenders, false) * s.Margin()
	steps := s.Turn.Pos.Scenario.Board.Distances(state.AnyZone, z)
	overland, seaborne := s.troopsNear(z, steps)
	if len(overland) == 0 && len(seaborne) == 0 {
		return
	}
	planes := s.PlanesNear(z, steps)
	var most []state.Unit
	for _, d := range slices.Concat(overland, planes, seaborne) {
		most = append(most, d.Units...)
	}
	if Strength(most, true) < need {
		return
	}
	// A prize that matters gets enough to hold it afterwards.
	want := max(need*1.3, 0.5)
	if s.worth(z) > 10 || len(defenders) > 4 {
		want = max(need*1.3, 4*s.Danger[z]+2*need)
	}
	undo := s.checkpoint()
	var force []state.Unit
	for _, d := range slices.Concat(overland, seaborne, planes) {
		var going []state.Unit
		for _, u := range d.Units {
			enough := want
			if isPlane(u) {
				enough = 2 * need
			}
			if Strength(slices.Concat(force, going), true) < enough {
				going = append(going, u)
			}
		}
		for len(going) > 0 && !s.send(state.Attacking, going, d.From, z, d.BySea) {
			if d.BySea { // the transports may have room for fewer
				going = going[:len(going)-1]
			} else {
				going = nil
			}
		}
		force = append(force, going...)
	}
	if Strength(force, true) < need || !slices.ContainsFunc(force, IsTroop) {
		undo()
	} else if len(defenders) > 3 && len(force) > 6 && len(combat.WaysBack(s.Turn, z, combat.Attackers(s.Turn, z))) > 0 && (s.Turn.Pos.Scenario.Profile.OverlandRetreat || !combat.Invades(s.Turn, z)) {
		a := combat.AttackOrder{At: z, Terms: combat.RetreatTerms{Given: true, To: state.Nowhere}}
		a.Terms.When.LandUnitsBelow = 2
		s.Try(a)
	}
}

// Strike sends detachments against a sea zone until they are enough, if they can be.
func (s *Planner) Strike(why state.Mission, z state.Zone, detachments []Detachment, need float64) {
	undo := s.checkpoint()
	var force []state.Unit
	for _, d := range detachments {
		if Strength(force, true) <= 2*need && s.send(why, d.Units, d.From, z, false) {
			force = append(force, d.Units...)
		}
	}
	if Strength(force, true) < need {
		undo()
	}
}

func (s *Planner) attackAtSea() {
	for z := range s.Turn.Pos.Scenario.Board.Zones {
		foes := s.Turn.Pos.Foes(s.Turn.Power, z)
		if !s.Turn.Pos.Scenario.Board.IsSea(z) || len(foes) == 0 {
			continue
		}
		steps := s.Turn.Pos.Scenario.Board.Distances(state.AnyZone, z)
		detachments := s.ShipsNear(z, steps, state.AnyUnit)
		if !s.Turn.Pos.Scenario.Profile.AircraftNeedDestroyer || slices.ContainsFunc(foes, func(u state.Unit) bool { return !u.Type.Submarine }) {
			detachments = append(detachments, s.PlanesNear(z, steps)...)
		}
		need := Strength(foes, false) * s.Margin()
		s.Strike(state.Attacking, z, detachments, need)
		if s.Turn.Pos.Blockaded(s.Turn.Power, z) && Strength(combat.Attackers(s.Turn, z), true) < need/2 {
			s.flee(z)
		}
	}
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
			s.send(state.Bombing, lo.Filter(d.Units, func(u state.Unit, _ int) bool { return u.Type.Bombing }), d.From, z, false)
		}
	}
}
