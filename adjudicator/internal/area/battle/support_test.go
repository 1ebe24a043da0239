package battle

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func named(name string) func(*Type) bool { return func(t *Type) bool { return t.Name == name } }

// withSupport adds a second row to the standard table.
func withSupport(row Support) func(*Battle) {
	return func(b *Battle) { b.Supports = append(StandardSupports(), row) }
}

// Under tankCover each defending tank adds 2 to two infantry, and under
// tankEscort each attacking tank adds 1 to two.
var (
	tankCover  = Support{Gives: named("armour"), Receives: named("infantry"), Bonus: 2, OnDefence: true, PerGiver: 2}
	tankEscort = Support{Gives: named("armour"), Receives: named("infantry"), Bonus: 1, OnAttack: true, PerGiver: 2}
)

func TestSupportsRaiseTheValuesInAVolley(t *testing.T) {
	hugeCover := tankCover
	hugeCover.Bonus = 9
	for _, c := range []struct {
		name           string
		row            Support
		attack, defend string
		// The values are those of each die, the cheapest unit's first.
		attackValues, defenceValues []int
	}{
		{"one giver covers two of three", tankCover, "1 inf", "3 inf, 1 tank", []int{1}, []int{4, 4, 2, 3}},
		{"two givers cover all three", tankCover, "1 inf", "3 inf, 2 tanks", []int{1}, []int{4, 4, 4, 3, 3}},
		{"each row keeps to its role", tankCover, "2 inf, 1 art, 1 tank", "1 inf, 1 art", []int{2, 1, 2, 3}, []int{2, 2}},
		{"two rows add up", tankEscort, "3 inf, 1 art, 1 tank", "1 inf, 1 tank", []int{3, 2, 1, 2, 3}, []int{2, 3}},
		{"a unit receives a row once", tankEscort, "1 inf, 2 tanks", "1 inf", []int{2, 3, 3}, []int{2}},
		{"no value passes 6", hugeCover, "1 inf", "1 inf, 1 tank", []int{1}, []int{6, 3}},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := edition1942.battle(t, c.attack, c.defend)
			withSupport(c.row)(&b)
			b.RoundLimit = 1
			var values [2][]int
			for round := range b.Begin(func(Die) int { return Faces }).Rounds() {
				for _, step := range round.Steps {
					for _, line := range step.Lines {
						values[step.Side] = append(values[step.Side], slices.Repeat([]int{line.Value}, len(line.Dice))...)
					}
				}
			}
			if !slices.Equal(values[Attacker], c.attackValues) || !slices.Equal(values[Defender], c.defenceValues) {
				t.Errorf("got %v, want %v and %v", values, c.attackValues, c.defenceValues)
			}
		})
	}
}

func TestOddsWithASecondSupportWorkedByHand(t *testing.T) {
	// One infantry attacks an infantry at 4 and a tank at 3. It hits with 1/6 and
	// both miss with 2/6 * 3/6 = 1/6, so it takes the first loss unhurt with
	// (1/36) / (1 - 5/36) = 1/31. It then beats a lone tank with
	// (1/12) / (1 - 5/12) = 1/7, or a lone infantry, back at 2, with 1/4.
	check := func(b Battle, want float64) {
		t.Helper()
		if got := b.Odds().Attacker; math.Abs(got-want) > 1e-12 {
			t.Errorf("the attacker wins with %v, want %v", got, want)
		}
	}
	b := edition1942.battle(t, "1 inf", "1 inf, 1 tank")
	withSupport(tankCover)(&b)
	check(b, 1./31/7) // by default the infantry is lost first
	plan("blue", Plan{Losses: []string{"armour"}})(&b)
	check(b, 1./31/4)

	// A gun has no defence and is destroyed without dice, unless support gives it
	// one. At 2 it fights as an infantry does.
	b = edition1942.battle(t, "1 inf", "1 aa")
	check(b, 1)
	withSupport(Support{Gives: named("aaGun"), Receives: named("aaGun"), Bonus: 2, OnDefence: true, PerGiver: 1})(&b)
	check(b, 1./4)
}

func TestRandomBattlesWithASecondSupportAgreeWithTheirOdds(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	costly := func(t *Type) bool { return t.Cost >= 8 }
	for range 50 {
		b := randomBattle(r)
		withSupport(Support{
			Gives: costly, Receives: func(t *Type) bool { return !costly(t) },
			Bonus: 1 + r.IntN(2), OnAttack: r.IntN(2) == 0, OnDefence: true, PerGiver: 1 + r.IntN(2),
		})(&b)
		agree(t, b, 500)
	}
}
