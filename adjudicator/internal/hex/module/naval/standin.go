package naval

import (
	"slices"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

func (m *Module) plan(pl *standin.Plan) {
	switch c := m.convoyOf(pl.Turn); {
	case c.invading():
		planInvasion(pl, c)
	case pl.Side == pl.Pos.Mover:
		planCoastGuard(pl, c)
	default:
		pl.GiveStanding([]string{forceZBold, forceZCautious}[pl.RNG.IntN(2)])
	}
}

func planVoyage(pl *standin.Plan, c *convoy, v voyage) {
	pl.Give(v)
	c.sail(&core.ParsedOrder{}, v)
}

// planInvasion ships units to wherever brings them nearest the goal for the danger.
// A random bonus for each port keeps the enemy from learning its habits.
func planInvasion(pl *standin.Plan, c *convoy) {
	bonus := map[terrain.Place]int{}
	for _, port := range c.module.ports {
		bonus[port] = pl.RNG.IntN(12)
	}
	// Armour goes first, because it has fewest ports to choose from.
	for _, u := range lists.SortedByDesc(pl.Side.Units, func(u *state.Unit) terrain.Kind { return u.Kind }) {
		best, highest := terrain.Nowhere, 0
		for _, to := range c.portsFor(u) {
			if gain := voyageGain(pl, c, u, to) + bonus[to]; gain > highest {
				best, highest = to, gain
			}
		}
		if best == terrain.Nowhere {
			continue
		}
		for _, member := range landingParty(c, u, best) {
			planVoyage(pl, c, voyage{member, best})
		}
	}
}

// voyageGain values a voyage, roughly in movement points saved.
func voyageGain(pl *standin.Plan, c *convoy, u *state.Unit, to terrain.Place) int {
	const waiting, marching, hopeless = 100, 14, -1000
	p, victory := pl.Pos, &pl.Pos.Scenario.Victory
	gain := waiting - pl.ToGoal.Cost(to)
	if p.OnMap(u) {
		gain = pl.ToGoal.Cost(p.At(u)) - pl.ToGoal.Cost(to) - marching
	}
	if len(landingParty(c, u, to)) == 0 || u.IsArmour() && !p.Map.CostsFrom(u.Kind, victory.Goal).Has(to) {
		return hopeless
	}
	if p.Holder(to) != pl.Side {
		gain += 4 * victory.Worth(to)
	}
	if b := c.module.band(to); c.forceZThreatens(c.module.coast(to)) {
		gain -= (b.bold + b.cautious) / 4
	}
	// A lone beachhead among the enemy's reserves would be crushed.
	return gain - max(0, standin.StrengthNear(p, pl.Side.Enemy, to)-standin.StrengthNear(p, pl.Side, to))
}

// landingParty returns the unit with the companions that it needs for good odds
// against a port's garrison, or nil if there are too few.
func landingParty(c *convoy, u *state.Unit, to terrain.Place) []*state.Unit {
	const odds = 3
	p, b, coast := c.pos, core.NewBattle(c.turn, to, nil), c.module.coast(to)
	party, attack := []*state.Unit{u}, b.Attack+p.Strength(u).Attack
	ships, _, _ := c.capacity(coast)
	for _, other := range c.side.Units {
		room := len(party)+c.used[coast] < ships && state.StackingPoints(b.Attackers)+state.StackingPoints(party)+other.Stacking <= p.Scenario.Stacking
		if attack < odds*b.Defence && room && other != u && p.At(other) == p.At(u) && c.check(rules.Order{}, voyage{other, to}) == nil {
			party, attack = append(party, other), attack+p.Strength(other).Attack
		}
	}
	if attack < odds*b.Defence {
		return nil
	}
	return party
}

// planCoastGuard takes off by sea the units that the enemy has passed. While the
// enemy has units to land, it keeps the East Coast ports manned and a reserve
// near the base.
func planCoastGuard(pl *standin.Plan, c *convoy) {
	const passed, reserve = 4, 10 // movement points
	m, p, lead := c.module, pl.Pos, pl.EnemyToGoal()
	threatened := slices.ContainsFunc(pl.Side.Enemy.Units, func(u *state.Unit) bool {
		mayWait := p.Piece(u).Unseen && u.Entry == m.offMap && p.Turn <= u.Turn+2
		return !u.IsArmour() && (m.coast(p.At(u)) == eastCoast || mayWait)
	})
	for _, u := range pl.Turn.Fielded() {
		at := p.At(u)
		outflanked := p.Piece(u).CutOff || lead+passed < pl.ToGoal.Cost(at)
		inReserve := at != m.base && pl.ToGoal.Cost(at) <= reserve && lead > 2*reserve
		switch {
		case outflanked && len(c.portsFor(u)) > 0:
			planVoyage(pl, c, voyage{u, m.base})
		case at == m.harbour && pl.RNG.IntN(3) > 0,
			threatened && !outflanked && (m.coast(at) == eastCoast || inReserve):
			pl.Keep(u)
		}
	}
}
