package battle

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// weapon is one kind of fire: whose factors count, and what they can hit. Its
// name is in the labels of its dice.
type weapon struct {
	name    string
	factors func(*state.Unit) int
	hits    func(*state.Unit) bool
	// alternates is set if convoys must take the first result, the third and so on.
	hitsConvoys, alternates bool
}

var (
	guns          = weapon{name: "surface", factors: attackOf((*state.Unit).IsShip), hits: (*state.Unit).IsShip, hitsConvoys: true}
	torpedoes     = weapon{name: "torpedo", factors: attackOf((*state.Unit).IsSubmarine), hits: (*state.Unit).IsSurfaceShip, hitsConvoys: true, alternates: true}
	antiSubmarine = weapon{name: "anti-submarine", factors: func(u *state.Unit) int { return u.ASW }, hits: (*state.Unit).IsSubmarine}
	airToSea      = weapon{name: "air-to-sea", factors: attackOf((*state.Unit).IsAircraft), hits: (*state.Unit).IsShip, hitsConvoys: true}
	airToAir      = weapon{name: "air-to-air", factors: func(u *state.Unit) int { return u.Dogfight }, hits: (*state.Unit).IsAircraft}
	antiAircraft  = weapon{name: "anti-aircraft", factors: func(u *state.Unit) int { return u.Flak }, hits: canBomb}
)

// attackOf counts the attack factors of the units that pass a test.
func attackOf(test func(*state.Unit) bool) func(*state.Unit) int {
	return func(u *state.Unit) int {
		if !test(u) {
			return 0
		}
		return u.Attack
	}
}

func canBomb(u *state.Unit) bool { return u.IsAircraft() && u.Attack > 0 }

// weapon is a force's main fire in a type of round. In a submarine round, one
// with submarines and something to aim them at fires torpedoes.
func (f *Force) weapon(kind RoundType) weapon {
	switch {
	case kind == AirRound:
		return airToSea
	case kind == SurfaceRound:
		return guns
	case f.factors(torpedoes) > 0:
		return torpedoes
	default:
		return antiSubmarine
	}
}

// factors is 0 if there is nothing to hit.
func (f *Force) factors(w weapon) int {
	if countTargets(f.Enemy, w) == 0 {
		return 0
	}
	return lo.SumBy(f.units, w.factors)
}

// Column is where its main fire stands on the combat table, before any shift.
func (f *Force) Column(kind RoundType) int {
	return f.Pos.Scenario.CombatTable.Column(f.factors(f.weapon(kind)))
}

// Margin is how many columns it stands above the enemy. A force with a negative
// margin is outgunned.
func (f *Force) Margin(kind RoundType) int { return f.Column(kind) - f.Enemy.Column(kind) }

// volley is one force's fire, counted before either side takes its losses.
type volley struct {
	from    *Force
	weapon  weapon
	table   *state.Table
	factors int
	// shift and picks come from surprise.
	shift, picks int
	// atPort makes every result one step milder (SB-13).
	atPort bool
}

func newVolley(f *Force, w weapon, table *state.Table) volley {
	return volley{from: f, weapon: w, table: table, factors: f.factors(w)}
}

// exchangeFire plays the fire of one round. Each exchange is simultaneous (SB-9).
func (b *Battle) exchangeFire(kind RoundType) {
	s := b.pos.Scenario
	exchange := func(aim func(*Force) volley) {
		for _, v := range []volley{aim(b.forces[0]), aim(b.forces[1])} {
			b.takeResults(v, b.fire(v))
		}
	}
	if kind == AirRound {
		exchange(func(f *Force) volley { return newVolley(f, airToAir, &s.AirTable) })
		exchange(func(f *Force) volley { return newVolley(f, antiAircraft, &s.FlakTable) })
	}
	exchange(func(f *Force) volley {
		v := newVolley(f, f.weapon(kind), &s.CombatTable)
		v.shift, v.picks = f.shift, f.picks
		return v
	})
}

// fire rolls a volley on its table.
func (b *Battle) fire(v volley) []state.Result {
	column := v.table.Column(v.factors)
	if column == state.NoColumn {
		return nil
	}
	text := fmt.Sprintf("%s fired %s, column %s", v.from.Name(), prose.Count(v.factors, v.weapon.name+" factor"), v.table.Heading(column))
	if column = min(column+v.shift, len(v.table.Columns)-1); column <= state.NoColumn {
		b.Tell("SB-10", v.from.Side, "%s, shifted off the table: no effect.", text)
		return nil
	}
	if v.shift != 0 {
		text += " shifted to " + v.table.Heading(column)
	}
	die := b.roll("SB-10", v.from, v.weapon.name, 0)
	results := v.table.Results(column, die)
	scored := strings.Join(lo.Map(results, func(r state.Result, _ int) string { return r.String() }), ", ")
	r := state.Ruling("SB-10", v.from.Side, "%s, and rolled %d: %s.", text, die, cmp.Or(scored, "no effect"))
	r.Luck = []rules.Luck{{Seat: v.from.Side.Seat, Expected: v.table.Mean(column), Scored: 100 * len(results)}}
	b.rule(r)
	return results
}
