package battle

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// Force is one side's part in a combat or a raid.
type Force struct {
	Pos   *state.Position
	Side  *state.Side
	At    *state.Place
	Enemy *Force
	// Turned counts the units turned face down to search, for the whole combat.
	Turned int

	convoyRules ConvoyRules
	// lyingLow is set if its submarines are not committed (SB-4).
	lyingLow bool
	losses   int
	// The starters fly in any weather, which matters once SB-1 is waived for them.
	starters []*state.Unit
	// escortsExposed lets escorts be fought with no convoys, once ES-8 is waived.
	escortsExposed bool

	// The rest is for one round. included holds the boxes that found, and then
	// those that fight. units holds what is in them, with the carriers' planes.
	die      int
	included []int
	units    []*state.Unit
	// shift moves its column, and picks is how many targets it has paid for.
	shift, picks int
}

// Opposed returns a side's force at a place, and the enemy's.
func Opposed(p *state.Position, hooks *Hooks, s *state.Side, at *state.Place) (own, enemy *Force) {
	own = &Force{Pos: p, Side: s, At: at, convoyRules: hooks.convoyRules()}
	enemy = &Force{Pos: p, Side: s.Enemy, At: at, convoyRules: own.convoyRules, Enemy: own}
	own.Enemy = enemy
	return own, enemy
}

// Start makes a force the one that starts the combat, with any rules that a
// gamemaster has waived for its order.
func (f *Force) Start(units []*state.Unit, o rules.Order) {
	f.Turned, f.starters, f.Enemy.escortsExposed = len(units), units, slices.Contains(o.Waived, "ES-8")
}

// Name is its side's, for the head of a sentence.
func (f *Force) Name() string { return prose.Capitalise(f.Side.Name) }

// Boxes lists where it has something that can be brought to battle, highest
// first and the convoys last. Escorts with no convoys cannot be (ES-8).
func (f *Force) Boxes() (boxes []int) {
	var held [state.ConvoyBox + 1]bool
	for _, u := range f.Side.Units {
		if pc := f.Pos.Piece(u); pc.At == f.At && !f.grounded(u) {
			held[pc.Box] = true
		}
	}
	for box := state.TopBox; box >= 0; box-- {
		if held[box] {
			boxes = append(boxes, box)
		}
	}
	if f.convoys() > 0 || f.escortsExposed && held[state.ConvoyBox] {
		boxes = append(boxes, state.ConvoyBox)
	}
	return boxes
}

// Present reports whether it has anything that can be brought to battle.
func (f *Force) Present() bool { return len(f.Boxes()) > 0 }

// InBox lists its counters in one box.
func (f *Force) InBox(box int) []*state.Unit { return f.Pos.InBox(f.Side, f.At, box) }

func (f *Force) convoys() int           { return f.Pos.ConvoysOf(f.Side, f.At) }
func (f *Force) weather() state.Weather { return f.Pos.Weather[f.At.ID] }

// grounded reports whether the weather keeps a unit out of the combat (SB-1).
func (f *Force) grounded(u *state.Unit) bool {
	return u.IsAircraft() && f.weather().Stormy() && !slices.Contains(f.starters, u)
}

// absent reports whether a unit takes no part in the search.
func (f *Force) absent(u *state.Unit) bool { return f.grounded(u) || f.lyingLow && u.IsSubmarine() }

// Include sets the boxes that fight. Submarines that lie low are in it only if
// they have been spotted.
func (f *Force) Include(boxes []int, spotted bool) {
	f.included = f.convoyRules.Include(f, boxes)
	f.units = slices.DeleteFunc(f.Pos.UnitsAt(f.Side, f.At), func(u *state.Unit) bool {
		pc := f.Pos.Piece(u)
		spentPlane := pc.Carrier != nil && pc.FaceDown
		takesPart := !f.absent(u) || spotted && u.IsSubmarine()
		return !slices.Contains(f.included, pc.Box) || spentPlane || !takesPart
	})
}

// ConvoysIncluded is the convoy points that are in the round.
func (f *Force) ConvoysIncluded() int {
	if !slices.Contains(f.included, state.ConvoyBox) {
		return 0
	}
	return f.convoys()
}

// has reports whether any unit in the round passes the test.
func (f *Force) has(test func(*state.Unit) bool) bool { return slices.ContainsFunc(f.units, test) }

// Lineup names what is in the round, box by box.
func (f *Force) Lineup() string {
	return prose.And(lo.Map(f.included, func(box, _ int) string { return f.boxLineup(box) }))
}

func (f *Force) boxLineup(box int) string {
	units := state.Roster(state.Select(f.units, func(u *state.Unit) bool { return f.Pos.Piece(u).Box == box }))
	if box != state.ConvoyBox {
		return state.BoxName(box) + inBrackets(units)
	}
	units = prose.Join(" and ", units, state.RosterDid(state.Select(f.InBox(box), f.grounded), "(unable to fly)"))
	if units == "" {
		return state.ConvoyPoints(f.ConvoysIncluded()) + " with no escort"
	}
	return state.ConvoyPoints(f.ConvoysIncluded()) + " escorted by " + units
}

// inBrackets is an aside to append to a phrase, or empty if there is nothing to say.
func inBrackets(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}
