package battle

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// RaidKind is a way of attacking a port (SB-13).
type RaidKind int

// The kinds of raid, in the sequence in which they are played.
const (
	GroundStrike RaidKind = iota
	PortAttack
	Bombardment
)

func (k RaidKind) String() string {
	return [...]string{"ground strike", "port attack", "bombardment"}[k]
}

// ByAir is false of a bombardment, which is made by ships.
func (k RaidKind) ByAir() bool { return k != Bombardment }

// Targets lists a side's units at a port that this kind of raid can hit.
func (k RaidKind) Targets(p *state.Position, s *state.Side, port *state.Place) []*state.Unit {
	return state.Select(p.Counters(s, port), k.hits)
}

// hits is false of every unit for a bombardment, which falls on the yards.
func (k RaidKind) hits(u *state.Unit) bool {
	return k == GroundStrike && u.IsAircraft() || k == PortAttack && u.IsShip()
}

// RaidFactors counts the attack of every raider, since a gamemaster can let any unit raid.
func RaidFactors(raiders []*state.Unit) int { return lo.SumBy(raiders, attack) }

func attack(u *state.Unit) int { return u.Attack }

// Raid plays one side's raid on an enemy port (SB-13).
func (r *Resolver) Raid(kind RaidKind, s *state.Side, port *state.Place, raiders []*state.Unit, order rules.Number) {
	b, scenario := r.begin(kind.String(), s, port, order), r.Pos.Scenario
	own, defence := b.forces[0], b.forces[1]
	// The round only keeps apart the dice of different raids on one port.
	b.round, b.contact, own.units = int(kind)+1, true, slices.Clone(raiders)
	b.rule(state.Ruling("SB-13", s, "%s made a %s against %s, turning face down.", state.Roster(raiders), kind, port.Name), kind.String())
	b.Record(append(state.TurnDown(raiders...), state.Fought{At: port.Name})...)
	defer b.showPort(slices.Concat(raiders, r.Pos.UnitsAt(s.Enemy, port)))
	if !kind.ByAir() {
		if hits := len(b.fire(volley{from: own, weapon: guns, table: &scenario.CombatTable, factors: RaidFactors(raiders)})); hits > 0 {
			lost := min(hits, r.Pos.Points[s.Enemy.ID])
			cost := state.Ruling("SB-13", s, "The damage to the yards cost %s %s.", s.Enemy.Name, prose.Count(lost, "point"))
			if b.foggy() { // the cost would show how few points the owner has
				cost.Seat, cost.Secret = s.Enemy.Seat, true
			}
			b.rule(cost)
			b.Record(state.StocksChanged{Seat: s.Enemy.Seat, Points: -lost})
			b.countHarm(s.Enemy)
		}
		return
	}
	defence.units = kind.Targets(r.Pos, s.Enemy, port)
	flak := volley{from: defence, weapon: antiAircraft, table: &scenario.FlakTable, factors: scenario.PortFlak + lo.SumBy(defence.units, antiAircraft.factors)}
	b.takeResults(flak, b.fire(flak))
	bombs := newVolley(own, weapon{name: "bombing", factors: attack, hits: kind.hits}, &scenario.CombatTable)
	bombs.atPort = true
	b.takeResults(bombs, b.fire(bombs))
}
