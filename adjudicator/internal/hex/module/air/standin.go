package air

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
)

// planAirfield builds one behind a part of the front that no base is near.
func (m *Module) planAirfield(pl *standin.Plan) {
	const behind, near = 3, 5 // hexes
	p, s := pl.Pos, pl.Side
	away, supplied := p.EnemyDistance(s), p.Supplied(s)
	held := append(m.bases.airfields.AirfieldHexes(p, s), lo.Filter(m.bases.cities, func(at terrain.Place, _ int) bool { return p.Holder(at) == s })...)
	sites := lo.Filter(away.Hexes, func(at terrain.Place, _ int) bool {
		return away.Cost(at) == behind && supplied[at] && !p.Hostile(s, at) && standin.StrengthNear(p, s, at) > standin.StrengthNear(p, s.Enemy, at) &&
			!slices.ContainsFunc(held, func(base terrain.Place) bool { return base.Distance(at) < near })
	})
	if at, ok := lists.MaxBy(sites, func(at terrain.Place) int { return standin.StrengthNear(p, s, at) }); ok {
		m.bases.airfields.PlanAirfield(pl, at)
	}
}

func (m *Module) planMissions(pl *standin.Plan, attacks []order.Attack) {
	if !m.weather.Grounded(pl.Pos) {
		if pl.Pos.SettingUp() { // surprise makes raids the best use of bombers
			m.planRaids(pl)
		}
		for _, at := range m.supply.Unsupplied(pl.Pos, pl.Side) {
			m.planFlight(pl, airlift, at)
		}
		// The least certain battles need the bombers most.
		wins := func(a order.Attack) int { return core.NewBattle(pl.Turn, a.Target, a.Units).Prospect(pl.Pos).Wins }
		for _, a := range lists.SortedBy(attacks, wins) {
			m.planFlight(pl, groundSupport, a.Target)
		}
		m.planRaids(pl)
	}
	if mayTransfer(pl.Turn) {
		m.planTransfers(pl)
	}
}

// planFlight gives a mission to the best transport or the two best bombers that are free.
func (m *Module) planFlight(pl *standin.Plan, job task, at terrain.Place) {
	r, wanted := bomber, 2
	if job == airlift {
		r, wanted = transport, 1
	}
	if planes := m.bases.ready(pl.Turn, pl.Side, r, at); len(planes) > 0 {
		c := flight{task: job, target: at, planes: planes[:min(wanted, len(planes))], escorts: m.escort(pl.Turn, pl.Side, at)}
		markFlown(pl.Turn, c.all())
		pl.Give(c)
	}
}

// planRaids bombs the enemy's bases where that can be done with an escort, or unopposed.
func (m *Module) planRaids(pl *standin.Plan) {
	for _, at := range raidTargets(pl.Pos, pl.Side) {
		if len(m.bases.ready(pl.Turn, pl.Side, fighter, at)) > 0 || len(m.bases.ready(pl.Turn, pl.Side.Enemy, fighter, at)) == 0 {
			m.planFlight(pl, raid, at)
		}
	}
}

// planTransfers moves idle air units up to the bases with the most enemy units in range.
func (m *Module) planTransfers(pl *standin.Plan) {
	p := pl.Pos
	enemies, away := p.Occupied(pl.Side.Enemy), p.EnemyDistance(pl.Side)
	for _, a := range active(p, pl.Side) {
		if sortiesOf(pl.Turn).flown[a.id] {
			continue
		}
		merit := func(base terrain.Place) int {
			if away.Cost(base) < 2 {
				return -state.MaxFactor
			}
			covered := lo.CountBy(enemies, func(at terrain.Place) bool { return base.Distance(at) <= min(a.radius, 9) })
			return 3*covered - min(away.Cost(base), state.MaxFactor)
		}
		if best, ok := lists.MaxBy(m.bases.inTransferRange(p, a), merit); ok && merit(best) > merit(baseOf(p, a))+6 {
			forceOf(p).bases[a.id] = best
			pl.Give(flight{task: transfer, target: best, planes: []*aircraft{a}})
		}
	}
}
