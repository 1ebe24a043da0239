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
	atlas *atlas.Atlas
	// zones finds a zone by the name that facts give it.
	zones map[string]zone
	// compounds are the zones' names that an order must not be parted within.
	compounds []syntax.Words
	// sites is indexed by zone.
	sites  []site
	canals map[[2]zone]*atlas.Canal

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

// domain is where a kind of unit moves.
type domain int

const (
	land domain = iota
	air
	sea
)

// kind is a type of unit.
type kind struct {
	id                  int
	name, plural, short string
	domain              domain
	cost, move          int
	attack, defence     int
	// hold is a transport's room, and size what a unit takes of it (WC-6).
	hold, size int
	// decks is a carrier's room, for kinds that are seaborne (WC-4).
	decks    int
	seaborne bool

	blitzes, bombs, factory, gun, bombards bool
	// blocks is set for what stops enemy ships (WC-5); a submarine stops only
	// for a destroyer (WC-8).
	blocks, submarine, destroyer bool

	// OffBoard is set for what a module sells and keeps track of by itself.
	OffBoard bool
	// fights is how the battle package knows it.
	fights *battle.Type
}

func (s *scenario) kindOf(t *battle.Type) *kind {
	return s.kinds[slices.IndexFunc(s.kinds, func(k *kind) bool { return k.fights == t })]
}

// seated returns the power of a seat, or nil for the public.
func (s *scenario) seated(seat rules.Seat) *power {
	return lo.FindOrElse(s.powers, nil, func(pw *power) bool { return pw.seat == seat })
}

func (s *scenario) name(z zone) string { return s.atlas.Name(z) }

// names names some zones. It is nil for none, which a stored fact tells from empty.
func (s *scenario) names(zones []zone) (names []string) {
	names = slices.Grow(names, len(zones))
	for _, z := range zones {
		names = append(names, s.name(z))
	}
	return names
}

func (s *scenario) atSea(z zone) bool { return s.atlas.Sea(z) }

// coast lists the sea zones beside a zone.
func (s *scenario) coast(z zone) (waters []zone) {
	for _, next := range s.atlas.Neighbours(z) {
		if s.atSea(next) {
			waters = append(waters, next)
		}
	}
	return waters
}

// zonesWhere lists the zones that pass a test, in the map's sequence.
func (s *scenario) zonesWhere(test func(zone) bool) (zones []zone) {
	for z := range s.everywhere {
		if test(z) {
			zones = append(zones, z)
		}
	}
	return zones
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

// everywhere yields each zone, in the map's sequence.
func (s *scenario) everywhere(yield func(zone) bool) {
	for z := range zone(len(s.sites)) {
		if !yield(z) {
			return
		}
	}
}

// distances counts the steps from a zone to each, through those that are open.
// A zone that is not open can still be the last. Those out of reach get far.
func (s *scenario) distances(open func(zone) bool, from ...zone) []int {
	steps := make([]int, len(s.sites))
	for z := range steps {
		steps[z] = far
	}
	queue := append(make([]zone, 0, len(steps)), from...)
	for _, z := range from {
		steps[z] = 0
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		for _, next := range s.atlas.Neighbours(at) {
			if steps[next] == far {
				if steps[next] = steps[at] + 1; open(next) {
					queue = append(queue, next)
				}
			}
		}
	}
	return steps
}

// far is more steps than any map has.
const far = 9999

func anywhere(zone) bool { return true }
