package seabox

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// doctrine is the rules on how convoys are protected. The core has plainConvoys,
// and the escorts module replaces it.
type doctrine interface {
	// publish adds its verbs, standing orders, options and rules.
	publish(*scenario)

	// assign posts a unit to the convoys of an area, given the highest box that
	// it holds or can reach there.
	assign(t *impulse, o *filed, u *unit, area *place, top int) (posting, *rules.Refusal)
	// mayEscort says whether assign could ever take the unit.
	mayEscort(*unit) bool
	convoysCannotEscort() *rules.Refusal
	// bars refuses what a unit's duty rules out.
	bars(t *impulse, o *filed, u *unit, doing action) *rules.Refusal

	// engage corrects the boxes of a force that are to fight, for its convoys.
	engage(f *force, boxes []int) []int
	// convoyNumber is what included convoys count for surprise, and why.
	convoyNumber(*battle, *force) (int, string)
	// convoysGone follows the round in which an area's last convoy point went.
	convoysGone(*battle, *force)
	// returnToBase decides for the units that sit with the convoys.
	returnToBase(*event, *side)
}

// plainConvoys makes convoys a part of box 0 like any other.
type plainConvoys struct{}

var errNoEscorts = rules.Refuse("SB-2", "This scenario has no escort duty. Units in box 0 fight beside the convoys there.")

func (plainConvoys) publish(*scenario)                                   {}
func (plainConvoys) mayEscort(*unit) bool                                { return false }
func (plainConvoys) convoysCannotEscort() *rules.Refusal                 { return errNoEscorts }
func (plainConvoys) bars(*impulse, *filed, *unit, action) *rules.Refusal { return nil }
func (plainConvoys) convoysGone(*battle, *force)                         {}
func (plainConvoys) returnToBase(*event, *side)                          {}

func (plainConvoys) assign(*impulse, *filed, *unit, *place, int) (posting, *rules.Refusal) {
	return posting{}, errNoEscorts
}

func (plainConvoys) engage(f *force, boxes []int) []int {
	if !slices.Contains(boxes, 0) && !slices.Contains(boxes, convoyBox) {
		return boxes
	}
	return lists.Only(f.boxes(), func(box int) bool { return box == 0 || box == convoyBox || slices.Contains(boxes, box) })
}

func (plainConvoys) convoyNumber(_ *battle, f *force) (int, string) {
	return f.searchNumber(0), "box 0"
}
