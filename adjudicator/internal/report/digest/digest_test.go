package digest

import (
	"fmt"
	"slices"
	"testing"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// numbered gives each effect a ruling of its own, from 1.101.
func numbered(effects ...rules.Effect) (d Digest) {
	for i, e := range effects {
		d = append(d, game.Effect{Effect: e, Ruling: rules.Number{Phase: 1, Index: 101 + i}})
	}
	return d
}

func TestEffectsAreSummedUpByKindAndPlace(t *testing.T) {
	tank := func(place string) rules.Effect {
		return rules.Effect{Kind: rules.Destroyed, Name: "tank", Plural: "tanks", Count: 1, Place: place}
	}
	d := numbered(
		rules.Effect{Kind: rules.Money, Name: "PU", Plural: "PU", For: "income", Count: 30},
		tank("Kiev"), tank("Kiev"), tank("Minsk"),
		rules.Effect{Kind: rules.PlaceLost, Place: "Kiev"}, rules.Effect{Kind: rules.PlaceLost, Place: "Minsk"}, rules.Effect{Kind: rules.PlaceWon, Place: "Kiev"},
		rules.Effect{Kind: rules.Milestone, Name: "went to war"},
	)
	want := []string{
		"News: went to war (1.108).",
		"Places lost: Kiev for a time (1.105) and Minsk (1.106).",
		"Units lost: 2 tanks at Kiev (1.102, 1.103); 1 tank at Minsk (1.104).",
		"Places won: Kiev (1.107).",
		"Money: income +30 PU (1.101).",
	}
	if got := d.Items(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := d.Brief(), "went to war; lost Minsk; also lost 3 tanks"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARoutTakesAFewLines(t *testing.T) {
	var effects []rules.Effect
	for i := range 300 {
		place := fmt.Sprint("Town ", i)
		effects = append(effects, rules.Effect{Kind: rules.PlaceLost, Place: place}, rules.Effect{Kind: rules.Destroyed, Name: fmt.Sprint(i, " Army"), Place: place})
	}
	d := numbered(effects...)
	for _, item := range append(d.Items(), d.Brief()) {
		if len(item) > 5*72 {
			t.Errorf("this passes five lines: %s", item)
		}
	}
}

func TestAUnitThatIsDestroyedIsNotAlsoDamaged(t *testing.T) {
	ship := func(kind rules.EffectKind, id int) rules.Effect {
		return rules.Effect{Kind: kind, Name: "battleship", Plural: "battleships", Count: 1, Unit: id, Place: "Biscay"}
	}
	d := numbered(
		ship(rules.Damaged, 1), ship(rules.Damaged, 2), ship(rules.Destroyed, 1),
		rules.Effect{Kind: rules.Damaged, Name: "6 Army", Place: "Kiev"}, rules.Effect{Kind: rules.Destroyed, Name: "6 Army", Place: "Lvov"},
		rules.Effect{Kind: rules.Damaged, Name: "6 Army", Place: "Berlin"}, // it has been rebuilt
	)
	want := []string{"Units lost: 1 battleship at Biscay (1.103); 6 Army at Lvov (1.105).", "Damaged: 1 battleship at Biscay (1.102); 6 Army at Berlin (1.106)."}
	if got := d.withoutWrecks().Items(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
