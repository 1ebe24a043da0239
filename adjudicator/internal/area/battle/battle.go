// Package battle fights one battle of the area family, and gives its odds. It
// knows no map and no position.
//
// The caller describes a Battle, and then either asks for its Odds or plays it:
//
//	fight := b.Begin(roll)
//	for round := range fight.Rounds() {
//		// The dice of this round, and no others, have just been rolled.
//	}
//	result := fight.Result()
//
// Both run on the same rules: who fires (fire.go and support.go), who falls
// (army.go), and who leaves without dice (between_rounds.go). A Chooser can take
// the place of the standing orders in a fight (choice.go). What follows from
// the map is the caller's: who may join in, cargo that sinks with its ship, where
// a retreat goes, and what is captured.
package battle

import (
	"cmp"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
)

// Side is Attacker or Defender. It indexes the arrays of a Result.
type Side int

// The sides.
const (
	Attacker Side = iota
	Defender
)

// Enemy is the other side.
func (s Side) Enemy() Side { return 1 - s }

func (s Side) String() string { return [...]string{"attacker", "defender"}[s] }

// Battle is a battle before any die. Neither Begin nor Odds changes it.
type Battle struct {
	Profile Profile
	// Supports is the table of supports, or StandardSupports if it is nil.
	Supports []Support
	// AtSea is set for a sea zone. Units that cannot fight in the place are
	// passed over, and appear in no record: facilities, troops at sea, ships on
	// land. So are guns that take no hits, though they fire.
	AtSea bool
	// The sequence of groups matters only under Plan.AsListed, and between
	// groups that differ in nothing but Key.
	Attack, Defend []Group
	// Bombard lists the ships that support a landing (WC-7). They fire only if
	// some attacker came BySea.
	Bombard []Group
	// Plans holds the owners' standing orders. One left out has the defaults.
	Plans map[rules.Seat]Plan
	// Retreat is the attacker's condition for leaving.
	Retreat Retreat
	// NoWayBack is set if the attacker's land and sea units have nowhere to
	// retreat to. Aircraft can always leave.
	NoWayBack bool
	// NowhereToWithdraw is set for a side whose submarines must sail away to leave, and cannot.
	NowhereToWithdraw [2]bool
	// RoundLimit, unless 0, ends the battle as BrokenOff after that round, as
	// when raided freighters withdraw (MM-9).
	RoundLimit int

	// underWay is set for the rest of a battle whose flak has been fired.
	underWay bool
}

// LastRound is the round after which the battle is broken off, or 0.
func (b *Battle) LastRound() int {
	return cmp.Or(b.RoundLimit, lo.Ternary(b.AtSea, b.Profile.SeaRounds, b.Profile.LandRounds))
}

// Group is a number of like units of one owner.
type Group struct {
	Type  *Type
	Owner rules.Seat
	Count int
	// Damage is the hits that its units have survived, between them.
	Damage int
	// Bonus is what the terrain adds to their value, which may be below 0 (ZN-1).
	Bonus int
	// Loaded marks ships with cargo, which by default are lost last.
	Loaded bool
	// BySea marks troops that are landing, and cannot retreat.
	BySea bool
	// Dropped marks paratroops, which face flak and cannot retreat (TE-9).
	Dropped bool
	// Key is the caller's own. Every Group in a record is a copy of the one
	// that it came from, with another Count and Damage.
	Key int
}

// Plan is one owner's standing orders (WC-11). The zero Plan is the default:
// spare hit points go first, then the cheapest unit, a loaded ship last, and
// an attacker keeps one land unit to take the ground.
//
// Allies who defend together each offer their next loss, and the cheapest offer
// is taken. Whatever the plan, no hit is wasted that another choice would use.
type Plan struct {
	// Losses names the types to lose first, in order.
	Losses []string
	// AsListed loses the groups in the sequence of the Battle's list instead.
	AsListed bool
	// SpendLastLandUnit lets an attacker lose it before the aircraft.
	SpendLastLandUnit bool
	// KeepDecks puts off a hit that would close a carrier's deck until the carrier's own turn to be lost.
	KeepDecks bool
	Submerge  Submerge
}

// Submerge says when an owner's submarines dive, if no destroyer prevents it.
type Submerge int

// The choices.
const (
	SubmergeIfHelpless Submerge = iota // when they can be hit and cannot hit back
	SubmergeAtOnce
	SubmergeNever
)

// Retreat says when the attacker leaves (WC-10): after any round in which one
// of the conditions holds. A condition of 0 is off. An attacker that can be hit
// and can hit nothing leaves without being told.
type Retreat struct {
	AfterRound int
	// UnitsBelow and LandUnitsBelow hold when fewer are left, so "when 2 land
	// units left" is LandUnitsBelow: 3.
	UnitsBelow, LandUnitsBelow int
	// If is any other condition (CO-2). It also counts the rounds and losses of the
	// Earlier battle, if this one carries one on.
	If      *condition.Condition
	Earlier *Result
}

// Outcome is how a battle ended, for the attacker.
type Outcome int

// The outcomes. Submarines that have dived are no longer in the battle.
const (
	Undecided Outcome = iota
	Won               // only the attacker is left
	Lost              // the attacker was destroyed, and the defender is left
	Retreated         // what survived of the attacker retreated or dived
	BothLost          // neither is left
	Stalemate         // both are left, and neither can hit the other
	BrokenOff         // both are left at the round limit
)

func (o Outcome) String() string {
	return [...]string{"undecided", "won", "lost", "retreated", "both lost", "stalemate", "broken off"}[o]
}

// Result is the state of a battle. Each array is indexed by Side.
type Result struct {
	Outcome Outcome
	Rounds  int
	// Takes is set if the attacker Won with a land unit left.
	Takes bool
	// Left are still in the battle. Withdrawn have retreated or dived.
	Left, Withdrawn, Lost [2][]Group
}
