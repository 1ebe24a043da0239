package combat

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Fighting a turn's battles, at sea and then on land (WC-7).

func fightAtSea(t *core.Turn) {
	for z := range t.Battlefields() {
		if t.Pos.Scenario.Board.IsSea(z) && HasBattle(t, z) {
			Fight(t, Engage(t, z, Attackers(t, z), Defenders(t, z)))
		}
	}
}

// HasBattle reports whether the mover's units in a zone are to fight there. Ships that share one with enemy
// warships must (WC-5). Submarines and transports can be passed by, and are for a landing.
func HasBattle(t *core.Turn, z state.Zone) bool {
	if !t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power }) {
		return false
	}
	own, foes := Attackers(t, z), Defenders(t, z)
	if !t.Pos.Scenario.Board.IsSea(z) {
		return len(own) > 0 && slices.ContainsFunc(foes, func(u state.Unit) bool { return !u.Type.IsFacility() })
	}
	if len(own) == 0 || len(foes) == 0 {
		return false
	}
	_, named := retreatTermsIn(t, z)
	sent := slices.ContainsFunc(own, func(u state.Unit) bool { return u.Mission == state.Attacking && u.Type.Attack > 0 })
	landing := t.Pos.Has(z, func(u state.Unit) bool { return u.Aboard != 0 && u.Beach != state.Nowhere })
	return named || barsLanding(t, z) || sent && !landing
}

// Defenders leaves out cargo, and aircraft that have fought an air battle (AD-2).
func Defenders(t *core.Turn, z state.Zone) []state.Unit {
	return lo.Filter(t.Pos.Foes(t.Power, z), func(u state.Unit, _ int) bool { return u.Aboard == 0 && (u.Type.Domain != battle.Air || !u.Fought) })
}

// barsLanding reports whether warships or scrambled aircraft hold a sea zone.
func barsLanding(t *core.Turn, z state.Zone) bool {
	return t.Pos.Blockaded(t.Power, z) || t.Pos.Has(z, func(u state.Unit) bool { return u.Mission == state.Scrambling })
}

// fightOnLand lands the troops whose way is clear, and fights for each territory.
func fightOnLand(t *core.Turn) {
	for z := range t.Battlefields() {
		if t.Pos.Scenario.Board.IsSea(z) {
			continue
		}
		guns := comeAshore(t, z)
		for _, assault := range t.Registry.Hooks.Assaults {
			assault(t, z)
		}
		if !canBeTaken(t, z) {
			if t.Pos.Contested(t.Power, z) && slices.ContainsFunc(Attackers(t, z), func(u state.Unit) bool { return t.Pos.Scenario.TakesHits(u.Type) }) {
				Fight(t, engageOnLand(t, z, guns))
			}
			continue
		}
		if own := Attackers(t, z); HasBattle(t, z) {
			if !Fight(t, engageOnLand(t, z, guns)).Takes {
				continue
			}
		} else if t.IsDryRun() && len(own) > 0 {
			forecastLanding(t, z, own)
		}
		if slices.ContainsFunc(Attackers(t, z), isLandUnit) {
			ruling, facts := Capture(t, z)
			t.Rule(ruling, facts...)
		}
	}
}

func canBeTaken(t *core.Turn, z state.Zone) bool {
	return t.Pos.Owner(z) == t.Pos.Scenario.Neutral || t.Pos.Enemies(t.Power, t.Pos.Owner(z))
}

func engageOnLand(t *core.Turn, z state.Zone, bombarding []state.Unit) *Engagement {
	e := Engage(t, z, Attackers(t, z), Defenders(t, z))
	e.relief = !canBeTaken(t, z)
	e.Bombard = e.group(bombarding, func(u state.Unit) battle.Group {
		g := describe(t, state.Nowhere, u)
		g.Bonus = t.Pos.Scenario.Board.Sites[z].Bonus(u.Type, battle.Attacker)
		return g
	})
	return e
}

// comeAshore lands the troops bound for a territory, and returns the ships
// that bombard for them (WC-7).
func comeAshore(t *core.Turn, beach state.Zone) (guns []state.Unit) {
	for _, z := range t.Pos.Scenario.Board.Neighbours(beach) {
		party := landingParty(t, z, beach)
		if len(party) == 0 {
			continue
		}
		if barsLanding(t, z) {
			t.Rule(rules.Ruling{Rule: "WC-7", Text: fmt.Sprintf("%s could not land in %s, since the enemy still held %s.", state.NameUnits(party), t.Pos.Scenario.Board.Name(beach), t.Pos.Scenario.Board.Name(z))})
			continue
		}
		t.Rule(rules.Ruling{Rule: "WC-7", Text: fmt.Sprintf("%s landed in %s from %s.", state.NameUnits(party), t.Pos.Scenario.Board.Name(beach), t.Pos.Scenario.Board.Name(z)), Tags: []string{"landing"}},
			state.Landed{Units: state.IDs(party), Zone: t.Pos.Scenario.Board.Name(z), Beach: t.Pos.Scenario.Board.Name(beach), Power: t.Power.Seat})
		if t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Fought && u.Type.IsTransport() }) ||
			slices.ContainsFunc(t.Registry.Hooks.Silenced, func(silenced func(*state.Position, state.Zone) bool) bool { return silenced(t.Pos, z) }) ||
			!slices.ContainsFunc(t.Pos.Foes(t.Power, beach), func(u state.Unit) bool { return t.Pos.Scenario.TakesHits(u.Type) }) {
			continue
		}
		ships := lo.Filter(Attackers(t, z), func(u state.Unit, _ int) bool {
			return t.Pos.WithTechnologies(u.Owner, u.Type).Bombard && !u.Fought && !sailsLater(t, u, z)
		})
		slices.SortStableFunc(ships, func(a, b state.Unit) int { return b.Type.Attack - a.Type.Attack })
		if t.Pos.Scenario.Profile.BombardPerUnit {
			ships = ships[:min(len(ships), len(party))]
		}
		if len(ships) > 0 {
			t.Record(state.Engaged{Units: state.IDs(ships), Zone: t.Pos.Scenario.Board.Name(z)})
			guns = append(guns, ships...)
		}
	}
	return guns
}

// sailsLater keeps a ship out of a bombardment, which would cost it the
// non-combat move that it has been given.
func sailsLater(t *core.Turn, u state.Unit, z state.Zone) bool {
	return u.MovesUsed == 0 && slices.ContainsFunc(t.Orders, func(o *core.ParsedOrder) bool {
		m, ok := o.Command.(unitMover)
		return ok && o.Step == core.NonCombatStep && m.Takes(u.Type, z)
	})
}

// unitMover is a command that moves units.
type unitMover interface {
	Takes(k *state.UnitType, from state.Zone) bool
}
