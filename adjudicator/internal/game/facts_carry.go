package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// PhaseCarried follows the PhaseOpened of a phase that carries an earlier one forward
// after an OVERRULE. It gives it that phase's orders, under the same indexes.
type PhaseCarried struct {
	Phase int `json:"phase"`
	// Open is set for the phase that waited for orders. It waits on, to the same deadline.
	// Any other keeps the options, standing orders and dice that it had.
	Open bool `json:"open,omitempty"`
}

// Kind implements rules.Fact.
func (PhaseCarried) Kind() (string, int) { return "phase.carried", 1 }

func (f PhaseCarried) apply(g *Game, _ time.Time) error {
	p, earlier := g.Phases.Open(), g.Phases.Get(f.Phase)
	if p == nil || earlier == nil || !canCarry(g, p, earlier) || f.Open && earlier.Resolved() {
		return fmt.Errorf("the open phase cannot carry phase %d forward", f.Phase)
	}
	p.Carries, p.KeepsDice = earlier.Number, earlier.Resolved()
	p.copyOrders(earlier)
	p.record.Rulings = slices.DeleteFunc(p.record.Rulings, func(r Ruling) bool { return r.Verdict == nil }) // adjustments are made again
	p.record.numbers.forgetOutcomes()
	for i := range p.record.Rulings {
		p.record.Rulings[i].Before = g.History
	}
	if !f.Open {
		p.Options = CarriedOptions(earlier.Options, g.Phases.Get(earlier.Parent), g.Phases.Get(p.Parent))
		return nil
	}
	p.Options, p.AskedAt = nil, earlier.AskedAt
	p.Deadline, p.Reminded, p.InGrace = earlier.Deadline, earlier.Reminded, earlier.InGrace
	g.Roster.restoreSignOffs(earlier.record.signOffs)
	if p.Commitment != earlier.Commitment {
		p.record.forgetLuck()
	}
	return nil
}

// canCarry reports whether a phase that has just opened stands where an earlier one stood.
func canCarry(g *Game, p, earlier *Phase) bool {
	parent := g.Phases.Get(p.Parent)
	return p.FirstEvent == g.Length-1 && p.Redoes == 0 && earlier.Closed && slices.Equal(p.Seats(), earlier.Seats()) &&
		parent != nil && earlier.Parent != 0 && parent.Succeeds() == earlier.Parent
}

// CarriedOptions returns what becomes of the options that came after one phase, once they
// come after its successor. An option that was overruled holds until it was next changed.
func CarriedOptions(options rules.Options, earlier, successor *Phase) rules.Options {
	options = maps.Clone(options)
	for name, was := range earlier.Options {
		if options[name] == was {
			options[name] = successor.Options[name]
		}
	}
	return options
}

// AdjustmentRepeated follows the facts of an ADJUST that is made again after an
// OVERRULE, as GamemasterRuled follows those of the first.
type AdjustmentRepeated struct {
	// Act is its place in the book of rulings, from 1.
	Act int `json:"act"`
}

// Kind implements rules.Fact.
func (AdjustmentRepeated) Kind() (string, int) { return "adjustment.repeated", 1 }

func (f AdjustmentRepeated) apply(g *Game, _ time.Time) error {
	if f.Act < 1 || f.Act > len(g.acts) || !g.acts[f.Act-1].adjusts || !justAdjusted(g) {
		return errors.New("it repeats no adjustment")
	}
	g.acts = slices.Clone(g.acts) // clones of a game share them
	act, p := &g.acts[f.Act-1], g.Phases.Open()
	if earlier := g.Phases.Get(p.Carries); earlier != nil {
		for i, r := range p.record.Rulings {
			if first, found := earlier.record.Ruling(r.Number.Index); found && r.Verdict != nil && act.holdsAt(first.Before) {
				p.record.Rulings[i].Before = g.History
			}
		}
	}
	act.histories = append(slices.Clip(act.histories), g.History)
	return nil
}

// justAdjusted reports whether the newest ruling is an adjustment of the open phase.
func justAdjusted(g *Game) bool {
	p := g.Phases.Open()
	return p != nil && !p.Resolved() && lo.LastOrEmpty(p.record.Rulings).Outcome != nil
}

// Adjustment is an ADJUST in the book of rulings.
type Adjustment struct {
	// Act is as in AdjustmentRepeated, and Command is the line that made it.
	Act     int
	Command string
}

// Adjustments lists those that lie between the end of a closed phase's parent and its
// dice. It goes by the history, since a ROLLBACK can keep one without its ruling.
func (g *Game) Adjustments(p *Phase) []Adjustment {
	var start *History
	if parent := g.Phases.Get(p.Parent); parent != nil {
		start = parent.Ending
	}
	between := map[*History]bool{}
	for h := p.Adjusted(); h != nil && h != start; h = h.previous {
		between[h] = true
	}
	var adjustments []Adjustment
	for i, act := range g.acts {
		if act.adjusts && slices.ContainsFunc(act.histories, func(h *History) bool { return between[h] }) {
			adjustments = append(adjustments, Adjustment{Act: i + 1, Command: act.Command})
		}
	}
	return adjustments
}

// Offers returns the facts that would make the offers to end the game again, once going
// back has made them lapse.
func (g *Game) Offers() []rules.Fact {
	var made []rules.Fact
	for _, kind := range []Offer{OfferDraw, OfferConcession} {
		for _, id := range g.Offering(kind) {
			made = append(made, OfferMade{Seat: id, Concede: kind == OfferConcession, Turn: g.Roster.Seat(id).offers[kind]})
		}
		for _, address := range People(lo.FlatMap(g.Roster.AllSeats(), func(id rules.Seat, _ int) []string { return g.Backers(kind, id) })) {
			made = append(made, OfferBacked{Address: address, Concede: kind == OfferConcession, Turn: g.Roster.people[address].backs[kind]})
		}
	}
	return made
}
