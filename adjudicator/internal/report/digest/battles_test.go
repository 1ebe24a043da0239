package digest

import (
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

const red, blue rules.Seat = "red", "blue"

// play is a phase of Red's, written one ruling at a time.
type play struct {
	outcomes []game.Ruling
	effects  Digest
}

// rule takes the index of an order, or 0.
func (p *play) rule(segment string, order int, effects ...rules.Effect) {
	r := game.Ruling{Number: rules.Number{Phase: 1, Index: 101 + len(p.outcomes)}, Outcome: &rules.Ruling{Seat: red, Segment: segment}}
	if order > 0 {
		r.Outcome.Order = rules.Number{Phase: 1, Index: order}
	}
	p.outcomes = append(p.outcomes, r)
	for _, e := range effects {
		p.effects = p.effects.with(game.Effect{Effect: e, Ruling: r.Number})
	}
}

func (p *play) attack(order int, place string, forGround bool) {
	p.rule("combat", order,
		rules.Effect{Seat: red, Kind: rules.Fought, Place: place, ForGround: forGround}, rules.Effect{Seat: blue, Kind: rules.Fought, Place: place, ForGround: forGround})
}

func on(seat rules.Seat, kind rules.EffectKind, name, place string) rules.Effect {
	return rules.Effect{Seat: seat, Kind: kind, Name: name, Place: place}
}

func TestEachBattleIsToldToBothSides(t *testing.T) {
	var p play
	p.attack(1, "Jitra", true)
	p.rule("combat", 1, on(red, rules.Damaged, "11 Regt", "Haadyai"))
	p.attack(2, "Kroh", true)
	p.rule("combat", 2, on(blue, rules.Destroyed, "Krohcol", "Kroh"))
	p.rule("combat", 2, on(red, rules.Moved, "41 Regt", "Kroh"))
	p.attack(3, "Grik", true)
	p.rule("combat", 0, on(blue, rules.Retreated, "6 Indian", "Grik"))
	p.attack(4, "Biscay", false)
	p.attack(5, "Faroes", false)
	p.rule("combat", 5, on(blue, rules.Departed, "Hood", "Faroes"), on(blue, rules.Damaged, "Hood", "Scapa Flow"))
	p.rule("supply", 0, on(blue, rules.Destroyed, "15 Indian", "Jitra")) // no battle's doing
	for seat, want := range map[rules.Seat][]string{
		red: {
			"you did not take it. You had damage to 11 Regt (1.101).", "you took it. The enemy lost Krohcol (1.103).",
			"the enemy retreated (1.106).", "no unit was lost or damaged (1.108).", "the enemy had damage to Hood (1.109).",
		},
		blue: {
			"the enemy did not take it. The enemy had damage to 11 Regt (1.101).", "the enemy took it. You lost Krohcol (1.103).",
			"you retreated (1.106).", "no unit was lost or damaged (1.108).", "you had damage to Hood (1.109).",
		},
	} {
		if got := lo.Map(p.effects.Battles(p.outcomes), func(b Battle, _ int) string { return b.Tell([]rules.Seat{seat}) }); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", seat, got, want)
		}
	}
	if got := p.effects.For(blue).Items(); !slices.Contains(got, "Damaged: Hood at Faroes (1.110).") {
		t.Errorf("the damage is not told where it was done: %q", got)
	}
}

func TestAMoveIsToldWhereItEndedIfTheUnitIsStillThere(t *testing.T) {
	var p play
	for _, e := range []rules.Effect{
		on(red, rules.Moved, "11 Regt", "Jitra"), on(red, rules.Moved, "41 Regt", "Gurun"), on(red, rules.Moved, "11 Regt", "Gurun"),
		on(red, rules.Moved, "1 Tank", "Kroh"), on(red, rules.Destroyed, "1 Tank", "Kroh"),
		on(red, rules.Moved, "Hipper", "Faroes"), on(red, rules.Departed, "Hipper", "Faroes"),
	} {
		p.rule("", 0, e)
	}
	if got := p.effects.Moves(); len(got) != 1 || got[0].Place.Name != "Gurun" || got[0].Units != "41 Regt and 11 Regt (1.102, 1.103)" {
		t.Errorf("got %v", got)
	}
}

func TestOnlyPurchasesThatNoOrderPlacedAreTheJudges(t *testing.T) {
	var p play
	deployed := on(red, rules.Deployed, "", "")
	p.rule("", 1, deployed, on(red, rules.Arrived, "a tank", "Kiev"))
	p.rule("", 0, on(red, rules.Arrived, "a gift", "Minsk"))
	p.rule("", 0, deployed, on(red, rules.Arrived, "a gun", "Moscow"))
	want := []string{"Arrived: a tank at Kiev (1.101); a gift at Minsk (1.102).", "Placed by the judge, as you gave no order: a gun at Moscow (1.103)."}
	if got := p.effects.WithUnasked(p.outcomes).Items(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
