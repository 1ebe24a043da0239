package movement

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// fly takes aircraft along a path. After the dice that is their landing.
func (j *journey) fly(units []state.Unit, path []state.Zone) *rules.Refusal {
	k, steps := units[0].Type, len(path)-1
	if !j.combat() && j.turn.Pos.Scenario.Board.IsSea(j.To) && !k.LandsOnCarriers() {
		if r := j.order.Breaks("WC-4", "%s cannot land on a carrier. Name a territory.", prose.Capitalise(k.Plural)); r != nil {
			return r
		}
	}
	mission := state.Landing
	if j.combat() {
		mission = j.Mission
	}
	j.turn.Do(state.Moved{Units: state.IDs(units), Path: j.turn.Pos.Scenario.Board.Names(path), Spent: steps, Mission: mission, Power: j.turn.Power.Seat})
	j.drawIntoWar(j.To)
	j.turn.Sorties = append(j.turn.Sorties, core.Sortie{Order: j.order, Units: state.IDs(units), Crossed: j.crossGuns(k, path), Airfield: j.Airfield, Target: j.Target})
	return nil
}

// carryGuests takes allied aircraft along with their carrier, as cargo.
func (j *journey) carryGuests(path []state.Zone) {
	if planes := state.GuestsWithoutDeck(j.turn.Pos, j.turn.Power, path[0]); len(planes) > 0 {
		j.turn.Do(state.Moved{Units: state.IDs(planes), Path: j.turn.Pos.Scenario.Board.Names(path), Power: j.turn.Power.Seat})
		j.note("The carrier takes along %s of an ally.", state.NameUnits(planes))
	}
}

// flyHome carries out each order's "land". One that the dice have spoilt is
// left to the judge.
func flyHome(t *core.Turn) {
	for n, s := range t.Sorties {
		if s.Airfield == state.Nowhere || core.Refused(s.Order) {
			continue
		}
		var planes []state.Unit
		at := state.Nowhere
		for _, id := range s.Units {
			if u, z := t.Pos.Find(id); z != state.Nowhere && u.Mission != state.Landing && (at == state.Nowhere || z == at) {
				planes, at = append(planes, u), z
			}
		}
		if len(planes) == 0 {
			continue
		}
		path, r := wayHome(t, s, planes, at)
		if r != nil {
			t.Refuse(s.Order, r)
			continue
		}
		crossed := pathfind.NewTraveller(t.Pos, t.Power, planes[0].Type, false, s.Order.Waived).GunsCrossed(path)
		if len(crossed) > 0 && t.Explains {
			s.Order.AddNote("The way home is under fire. %s", flakWarning(t.Pos.Scenario, crossed))
		}
		if planes = combat.Overfly(t, planes, crossed, s.Order.Number, fmt.Sprintf("flight %d", n+1)); len(planes) == 0 {
			continue
		}
		t.Rule(rules.Ruling{Rule: "WC-4", Order: s.Order.Number, Text: fmt.Sprintf("%s from %s landed in %s.", state.NameUnits(planes), t.Pos.Scenario.Board.Name(at), t.Pos.Scenario.Board.Name(s.Airfield))},
			state.Moved{Units: state.IDs(planes), Path: t.Pos.Scenario.Board.Names(path), Spent: len(path) - 1, Mission: state.Landing, Power: t.Power.Seat})
	}
}

func wayHome(t *core.Turn, s core.Sortie, planes []state.Unit, at state.Zone) ([]state.Zone, *rules.Refusal) {
	k := planes[0].Type
	shortest, _ := lists.MaxBy(planes, func(u state.Unit) int { return -u.MovesLeft() })
	if t.Pos.Scenario.Board.IsSea(s.Airfield) || s.Airfield == at {
		settled := func(u state.Unit) bool {
			return !slices.Contains(s.Units, u.ID) && (u.MovesUsed == 0 || u.Mission == state.Landing)
		}
		if !t.Pos.IsAirfield(t.Power, s.Airfield) && (!k.LandsOnCarriers() || t.Pos.FreeDecks(t.Power, s.Airfield, settled) < state.DeckSpaceOf(planes)) {
			advice := ""
			if k.LandsOnCarriers() {
				advice = newDeckAdvice(t, s.Airfield)
			}
			if r := s.Order.Breaks("WC-4", `%s has no landing place for %s. Name another, or leave out "land" and the judge picks one.%s`,
				t.Pos.Scenario.Board.Name(s.Airfield), state.NameUnits(planes), advice); r != nil {
				return nil, r
			}
		}
	}
	w := pathfind.NewTraveller(t.Pos, t.Power, k, false, s.Order.Waived)
	path, r := w.FindPath(at, s.Airfield, nil, shortest.MovesLeft())
	return w.Detour(path, shortest.MovesLeft()), r
}

// newDeckAdvice is for an aircraft that may be counting on a carrier of this turn's, in one of some zones.
func newDeckAdvice(t *core.Turn, zones ...state.Zone) string {
	bought := state.HasType(t.Pos.Reserve(t.Power), func(k *state.UnitType) bool { return k.Decks() > 0 })
	expected := slices.ContainsFunc(zones, func(z state.Zone) bool {
		return t.Pos.Scenario.Board.IsSea(z) && (bought || t.Pos.Has(z, func(u state.Unit) bool { return u.Fresh && u.Owner == t.Power && u.Type.Decks() > 0 }))
	})
	if expected && t.Pos.Scenario.Profile.NewCarriersTakeFromLand && !t.Pos.Scenario.Profile.NewCarriersTakeAtSea {
		return ` A new carrier takes aircraft only from the factory's territory: have them there, and end its PLACE as in "with 2 fighters".`
	}
	if carrier, ok := lo.Find(t.Pos.Reserve(t.Power), func(l state.Lot) bool { return l.Type.Decks() > 0 }); ok && t.Pos.Scenario.Profile.NewCarriersTakeAtSea {
		place := economy.Placement{Lots: []state.Lot{{Type: carrier.Type, Count: 1}}, Factory: state.Nowhere}
		for _, place.At = range zones {
			if _, r := place.Execute(t.Fork(), &core.ParsedOrder{}); r == nil && t.Pos.Scenario.Board.IsSea(place.At) {
				return fmt.Sprintf(" The %s that you have bought would do: add the line %s.", carrier.Type.Name, place.Order(t.Pos.Scenario).Text)
			}
		}
	}
	return ""
}
