// Package standin writes the orders of a seat that has no player.
package standin

import (
	"math/rand/v2"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Planner writes a turn by trying each order on a dry run, and keeping those
// that the judge accepts.
type Planner struct {
	Turn     *core.Turn
	RNG      *rand.Rand
	kept     []*core.ParsedOrder
	hooks    *Hooks
	supports []support
	stations []station
	// Priority is how strongly each territory draws troops, and Danger how much
	// could attack it.
	Priority, Danger []float64
	// In a long war, these are the steps over land from the side's own land, and to the power's port if it has one.
	fromFriends, toPort []int
}

// station is a sea zone in which a module wants transports.
type station struct {
	at           state.Zone
	ships, worth int
}

// Hooks are the points at which modules give orders for a stand-in.
type Hooks struct {
	// Alone come first. One that reports true has ordered the whole phase.
	Alone []func(*Planner) bool
	// Plan comes before any other order. It is the time to ask for transports.
	Plan []func(*Planner)
	// Buy comes before the stand-in spends the rest on units.
	Buy []func(*Planner)
	// Attack comes after its attacks on land and at sea.
	Attack []func(*Planner)
	// NonCombat comes before its non-combat moves.
	NonCombat []func(*Planner)
	// Relief lists the enemy's units elsewhere that could join a battle in a zone.
	Relief []func(*core.Turn, state.Zone) []state.Unit
}

// Orders writes an acting seat's phase as a player would.
func Orders(r *core.Registry, hooks *Hooks, p *state.Position, b rules.SeatContext, rng *rand.Rand) []string {
	t := core.NewDryRun(r, p, b)
	s := &Planner{Turn: t, RNG: rng, hooks: hooks, supports: supportsIn(t)}
	s.playPhase()
	// A lone COMBAT is kept, so that even a turn with no other order has its second phase.
	kept := lo.Filter(s.kept, func(o *core.ParsedOrder, _ int) bool { return o.Command != core.Heading{} || len(s.kept) == 1 })
	// An order that was legal alone can fail when they are judged as a whole.
	var lines []string
	for _, o := range play.KeepLegal(r, p, b, kept[:min(len(kept), play.MaxOrders)]) {
		lines = append(lines, o.Text)
	}
	return lines
}

// longWar is true of a scenario with no last round. There the stand-in builds factories, and takes
// more care of its capitals and landings. One with a last round is balanced for the bolder play.
func (s *Planner) longWar() bool { return s.Turn.Pos.Scenario.LastRound == 0 }

func (s *Planner) playPhase() {
	hooks := s.hooks
	for _, alone := range hooks.Alone {
		if alone(s) {
			return
		}
	}
	s.runHooks(hooks.Plan)
	if !s.Turn.Pos.AfterDice {
		s.Turn.GiveGrants()
		if !s.Turn.Pos.AtWar(s.Turn.Power) {
			s.Try(combat.Declaration{})
		}
		play.OpenStep(s.Turn, core.PurchaseStep)
		s.Assess()
		s.runHooks(hooks.Buy)
		for range s.Turn.Economies {
			s.buy()
		}
		play.OpenStep(s.Turn, core.CombatMoveStep)
		bought := len(s.kept)
		s.attackOnLand()
		s.attackAtSea()
		s.runHooks(hooks.Attack)
		s.bombFactories()
		if len(s.kept) > bought || mustFightAtSea(s) {
			s.Try(core.Heading{})
			return
		}
		s.Turn.Do(state.DiceEnded{})
		s.Try(core.Heading{AfterDice: true})
	}
	s.Assess()
	s.runHooks(hooks.NonCombat)
	s.fillStations()
	if s.isFighting() {
		s.ferryTroops()
		s.moveWarships()
	}
	s.moveTroops()
	s.moveAircraft()
	for range s.Turn.Economies {
		s.placeUnits()
	}
}

func (s *Planner) runHooks(hooks []func(*Planner)) {
	for _, hook := range hooks {
		hook(s)
	}
}

// Try keeps an order that is legal, new, and takes no transport from its post.
func (s *Planner) Try(c core.Command) bool {
	o := &core.ParsedOrder{Order: c.Order(s.Turn.Pos.Scenario), Command: c, Step: c.Step()}
	if m, ok := c.(movement.Move); ok {
		o.Step = movement.StepOf(s.Turn, m, false)
	}
	if slices.ContainsFunc(s.kept, func(old *core.ParsedOrder) bool { return old.Text == o.Text }) {
		return false
	}
	undo, staffed := s.checkpoint(), s.stationsManned()
	if s.Turn.Attempt(o) != nil {
		return false
	}
	if s.stationsManned() < staffed {
		undo()
		return false
	}
	s.kept = append(s.kept, o)
	return true
}

// checkpoint returns a function that takes back whatever is tried from now on.
func (s *Planner) checkpoint() (undo func()) {
	turn, kept := *s.Turn, len(s.kept)
	return func() { *s.Turn, s.kept = turn, s.kept[:kept] }
}

// WantTransports asks the stand-in to keep transports in a sea zone, each worth so much.
func (s *Planner) WantTransports(at state.Zone, ships, worth int) {
	if i := slices.IndexFunc(s.stations, func(p station) bool { return p.at == at }); i >= 0 {
		s.stations[i] = station{at, max(ships, s.stations[i].ships), worth + s.stations[i].worth}
	} else {
		s.stations = append(s.stations, station{at, ships, worth})
	}
}

func (s *Planner) stationsManned() int {
	return lo.SumBy(s.stations, func(p station) int { return p.worth * min(p.ships, s.Turn.Pos.Transports(s.Turn.Power, p.at)) })
}

// Idle lists the power's units in a zone that pass a test, can still move and have no mission.
func (s *Planner) Idle(z state.Zone, test func(state.Unit) bool) []state.Unit {
	return s.Turn.Pos.Units(z, func(u state.Unit) bool {
		return u.Owner == s.Turn.Power.Leader() && u.Mission == state.Travelling && u.MovesLeft() > 0 && test(u)
	})
}

// IsTroopType reports whether a type is a land unit that can attack.
func IsTroopType(k *state.UnitType) bool { return k.Domain == battle.Land && k.Attack > 0 }

// IsTroop is IsTroopType for a unit.
func IsTroop(u state.Unit) bool   { return IsTroopType(u.Type) }
func isPlane(u state.Unit) bool   { return u.Type.Domain == battle.Air }
func isWarship(u state.Unit) bool { return u.Type.Domain == battle.Sea && u.Type.Attack > 0 }

// isTransport leaves out the warships that have room for troops (SU-3).
func isTransport(u state.Unit) bool { return u.Type.IsTransport() }

func (s *Planner) send(why state.Mission, units []state.Unit, from, to state.Zone, bySea bool) bool {
	timing := movement.Early
	if why == state.Travelling {
		timing = movement.Untimed
	}
	return len(units) > 0 && s.Try(movement.Move{
		Lots: state.LotsOf(units), From: from, To: to, BySea: bySea, Airfield: state.Nowhere, Mission: why, Timing: timing,
	})
}
