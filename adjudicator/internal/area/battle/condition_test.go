package battle

import (
	"math"
	"math/rand/v2"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func retreatIf(tb testing.TB, text string) Retreat {
	tb.Helper()
	c, err := edition1942.Vocabulary().Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return Retreat{If: &c}
}

// The outlook works backwards and the solver forwards, so each checks the other.
func TestTheOddsThatARetreatGoesByAreThoseOfTheRestOfTheBattle(t *testing.T) {
	for _, sides := range [][2]string{
		{"5 inf, 2 art, 1 fighter", "4 inf, 1 tank"},
		{"2 fighters", "3 inf"},
		{"3 subs, 1 battleship, 1 fighter", "1 destroyer, 2 subs, 1 carrier, 1 transport"},
	} {
		b := edition1942.battle(t, sides[0], sides[1])
		odds := b.Odds()
		want := odds.Takes
		if want == 0 {
			want = odds.Attacker
		}
		// No plan may show in it.
		b.Plans = map[rules.Seat]Plan{"red": {Losses: []string{"fighter"}}, "blue": {Losses: []string{"armour"}, Submerge: SubmergeAtOnce}}
		f := b.prepare()
		if got := f.chanceToWin(f.armies()); math.Abs(got-want) > 1e-4 {
			t.Errorf("%v: got %f, want %f", sides, got, want)
		}
	}
}

func TestOddsAllowForTheTermsOfRetreat(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, terms := range []string{"odds below 40%", "the defender has 2 units left", "I lose 2 units and round 2 is over", "I lose an aircraft or odds below 20%"} {
		for range 15 {
			b := randomBattle(r)
			b.Retreat = retreatIf(t, terms)
			agree(t, b, 500)
		}
	}
}

func BenchmarkOddsWithARetreatByTheOdds(b *testing.B) {
	for name, sides := range map[string][2]string{
		"20 a side":  {"12 inf, 4 art, 4 tanks", "18 inf, 2 fighters"},
		"60 a side":  {"36 inf, 12 art, 12 tanks", "54 inf, 6 fighters"},
		"150 a side": {"90 inf, 30 art, 30 tanks", "135 inf, 15 fighters"},
	} {
		b.Run(name, func(b *testing.B) {
			battle := edition1942.battle(b, sides[0], sides[1])
			battle.Retreat = retreatIf(b, "odds below 10%")
			for b.Loop() {
				battle.Odds()
			}
		})
	}
}
