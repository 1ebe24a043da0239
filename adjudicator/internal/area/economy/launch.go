package economy

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// What is placed at sea (WC-12): ships, and the aircraft on their decks.

// launchObstacle says what keeps a power's new units out of a sea zone, if anything does.
func launchObstacle(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone, waived []string) state.Obstacle {
	w := pathfind.NewTraveller(p, pw, k, false, waived)
	switch {
	case p.Scenario.Board.Sites[z].Impassable:
		return state.Obstacle{Rule: "WC-12", Reason: "%s is impassable.", At: z}
	case k.Site.Closed != nil && k.Site.Closed[z] && !w.Waives("FA-2"):
		return state.Obstacle{Rule: "FA-2", Reason: "They cannot be placed in %s.", At: z}
	case p.Scenario.Board.Sites[z].Bars(k) && !w.Waives("ZN-1"):
		return state.Obstacle{Rule: "ZN-1", Reason: "The terrain of %s keeps them out.", At: z}
	case k.Domain == battle.Air && p.Scenario.Profile.NoNewFightersAtSea && !w.Waives("WC-12"):
		return state.Obstacle{Rule: "WC-12", Reason: "In this game new aircraft are placed on land, and so not in %s.", At: z}
	case p.Scenario.Profile.NoNewShipsInEnemySeas && p.HasFoes(pw, z) && !w.Waives("WC-12"):
		return state.Obstacle{Rule: "WC-12", Reason: "Enemy units are in %s, and in this game nothing is placed among them.", At: z}
	}
	return w.OutOfBounds(z)
}

// LaunchZones lists the sea zones into which a territory's new ships can go.
func LaunchZones(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) []state.Zone {
	return lo.Filter(p.Scenario.Board.Coast(z), func(w state.Zone, _ int) bool { return !launchObstacle(p, pw, k, w, nil).Found() })
}

// placeAtSea places ships, or aircraft on their decks. They count against the
// factories on that coast, first the one that has most to spare.
func (pl Placement) placeAtSea(t *core.Turn, o *core.ParsedOrder, l state.Lot) *rules.Refusal {
	if l.Type.Domain == battle.Land || l.Type.Domain == battle.Air && !l.Type.LandsOnCarriers() {
		return rules.Refuse("WC-12", "%s cannot be placed at sea.%s", prose.Capitalise(l.Type.Plural), WhereElse(t, l.Type))
	}
	if b := launchObstacle(t.Pos, t.Power, l.Type, pl.At, o.Waived); b.Found() {
		return rules.Refuse(b.Rule, b.Reason+"%s", t.Pos.Scenario.Board.Name(pl.At), WhereElse(t, l.Type))
	}
	if l.Type.Domain == battle.Air {
		if r := pl.findDecks(t, o, l); r != nil {
			return r
		}
	}
	factories, unfit := lo.FilterReject(pl.factories(t), func(z state.Zone, _ int) bool {
		return FactoryOutput(t.Pos, t.Power, z) == 0 || whyNotSite(t.Pos, t.Power, l.Type, z) == "" || o.Waives("FA-2")
	})
	if room := lo.SumBy(factories, func(z state.Zone) int { return FactoryOutput(t.Pos, t.Power, z) }); room < l.Count && len(unfit) > 0 {
		return rules.Refuse("FA-2", "%s%s", whyNotSite(t.Pos, t.Power, l.Type, unfit[0]), WhereElse(t, l.Type))
	} else if room < l.Count {
		reason := fmt.Sprintf("Your factories beside %s have room for %d more this turn, not %d.", t.Pos.Scenario.Board.Name(pl.At), room, l.Count)
		return o.Breaks("WC-12", "%s%s", pl.whyNoRoom(t, reason), WhereElse(t, l.Type))
	}
	for range l.Count {
		factory, _ := lists.MaxBy(factories, func(z state.Zone) int {
			if FactoryOutput(t.Pos, t.Power, z) == 0 {
				return -state.Far
			}
			return FactoryOutput(t.Pos, t.Power, z) - stillToPlaceIn(t, z)
		})
		t.Do(state.Built{Zone: t.Pos.Scenario.Board.Name(factory), Count: 1})
	}
	return nil
}

func (pl Placement) factories(t *core.Turn) []state.Zone {
	return lo.Filter(t.Pos.Scenario.Board.Neighbours(pl.At), func(z state.Zone, _ int) bool { return pl.Factory == state.Nowhere || z == pl.Factory })
}

func (pl Placement) findDecks(t *core.Turn, o *core.ParsedOrder, l state.Lot) *rules.Refusal {
	need := l.Type.DeckSpaceFor(l.Count)
	if t.Pos.FreeDecks(t.Power, pl.At, state.AnyUnit)+state.SealedDecks(t.Pos, pl.At) < need {
		return o.Breaks("WC-4", "There is no free deck for %s in %s. Place a carrier there too, or name a factory's territory.", l, t.Pos.Scenario.Board.Name(pl.At))
	}
	// Aircraft that were there before can stand on an ally's deck, and leave one of their own free.
	own := lo.SumBy(t.Pos.UnitsOf(t.Power.Leader(), pl.At), func(u state.Unit) int {
		if u.Fresh {
			return u.Type.Decks() - u.Type.DeckSpaceFor(1)
		}
		return u.Decks()
	})
	if own < need {
		return o.Breaks("WC-12", "New aircraft go only on to your own carriers, and those in %s have no room for %s. Place a carrier there too, or name a factory's territory.", t.Pos.Scenario.Board.Name(pl.At), l)
	}
	if !t.Pos.Scenario.Profile.NewFightersOnOldCarriers && state.NewDecks(t.Pos, pl.At) < need {
		return o.Breaks("WC-12", "In this game new aircraft go only on to a new carrier, and %s has none with room for %s. Name a factory's territory.", t.Pos.Scenario.Board.Name(pl.At), l)
	}
	return nil
}

// embark puts aircraft from a factory's territory aboard the new carriers: those
// that the order names, and those that have just flown out from there to meet them.
func (pl Placement) embark(t *core.Turn, o *core.ParsedOrder) *rules.Refusal {
	if len(pl.Crew) > 0 && !t.Pos.Scenario.Profile.NewCarriersTakeFromLand {
		advice := "fly them to it next turn"
		if t.Pos.Scenario.Profile.NewCarriersTakeAtSea {
			advice = "MOVE them to the sea zone after the dice"
		}
		if r := o.Breaks("WC-12", `In this game aircraft do not board a new carrier from land. Leave out "with", and %s.`,
			advice); r != nil {
			return r
		}
	}
	if coast := t.Pos.Scenario.Board.Coast(pl.At); !t.Pos.Scenario.Board.IsSea(pl.At) && len(coast) == 1 {
		pl.At, pl.Factory = coast[0], pl.At
	}
	factories := lo.Filter(pl.factories(t), func(z state.Zone, _ int) bool {
		return t.Pos.Owner(z) == t.Power && t.Pos.HeldAllTurn(t.Power, z) && t.Pos.HasFactory(z)
	})
	board := func(u state.Unit, from state.Zone) bool {
		fits := u.Owner == t.Power.Leader() && u.Type.LandsOnCarriers() && !u.Fresh && u.Type.DeckSpaceFor(1) <= state.NewDecks(t.Pos, pl.At)
		if fits {
			t.Do(state.Embarked{Unit: u.ID, From: t.Pos.Scenario.Board.Name(from), Zone: t.Pos.Scenario.Board.Name(pl.At)})
		}
		return fits
	}
	for _, l := range pl.Crew {
		left := l.Count
		for _, factory := range factories {
			for _, u := range t.Pos.Units(factory, func(u state.Unit) bool { return u.Type == l.Type }) {
				if left > 0 && board(u, factory) {
					left--
				}
			}
		}
		if left > 0 {
			return rules.Refuse("WC-12", "Only %d of the %s can board. They must be your own, have landed in the territory of a factory beside %s, "+
				"and have a deck on a carrier placed there this turn.", l.Count-left, l, t.Pos.Scenario.Board.Name(pl.At))
		}
	}
	if t.Pos.Scenario.Profile.NewCarriersTakeFromLand && !t.Pos.Scenario.Profile.NewCarriersTakeAtSea {
		for _, u := range t.Pos.Units(pl.At, func(u state.Unit) bool { return u.Mission == state.Landing && slices.Contains(factories, u.From) }) {
			board(u, pl.At)
		}
	}
	return nil
}
