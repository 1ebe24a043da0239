package combat

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// What hits leave behind (DM-1, DM-2).

// damage returns the facts of the hits that some groups have survived, if those last.
func (e *Engagement) damage(t *core.Turn, groups []battle.Group) (facts []rules.Fact) {
	if !t.Pos.Scenario.DamageLasts {
		return nil
	}
	for _, g := range groups {
		for _, u := range e.units[g.Key] {
			has := u.Hits() + e.hits[u.ID]
			if n := min(g.Count, t.Pos.MaxDamage(e.at, u.Type)-has); n > 0 {
				g.Count, e.hits = g.Count-n, lo.Assign(e.hits, map[int]int{u.ID: e.hits[u.ID] + n})
				facts = append(facts, t.Pos.SetDamage(e.at, u, has+n))
			}
		}
	}
	return facts
}

// SettleGuests deals with an ally's aircraft whose deck has been hit or sunk in the mover's turn.
func SettleGuests(t *core.Turn, z state.Zone) {
	trapGuests(t, z, z)
	if planes := state.GuestsWithoutDeck(t.Pos, t.Power, z); len(planes) > 0 {
		t.Rule(rules.Ruling{Rule: "WC-4", Text: state.NameForces(planes) + " went down with the carrier."}, state.Destroyed{Units: state.IDs(planes), Zone: t.Pos.Scenario.Board.Name(z)})
	}
}

// trapGuests keeps an ally's aircraft aboard the mover's damaged carriers, which may have retreated to another zone.
func trapGuests(t *core.Turn, from, to state.Zone) {
	board := t.Pos.Scenario.Board
	for _, ship := range t.Pos.Units(to, func(u state.Unit) bool { return u.Owner == t.Power && u.Decks() < u.Type.Decks() }) {
		planes := state.FitOnDecks(state.GuestsWithoutDeck(t.Pos, t.Power, from), ship.Type.Decks()-state.DeckSpaceOf(t.Pos.Cargo(to, ship)))
		if len(planes) > 0 {
			t.Rule(rules.Ruling{Rule: "DM-2", Text: fmt.Sprintf("%s must stay aboard the damaged %s in %s.", state.NameForces(planes), ship.Type.Name, board.Name(to))},
				lo.Map(planes, func(u state.Unit, _ int) rules.Fact {
					return state.Boarded{Unit: u.ID, From: board.Name(from), Zone: board.Name(to), Ship: ship.ID}
				})...)
		}
	}
}
