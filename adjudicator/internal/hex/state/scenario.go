// Package state is the data of a hex game: the Scenario, which never changes,
// the Position, and the facts that change it. It answers questions about a
// position, and judges no orders.
package state

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Bounds on the figures of a scenario or an adjustment. Anything beyond them is
// taken for a typing mistake.
const (
	MaxTurns  = 200
	MaxFactor = 99
	MaxDie    = 9
	MaxUnits  = 300
	MaxPoints = 9999
)

// Percent is the whole of which chances and shares are parts.
const Percent = 100

// Scenario is all that never changes during a game.
type Scenario struct {
	Name, Title, Summary string

	Map      *terrain.Map
	Calendar Calendar
	Combat   CombatTable
	Victory  Victory
	Choices  []*Choice
	// Stacking is the stacking points that a hex can hold (HX-5), and ZoneToZone
	// the extra cost of a step between enemy zones of control (HX-4).
	Stacking, ZoneToZone int
	// Remembers is for how many turns a last known position is kept, or 0 for ever (FW-3).
	Remembers int

	Sides     [2]*Side
	Units     []*Unit
	UnitIndex *syntax.Names[*Unit]
	// WholeNames holds the names that a list would otherwise part, longest first.
	WholeNames []syntax.Words

	// Opening is the position before the first phase. Clone it to play.
	Opening *Position
	// Facts lists those of the core and of the modules that are switched on.
	Facts rules.FactTypes
	Hooks Hooks
}

// Side is one player's army. The first side moves first and has to conquer;
// the second holds whatever the first does not.
type Side struct {
	ID    uint8
	Enemy *Side
	Seat  rules.Seat
	// Title is "Commonwealth"; Name, for a sentence, is "the Commonwealth".
	Title, Name string
	// Briefing and Sample are as in rules.SeatInfo.
	Briefing      string
	Sample        []string
	SupplySources []terrain.Place
	// Home is where its units retreat toward by default.
	Home      terrain.Place
	Units     []*Unit
	UnitIndex *syntax.Names[*Unit]
	Groups    []*Group
	// DivertsArrivals sends a reinforcement that cannot arrive to the nearest source of supply.
	DivertsArrivals bool
}

// First reports whether it is the side that moves first.
func (s *Side) First() bool { return s.ID == 0 }

// Large reports whether a side has so many units that it orders them by groups,
// and wants its advice cut short.
func (s *Side) Large() bool { return len(s.Groups) > 0 }

// Group finds an army group by its whole name or an alias, or returns nil.
func (s *Side) Group(typed string) *Group {
	if len(s.Groups) == 0 {
		return nil
	}
	key := syntax.Fold(typed)
	g, _ := lo.Find(s.Groups, func(g *Group) bool { return slices.Contains(g.Keys, key) })
	return g
}

// Choice is an option that the second side can buy at set-up with victory
// points (HX-9). It is made while the first side writes its orders, so nothing
// that it brings may bear on whether those are legal.
type Choice struct {
	ID         int
	Name, Help string
	Price      int
	// Die modifies attacks on the hexes that it Fortifies.
	Fortifies []terrain.Place
	Die       int
}

// ChoiceNames lists the names of some choices.
func ChoiceNames(choices []*Choice) []string {
	return lo.Map(choices, func(c *Choice, _ int) string { return c.Name })
}

// Side returns the side of a seat, or nil for the public.
func (s *Scenario) Side(seat rules.Seat) *Side {
	side, _ := lo.Find(s.Sides[:], func(side *Side) bool { return side.Seat == seat })
	return side
}

// Unit returns the unit of exactly that name, or nil.
func (s *Scenario) Unit(name string) *Unit {
	u, _ := lo.Find(s.Units, func(u *Unit) bool { return u.Name == name })
	return u
}

// Choice returns the choice of exactly that name, or nil.
func (s *Scenario) Choice(name string) *Choice {
	c, _ := lo.Find(s.Choices, func(c *Choice) bool { return c.Name == name })
	return c
}

// Showing lists the units whose counters show some words. A bare number is left to
// the look-up of names, and so is a face that is some unit's whole name.
func (s *Scenario) Showing(typed string) []*Unit {
	key := syntax.Fold(typed)
	if u, ok := s.UnitIndex.Exact(key); strings.Trim(key, "0123456789") == "" || ok && syntax.Fold(u.Name) == key && syntax.Fold(u.Face) != key {
		return nil
	}
	return lo.Filter(s.Units, func(u *Unit, _ int) bool { return syntax.Fold(u.Face) == key })
}

// FindUnit returns the unit of either side that is meant, or a refusal.
func (s *Scenario) FindUnit(typed string) (*Unit, error) {
	if alike := s.Showing(typed); len(alike) > 1 {
		return nil, rules.Refuse("", "%s could be %s. Write more of the name.", prose.Quote(typed), prose.Or(UnitNames(alike)))
	}
	return s.UnitIndex.Find(typed)
}

// FindSide returns the side that a player means, or a refusal.
func (s *Scenario) FindSide(typed string) (*Side, error) {
	names := syntax.NewNames[*Side]("side")
	for _, side := range s.Sides {
		names.Add(side, string(side.Seat), side.Title, side.Name)
	}
	return names.Find(typed)
}

// FindChoice returns the choice that a player means, or a refusal.
func (s *Scenario) FindChoice(typed string) (*Choice, error) {
	names := syntax.NewNames[*Choice]("option")
	for _, c := range s.Choices {
		names.Add(c, c.Name)
	}
	c, err := names.Find(typed)
	if err != nil && len(s.Choices) > 0 {
		return nil, rules.Refuse("", "%s The options are %s.", err, prose.And(ChoiceNames(s.Choices)))
	}
	return c, err
}
