package game

import (
	"slices"

	"umpire/adjudicator/internal/rules"
)

// Abridge returns the game without the past that play no longer needs, in a small
// part of the memory. It lacks the orders and rulings of closed phases, and all
// earlier positions. The games that it leads to are abridged too. A game with fog stays
// whole, since its last report and its observers need the past (FW-1, FW-2).
func (g *Game) Abridge() *Game {
	if g.abridgedAt == len(g.Phases) || g.Options.Fog() {
		return g
	}
	a := *g
	a.abridgedAt = len(g.Phases)

	// The copy of the history begins with the round that the next reports may draw.
	copies, start := map[*History]*History{}, roundStart(g)
	var round []*History
	for h := g.History; h != start; h = h.previous {
		round = append(round, h)
	}
	for _, h := range slices.Backward(round) {
		copies[h] = &History{previous: copies[h.previous], fact: h.fact}
	}
	a.History = copies[g.History]

	a.Phases = make(Phases, len(g.Phases))
	for i, p := range g.Phases {
		a.Phases[i] = p.abridge(copies)
	}
	// An act's history serves only to tell whether the game has gone back before
	// it. Every history continues nil.
	a.acts = slices.Clone(g.acts)
	for i, act := range g.acts {
		a.acts[i].histories = nil
		if act.holdsAt(g.History) {
			a.acts[i].histories = []*History{nil}
		}
	}
	return &a
}

// Abridged reports whether the game lacks some of its past.
func (g *Game) Abridged() bool { return g.abridgedAt > 0 }

// roundStart is the history at the end of the last phase of the seat that has waited longest.
func roundStart(g *Game) *History {
	start, acted := g.History, map[rules.Seat]bool{}
	for _, p := range slices.Backward(g.Phases.Live()) {
		for _, f := range p.record.Filings {
			if p.Resolved() && !p.IsQuestion() && !acted[f.Seat] {
				start, acted[f.Seat] = p.Ending, true
			}
		}
	}
	return start
}

// forgottenDecision stands for the decision of every closed phase of an abridged game.
var forgottenDecision = &PhaseDecided{}

func (p *Phase) abridge(copies map[*History]*History) *Phase {
	a := *p
	a.Opening, a.Deciding, a.Ending = copies[p.Opening], copies[p.Deciding], copies[p.Ending]
	if !p.Closed {
		a.record.Rulings = slices.Clone(p.record.Rulings)
		for i, r := range p.record.Rulings {
			a.record.Rulings[i].Before = copies[r.Before]
		}
		return &a
	}
	a.Options, a.earlier, a.record = nil, nil, Record{Filings: make([]Filing, len(p.record.Filings))}
	if a.Ending != nil { // it is of the round that the next reports may sum up
		a.record.effects = p.record.effects
	}
	for i, f := range p.record.Filings {
		a.record.Filings[i].Seat = f.Seat
	}
	if p.Resolved() {
		a.Decision = forgottenDecision
	}
	return &a
}
