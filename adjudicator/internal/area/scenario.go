// Package area referees games of territories, sea zones and six-sided dice: the
// core rules (WC), and the modules that a scenario switches on, which are the
// merchant marine (MM), income, food and diplomacy (IN), the rules of league
// games (LG) and technology (TE).
//
// Checking orders and resolving them run the same code. A check is a rehearsal
// on a copy of the position in which every attack succeeds without loss, so a
// receipt and a report cannot disagree about a rule. Start at resolve.go.
package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// zone is a territory or a sea zone.
type zone = atlas.Zone

const nowhere zone = -1

// scenario is all that never changes during a game.
type scenario struct {
	*board

	// powers are in the sequence of play. The neutral is not among them.
	powers     []*power
	neutral    *power
	powerNames *syntax.Names[*power]
	sides      []string

	// kinds has an entry for each of the types, which the arsenal finds by name.
	kinds   []*kind
	types   []battle.Type
	arsenal *battle.TypeIndex
	profile battle.Profile

	currency string
	// citiesToWin is by side. A side that is not in it wins by conquest.
	citiesToWin map[string]int
	lastRound   int
	opening     *position

	Access Access
	// IsVerb reports whether a word begins an order, and so cannot be a place's initials.
	IsVerb func(word string) bool
}

// site is what the scenario says of a zone for good.
type site struct {
	// home is its first owner, and nil at sea.
	home *power
	// city names its victory city, if it has one.
	city string
	// impassable is set where nothing enters or flies over.
	impassable bool
	// builds, if set, is a factory's output in place of the territory's value.
	builds *int
}

// power is one player's country.
type power struct {
	id   int
	seat rules.Seat
	// title is "UK"; name, for a sentence, is "the UK".
	title, name string
	side        string
	// capital is nowhere for a power that has none.
	capital zone
	// A power that starts at peace may declare war from the round mayDeclare,
	// if that is set, and is at war from the round joins.
	mayDeclare, joins int

	noIncome bool
	// prices, if set, has all that it may buy.
	prices map[*kind]int
}

func (s *scenario) kindOf(t *battle.Type) *kind {
	return s.kinds[slices.IndexFunc(s.kinds, func(k *kind) bool { return k.Type == t })]
}

// seated returns the power of a seat, or nil for the public.
func (s *scenario) seated(seat rules.Seat) *power {
	return lo.FindOrElse(s.powers, nil, func(pw *power) bool { return pw.seat == seat })
}

// kindsWhere lists the types of unit that pass a test, in the scenario's sequence.
func (s *scenario) kindsWhere(test func(*kind) bool) (kinds []*kind) {
	for _, k := range s.kinds {
		if test(k) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// far is more steps than any map has.
const far = 9999

func anywhere(zone) bool { return true }
