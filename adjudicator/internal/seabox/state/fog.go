package state

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// Fog holds a scenario's figures for fog of war.
type Fog struct {
	// Recon is the highest roll with which a reconnaissance sees, and Submarines that
	// with which it sees those at sea too. BadWeather comes off both (FW-14).
	Recon, Submarines, BadWeather int
}

// Moment is an impulse, counted from 1 through the whole game.
type Moment int

// SetUp is the moment before the first impulse, of which both sides know all.
const SetUp Moment = 0

// Now is the impulse that is being played.
func (p *Position) Now() Moment { return Moment(p.Elapsed() + 1) }

// TurnOf is the turn that a moment is in. The set-up's is the first.
func (s *Scenario) TurnOf(m Moment) int { return max(0, int(m)-1)/s.Impulses + 1 }

// When is "in turn 3, impulse 2" or "at the start".
func (s *Scenario) When(m Moment) string {
	if m == SetUp {
		return "at the start"
	}
	return fmt.Sprintf("in turn %d, impulse %d", s.TurnOf(m), (int(m)-1)%s.Impulses+1)
}

// bothSides indexes the memory of what both sides know. That is less than what each knows
// of the other, since a side is not told that it has been seen.
const bothSides = 2

// memory is the last that somebody has seen of each unit and place (FW-11). Positions
// share it, so a sighting makes a new one.
type memory struct {
	// These are indexed by a unit's ID. A piece has the base that it had at the start.
	pieces    []Piece
	unitsSeen []Moment
	// These are indexed by a place's ID.
	convoys    []int
	placesSeen []LastLook
}

// LastLook is when a place was last seen, and whether that left submarines unseen.
type LastLook struct {
	When        Moment
	SurfaceOnly bool
}

// recall returns a copy of one memory.
func (p *Position) recall(whose int) *memory {
	if m := p.memories[whose]; m != nil {
		return &memory{slices.Clone(m.pieces), slices.Clone(m.unitsSeen), slices.Clone(m.convoys), slices.Clone(m.placesSeen)}
	}
	opening := p.Scenario.Opening
	m := &memory{slices.Clone(opening.Pieces), make([]Moment, len(p.Pieces)), slices.Clone(opening.Convoys), make([]LastLook, len(p.Convoys))}
	for i := range m.pieces {
		m.pieces[i].Due = 0
	}
	return m
}

// SeenBy returns a new position with what a side knows, or if s is nil what both do. The
// enemy's units and convoys lie where they were last seen, and it has no stocks.
func (p *Position) SeenBy(s *Side) *Position {
	seen, whose := NewPosition(p.Scenario), bothSides
	seen.Turn, seen.Impulse, seen.Delivered = p.Turn, p.Impulse, p.Delivered
	copy(seen.Owners, p.Owners)
	copy(seen.Weather, p.Weather)
	seen.memories = [...]*memory{p.memories[bothSides], p.memories[bothSides], p.memories[bothSides]}
	seen.hidden = [...]bool{true, true}
	if s != nil {
		whose, seen.hidden[s.ID] = s.ID, p.hidden[s.ID]
		seen.memories[s.ID], seen.Points[s.ID], seen.Fuel[s.ID] = p.memories[s.ID], p.Points[s.ID], p.Fuel[s.ID]
	}
	known := p.recall(whose)
	seen.Pieces, seen.Convoys = known.pieces, known.convoys
	// Nothing can still be in a port that its side has lost.
	left := func(side *Side, at *Place) bool { return at != nil && at.Port && p.Owner(at) != side }
	for _, u := range p.Scenario.Units {
		switch pc := seen.Piece(u); {
		case u.Side == s:
			*pc = *p.Piece(u)
		case left(u.Side, pc.At):
			*pc = Piece{Base: pc.Base}
		}
	}
	for _, at := range p.Scenario.Places {
		switch trader := p.Scenario.ConvoySide(); {
		case trader == s:
			seen.Convoys[at.ID], seen.Resting[at.ID] = p.Convoys[at.ID], p.Resting[at.ID]
		case left(trader, at):
			seen.Convoys[at.ID] = 0
		}
	}
	return seen
}

// KnownTo is what a side's orders and conditions are judged on: the position itself, unless there is fog.
func (p *Position) KnownTo(s *Side, options rules.Options) *Position {
	if options.Fog() {
		return p.SeenBy(s)
	}
	return p
}

// Hides reports whether the position has a side only as it was last seen.
func (p *Position) Hides(s *Side) bool { return p.hidden[s.ID] }

// Shown lists the sides that it has in full.
func (p *Position) Shown() []*Side {
	return lo.Reject(p.Scenario.Sides[:], func(s *Side, _ int) bool { return p.Hides(s) })
}

// UnitSeen dates what the position has of a unit that it hides.
func (p *Position) UnitSeen(u *Unit) Moment {
	if m := p.memories[u.Side.Enemy.ID]; m != nil {
		return m.unitsSeen[u.ID]
	}
	return SetUp
}

// PlaceSeen is the last look at a place by the enemy of a side that the position hides.
func (p *Position) PlaceSeen(s *Side, at *Place) LastLook {
	if m := p.memories[s.Enemy.ID]; m != nil {
		return m.placesSeen[at.ID]
	}
	return LastLook{When: SetUp}
}
