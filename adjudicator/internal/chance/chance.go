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

// Tally has each figure's counts, from the runs that counted it.
type Tally struct {
	runs   int
	counts map[rules.Figure][]int
	// exact has the figures that no die bears on.
	exact map[rules.Figure]bool
}

// Sample plays a seat's orders many times, or once if no die bears on the wanted figures.
func Sample(c rules.SeatContext, phase Phase, wanted ...rules.Figure) Tally {
	return sample(c, phase, wanted, 1)
}

// Glance is Sample with a third of the runs, for a tap on the board, which weighs every attack that it offers.
func Glance(c rules.SeatContext, phase Phase, wanted ...rules.Figure) Tally {
	return sample(c, phase, wanted, 3)
}

// sample divides the bounds by haste.
func sample(c rules.SeatContext, phase Phase, wanted []rules.Figure, haste int) Tally {
	s, t := rules.NewSample(c), Tally{counts: map[rules.Figure][]int{}, exact: map[rules.Figure]bool{}}
	fight := phase(s)
	diceBeforeFighting := s.Rolled
	for {
		fight()
		if t.add(s); t.runs == 1 {
			for _, f := range wanted {
				count, counted := s.Counts[f]
				t.exact[f] = !s.Rolled || counted && !count.AfterDice
			}
			if len(wanted) > 0 && lo.EveryBy(wanted, t.IsExact) {
				return t
			}
		}
		if runs, work := haste*t.runs, haste*s.Work; runs >= maxRuns || runs >= usualRuns && work >= usualWork || t.runs >= minRuns && work >= maxWork {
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
		t.counts[f] = append(t.counts[f], count.N)
	}
}

// IsExact reports whether every run must count a wanted figure alike.
func (t Tally) IsExact(f rules.Figure) bool { return t.exact[f] }

// Occurs reports whether any run has come to counting a figure.
func (t Tally) Occurs(f rules.Figure) bool { return len(t.counts[f]) > 0 }

// Mean is a figure's average.
func (t Tally) Mean(f rules.Figure) float64 { return float64(lo.Sum(t.counts[f])) / float64(t.runs) }

// Any is the chance that a figure is more than 0.
func (t Tally) Any(f rules.Figure) Estimate { return t.OutOf(f, 1) }

// OutOf is the chance of success, from a figure that counts the faces of a die that would succeed.
func (t Tally) OutOf(f rules.Figure, faces int) Estimate {
	sum, squares := 0, 0
	for _, n := range t.counts[f] {
		n = min(n, faces)
		sum, squares = sum+n, squares+n*n
	}
	whole := float64(t.runs * faces)
	spread := math.Sqrt(float64(t.runs*squares-sum*sum)/float64(t.runs)) / whole
	return Estimate{chance: float64(sum) / whole, margin: 1.96 * spread, runs: t.runs}
}
