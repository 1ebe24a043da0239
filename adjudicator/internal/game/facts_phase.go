package game

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

// PhaseOpened goes on from the phase before, unless it names an earlier one.
type PhaseOpened struct {
	Turn       int             `json:"turn"`
	Name       string          `json:"name"`
	Acting     []rules.Seat    `json:"acting"`
	Optional   []rules.Seat    `json:"optional,omitempty"`
	Commitment dice.Commitment `json:"pledge"`
	// Repeats takes the position back to the opening of that phase. Redoes takes
	// it back to just before that phase's dice, with the same orders under the
	// same indexes.
	Repeats int `json:"repeats,omitempty"`
	Redoes  int `json:"redoes,omitempty"`
}

// Kind implements rules.Fact.
func (PhaseOpened) Kind() (string, int) { return "phase.opened", 1 }

func (f PhaseOpened) apply(g *Game, _ time.Time) error {
	if g.Phases.Open() != nil {
		return errors.New("a phase is already open")
	}
	p := &Phase{
		Number: len(g.Phases) + 1, Parent: len(g.Phases), Turn: f.Turn, Name: f.Name,
		Commitment: f.Commitment, FirstEvent: g.Length, AskedAt: g.Length, Redoes: f.Redoes,
	}
	for _, id := range f.Acting {
		if err := onSeat(g, id, func(s *Seat) { s.signOff, s.aheadSignOff = SignOff{}, SignOff{} }); err != nil {
			return err
		}
		p.record.Filings = append(p.record.Filings, Filing{Seat: id, Optional: slices.Contains(f.Optional, id)})
	}
	p.record.numbers = newNumbering(g, len(f.Acting))
	if back := max(f.Repeats, f.Redoes); back != 0 {
		if err := goBack(g, p, g.Phases.Get(back)); err != nil {
			return err
		}
	}
	p.Opening = g.History
	if parent := g.Phases.Get(p.Parent); parent != nil && ask.Waits(g.position) {
		p.Interrupts, p.earlier = cmp.Or(parent.Interrupts, parent.Number), parent.earlierForNext()
	}
	g.sealKeyKnown = g.sealKeyKnown || g.End != nil // the last report came with the log
	g.Phases, g.Commitment, g.End = append(g.Phases, p), f.Commitment, nil
	return nil
}

// goBack makes p a sibling of an earlier phase. Only the position goes back,
// and offers to end the game, which were made on another position, lapse.
func goBack(g *Game, p, earlier *Phase) error {
	if earlier == nil || p.Redoes != 0 && !earlier.Resolved() {
		return errors.New("it goes back to a phase that was never played")
	}
	p.Parent = earlier.Parent
	back := earlier.Opening
	if p.Redoes != 0 {
		back = earlier.Deciding
		p.copyOrders(earlier)
	}
	for i := range g.Roster.Seats {
		s := &g.Roster.Seats[i]
		s.offers, s.aheadSignOff = [offerKinds]int{}, SignOff{}
		for _, address := range s.Holders {
			g.Roster.updatePerson(address, func(p *person) { p.backs = [offerKinds]int{} })
		}
	}
	g.position = g.FullPositionAt(back)
	g.History = back
	return nil
}

// copyOrders gives p all that an earlier phase had before its dice, renumbered.
func (p *Phase) copyOrders(earlier *Phase) {
	c := earlier.clone()
	p.Options = c.Options
	p.record = Record{Filings: c.record.Filings, Standing: c.record.Standing, Rulings: slices.Clone(c.record.Rulings[:len(c.record.Rulings)-len(c.record.Outcomes())])}
	p.record.numbers = earlier.record.numbersBeforeDice()
	for i := range p.record.Rulings {
		p.record.Rulings[i].Number.Phase = p.Number
	}
	for _, f := range p.record.Filings {
		for i := range f.Orders {
			f.Orders[i].Number.Phase = p.Number
		}
	}
}

// PhaseDecided reveals the key of the dice. The rulings follow it.
type PhaseDecided struct {
	// Secret is in hexadecimal. Contributions has one for each acting seat.
	Secret        string   `json:"secret"`
	Contributions []string `json:"contributions"`
	RulesVersion  int      `json:"rules_version"`
	// Set lists the dice that the gamemaster chose.
	Set []dice.Die `json:"set,omitempty"`
	// Rerolled lists the labels of the dice that are not kept.
	Rerolled []string `json:"rerolled,omitempty"`
}

// Kind implements rules.Fact.
func (PhaseDecided) Kind() (string, int) { return "phase.decided", 1 }

func (f PhaseDecided) apply(g *Game, _ time.Time) error {
	p := g.Phases.Open()
	if p == nil || p.Resolved() || len(f.Contributions) != len(p.record.Filings) {
		return errors.New("it does not fit the open phase")
	}
	p.Decision, p.Deciding = &f, g.History
	p.record.decided, p.record.beforeDice = true, len(p.record.Rulings)
	if p.Options == nil {
		p.Options, p.record.Standing = maps.Clone(g.Options), map[rules.Seat]rules.StandingOrders{}
		for _, s := range g.Roster.Seats {
			p.record.Standing[s.ID] = s.standing
		}
	}
	return nil
}

// RulingMade is an outcome. The family's facts that carry it out follow it.
type RulingMade struct {
	Number rules.Number `json:"number"`
	rules.Ruling
}

// Kind implements rules.Fact.
func (RulingMade) Kind() (string, int) { return "ruling.made", 1 }

func (f RulingMade) apply(g *Game, _ time.Time) error {
	asides := f.Asides
	f.Facts, f.Asides = nil, nil // the game's history has the facts, and an outcome is public
	return errors.Join(addRuling(g, Ruling{Number: f.Number, Outcome: &f.Ruling}), onPhase(g, func(p *Phase) {
		p.record.asides = append(slices.Clip(p.record.asides), asides...)
	}))
}

func addRuling(g *Game, r Ruling) error {
	p := g.Phases.Open()
	if p == nil || r.Verdict != nil && p.Resolved() {
		return fmt.Errorf("ruling %s is out of turn", r.Number)
	}
	if err := takeNumber(g, p, r); err != nil {
		return err
	}
	r.Before = g.History
	p.record.Rulings = append(p.record.Rulings, r)
	return nil
}

// PhaseClosed ends a phase, whether it was resolved or cut short.
type PhaseClosed struct{}

// Kind implements rules.Fact.
func (PhaseClosed) Kind() (string, int) { return "phase.closed", 1 }

func (PhaseClosed) apply(g *Game, _ time.Time) error {
	return onPhase(g, func(p *Phase) {
		g.closingSeal = g.Seal()
		p.Closed, p.Ending, p.Seal = true, g.History, cmp.Or(g.closingSeal, g.Head)
		if p.Options == nil {
			p.Options = maps.Clone(g.Options)
		}
		if !p.Resolved() {
			p.record.signOffs = g.Roster.signOffs()
		}
		if p.Redoes != 0 || p.KeepsDice {
			renumberDisputes(g, p)
		}
	})
}
