package ambush

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// A step's orders are all carried out before an ambush fires, so what a ship did after it must be taken back.

// voyage is all that one of the mover's ships has sailed in a step.
type voyage struct {
	ship state.Unit
	// order is the first that moved it.
	order *core.ParsedOrder
	path  []state.Zone
	// quays has the territory of each unit that it has fetched.
	quays map[int]state.Zone
}

func voyagesOf(t *core.Turn, step core.StepID) (all []voyage) {
	board := t.Pos.Scenario.Board
	legs, first, quays := map[int][][]string{}, map[int]*core.ParsedOrder{}, map[int]state.Zone{}
	for _, o := range lo.Filter(t.Orders, func(o *core.ParsedOrder, _ int) bool { return o.Step == step && !core.Refused(o) }) {
		for _, fact := range o.Facts {
			switch f := fact.(type) {
			case state.Moved:
				for _, id := range f.Units {
					legs[id], first[id] = append(legs[id], f.Path), lo.CoalesceOrEmpty(first[id], o)
				}
			case state.Boarded:
				quays[f.Unit] = board.ByName[f.From]
			}
		}
	}
	for z := range board.Zones {
		for _, u := range t.Pos.Units(z, func(u state.Unit) bool { return u.Type.Domain == battle.Sea && legs[u.ID] != nil }) {
			path := lo.Map(joined(legs[u.ID], board.Name(z)), func(name string, _ int) state.Zone { return board.ByName[name] })
			all = append(all, voyage{u, first[u.ID], path, quays})
		}
	}
	return all
}

// joined works back from where a ship is, since its orders may stand in any sequence.
func joined(legs [][]string, end string) []string {
	path := []string{end}
	for {
		_, i, found := lo.FindLastIndexOf(legs, func(leg []string) bool { return lo.LastOrEmpty(leg) == path[0] })
		if !found {
			return path
		}
		path, legs = slices.Concat(legs[i], path[1:]), slices.Concat(legs[:i], legs[i+1:])
	}
}

func (v voyage) sails(from, to state.Zone) bool {
	for i, z := range v.path[1:] {
		if v.path[i] == from && z == to {
			return true
		}
	}
	return false
}

// troops parts those that the ship has carried in the step into those that were aboard when it came under fire, and those that it fetched later.
func (p passing) troops(t *core.Turn) (aboard, later []state.Unit) {
	board, end := t.Pos.Scenario.Board, lo.LastOrEmpty(p.path)
	carried := t.Pos.Cargo(end, p.ship)
	if p.ship.Beach != state.Nowhere {
		carried = append(carried, t.Pos.Units(p.ship.Beach, func(u state.Unit) bool { return int(u.LandedBy) == p.ship.ID })...)
	}
	return lo.FilterReject(carried, func(u state.Unit, _ int) bool {
		quay, fetched := p.quays[u.ID]
		return !fetched || lo.Some(board.Coast(quay), p.path[:max(1, p.place)])
	})
}

// sink returns the facts of some ships' loss, and words for it.
func sink(t *core.Turn, ships []passing) (facts []rules.Fact, text string) {
	board := t.Pos.Scenario.Board
	var drowned []state.Unit
	for _, p := range ships {
		aboard, later := p.troops(t)
		for _, u := range later {
			_, at := t.Pos.Find(u.ID)
			facts = append(facts, state.Boarded{Unit: u.ID, From: board.Name(at), Zone: board.Name(p.quays[u.ID])})
		}
		if landed := lo.Filter(aboard, func(u state.Unit, _ int) bool { return u.Aboard == 0 }); len(landed) > 0 {
			facts = append(facts, state.Destroyed{Units: state.IDs(landed), Zone: board.Name(p.ship.Beach)})
		}
		facts, drowned = append(facts, state.Destroyed{Units: []int{p.ship.ID}, Zone: board.Name(lo.LastOrEmpty(p.path))}), append(drowned, aboard...)
	}
	if text = state.NameUnits(shipsOf(ships)); drowned != nil {
		text += ", with " + state.NameUnits(drowned) + " aboard"
	}
	return facts, text
}
