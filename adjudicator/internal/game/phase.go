package game

import (
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

// Phase is one wait for orders, and the resolution that follows. Its orders and
// rulings are in its Record.
type Phase struct {
	Number, Turn int
	Name         string
	// Parent is the phase before it on its line of play, and 0 for the first.
	Parent int
	// Redoes is the phase that an OVERRULE decides again in this one, or 0.
	Redoes int
	// Carries is the later phase that an OVERRULE did not touch, and that goes on in this one, or 0.
	Carries int
	// KeepsDice is set if that phase was resolved, so that this one has its dice.
	KeepsDice  bool
	Commitment dice.Commitment
	// FirstEvent is the number of the event that opened it. AskedAt is the same, but
	// for a phase that waits on after an OVERRULE: its orders were asked for earlier.
	FirstEvent, AskedAt int

	// Interrupts is the phase in whose resolution this one is a question, or 0.
	Interrupts int

	Deadline          time.Time
	Reminded, InGrace bool

	// Opening, Deciding and Ending are the game's history as the phase opened,
	// before its first die, and as it closed. The first two differ by any ADJUST.
	Opening, Deciding, Ending *History

	// Decision is nil until the phase is resolved.
	Decision *PhaseDecided
	// Options is nil until they are fixed: see Public.OptionsIn.
	Options rules.Options

	Closed bool
	// Seal is the log's as it closed. If the first release closed it, this is the
	// bare hash that was published then.
	Seal events.Hash

	record Record
	// earlier is a question's rules.Resolution.Earlier.
	earlier []rules.Played
}

func (p *Phase) clone() *Phase {
	c := *p
	c.Options, c.record = maps.Clone(p.Options), p.record.clone()
	return &c
}

// Resolved reports whether the phase's dice have been rolled.
func (p *Phase) Resolved() bool { return p.Decision != nil }

// Adjusted is the history of a closed phase after its last adjustment, and before any dice.
func (p *Phase) Adjusted() *History {
	if p.Resolved() {
		return p.Deciding
	}
	return p.Ending
}

// Seats lists the seats that act in the phase.
func (p *Phase) Seats() []rules.Seat {
	return lo.Map(p.record.Filings, func(f Filing, _ int) rules.Seat { return f.Seat })
}

// Involves reports whether a seat acts in p. A nil Phase involves none.
func (p *Phase) Involves(id rules.Seat) bool { return p != nil && p.record.Filing(id) != nil }

// WaitsFor reports whether a seat acts in p, and is not done.
func (p *Phase) WaitsFor(id rules.Seat) bool { return p.Involves(id) && !p.record.Filing(id).Done }

// WaitingFor lists the seats that are not done.
func (p *Phase) WaitingFor() []rules.Seat {
	var ids []rules.Seat
	for _, f := range p.record.Filings {
		if !f.Done {
			ids = append(ids, f.Seat)
		}
	}
	return ids
}

// Matches reports whether the phase is the one that a position asks for.
func (p *Phase) Matches(prompt rules.Prompt) bool {
	return p.Name == prompt.Name &&
		slices.EqualFunc(p.record.Filings, prompt.Acting, func(f Filing, d rules.Duty) bool { return f.Seat == d.Seat })
}

// Phases holds every phase that there has been, by number. Going back opens a new
// phase whose parent is an earlier one, so they form a tree. The live phases are
// those that lead to the newest, and the others are abandoned.
type Phases []*Phase

// Get returns nil if there has been no phase of that number.
func (ps Phases) Get(number int) *Phase {
	if number < 1 || number > len(ps) {
		return nil
	}
	return ps[number-1]
}

// Find is Get with a refusal for a number that a player has got wrong.
func (ps Phases) Find(number int) (*Phase, error) {
	if p := ps.Get(number); p != nil {
		return p, nil
	}
	return nil, rules.Refuse("", "There is no phase %d: the game has had %s. HISTORY lists them.", number, prose.Count(len(ps), "phase"))
}

// Latest returns the newest phase, or nil before the start.
func (ps Phases) Latest() *Phase { return ps.Get(len(ps)) }

// Open returns the phase that waits for orders, or nil.
func (ps Phases) Open() *Phase {
	if p := ps.Latest(); p != nil && !p.Closed {
		return p
	}
	return nil
}

// lineTo lists the phases that lead to one, oldest first, and that one.
func (ps Phases) lineTo(number int) []*Phase {
	var line []*Phase
	for p := ps.Get(number); p != nil; p = ps.Get(p.Parent) {
		line = append(line, p)
	}
	slices.Reverse(line)
	return line
}

// Live lists the phases that have not been abandoned, oldest first.
func (ps Phases) Live() []*Phase { return ps.lineTo(len(ps)) }

// Abandoned reports whether the game has gone back before a phase, and not carried it forward.
func (ps Phases) Abandoned(p *Phase) bool { return ps.InForce(p) == nil }

// LastResolved returns the newest live phase that is resolved, or nil.
func (ps Phases) LastResolved() *Phase {
	for _, p := range slices.Backward(ps.Live()) {
		if p.Resolved() {
			return p
		}
	}
	return nil
}

// LostBy lists the live phases that going back to p abandons, p aside.
func (ps Phases) LostBy(p *Phase) []*Phase {
	kept := ps.lineTo(p.Number)
	return slices.DeleteFunc(ps.Live(), func(live *Phase) bool { return slices.Contains(kept, live) })
}

// Sealed reports whether a ruling is a verdict of the open phase, or of one that is
// interrupted, so that even the rule behind it is its seat's secret.
func (ps Phases) Sealed(r Ruling) bool {
	return r.Verdict != nil && (ps.isOrCarries(ps.Open(), r.Number.Phase) || ps.awaitsAnswer(r.Number.Phase))
}

func (ps Phases) hasRuling(number rules.Number) bool {
	_, found := ps.ruling(number)
	return found
}
