// Package state holds a loaded scenario, a position in it, and the facts, which
// alone change a position in play.
package state

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Scenario is all that never changes during a game.
type Scenario struct {
	Board *Board

	// Powers are in the sequence of play. The neutral is not among them.
	Powers  []*Power
	Neutral *Power
	// Economies has the powers, and then the treasuries.
	Economies []*Power
	// Owners has the powers, the neutral, the treasuries and the minors, each at its index.
	Owners     []*Power
	PowerIndex *syntax.Names[*Power]
	Sides      []string

	// UnitTypes has an entry for each of the types, which UnitNames finds by name.
	UnitTypes    []*UnitType
	BattleTypes  []battle.Type
	UnitNames    *battle.TypeIndex
	Profile      battle.Profile
	Technologies []*Technology
	Refits       []*Refit
	// DamageLasts keeps the hits of a battle's survivors (DM-1).
	DamageLasts bool

	Currency string
	// These are by side. One with no number of cities also wins by conquest.
	CitiesToWin, LandToWin, CapitalsToWin map[string]int
	// OwnWins lists the sides for which a trigger can win.
	OwnWins []string
	// LastRound is 0 if there is none.
	LastRound int
	// RoundsInCycle is how many rounds make one that counts for victory (SQ-1). 0 is as 1.
	RoundsInCycle int
	Opening       *Position

	// Relationships is empty unless the scenario has politics.
	Relationships []*Relationship
	Switches      []*Switch

	Access Access
	// IsVerb reports whether a word begins an order, and so cannot be a place's initials.
	IsVerb func(word string) bool
}

// TypeOf finds the unit type that stands for a type of package battle.
func (s *Scenario) TypeOf(t *battle.Type) *UnitType {
	return s.UnitTypes[slices.IndexFunc(s.UnitTypes, func(k *UnitType) bool { return k.Type == t })]
}

// Spellings lists all that orders may call a type.
func (s *Scenario) Spellings(k *UnitType) (list []string) {
	for t, spelling := range s.UnitNames.Spellings() {
		if t == k.Type {
			list = append(list, spelling)
		}
	}
	return list
}

// PowerOf returns the power of a seat, or nil for the public.
func (s *Scenario) PowerOf(seat rules.Seat) *Power {
	return lo.FindOrElse(s.Powers, nil, func(pw *Power) bool { return pw.Seat == seat })
}

// OwnerOf is PowerOf for the neutral and the minors too.
func (s *Scenario) OwnerOf(seat rules.Seat) *Power {
	return lo.FindOrElse(s.Owners, nil, func(pw *Power) bool { return pw.Seat == seat })
}

// Seated reports whether an owner takes turns, as the neutral and the minors do not.
func (s *Scenario) Seated(pw *Power) bool { return pw.Index < len(s.Powers) }

// IsMinor reports whether an owner is a country without turns (PO-3).
func (s *Scenario) IsMinor(pw *Power) bool { return pw.Index > s.Neutral.Index && pw.Lead == nil }

// Countries lists the powers and the minors.
func (s *Scenario) Countries() []*Power { return lo.Without(s.Owners, s.Neutral) }

// TypesWhere lists the types of unit that pass a test, in the scenario's sequence.
func (s *Scenario) TypesWhere(test func(*UnitType) bool) (kinds []*UnitType) {
	for _, k := range s.UnitTypes {
		if test(k) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// LowLuckOption names the option that switches LG-2 on or off.
const LowLuckOption = "low-luck"

// ProfileIn is the profile of one game, or the scenario's where no options are given.
func (s *Scenario) ProfileIn(options rules.Options) battle.Profile {
	if options[LowLuckOption] == "" {
		return s.Profile
	}
	return s.Profile.WithLowLuck(options.On(LowLuckOption))
}

// Blockers names the ships that stop the enemy's (WC-5).
func (s *Scenario) Blockers() string {
	if s.Profile.TransportsBlock {
		return "ships"
	}
	return "warships"
}

// NamesUnit reports whether a word is a unit's name, with or without a number before it.
func (s *Scenario) NamesUnit(typed string) bool {
	_, ok := s.UnitNames.Exact(strings.TrimLeft(typed, "0123456789"))
	return ok
}
