package rules

import (
	"math/rand/v2"

	"github.com/cespare/xxhash/v2"
	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
)

// Sample plays one seat's orders for their odds, by the real rules. It knows nothing
// secret but that seat's own, so all others follow the default standing orders. Its dice
// have a fixed seed, and nothing to do with a game's. Package chance runs it.
type Sample struct {
	// Counts has what the rules have counted in the present run.
	Counts map[Figure]Count
	// Open, unless it is nil, has the only figures that are still wanted.
	Open []Figure
	// Rolled is set by the first die.
	Rolled bool
	// Work stands for the time that all runs have taken. A ruling adds 1.
	Work int

	seat SeatContext
	run  uint64
}

// Figure names something that a sample counts, such as the freighters sunk in a place.
type Figure struct{ Place, What string }

// Count is what a run has counted of a figure.
type Count struct {
	N int
	// AfterDice is set if a die had been rolled by then, so that another run may count otherwise.
	AfterDice bool
}

// Applier is a family's own form of a position.
type Applier interface{ Apply(Fact) error }

// NewSample returns a sample of the context's orders.
func NewSample(c SeatContext) *Sample {
	return &Sample{Counts: map[Figure]Count{}, seat: c}
}

// Again begins the next run.
func (s *Sample) Again() {
	clear(s.Counts)
	s.run++
}

// On returns a resolution that changes a position, and keeps no rulings.
func (s *Sample) On(position Applier) *Resolution {
	c := s.seat
	return &Resolution{
		Options: c.Options, Orders: map[Seat][]Order{c.Seat: c.Orders}, Standing: map[Seat]StandingOrders{c.Seat: c.Standing},
		position: position, sample: s,
	}
}

// roll goes by the label, as a real die does, so that an order changes no dice but its own.
func (s *Sample) roll(segment string, label dice.Label, sides int) int {
	s.Rolled = true
	const odd = 0x9e3779b97f4a7c15
	key := uint64(label.Round)<<32 | uint64(label.Index)
	for _, part := range [...]string{segment, label.Rule, label.Seat, label.Place, label.Unit} {
		key = key*odd + xxhash.Sum64String(part)
	}
	return int(rand.NewPCG(key, (key+s.run)*odd).Uint64()%uint64(sides)) + 1
}

// IsSample reports whether the phase is played only for its odds.
func (r *Resolution) IsSample() bool { return r.sample != nil }

// Answered reports whether a sample's run has counted all that is still wanted, so that it
// may stop. It is false of any other resolution, even a dry run's nil one.
func (r *Resolution) Answered() bool {
	return r != nil && r.IsSample() && r.sample.Open != nil && lo.EveryBy(r.sample.Open, func(f Figure) bool { return lo.HasKey(r.sample.Counts, f) })
}

// AddWork adds to a sample's Work. Otherwise it does nothing.
func (r *Resolution) AddWork(n int) {
	if r.IsSample() {
		r.sample.Work += n
	}
}

// Count adds to a figure, in a sample. Otherwise it does nothing, even on a dry run's nil resolution.
func (r *Resolution) Count(f Figure, n int) {
	if r != nil && r.IsSample() {
		r.sample.Counts[f] = Count{N: r.sample.Counts[f].N + n, AfterDice: r.sample.Rolled}
	}
}
