// Package standin plays a hex game's seat when its player does not. It plans on
// a copy of the position, where it puts each unit down as soon as it has decided
// on it, and it knows only what its seat sees. Under fog it takes the enemy to be where that was lately seen.
//
// There are two plans for the ground units: a race for one goal along a few
// roads (race.go), and a continuous front (front.go).
package standin

import (
	"math/rand/v2"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Hooks are the points at which modules add to the stand-in's turn. They are
// called in the sequence of the list of modules.
type Hooks struct {
	// Begin is called first in every phase in which the side acts.
	Begin []func(*Plan)
	// BeforeMoves is called next, if the side has a whole turn to play.
	BeforeMoves []func(*Plan)
	// Campaign replaces the race for the goal as the plan for the ground units.
	Campaign family.Single[func(*Plan)]

	// AfterOrders is called once the ground units have their orders, whatever the plan.
	AfterOrders []func(*Plan)

	// The rest are called by HoldFront.

	// Transport may carry a unit toward a goal, whose way is given. It reports
	// whether it did, and has settled the unit.
	Transport []func(pl *Plan, u *state.Unit, way terrain.Reach) bool
	// AfterMoves is called once the ground units have their orders, and SupportAttacks after that.
	AfterMoves     []func(*Plan)
	SupportAttacks []func(*Plan, []order.Attack)
	// Resume plays a paused turn on.
	Resume []func(*Plan)
}

// Plan is one turn being planned.
type Plan struct {
	// Turn is a dry run. Pos, Map and Side are its own.
	Turn *core.Turn
	Pos  *state.Position
	Map  *terrain.Map
	Side *state.Side
	RNG  *rand.Rand
	// ToGoal measures the map from the first side's goal.
	ToGoal terrain.Reach
	// Starts is where each unit begins its ordinary move, by ID. It is nil until
	// the campaign begins.
	Starts []terrain.Place

	hooks    *Hooks
	victory  *state.Victory
	standing []string
	orders   []rules.Order
	// These are indexed by unit. A settled unit has had its part decided.
	reaches []terrain.Reach
	settled []bool
	// goals holds where modules want some units to make for.
	goals map[*state.Unit]terrain.Place
}

// Play writes a seat's turn as a player would: STANDING lines, and then orders.
func Play(r *core.Registry, hooks *Hooks, p *state.Position, c rules.SeatContext, rng *rand.Rand) []string {
	side := p.Scenario.Side(c.Seat)
	if !p.Acts(side) {
		return nil
	}
	t, victory := r.DryRun(p.Presumed(presumedTurns(side)), side, c.Options, nil, core.SetUp), &p.Scenario.Victory
	pl := &Plan{
		Turn: t, Pos: t.Pos, Map: t.Map, Side: side, RNG: rng, ToGoal: p.Map.CostsFrom(terrain.Infantry, victory.Goal),
		hooks: hooks, victory: victory, settled: make([]bool, len(p.Scenario.Units)), goals: map[*state.Unit]terrain.Place{},
	}
	pl.call(hooks.Begin)
	if side == p.Mover && !p.Paused {
		pl.call(hooks.BeforeMoves)
	}
	switch campaign, provided := hooks.Campaign.Get(); {
	case side != p.Mover:
		pl.chooseOptions()
	case provided:
		campaign(pl)
	case !p.Paused:
		raceForGoal(pl)
	}
	// The plan is legal by construction on the shipped scenarios. The check makes
	// it so on edited ones as well.
	lines := pl.standing
	for i, verdict := range r.Check(p, c, pl.orders) {
		if verdict.Refusal == nil {
			lines = append(lines, pl.orders[i].Text)
		}
	}
	return lines
}

// presumedTurns is longer for the side that defends, which must not forget an enemy that it has fallen back from.
func presumedTurns(s *state.Side) int {
	return lo.Ternary(s.First(), state.FreshTurns, 3*state.FreshTurns)
}

func (pl *Plan) call(hooks []func(*Plan)) {
	for _, hook := range hooks {
		hook(pl)
	}
}

// Give adds an order, without playing it.
func (pl *Plan) Give(c order.Command) { pl.orders = append(pl.orders, c.Order(pl.Map)) }

// GiveIf is Give for an order with a condition, as the judge words that.
func (pl *Plan) GiveIf(c order.Command, condition string) {
	o := c.Order(pl.Map)
	o.Condition = "if " + condition
	o.Text += " " + o.Condition
	pl.orders = append(pl.orders, o)
}

// Attacks reports whether a unit has been given an attack.
func (pl *Plan) Attacks(u *state.Unit) bool {
	return slices.ContainsFunc(pl.orders, func(o rules.Order) bool { return slices.Contains(o.Claims, order.AttackClaim(u)) })
}

// GiveStanding adds a standing order.
func (pl *Plan) GiveStanding(text string) { pl.standing = append(pl.standing, "STANDING "+text) }

// Try plays an order through the step that judges it, and gives it if it is legal.
func (pl *Plan) Try(c order.Command, step func(*core.Turn)) bool {
	o := &core.ParsedOrder{Order: c.Order(pl.Map), Command: c}
	pl.Turn.Orders = []*core.ParsedOrder{o}
	step(pl.Turn)
	pl.Turn.Orders = nil
	if o.Verdict.Refusal != nil {
		return false
	}
	pl.orders = append(pl.orders, o.Order)
	return true
}

// Keep leaves a unit where it is, and out of the rest of the plan.
func (pl *Plan) Keep(u *state.Unit) { pl.settled[u.ID] = true }

// SendToward has a unit make for a hex, in place of a part in the front.
func (pl *Plan) SendToward(u *state.Unit, goal terrain.Place) { pl.goals[u] = goal }

// chooseOptions always buys works for the goal. The other options are seldom worth their points.
func (pl *Plan) chooseOptions() {
	for _, c := range pl.Pos.Scenario.Choices {
		if slices.Contains(c.Fortifies, pl.victory.Goal) || pl.RNG.IntN(6) == 0 {
			pl.Give(order.Choose{Choice: c})
		}
	}
}

// findReaches notes where each unit starts, and where it can get to.
func (pl *Plan) findReaches() {
	f, units := pl.Turn.Front(), pl.Pos.Scenario.Units
	pl.Starts, pl.reaches = pl.Pos.Places(units), make([]terrain.Reach, len(units))
	for _, u := range pl.Turn.Fielded() {
		pl.reaches[u.ID] = pl.Turn.Destinations(u, f)
	}
}

// giveGroundOrders writes the moves that bring each unit to where it was settled, and the attacks.
func (pl *Plan) giveGroundOrders(attacks []order.Attack) {
	for _, u := range pl.Turn.Fielded() {
		if to := pl.Pos.At(u); to != pl.Starts[u.ID] {
			pl.Give(order.Move{Unit: u, To: to})
		} else if pl.Pos.Piece(u).Goal != terrain.Nowhere {
			pl.Give(order.Move{Unit: u})
		}
	}
	for _, a := range attacks {
		pl.Give(a)
	}
	pl.call(pl.hooks.AfterOrders)
}

// free lists the units still to be decided on, nearest to a hex first.
func (pl *Plan) free(near terrain.Place) []*state.Unit {
	units := slices.DeleteFunc(pl.Turn.Fielded(), func(u *state.Unit) bool { return pl.settled[u.ID] })
	slices.SortStableFunc(units, func(a, b *state.Unit) int { return pl.Pos.At(a).Distance(near) - pl.Pos.At(b).Distance(near) })
	return units
}

func (pl *Plan) settle(u *state.Unit, at terrain.Place) {
	pl.Pos.Piece(u).At, pl.settled[u.ID] = at, true
}

// settleCheapest settles a unit in the hex in reach that has the lowest cost, and room.
func (pl *Plan) settleCheapest(u *state.Unit, cost func(terrain.Place) int) {
	best, lowest := pl.Pos.At(u), cost(pl.Pos.At(u))
	for _, at := range pl.reaches[u.ID].Hexes {
		if c := cost(at); c < lowest && pl.Pos.Fits(u, at) {
			best, lowest = at, c
		}
	}
	pl.settle(u, best)
}

// attackHexes lists the hexes in reach, and with room, from which a unit could attack.
func (pl *Plan) attackHexes(u *state.Unit, target terrain.Place) []terrain.Place {
	return slices.DeleteFunc(pl.Map.AttackHexes(u.Kind, target, pl.reaches[u.ID]), func(at terrain.Place) bool { return !pl.Pos.Fits(u, at) })
}

// moveToBest puts a unit in the first of the hexes that scores highest with it there.
func (pl *Plan) moveToBest(u *state.Unit, hexes []terrain.Place, score func(terrain.Place) int) {
	best := hexes[0]
	if len(hexes) > 1 {
		best, _ = lists.MaxBy(hexes, func(at terrain.Place) int {
			pl.Pos.Piece(u).At = at
			return score(at)
		})
	}
	pl.Pos.Piece(u).At = best
}

// putBack returns the units that were brought up for an attack that is not made.
func (pl *Plan) putBack(units []*state.Unit) {
	for _, u := range units {
		pl.Pos.Piece(u).At = pl.Starts[u.ID]
	}
}

// commit settles units on an attack. If it advances, as many do as there is room for.
func (pl *Plan) commit(target terrain.Place, units []*state.Unit, advances bool, room int) order.Attack {
	a := order.Attack{Target: target, Units: units}
	for _, u := range units {
		pl.Keep(u)
		if advances && u.Stacking <= room {
			a.Advancing, room = append(a.Advancing, u), room-u.Stacking
		}
	}
	return a
}
