package movement

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// unload lands cargo, and first sails its transport to the coast if need be.
func (j *journey) unload(units []state.Unit) *rules.Refusal {
	for len(units) > 0 {
		ship, _ := j.turn.Pos.Find(units[0].Aboard)
		load := lo.Filter(units, func(u state.Unit, _ int) bool { return u.Aboard == ship.ID })
		units = lo.Filter(units, func(u state.Unit, _ int) bool { return u.Aboard != ship.ID })
		if r := j.checkUnloading(ship, load); r != nil {
			return r
		}
		path, found := lists.MaxBy(j.crossings(ship, j.From, j.reach(ship)), func(path []state.Zone) int { return -len(path) })
		if !found {
			return rules.Refuse("WC-6", "The transport in %s cannot reach the coast of %s this turn. %s", j.turn.Pos.Scenario.Board.Name(j.From), j.turn.Pos.Scenario.Board.Name(j.To),
				cmp.Or(j.noCrossing(ship, j.From, j.reach(ship)), "It has "+prose.Count(j.reach(ship), "move")+" left."))
		}
		if !j.combat() && j.turn.Pos.Blockaded(j.turn.Power, lo.LastOrEmpty(path)) {
			if r := j.order.Breaks("WC-5", "Enemy %s are in %s, so nothing can be unloaded there without a battle.", j.turn.Pos.Scenario.Blockers(), j.turn.Pos.Scenario.Board.Name(lo.LastOrEmpty(path))); r != nil {
				return r
			}
		}
		if j.sail(ship, path); len(path) > 1 {
			j.note("The transport sails%s to %s.", j.turn.Pos.Scenario.Board.ByWayOf(path), j.turn.Pos.Scenario.Board.Name(lo.LastOrEmpty(path)))
		}
		j.putAshore(lo.LastOrEmpty(path), load)
	}
	return nil
}

func (j *journey) checkUnloading(ship state.Unit, load []state.Unit) *rules.Refusal {
	switch {
	case ship.Beach != state.Nowhere && ship.Beach != j.To:
		return j.order.Breaks("WC-6", "A transport unloads into one territory a turn, and this one has chosen %s. Land these troops there too, or leave them aboard.", j.turn.Pos.Scenario.Board.Name(ship.Beach))
	case ship.Fought:
		return j.order.Breaks("WC-6", "The transport has been in battle this turn, and cannot unload until the next.")
	case j.resting(ship):
		return j.order.Breaks("WC-6", "The transport %s", j.restingAdvice(ship))
	case ship.Owner != j.turn.Power && slices.ContainsFunc(load, func(u state.Unit) bool { return u.Boarded }):
		return j.order.Breaks("WC-6", "Troops that board an ally's transport can leave it on a later turn, not this one.")
	}
	return nil
}

// restingAdvice says why a transport does nothing after the dice, and what would work.
func (j *journey) restingAdvice(ship state.Unit) string {
	did, advice := "sailed", "Put all of its lines above NONCOMBAT, or all below."
	if ship.Beach != state.Nowhere {
		did = "unloaded"
	}
	if !slices.ContainsFunc(j.turn.Orders, func(o *core.ParsedOrder) bool { return o.Step == core.CombatMoveStep && o.Executed }) {
		advice = "It can again in your next turn."
	}
	return did + " before the dice, and neither loads nor unloads after them. " + advice
}

// putAshore lands troops, or has them wait for the sea battle (WC-7).
func (j *journey) putAshore(z state.Zone, load []state.Unit) {
	j.turn.Do(state.Bound{Units: state.IDs(load), Zone: j.turn.Pos.Scenario.Board.Name(z), Beach: j.turn.Pos.Scenario.Board.Name(j.To)})
	if !j.combat() {
		j.turn.Do(state.Landed{Units: state.IDs(load), Zone: j.turn.Pos.Scenario.Board.Name(z), Beach: j.turn.Pos.Scenario.Board.Name(j.To), Power: j.turn.Power.Seat})
	}
}
