package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

// Strength is a force's hits times its lives, to which its staying power is about
// proportional. Forces of equal might win about equally often.
func (s *Planner) Strength(units []state.Unit, attacking bool) float64 {
	t := s.tally(attacking)
	t.add(units...)
	return t.strength()
}

// support is a row of the table of supports (SU-1), with what it is to each type, by the type's index.
type support struct {
	battle.Support
	gives, receives []bool
}

func supportsIn(t *core.Turn) []support {
	table := t.Registry.Supports(t.Pos)
	if table == nil {
		table = battle.StandardSupports()
	}
	byType := func(test func(*battle.Type) bool) []bool {
		return lo.Map(t.Pos.Scenario.UnitTypes, func(k *state.UnitType, _ int) bool { return test(k.Type) })
	}
	return lo.Map(table, func(row battle.Support, _ int) support { return support{row, byType(row.Gives), byType(row.Receives)} })
}

// backsUp reports whether one of the power's types strengthens the attack of another.
func (s *Planner) backsUp(giver, receiver *state.UnitType) bool {
	return slices.ContainsFunc(s.supports, func(row support) bool {
		return row.OnAttack && !row.Enemy && row.Bonus > 0 && row.isGivenBy(s.Turn.Power.Leader(), giver) && row.receives[receiver.Index]
	})
}

func (row *support) isGivenBy(pw *state.Power, k *state.UnitType) bool {
	return row.gives[k.Index] && (row.Owners == nil || slices.Contains(row.Owners, pw.Seat))
}

// tally sums up a force as it grows.
type tally struct {
	supports    []support
	attacking   bool
	pips, lives int
	// pairings is indexed like supports.
	pairings []pairing
}

// pairing counts the bonuses that a force could give by one row, the units that could take them, and those units' values.
type pairing struct{ bonuses, receivers, values int }

func (s *Planner) tally(attacking bool) *tally {
	return &tally{supports: s.supports, attacking: attacking, pairings: make([]pairing, len(s.supports))}
}

func (t *tally) add(units ...state.Unit) {
	for _, u := range units {
		if u.Aboard != 0 {
			continue
		}
		value := lo.Ternary(t.attacking, u.Type.Attack, u.Type.Defence)
		for i := range t.supports {
			row, p := &t.supports[i], &t.pairings[i]
			if row.isGivenBy(u.Owner, u.Type) && lo.Ternary(t.attacking, row.OnAttack, row.OnDefence) {
				p.bonuses += row.PerGiver
			}
			if row.receives[u.Type.Index] {
				p.receivers, p.values = p.receivers+1, p.values+value
			}
		}
		if value > 0 || !t.attacking && u.Type.AntiAircraft {
			t.pips, t.lives = t.pips+value, t.lives+max(1, u.Type.HitPoints-u.Hits())
		}
	}
}

func (t *tally) strength() float64 {
	pips := t.pips
	for i, p := range t.pairings {
		row := &t.supports[i]
		if row.Enemy { // what the enemy loses is as good as a gain
			pips -= row.Bonus * p.bonuses
			continue
		}
		gain := row.Bonus * min(p.bonuses, t.takers(i))
		if row.Dice && gain != 0 {
			gain = gain * p.values / p.receivers
		}
		pips += gain
	}
	return float64(max(0, pips) * t.lives)
}

// takers is how many bonuses a row's receivers can take, after those of earlier rows of its name.
func (t *tally) takers(i int) int {
	row := &t.supports[i]
	room := t.pairings[i].receivers * max(1, row.PerName)
	for earlier := range i {
		if other := &t.supports[earlier]; row.Name != "" && other.Name == row.Name && slices.Equal(other.receives, row.receives) {
			room -= t.pairings[earlier].bonuses
		}
	}
	return max(0, room)
}
