package battle

import (
	"math"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

// The figures are from a solver that shares no code with this one.
var references = []struct {
	edition                 edition
	attack, bombard, defend string
	percent                 float64
}{
	{revised, "1 infantry", "", "1 infantry", 25.00},
	{revised, "3 infantry, 1 artillery, 1 armour", "", "4 infantry", 77.60},
	{revised, "2 infantry, 1 armour", "2 battleship", "3 infantry", 84.86},
	{edition1942, "2 infantry, 1 armour", "2 battleship", "3 infantry", 77.58},
	{edition1942, "2 submarine", "", "1 cruiser, 1 battleship", 11.19},
	{revised, "30 infantry, 10 artillery, 12 armour, 6 fighter, 2 bomber", "", "44 infantry, 4 artillery, 6 armour, 6 fighter", 36.03},
}

func TestReferenceOdds(t *testing.T) {
	for _, ref := range references {
		t.Run(ref.attack, func(t *testing.T) {
			b := ref.edition.landing(t, ref.attack, ref.bombard, ref.defend)
			b.Plans = map[rules.Seat]Plan{"red": {AsListed: true, SpendLastLandUnit: true}, "blue": {AsListed: true}}
			odds := b.Odds()
			if odds.Runs != 0 || math.Abs(100*odds.Attacker-ref.percent) > 0.01 {
				t.Errorf("got %+v, want exactly %.2f%%", odds, ref.percent)
			}
			agree(t, b, maxRuns)
		})
	}
}

// agree fights a battle many times, and compares that with its exact odds.
func agree(t *testing.T, b Battle, runs int) {
	t.Helper()
	exact, fought := b.Odds(), b.prepare().sample(runs)
	if exact.Runs != 0 {
		t.Fatalf("the odds are not exact: %v", exact)
	}
	chances := func(o Odds) []float64 {
		return []float64{o.Attacker, o.Defender, o.Draw, o.Takes, o.Retreat, o.BothStay}
	}
	n := float64(runs)
	for i, p := range chances(exact) {
		if !(math.Abs(p-chances(fought)[i]) <= 4*math.Sqrt(max(p*(1-p), 0)/n)+2/n) {
			t.Fatalf("%+v\nexact  %#v\nfought %#v", b, exact, fought)
		}
	}
	for side, a := range b.prepare().armies() {
		// Losses lie between none and all, which bounds their deviation.
		if math.Abs(exact.UnitsLost[side]-fought.UnitsLost[side]) > 2*float64(a.live(anyUnit))/math.Sqrt(n) {
			t.Fatalf("%+v\nexact  %#v\nfought %#v", b, exact, fought)
		}
	}
}

func TestOddsWorkedByHand(t *testing.T) {
	// Of 36 rolls, 4 kill only the defender, 10 only the attacker, and 2 both.
	b := edition1942.battle(t, "1 inf", "1 inf")
	o := b.Odds()
	got := []float64{o.Attacker, o.Takes, o.Defender, o.Draw, o.CostLost[Attacker], o.UnitsLost[Defender]}
	b.Retreat.AfterRound = 2
	got = append(got, b.Odds().Retreat)
	for i, want := range []float64{4. / 16, 4. / 16, 10. / 16, 2. / 16, 3 * 12. / 16, 6. / 16, 20. / 36 * 20 / 36} {
		if math.Abs(got[i]-want) > 1e-12 {
			t.Errorf("figure %d is %v, want %v", i, got[i], want)
		}
	}
	if got, want := edition1942.battle(t, "1 tank", "1 inf").Odds().String(), "attacker 50%, defender 25%, draw 25%"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHugeBattleIsSampledAndSaysSo(t *testing.T) {
	odds := edition1942.battle(t, "999 tanks", "999 tanks").Odds()
	if odds.Runs == 0 || math.Abs(odds.Attacker-0.5) > odds.Margin || !strings.Contains(odds.String(), "sampled") {
		t.Errorf("got %#v", odds)
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, c := range []struct{ name, attack, defend string }{
		{"1v1", "1 inf", "1 inf"},
		{"5v4", "3 inf, 1 art, 1 tank", "4 inf"},
		{"15v12-flak", "8 inf, 2 art, 2 tanks, 2 ftr, 1 bmb", "9 inf, 1 aa, 2 ftr"},
		{"60v60", "35 inf, 10 art, 15 tanks", "45 inf, 5 art, 10 tanks"},
		{"150v150", "90 inf, 30 art, 30 tanks", "120 inf, 30 tanks"},
		{"sea-6v6", "3 subs, 1 dd, 2 ftr", "1 sub, 1 cv, 2 ftr, 1 bb, 1 trn"},
		{"sea-20v20", "8 subs, 2 dd, 2 cv, 6 ftr, 2 bb", "5 subs, 4 dd, 2 cv, 4 ftr, 2 bb, 3 trn"},
		{"999v999", "999 tanks", "999 tanks"},
	} {
		b.Run(c.name, func(b *testing.B) {
			battle := edition1942.battle(b, c.attack, c.defend)
			var odds Odds
			for b.Loop() {
				odds = battle.Odds()
			}
			b.ReportMetric(float64(odds.Runs), "runs")
		})
	}
}
