package adjudicator

import (
	"errors"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// ErrAbridged is the answer of an abridged game to a mail that needs its past.
// Nothing has happened, and the whole game can take the same mail.
var ErrAbridged = errors.New("the mail needs the whole game")

// ofThePresent lists the commands that an abridged game can carry out. None of
// them may read a closed phase's orders or rulings, or an earlier position.
var ofThePresent = []string{
	orderVerb.word, recordVerb.word, "DONE", "PASS", "WAIT", "CHECK", "ADD", "CANCEL", "CLEAR", "AHEAD", "STANDING", "LUCK",
	"GAME", "AS", "END", "HELP", "STATUS", "MAP", "ODDS", "PRESS", "BROADCAST", "ABSENT",
}

func (c command) needsPast() bool {
	return c.verb != nil && !slices.Contains(ofThePresent, c.verb.word)
}

// Abridge returns the game without the past that play no longer needs, in a
// small part of the memory. It decides as the whole game would in Receive, Tick,
// Outage and Undeliverable, or returns ErrAbridged, and the games that it leads
// to are abridged too. Only a whole game can be audited or recounted.
func (g *Game) Abridge() *Game {
	if g.abridgedAt == len(g.phases) {
		return g
	}
	a := *g
	a.abridgedAt = len(g.phases)

	// The copy of the trail begins with the round that the next reports may draw.
	copies, start := map[*trail]*trail{}, g.roundStart()
	var round []*trail
	for t := g.trail; t != start; t = t.before {
		round = append(round, t)
	}
	for _, t := range slices.Backward(round) {
		copies[t] = &trail{copies[t.before], t.fact}
	}
	a.trail = copies[g.trail]

	a.phases = make([]*phase, len(g.phases))
	for i, p := range g.phases {
		a.phases[i] = p.abridge(copies)
	}
	// Of an act's place on the trail, it is enough to know whether play passed it.
	a.acts = slices.Clone(g.acts)
	for i, act := range g.acts {
		if a.acts[i].trail = nil; !g.trail.passes(act.trail) {
			a.acts[i].trail = &trail{}
		}
	}
	return &a
}

// Abridged reports whether the game lacks some of its past.
func (g *Game) Abridged() bool { return g.abridgedAt > 0 }

// roundStart is the trail at the end of the last phase of the seat that has waited longest.
func (g *Game) roundStart() *trail {
	start, acted := g.trail, map[rules.Seat]bool{}
	for _, p := range slices.Backward(g.live()) {
		for _, f := range p.filings {
			if p.decision != nil && !acted[f.seat] {
				start, acted[f.seat] = p.ending, true
			}
		}
	}
	return start
}

// wasDecided stands for the decision of every closed phase of an abridged game.
var wasDecided = &phaseDecided{}

func (p *phase) abridge(copies map[*trail]*trail) *phase {
	a := *p
	a.opening, a.deciding, a.ending = copies[p.opening], copies[p.deciding], copies[p.ending]
	if !p.closed {
		a.rulings = slices.Clone(p.rulings)
		for i, r := range p.rulings {
			a.rulings[i].before = copies[r.before]
		}
		return &a
	}
	a.rulings, a.options, a.standing, a.filings = nil, nil, nil, make([]filing, len(p.filings))
	for i, f := range p.filings {
		a.filings[i].seat = f.seat
	}
	if p.decision != nil {
		a.decision = wasDecided
	}
	return &a
}
