package state

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
)

// Position is a game in progress. In play only facts change it, through Apply.
// A plan or a forecast may move the pieces of its own clone directly.
type Position struct {
	Scenario *Scenario
	Map      *terrain.Map

	Turn  int
	Mover *Side
	// Paused is set while the mover's turn waits for more orders after combat.
	Paused bool
	// Losses counts each side's lost steps.
	Losses [2]int
	// Fog is nil unless this is only what somebody sees of the position.
	Fog *Fog

	// pieces is indexed by unit, holders (a side's ID) by hex, bought by choice.
	pieces  []Piece
	holders []uint8
	bought  []bool
	// awards is the first side's points that the rest of the position does not show.
	awards  int
	modules []ModuleState
	// knowledge is what each side has found out under fog.
	knowledge [2]knowledge
}

// NewPosition returns turn 1 of a scenario, before any unit is added.
func NewPosition(s *Scenario) *Position {
	return &Position{
		Scenario: s, Map: s.Map, Turn: 1, Mover: s.Sides[0],
		holders: make([]uint8, s.Map.Size()), bought: make([]bool, len(s.Choices)),
	}
}

// AddUnit gives a unit its ID and enrols it, at full strength but out of play,
// while the scenario is being loaded.
func (s *Scenario) AddUnit(u *Unit) {
	u.ID = len(s.Units)
	s.Units, u.Side.Units = append(s.Units, u), append(u.Side.Units, u)
	s.Opening.pieces = append(s.Opening.pieces, Piece{Steps: len(u.Values)})
}

// GiveTown sets who holds a town at the start, while the scenario is being loaded.
func (s *Scenario) GiveTown(at terrain.Place, to *Side) { s.Opening.holders[at] = to.ID }

// Clone returns a copy that shares only the scenario.
func (p *Position) Clone() *Position {
	c := *p
	c.pieces, c.holders, c.bought = slices.Clone(p.pieces), slices.Clone(p.holders), slices.Clone(p.bought)
	c.modules = lo.Map(p.modules, func(m ModuleState, _ int) ModuleState { return m.Clone() })
	return &c
}

// SettingUp reports whether this is the first phase, in which the second side
// makes its choices while the first writes its orders.
func (p *Position) SettingUp() bool { return p.Turn == 1 && p.Mover.First() && !p.Paused }

// Acts reports whether a side, which may be nil, gives orders in the open phase.
func (p *Position) Acts(s *Side) bool { return s != nil && (s == p.Mover || p.SettingUp()) }

// Bought reports whether the second side has a choice.
func (p *Position) Bought(c *Choice) bool { return p.bought[c.ID] }

// Holder returns the side that a town or box belongs to, or nil for open country.
func (p *Position) Holder(at terrain.Place) *Side {
	if b := p.Map.Box(at); b != nil {
		return p.Scenario.Sides[b.SideID]
	}
	if p.Map.Board.Town(at) == nil {
		return nil
	}
	return p.Scenario.Sides[p.holders[at]]
}

// Hostile reports whether a hex is the enemy's town or has its units.
func (p *Position) Hostile(s *Side, at terrain.Place) bool {
	return p.Holder(at) == s.Enemy || p.Occupies(s.Enemy, at)
}

// Fortification is what the choices that a defender bought add to the attacker's die.
func (p *Position) Fortification(defender *Side, at terrain.Place) int {
	die := 0
	for _, c := range p.Scenario.Choices {
		if !defender.First() && p.Bought(c) && slices.Contains(c.Fortifies, at) {
			die += c.Die
		}
	}
	return die
}
