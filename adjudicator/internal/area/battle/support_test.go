package battle

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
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

// randomSupports has rows of every sort. Unless they are wild, they leave each unit able to hit.
func randomSupports(r *rand.Rand, names []string, wild bool) []Support {
	some := func(names []string) func(*Type) bool {
		chosen := lo.Filter(names, func(string, int) bool { return r.IntN(2) == 0 })
		return func(t *Type) bool { return slices.Contains(chosen, t.Name) }
	}
	rows := lo.Times(1+r.IntN(4), func(int) Support {
		return Support{
			Name: []string{"", "a", "b"}[r.IntN(3)], PerName: r.IntN(3), Gives: some(names), Receives: some(names), Bonus: 1 + r.IntN(2), Dice: r.IntN(4) == 0,
			OnAttack: r.IntN(3) > 0, OnDefence: r.IntN(3) > 0, PerGiver: 1 + r.IntN(3),
		}
	})
	hindrance := Support{Gives: some(names), Receives: some([]string{"artillery", "armour"}), Bonus: -1, Enemy: true, OnAttack: true, OnDefence: true, PerGiver: 1 + r.IntN(2)}
	if wild {
		hindrance.Receives, hindrance.Bonus, hindrance.Dice = some(names), -1-r.IntN(3), r.IntN(3) == 0
	}
	return append(rows, hindrance)
}

// bruteHits gives the chance of each number of hits. It hands out the supports unit by unit.
func bruteHits(rows []Support, own, enemy []*Type, attacks bool) []float64 {
	value := func(t *Type) int { return lo.Ternary(attacks, t.Attack, t.Defence) }
	left := lo.Map(rows, func(row Support, _ int) int {
		if !lo.Ternary(attacks != row.Enemy, row.OnAttack, row.OnDefence) {
			return 0
		}
		return row.PerGiver * lo.CountBy(lo.Ternary(row.Enemy, enemy, own), row.Gives)
	})
	chances := []float64{1}
	for _, unit := range slices.SortedFunc(slices.Values(own), func(a, b *Type) int { return cmp.Or(value(b)-value(a), cmp.Compare(a.Name, b.Name)) }) {
		bonuses, taken := map[bool]int{}, map[string]int{}
		for i, row := range rows {
			for kind := cmp.Or(row.Name, fmt.Sprint(i)); row.Receives(unit) && left[i] > 0 && taken[kind] < max(row.PerName, 1); taken[kind]++ {
				left[i]--
				bonuses[row.Dice] += row.Bonus
			}
		}
		hit := float64(min(value(unit)+bonuses[false], Faces)) / Faces
		for range min(1+bonuses[true], MaxDice) {
			next := make([]float64, len(chances)+1)
			for n, p := range chances {
				next[n] += p * (1 - hit)
				next[n+1] += p * hit
			}
			chances = next
		}
	}
	return chances
}

// bruteWin is the attacker's chance, where each side loses its units from the first on.
func bruteWin(rows []Support, attack, defend []*Type, known map[[2]int]float64) float64 {
	key := [2]int{len(attack), len(defend)}
	if len(attack) == 0 || len(defend) == 0 {
		return float64(min(len(attack), 1))
	}
	if _, ok := known[key]; !ok {
		scored, suffered, win := bruteHits(rows, attack, defend, true), bruteHits(rows, defend, attack, false), 0.0
		for a, p := range scored {
			for d, q := range suffered {
				if a+d > 0 {
					win += p * q * bruteWin(rows, attack[min(d, len(attack)):], defend[min(a, len(defend)):], known)
				}
			}
		}
		known[key] = win / (1 - scored[0]*suffered[0])
	}
	return known[key]
}

func TestOddsWithAnySupportsEqualThoseOfBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	units := func(groups []Group) []*Type {
		return lo.FlatMap(groups, func(g Group, _ int) []*Type { return slices.Repeat([]*Type{g.Type}, g.Count) })
	}
	army := func() string {
		lots := []string{fmt.Sprint(1+r.IntN(4), " inf"), fmt.Sprint(1+r.IntN(3), " art"), fmt.Sprint(1+r.IntN(2), " tank"), "1 ftr"}
		r.Shuffle(len(lots), func(i, k int) { lots[i], lots[k] = lots[k], lots[i] })
		return strings.Join(lots[r.IntN(3):], ", ")
	}
	for i := range 150 {
		b := edition1942.battle(t, army(), army())
		b.Supports = randomSupports(r, []string{"infantry", "artillery", "armour", "fighter"}, false)
		b.Plans = map[rules.Seat]Plan{"red": {AsListed: true, SpendLastLandUnit: true}, "blue": {AsListed: true}}
		want := bruteWin(b.Supports, units(b.Attack), units(b.Defend), map[[2]int]float64{})
		if got := b.Odds(); got.Runs != 0 || math.Abs(got.Attacker-want) > 1e-9 {
			t.Fatalf("battle %d: got %#v, want %v in %+v", i, got, want, b)
		}
	}
}

func TestRandomBattlesWithHindrancesAgreeWithTheirOdds(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	names := lo.Map(types1942(), func(t Type, _ int) string { return t.Name })
	for range 60 {
		b := randomBattle(r)
		b.Supports = randomSupports(r, names, true)
		agree(t, b, 300)
	}
}

// The target is 100 ms, with exact odds.
func BenchmarkOddsWithSupports(b *testing.B) {
	airCover := Support{Gives: named("armour"), Receives: named("fighter"), Bonus: 1, OnAttack: true, PerGiver: 1}
	barrage := Support{Gives: named("artillery"), Receives: named("armour"), Bonus: -1, Enemy: true, OnAttack: true, OnDefence: true, PerGiver: 1}
	for _, c := range []struct {
		name string
		rows []Support
	}{{"60v60-friendly", []Support{airCover, tankCover}}, {"60v60-enemy", []Support{airCover, tankCover, barrage}}} {
		b.Run(c.name, func(b *testing.B) {
			battle := edition1942.battle(b, "30 inf, 10 art, 12 tanks, 6 ftr, 2 bmb", "42 inf, 5 art, 6 tanks, 2 aa, 5 ftr")
			battle.Supports = append(StandardSupports(), c.rows...)
			for b.Loop() {
				if odds := battle.Odds(); odds.Runs != 0 {
					b.Fatalf("the odds are not exact: %v", odds)
				}
			}
		})
	}
}
