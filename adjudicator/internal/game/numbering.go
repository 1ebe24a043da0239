package game

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// If a phase's rulings were numbered in one sequence, a number would show how many
// lines the other seats had sent. So each series has blocks of numbers to itself:
// the first seat's verdicts run from 1, the public rulings from 101, the second
// seat's verdicts from 201, and so on. A series that fills its block goes on after
// the last series' block. Under fog, the secret outcomes of each seat of the game have
// a series too, and the adjustments have the last.
const (
	blockSize = 100
	// oldPhaseStep rounds up the numbers that the first release, which had one
	// sequence, gave out in a phase that it left open. The blocks begin above them.
	oldPhaseStep = 1000

	publicSeries = 1
)

// numbering is the state of one phase's numbers.
type numbering struct {
	// offset is the number below the first block.
	offset int
	// used counts the numbers given out above it, by series.
	used []int
	// secret has the seat of each series of secret outcomes. Those series are the last.
	secret []rules.Seat
}

func newNumbering(g *Game, seats int) numbering {
	var n numbering
	if g.Options.Fog() {
		n.secret = append(g.Roster.AllSeats(), "")
	}
	n.used = make([]int, max(seats, 1)+1+len(n.secret))
	if !g.keyed() {
		n.offset = oldPhaseStep
	}
	return n
}

func (n numbering) next(series int) int {
	round, place := n.used[series]/blockSize, n.used[series]%blockSize
	return n.offset + (round*len(n.used)+series)*blockSize + place + 1
}

func (n numbering) seriesOfOutcome(outcome *rules.Ruling) int {
	if i := slices.Index(n.secret, outcome.Seat); outcome.Secret && i >= 0 {
		return len(n.used) - len(n.secret) + i
	}
	return publicSeries
}

// forgetOutcomes starts every series of outcomes afresh.
func (n numbering) forgetOutcomes() {
	n.used[publicSeries] = 0
	clear(n.used[len(n.used)-len(n.secret):])
}

// seriesOf returns the series of an acting seat's verdicts. For any other seat it is the public one.
func (r *Record) seriesOf(id rules.Seat) int {
	switch i := slices.IndexFunc(r.Filings, func(f Filing) bool { return f.Seat == id }); {
	case i < 0:
		return publicSeries
	case i < publicSeries:
		return i
	default:
		return i + 1
	}
}

// OpenedByFirstRelease is for the open phase, whose report was then that release's too.
func (p *Phase) OpenedByFirstRelease() bool { return p.record.numbers.offset > 0 }

// NextVerdict is the number that a seat's next verdict gets.
func (p *Phase) NextVerdict(id rules.Seat) rules.Number {
	return rules.Number{Phase: p.Number, Index: p.record.numbers.next(p.record.seriesOf(id))}
}

// NextOutcome is the number that an outcome or an adjustment gets, if it comes next.
func (p *Phase) NextOutcome(outcome rules.Ruling) rules.Number {
	return rules.Number{Phase: p.Number, Index: p.record.numbers.next(p.record.numbers.seriesOfOutcome(&outcome))}
}

// takeNumber uses up the number of a ruling that is about to be added to the open phase.
func takeNumber(g *Game, p *Phase, ruling Ruling) error {
	record := &p.record
	var series int
	if ruling.Verdict != nil {
		series = record.seriesOf(ruling.Verdict.Seat)
	} else {
		series = record.numbers.seriesOfOutcome(ruling.Outcome)
	}
	switch ruling.Number {
	case rules.Number{Phase: p.Number, Index: record.numbers.next(series)}:
		record.numbers.used[series]++
		return nil
	case rules.Number{Phase: p.Number, Index: len(record.Rulings) + 1}:
		if !g.keyed() {
			record.numbers.offset = ((ruling.Number.Index+1)/oldPhaseStep + 1) * oldPhaseStep
			return nil
		}
	}
	return fmt.Errorf("ruling %s is out of turn", ruling.Number)
}

// numbersBeforeDice is the numbering without the outcomes of the resolution.
func (r *Record) numbersBeforeDice() numbering {
	n := r.numbers
	n.used = slices.Clone(n.used)
	for _, outcome := range r.Outcomes() {
		if outcome.Number.Index > n.offset {
			n.used[n.seriesOfOutcome(outcome.Outcome)]--
		}
	}
	return n
}

// place returns where the ruling with an index stands in Rulings, or -1.
func (r *Record) place(index int) int {
	return slices.IndexFunc(r.Rulings, func(ruling Ruling) bool { return ruling.Number.Index == index })
}

// Ruling returns the ruling whose number has that index.
func (r *Record) Ruling(index int) (Ruling, bool) {
	if i := r.place(index); i >= 0 {
		return r.Rulings[i], true
	}
	return Ruling{}, false
}

// ruling returns the ruling with a number, hidden or not.
func (ps Phases) ruling(number rules.Number) (Ruling, bool) {
	if p := ps.Get(number.Phase); p != nil {
		return p.record.Ruling(number.Index)
	}
	return Ruling{}, false
}

// ReadNumber reads the ruling's number that a command's words begin with, and returns
// the other words too. Its phase exists, but the ruling may not.
func (ps Phases) ReadNumber(words string) (number rules.Number, rest string, err error) {
	typed, rest, _ := strings.Cut(words, " ")
	if strings.EqualFold(typed, "ruling") {
		typed, rest, _ = strings.Cut(rest, " ")
	}
	if number.UnmarshalText([]byte(strings.TrimRight(typed, ":,."))) != nil {
		return number, "", rules.Refuse("", "A ruling goes by the number that stands before it in a report or receipt, such as 12.3.")
	}
	if ps.Get(number.Phase) == nil {
		return number, "", rules.Refuse("", "There is no ruling %s: the game has had %s.", number, prose.Count(len(ps), "phase"))
	}
	return number, rest, nil
}
