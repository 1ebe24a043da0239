package chance

import (
	"math"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

func TestPercentNeverPromisesTooMuch(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "under 1%", 0.776: "78%", 0.999: "over 99%", 1: "100%"} {
		if got := Percent(chance); got != want {
			t.Errorf("%v is %q, want %q", chance, got, want)
		}
	}
}

func TestAnEstimateIsNeverCertain(t *testing.T) {
	f := rules.Figure{What: "hits"}
	for _, c := range []struct {
		runs, hits  int
		want, short string
	}{
		{400, 0, "under 1% (sampled)", "<1%"},
		{100, 0, "under 3% (sampled)", "<3%"},
		{100, 100, "over 97% (sampled)", ">97%"},
		{400, 399, "99% (sampled, give or take 1 point)", "~99%"},
		{400, 200, "50% (sampled, give or take 5 points)", "~50%"},
	} {
		tally := Tally{runs: c.runs, counts: map[rules.Figure][]int{}}
		for range c.hits {
			tally.counts[f] = append(tally.counts[f], 2)
		}
		if e := tally.Any(f); e.Of("hit") != "Chance to hit: "+c.want+"." || e.Short() != c.short {
			t.Errorf("%d of %d gave %q and %q, want %q and %q", c.hits, c.runs, e.Of("hit"), e.Short(), c.want, c.short)
		}
	}
}

func TestASampleRepeatsOnlyWhatDiceBearOn(t *testing.T) {
	before, after := rules.Figure{What: "before"}, rules.Figure{What: "after"}
	for _, c := range []struct {
		name             string
		wanted           rules.Figure
		earlyDie         bool
		work             int
		openings, fights int
	}{
		{"counted before any die", before, false, 0, 1, 1},
		{"counted after a die", after, false, 0, 1, maxRuns},
		{"with a die before the fighting", before, true, 0, maxRuns, maxRuns},
		{"with much work", after, false, 2 * usualWork / usualRuns, 1, usualRuns},
		{"with far too much", after, false, maxWork, 1, minRuns},
	} {
		openings, fights := 0, 0
		tally := Sample(rules.SeatContext{}, func(s *rules.Sample) func() {
			r := s.On(nil)
			if openings++; c.earlyDie {
				r.Roll(dice.Label{}, 6)
			}
			return func() {
				fights, s.Work = fights+1, s.Work+c.work
				r.Count(before, 1)
				r.Count(after, r.Roll(dice.Label{}, 6))
			}
		}, c.wanted)
		if openings != c.openings || fights != c.fights || tally.IsExact(c.wanted) != (c.fights == 1) {
			t.Errorf("%s: %d openings and %d fights, want %d and %d", c.name, openings, fights, c.openings, c.fights)
		}
	}
}

func TestEachChanceIsMeasuredToItsMargin(t *testing.T) {
	even, sure := Target{rules.Figure{What: "even"}, 1}, Target{rules.Figure{What: "sure"}, 1}
	late := 0
	tally := Measure(rules.SeatContext{}, func(s *rules.Sample) func() {
		r := s.On(nil)
		return func() {
			if r.Count(even.Figure, r.Roll(dice.Label{}, 2)-1); !r.Answered() {
				late++
				r.Count(sure.Figure, 1)
			}
		}
	}, Precision{Margin: 0.03, Work: 1}, even, sure)
	// An even chance needs 1.96² / 4 / 0.03² = 1,068 runs, and one that never fails 3 / 0.03.
	if e := tally.Any(even.Figure); e.runs != 1100 || math.Abs(e.chance-0.5) > 0.045 {
		t.Errorf("an even chance is %+v", e)
	}
	if got := tally.Any(sure.Figure).Short(); late != 100 || got != ">97%" {
		t.Errorf("a sure one is %s after %d runs", got, late)
	}
}
