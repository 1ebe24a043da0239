// Package chance gives the odds of what is too tangled to work out, such as a landing behind
// a sea battle. It has the family resolve the orders many times, so no rule is written twice.
package chance

import (
	"math"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// The runs of one sample are bounded by a count of work, never by a clock, so that a question
// always has the same answer.
const (
	maxRuns = 400
	// Past usualWork, usualRuns are enough. Past maxWork, minRuns are.
	usualRuns, usualWork = 100, 5000
	minRuns, maxWork     = 10, 25_000
)

// Phase plays a phase on a copy of the position as far as its fighting. It returns a function
// that plays the fighting on a copy of that, and can be called again.
type Phase func(*rules.Sample) (fight func())

// Tally has what the runs have counted of each figure.
type Tally struct {
	runs   int
	counts map[rules.Figure][]int
	// exact has the figures that no die bears on.
	exact map[rules.Figure]bool
	// settled has the runs after which a figure was good enough, and was no longer counted.
	settled map[rules.Figure]int
}

// Sample plays a seat's orders many times, or once if no die bears on the wanted figures.
func Sample(c rules.SeatContext, phase Phase, wanted ...rules.Figure) Tally {
	return play(c, phase, wanted, func(t Tally, s *rules.Sample) bool {
		return len(wanted) > 0 && lo.EveryBy(wanted, t.IsExact) ||
			t.runs >= maxRuns || t.runs >= usualRuns && s.Work >= usualWork || t.runs >= minRuns && s.Work >= maxWork
	})
}

// Target is a chance to estimate: a figure that counts the successful ones among some faces of a die.
type Target struct {
	rules.Figure
	Faces int
}

// Precision is how well a chance must be known.
type Precision struct {
	// Margin is the most that it may be off, 19 times in 20.
	Margin float64
	// Work bounds the whole sample, which then stops short of the margin.
	Work int
}

// Measure plays a seat's orders until each target's chance is known well enough. Its runs
// can stop as soon as they are Answered.
func Measure(c rules.SeatContext, phase Phase, p Precision, targets ...Target) Tally {
	figures := func() []rules.Figure {
		return lo.Map(targets, func(target Target, _ int) rules.Figure { return target.Figure })
	}
	// With fewer runs, something that none of them showed could have a chance above the margin.
	batch := int(math.Ceil(3 / p.Margin))
	return play(c, phase, figures(), func(t Tally, s *rules.Sample) bool {
		if t.runs == 1 || t.runs%batch == 0 {
			targets = lo.Reject(targets, func(target Target, _ int) bool {
				known := t.IsExact(target.Figure) || t.runs >= batch && t.OutOf(target.Figure, target.Faces).margin <= p.Margin
				if known {
					t.settled[target.Figure] = t.runs
				}
				return known
			})
			s.Open = figures()
		}
		return len(targets) == 0 || t.runs >= minRuns && s.Work >= p.Work
	})
}

// play makes runs until there are enough.
func play(c rules.SeatContext, phase Phase, wanted []rules.Figure, enough func(Tally, *rules.Sample) bool) Tally {
	s, t := rules.NewSample(c), Tally{counts: map[rules.Figure][]int{}, exact: map[rules.Figure]bool{}, settled: map[rules.Figure]int{}}
	fight := phase(s)
	diceBeforeFighting := s.Rolled
	for {
		fight()
		if t.add(s); t.runs == 1 {
			for _, f := range wanted {
				count, counted := s.Counts[f]
				t.exact[f] = !s.Rolled || counted && !count.AfterDice
			}
		}
		if enough(t, s) {
			return t
		}
		if s.Again(); diceBeforeFighting {
			fight = phase(s)
		}
	}
}

func (t *Tally) add(s *rules.Sample) {
	t.runs++
	for f, count := range s.Counts {
		if !lo.HasKey(t.settled, f) {
			t.counts[f] = append(t.counts[f], count.N)
		}
	}
}

func (t Tally) runsOf(f rules.Figure) int { return lo.ValueOr(t.settled, f, t.runs) }

// IsExact reports whether every run must count a wanted figure alike.
func (t Tally) IsExact(f rules.Figure) bool { return t.exact[f] }

// Occurs reports whether any run has come to counting a figure.
func (t Tally) Occurs(f rules.Figure) bool { return len(t.counts[f]) > 0 }

// Mean is a figure's average.
func (t Tally) Mean(f rules.Figure) float64 {
	return float64(lo.Sum(t.counts[f])) / float64(t.runsOf(f))
}

// Any is the chance that a figure is more than 0.
func (t Tally) Any(f rules.Figure) Estimate { return t.OutOf(f, 1) }

// OutOf is the chance of success, from a figure that counts the faces of a die that would succeed.
func (t Tally) OutOf(f rules.Figure, faces int) Estimate {
	runs, sum, squares := t.runsOf(f), 0, 0
	for _, n := range t.counts[f] {
		n = min(n, faces)
		sum, squares = sum+n, squares+n*n
	}
	whole := float64(runs * faces)
	spread := math.Sqrt(float64(runs*squares-sum*sum)/float64(runs)) / whole
	return Estimate{chance: float64(sum) / whole, margin: 1.96 * spread, runs: runs}
}
