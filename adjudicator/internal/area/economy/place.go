package economy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Placement is PLACE. Ships may name the factory that builds them, and carriers
// the crew of aircraft that board them there.
type Placement struct {
	Lots, Crew  []state.Lot
	At, Factory state.Zone
}

// Order implements core.Command.
func (pl Placement) Order(s *state.Scenario) rules.Order {
	name := s.Board.Name(pl.At)
	text := "PLACE " + state.ListLots(pl.Lots) + " in " + name
	if pl.Factory != state.Nowhere {
		text += " from " + s.Board.Name(pl.Factory)
	}
	if len(pl.Crew) > 0 {
		text += " with " + state.ListLots(pl.Crew)
	}
	claims := lo.Map(pl.Lots, func(l state.Lot, _ int) string {
		return "place " + state.Lot{Type: l.Type, Count: state.All}.String() + " in " + name
	})
	return rules.Order{Text: text, Claims: claims, Places: []string{name}}
}

// Step implements core.Command.
func (Placement) Step() core.StepID { return core.PlacementStep }

// Execute implements core.Command.
func (pl Placement) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	defer t.ActAs(pl.builder(t, o))()
	return pl.ExecuteWith(t, o, "WC-12", pl.place)
}

// builder is the power, or the one of its treasuries whose site it is (TT-1). Where
// several have a factory on the coast, it is the first that can place these units.
func (pl Placement) builder(t *core.Turn, o *core.ParsedOrder) *state.Power {
	lead := t.Power.Leader()
	owners := lo.Filter(lead.Economies(), func(pw *state.Power, _ int) bool {
		return t.Pos.Owner(pl.At) == pw || t.Pos.Scenario.Board.IsSea(pl.At) && slices.ContainsFunc(pl.factories(t), func(z state.Zone) bool { return t.Pos.Owner(z) == pw && t.Pos.HasFactory(z) })
	})
	if len(owners) < 2 {
		return lo.FirstOr(owners, lead)
	}
	return lo.FindOrElse(owners, owners[0], func(pw *state.Power) bool {
		trial := t.Fork()
		trial.Power = pw
		_, r := pl.ExecuteWith(trial, o, "", pl.place)
		return r == nil
	})
}

// ExecuteWith works out which lots are meant, and has place put each on the board under a rule.
func (pl Placement) ExecuteWith(t *core.Turn, o *core.ParsedOrder, rule string, place LotFunc) (core.Result, *rules.Refusal) {
	var list []state.Lot
	for _, l := range pl.Lots {
		if l.Count != state.All {
			list = append(list, l)
			continue
		}
		list = append(list, lo.Filter(t.Pos.Reserve(t.Power), func(r state.Lot, _ int) bool {
			return r.Type == l.Type || l.Type == nil && (r.Type.Domain == battle.Sea) == t.Pos.Scenario.Board.IsSea(pl.At)
		})...)
	}
	if len(list) == 0 {
		return core.Result{}, rules.Refuse("WC-12", "You have nothing of that sort to place. BUY it first.")
	}
	// Carriers come before their aircraft.
	slices.SortStableFunc(list, func(a, b state.Lot) int { return b.Type.Decks() - a.Type.Decks() })
	var notes []string
	for _, l := range list {
		note, r := place(t, o, l)
		if r != nil {
			return core.Result{}, r
		}
		notes = lists.AppendUnique(notes, note)
	}
	if len(pl.Crew) > 0 || list[0].Type.Decks() > 0 {
		if r := pl.embark(t, o); r != nil {
			return core.Result{}, r
		}
		if len(pl.Crew) > 0 {
			notes = append(notes, state.NameLots(pl.Crew)+" went aboard.")
		}
	}
	note := strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
	return core.Result{Rule: rule, Note: note, Text: strings.TrimSpace(fmt.Sprintf("%s placed %s in %s. %s", t.Power.Subject(), state.NameLots(list), t.Pos.Scenario.Board.Name(pl.At), note))}, nil
}

func (pl Placement) place(t *core.Turn, o *core.ParsedOrder, l state.Lot) (note string, r *rules.Refusal) {
	if l.Type.OffBoard {
		return t.Registry.Hooks.Purchasables[l.Type].Place(t, o, l.Count, pl.At)
	}
	if have := state.CountOf(t.Pos.Reserve(t.Power), l.Type); have < l.Count && len(t.Power.Leader().Treasuries) > 0 {
		return "", rules.Refuse("TT-1", `Only %s places there, and it has %s to place, not %d. Each treasury buys for its own sites, as in "%s".`,
			t.Power.Name, state.Lot{Type: l.Type, Count: have}, l.Count, Purchase{Lots: []state.Lot{l}, For: lo.Ternary(t.Power.Lead == nil, nil, t.Power)}.Order(t.Pos.Scenario).Text)
	} else if have < l.Count {
		return "", rules.Refuse("WC-12", "You have %s to place, not %d. What waits is %s.", state.Lot{Type: l.Type, Count: have}, l.Count, state.NameLots(t.Pos.Reserve(t.Power)))
	}
	if l.Type.Domain == battle.Sea && !t.Pos.Scenario.Board.IsSea(pl.At) {
		waters := t.Pos.Scenario.Board.Coast(pl.At)
		if len(waters) != 1 {
			advice := ""
			if len(waters) > 0 {
				advice = " Name " + prose.SomeOf(t.Pos.Scenario.Board.Names(waters)) + "."
			}
			return "", rules.Refuse("WC-12", "Ships are placed in a sea zone beside a factory.%s", advice)
		}
		pl.At, pl.Factory, note = waters[0], pl.At, "Ships go into "+t.Pos.Scenario.Board.Name(waters[0])+"."
	}
	if t.Pos.Scenario.Board.IsSea(pl.At) {
		r = pl.placeAtSea(t, o, l)
	} else {
		r = pl.placeOnLand(t, o, l)
	}
	Deploy(t, l, pl.At)
	return note, r
}

// Deploy takes units from the reserve to the map, in place of any that they replace (FA-2).
// Those of a treasury that can move or fight are its leader's at once (TT-1).
func Deploy(t *core.Turn, l state.Lot, z state.Zone) {
	if old := replaceable(t.Pos, t.Power, l.Type, z); len(old) > 0 {
		t.Do(state.Destroyed{Units: state.IDs(old[:min(len(old), l.Count)]), Zone: t.Pos.Scenario.Board.Name(z), Shipped: true})
	}
	owner := lo.Ternary(l.Type.IsFixture(), t.Power, t.Power.Leader())
	t.Do(state.Reserved{Power: t.Power.Seat, Unit: l.Type.Name, Count: -l.Count}, state.Raised{Power: owner.Seat, Unit: l.Type.Name, Count: l.Count, Zone: t.Pos.Scenario.Board.Name(z)})
}

func (pl Placement) placeOnLand(t *core.Turn, o *core.ParsedOrder, l state.Lot) *rules.Refusal {
	if t.Pos.Foreign(t.Power, pl.At) {
		return rules.Refuse("WC-12", "%s is not yours.%s", t.Pos.Scenario.Board.Name(pl.At), WhereElse(t, l.Type))
	}
	if r := checkSite(t, o, l, pl.At); r != nil || l.Type.IsConstruction() {
		return r
	}
	if b := pathfind.NewTraveller(t.Pos, t.Power, l.Type, false, o.Waived).Obstacle(pl.At, pl.At, true); b.Found() && b.Rule != "WC-4" {
		return o.Breaks(b.Rule, b.Reason+"%s", t.Pos.Scenario.Board.Name(b.At), WhereElse(t, l.Type))
	}
	need, advice := l.Count, WhereElse(t, l.Type)
	if grant := t.Registry.Hooks.GrantOf(t.Power, l.Type); grant != nil {
		if b := grant.Obstacle(t.Pos, t.Power, pl.At); !b.Found() {
			return nil
		} else if FactoryOutput(t.Pos, t.Power, pl.At) < need {
			return o.Breaks(b.Rule, b.Reason+"%s", t.Pos.Scenario.Board.Name(b.At), advice)
		}
	}
	if recruitment, ok := t.Registry.Hooks.Recruitment.Get(); ok {
		mustered, r := recruitment.PlaceWithoutFactory(t, o, l, pl.At)
		if r != nil {
			return r
		}
		need -= mustered
	}
	if room := FactoryOutput(t.Pos, t.Power, pl.At); need > room {
		reason := fmt.Sprintf("%s has room for %d more this turn, not %d.", t.Pos.Scenario.Board.Name(pl.At), room+l.Count-need, l.Count)
		if t.Pos.Territories[pl.At].Taken || need == l.Count && (!t.Pos.Has(pl.At, produces) || t.Pos.Owner(pl.At) != t.Power) {
			reason = fmt.Sprintf("You have not held a factory in %s since the turn began.", t.Pos.Scenario.Board.Name(pl.At))
		}
		if need == l.Count {
			reason = cmp.Or(pl.idleFactory(t, pl.At), noFactory(t, "in", pl.At, pl.At), reason)
		}
		if r := o.Breaks("WC-12", "%s%s", reason, advice); r != nil {
			return r
		}
	}
	t.Do(state.Built{Zone: t.Pos.Scenario.Board.Name(pl.At), Count: need})
	return nil
}

// PlaceUnasked places the purchases of a power that gave no order at all, so that
// a missed deadline does not leave them out of the war. The dearest go first.
func PlaceUnasked(t *core.Turn) {
	for range t.Economies {
		placeReserve(t)
	}
}

func placeReserve(t *core.Turn) {
	waiting := lo.Filter(t.Pos.Reserve(t.Power), func(l state.Lot, _ int) bool { return !l.Type.IsConstruction() })
	slices.SortStableFunc(waiting, func(a, b state.Lot) int { return b.Type.Cost - a.Type.Cost })
	for _, l := range waiting {
		sites := PlacesFor(t, l.Type)
		rank := func(z state.Zone) int {
			if z == t.Power.Capital {
				return state.Far
			}
			return t.Pos.Value(z)
		}
		slices.SortStableFunc(sites, func(a, b state.Zone) int { return rank(b) - rank(a) })
		for _, z := range sites {
			n := min(l.Count, RoomFor(t, l.Type, z))
			pl := Placement{Lots: []state.Lot{{Type: l.Type, Count: n}}, At: z, Factory: state.Nowhere}
			if l.Type.Domain == battle.Sea {
				pl.At, pl.Factory = append(lo.Filter(LaunchZones(t.Pos, t.Power, l.Type, z), func(w state.Zone, _ int) bool { return !t.Pos.Blockaded(t.Power, w) }), state.Nowhere)[0], z
			}
			if n > 0 && pl.At != state.Nowhere && t.Attempt(&core.ParsedOrder{Command: pl}) == nil {
				l.Count -= n
			}
		}
	}
}

// stillToPlaceIn counts what orders have yet to place in a territory.
func stillToPlaceIn(t *core.Turn, z state.Zone) int {
	n := 0
	for _, o := range t.Orders {
		if pl, ok := o.Command.(Placement); ok && !o.Executed && pl.At == z {
			n += lo.SumBy(pl.Lots, func(l state.Lot) int { return l.Count })
		}
	}
	return n
}
