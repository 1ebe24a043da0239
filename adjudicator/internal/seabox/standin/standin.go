// Package standin plays either side of a sea-box game. It tries each order in a
// dry run, step by step, and keeps those that the rules accept.
package standin

import (
	"math/rand/v2"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

// player is one side's turn being written.
type player struct {
	impulse *core.Impulse
	// pos is the dry run's position, which each accepted order changes.
	pos   *state.Position
	side  *state.Side
	rng   *rand.Rand
	lines []string
}

// Play writes the order lines of a seat's turn.
func Play(g core.Game, c rules.SeatContext, rng *rand.Rand) []string {
	s := g.Pos.Scenario.Seated(c.Seat)
	// An absent player's orders on file stand, and the stand-in adds none that could clash.
	if s != g.Pos.Mover() || len(c.Orders) > 0 {
		return nil
	}
	t := g.Begin(s, c.Options)
	pl := &player{impulse: t, pos: t.Pos, side: s, rng: rng}
	if c.Options.Fog() {
		pl.guessEnemy()
	}
	if s.RunsConvoys() {
		pl.fillChains()
		pl.guardConvoys()
		pl.embarkPlanes()
		pl.buildConvoys()
	} else {
		pl.sendHunters()
	}
	pl.repairAndBuild()
	pl.search()
	pl.reconnoitre()
	return pl.lines
}

func (pl *player) try(c core.Command) bool {
	accepted := pl.impulse.Try(c)
	if accepted {
		pl.lines = append(pl.lines, c.Order().Text)
	}
	return accepted
}

// sortie is units of one port that could go to an area, and what that is worth.
type sortie struct {
	units []*state.Unit
	worth int
}

// valuation picks and values a sortie to an area from the units that are ready in
// one port. box gives the highest box that each can take there.
type valuation func(ready []*state.Unit, area *state.Place, box func(*state.Unit) int) sortie

// launch sends out the best sortie of some kind of unit, again and again, until
// none is any good or the rules refuse one.
func (pl *player) launch(kind func(*state.Unit) bool, box int, value valuation) {
	const maxLuck = 40 // per cent added at random to a sortie's worth, so that games differ
	reach := map[*state.Unit][]int{}
	for _, u := range state.Select(pl.side.Units, kind) {
		reach[u] = pl.impulse.Reach(u)
	}
	isReady := func(u *state.Unit) bool { return !pl.pos.Piece(u).FaceDown && !pl.pos.Piece(u).Damaged && kind(u) }
	var area *state.Place
	boxInArea := func(u *state.Unit) int { return reach[u][area.ID] }
	for {
		var best sortie
		var goal *state.Place
		for _, port := range pl.pos.PortsOf(pl.side) {
			ready := state.Select(pl.pos.Counters(pl.side, port), isReady)
			if len(ready) == 0 {
				continue
			}
			for _, area = range pl.pos.Scenario.Areas {
				s := value(ready, area, boxInArea)
				if s.worth += s.worth * pl.rng.IntN(maxLuck) / 100; len(s.units) > 0 && s.worth > best.worth {
					best, goal = s, area
				}
			}
		}
		sent := false
		for _, u := range best.units {
			sent = pl.try(core.Move{Unit: u, To: goal, Box: box}) || sent
		}
		if !sent {
			return
		}
	}
}

func isBomber(u *state.Unit) bool { return u.Class == state.Bomber }

// search starts a combat wherever there are convoys to attack, or a weaker enemy.
func (pl *player) search() {
	for _, area := range pl.pos.Scenario.Areas {
		own, enemy := pl.impulse.Opposed(area)
		if !enemy.Present() || len(own.Turnable()) == 0 {
			continue
		}
		own.Include(own.Searchers(), true)
		enemy.Include(enemy.Boxes(), true)
		// A side with convoys there would only be putting them at risk.
		stronger := pl.pos.ConvoysOf(pl.side, area) == 0 && max(own.Margin(battle.SurfaceRound), own.Margin(battle.AirRound)) > 0
		if enemy.ConvoysIncluded() > 0 || stronger {
			pl.try(core.Search{Area: area})
		}
	}
}

// repairAndBuild spends what is left on repairs and then on units, the cheapest first.
func (pl *player) repairAndBuild() {
	for _, u := range lists.SortedBy(pl.side.Units, func(u *state.Unit) int { return u.Repair }) {
		if pl.pos.Piece(u).Damaged {
			pl.try(core.Repair{Unit: u})
		}
	}
	for _, u := range lists.SortedBy(state.Select(pl.side.Units, pl.pos.Buildable), func(u *state.Unit) int { return u.Cost }) {
		pl.try(core.Build{Unit: u})
	}
}
