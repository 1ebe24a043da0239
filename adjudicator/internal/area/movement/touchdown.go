package movement

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// CheckLandings ends a dry run by refusing an order that dooms an aircraft.
func CheckLandings(t *core.Turn, before *state.Position) {
	plan := PlanLandings(t)
	lost := lo.Filter(plan.Lost, func(f *Flight, _ int) bool {
		i := sortieOf(t, f.ID)
		return i < 0 || !t.Sorties[i].Order.Waives("WC-4") && (!t.Pos.Scenario.Profile.OneWayFlights || f.Mission == state.Landing)
	})
	if len(lost) > 0 && !slices.ContainsFunc(t.Orders, core.Refused) {
		idle := core.NewTurn(t.Registry, before, t.Power, t.Options)
		idle.Standing = t.Standing
		if len(lost) > len(PlanLandings(idle).Lost) {
			refuseStranding(t, lost[len(lost)-1])
		}
	}
	if t.Explains {
		for _, s := range t.Sorties {
			var goals []string
			var crossed []state.Zone
			for _, f := range plan.Flights {
				if slices.Contains(s.Units, f.ID) && f.Mission != state.Landing && f.Goal != state.Nowhere {
					goals = lists.AppendUnique(goals, t.Pos.Scenario.Board.Name(f.Goal))
					for _, z := range f.traveller.GunsCrossed(f.way()) {
						crossed = lists.AppendUnique(crossed, z)
					}
				}
			}
			if len(goals) > 0 {
				u, _ := t.Pos.Find(s.Units[0])
				s.Order.AddNote("Unless you say otherwise, the %s will land in %s.", prose.Plural(len(s.Units), u.Type.Name, u.Type.Plural), prose.And(goals))
			}
			if len(crossed) > 0 {
				s.Order.AddNote("The way home is under fire. %s", flakWarning(t.Pos.Scenario, crossed))
			}
		}
	}
}

func refuseStranding(t *core.Turn, f *Flight) {
	i := sortieOf(t, f.ID)
	if i < 0 {
		for _, o := range slices.Backward(t.Orders) {
			if _, ok := o.Command.(Move); ok || o.Step == core.PlacementStep {
				if r := o.Breaks("WC-4", "It would leave a %s in %s with no landing place. Keep a free deck within its range.", f.Type.Name, t.Pos.Scenario.Board.Name(f.At)); r != nil {
					t.Refuse(o, r)
				}
				return
			}
		}
		return
	}
	rule, reason := "WC-4", fmt.Sprintf("A %s would have %s left in %s, and no landing place within that", f.Type.Name, prose.Count(f.MovesLeft(), "move"), t.Pos.Scenario.Board.Name(f.At))
	if f.Mission == state.Landing {
		reason = fmt.Sprintf("There would be no free deck for a %s in %s", f.Type.Name, t.Pos.Scenario.Board.Name(f.At))
	}
	if t.Pos.Scenario.Access.FleetRule() != "" && t.Pos.Has(f.At, func(u state.Unit) bool {
		return u.Type.Decks() > 0 && u.Owner != t.Power && t.Pos.Friends(t.Power, u.Owner)
	}) {
		rule, reason = t.Pos.Scenario.Access.FleetRule(), reason+", since allies never use each other's carriers"
	}
	advice := "It needs land that your side has held since the turn began, or a deck that no other aircraft needs."
	if fields := NewFlight(t.Pos, f.Unit, f.At, state.Far).Fields; len(fields) > 0 {
		advice += " The nearest such land is " + t.Pos.Scenario.Board.Name(fields[0]) + "."
	}
	if r := t.Sorties[i].Order.Breaks(rule, "%s. %s%s", reason, advice, newDeckAdvice(t, f.waters...)); r != nil {
		t.Refuse(t.Sorties[i].Order, r)
	}
}

// landAircraft closes a turn by bringing down whatever is still in the air.
func landAircraft(t *core.Turn) {
	plan := PlanLandings(t)
	for _, sailing := range plan.sailings {
		t.Rule(rules.Ruling{Rule: "WC-4", Text: fmt.Sprintf("A carrier sailed from %s to %s, to meet aircraft that had no other landing place.",
			sailing.Path[0], sailing.Path[len(sailing.Path)-1])}, sailing)
	}
	bringDown(t, t.Power, plan.Flights, "WC-4")
}

// bringDown makes one ruling for each group of flights that share their way.
func bringDown(t *core.Turn, pw *state.Power, flights []*Flight, rule string) {
	for n := 1; len(flights) > 0; n++ {
		first := flights[0]
		way := first.way()
		same := func(f *Flight) bool {
			return f.At == first.At && f.Goal == first.Goal && (!t.Pos.Scenario.Profile.FlakAtOverflights || f.Type == first.Type && slices.Equal(f.way(), way))
		}
		planes := lo.Map(lo.Filter(flights, func(f *Flight, _ int) bool { return same(f) }), func(f *Flight, _ int) state.Unit { return f.Unit })
		flights = lo.Filter(flights, func(f *Flight, _ int) bool { return !same(f) })
		ruling := rules.Ruling{Rule: rule, Seat: pw.Seat}
		switch first.Goal {
		case first.At:
		case state.Nowhere:
			ruling.Text, ruling.Tags = fmt.Sprintf("%s lost %s in %s, with nowhere to land.", pw.Subject(), state.NameUnits(planes), t.Pos.Scenario.Board.Name(first.At)), []string{"aircraft ditched"}
			t.Rule(ruling, state.Destroyed{Units: state.IDs(planes), Zone: t.Pos.Scenario.Board.Name(first.At)})
		default:
			if planes = combat.Overfly(t, planes, first.traveller.GunsCrossed(way), rules.Number{}, fmt.Sprintf("return %d", n)); len(planes) == 0 {
				continue
			}
			ruling.Text = fmt.Sprintf("%s landed %s from %s in %s.", pw.Subject(), state.NameUnits(planes), t.Pos.Scenario.Board.Name(first.At), t.Pos.Scenario.Board.Name(first.Goal))
			t.Rule(ruling, state.Moved{Units: state.IDs(planes), Path: t.Pos.Scenario.Board.Names(way), Spent: len(way) - 1, Mission: state.Landing, Power: pw.Seat})
		}
	}
}

// divertDefenders lets defending aircraft fly one zone, if they have lost their deck or their ground (WC-11).
func divertDefenders(t *core.Turn) {
	reach := lo.Ternary(t.Pos.Scenario.Profile.StrandedDefendersLost, 0, 1)
	for _, pw := range lo.Filter(t.Pos.Scenario.Owners, func(pw *state.Power, _ int) bool { return t.Pos.Enemies(t.Power, pw) }) {
		var flights []*Flight
		for z := range t.Pos.Scenario.Board.Zones {
			for _, u := range stranded(t.Pos, pw, z) {
				flights = append(flights, NewFlight(t.Pos, u, z, reach))
			}
		}
		if len(flights) > 0 {
			assignLandings(t.Pos, pw, flights, t.StandingOn(pw, aircraftTopic, state.Nowhere))
			bringDown(t, pw, flights, "WC-11")
		}
	}
}

// stranded lists a defender's aircraft that cannot stay in a zone.
func stranded(p *state.Position, pw *state.Power, z state.Zone) []state.Unit {
	atSea := p.Scenario.Board.IsSea(z)
	if !atSea && (!p.Territories[z].Taken || !p.Foreign(pw, z)) {
		return nil
	}
	planes := p.Units(z, func(u state.Unit) bool { return u.Owner == pw && u.Type.Domain == battle.Air && !u.IsTrapped() })
	if !atSea || len(planes) == 0 {
		return planes
	}
	visitors, own := lo.FilterReject(planes, func(u state.Unit, _ int) bool { return u.Mission == state.Scrambling })
	return state.Overflow(append(visitors, own...), p.FreeDecks(pw, z, state.AnyUnit))
}
