package combat

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// fireAtOverflights has the guns fire at the flights of one stage.
func fireAtOverflights(t *core.Turn, at core.StepID) {
	for n, s := range t.Sorties {
		if s.Order.Step == at && len(s.Crossed) > 0 {
			planes := lo.Filter(lo.Map(s.Units, func(id int, _ int) state.Unit { u, _ := t.Pos.Find(id); return u }), func(u state.Unit, _ int) bool { return u.ID != 0 })
			Overfly(t, planes, s.Crossed, s.Order.Number, fmt.Sprintf("flight %d", n+1))
		}
	}
}

// Overfly has the guns of some territories fire in turn at a flight, and returns
// the aircraft that are left. Those of a dry run all are. The flight's
// name tells its dice from those of the segment's other flights.
func Overfly(t *core.Turn, planes []state.Unit, crossed []state.Zone, order rules.Number, flight string) []state.Unit {
	for i, z := range crossed {
		if t.IsDryRun() || len(planes) == 0 {
			break
		}
		guns := t.Pos.Guns(t.Power, z)
		if len(guns) == 0 { // troops have taken them since the flight was ordered
			continue
		}
		exposed := exposedToFlak(t.Pos, planes)
		label := dice.Label{Rule: "WC-9", Seat: string(guns[0].Owner.Seat), Place: t.Pos.Scenario.Board.Name(z), Round: i + 1, Unit: "flak at " + flight}
		shots := t.Pos.Scenario.Profile.Shots(len(guns), len(exposed))
		fallen, luck := fireFlak(t, exposed, shots, t.Pos.FlakValue(guns), label)
		var facts []rules.Fact
		for _, u := range fallen {
			_, at := t.Pos.Find(u.ID)
			facts = append(facts, state.Destroyed{Units: []int{u.ID}, Zone: t.Pos.Scenario.Board.Name(at)})
		}
		t.Rule(rules.Ruling{
			Rule: "WC-9", Order: order, Luck: luck, Tags: []string{"overflight"},
			Text: fmt.Sprintf("%s crossed the guns in %s. %s", state.NameUnits(exposed), t.Pos.Scenario.Board.Name(z), shotDown(t, fallen, shots, t.Pos.FlakValue(guns))),
		}, facts...)
		planes = lo.Filter(planes, func(u state.Unit, _ int) bool { return !slices.Contains(state.IDs(fallen), u.ID) })
	}
	return planes
}

// exposedToFlak lists the aircraft that flak can hit, the cheapest first.
func exposedToFlak(p *state.Position, planes []state.Unit) []state.Unit {
	planes = lo.Filter(planes, func(u state.Unit, _ int) bool { return !p.WithTechnologies(u.Owner, u.Type).AboveFlak })
	slices.SortStableFunc(planes, func(a, b state.Unit) int { return a.Type.Cost - b.Type.Cost })
	return planes
}

// fireFlak fires shots at aircraft outside a battle, and returns those that fall.
func fireFlak(t *core.Turn, planes []state.Unit, shots, value int, label dice.Label) (fallen []state.Unit, luck []rules.Luck) {
	t.Rolled = true
	hit := t.Pos.Scenario.ProfileIn(t.Options).Flak(shots, value, func() int { label.Index++; return t.Resolution.Roll(label, battle.Faces) })
	if seat := rules.Seat(label.Seat); t.Pos.Scenario.PowerOf(seat) != nil {
		luck = []rules.Luck{{Seat: seat, Expected: 100 * shots * value / battle.Faces, Scored: 100 * len(hit)}}
	}
	return lo.Map(hit, func(i int, _ int) state.Unit { return planes[i] }), luck
}

// shotDown tells what flak did and, under Low Luck, what its die had to show.
func shotDown(t *core.Turn, fallen []state.Unit, shots, value int) string {
	text := "Flak"
	if t.Pos.Scenario.ProfileIn(t.Options).FlakHasLowLuck() {
		text += " (" + prose.Count(shots, "shot") + ", so " + lowLuckText(shots*value) + ")"
	}
	if len(fallen) == 0 {
		return text + " shot down none."
	}
	return text + " shot down " + state.NameUnits(fallen) + "."
}
