package escort

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/state"
)

// escortedConvoys implements battle.ConvoyRules.
type escortedConvoys struct{}

// Include has nothing to correct. A finder's boxes never hold the convoys (ES-2),
// the enemy picks them apart from box 0 (ES-3), and with them come the escorts
// that share their box (ES-14).
func (escortedConvoys) Include(_ *battle.Force, boxes []int) []int { return boxes }

// SurpriseNumber is the convoys' effective box (ES-15).
func (escortedConvoys) SurpriseNumber(f *battle.Force, options rules.Options) (int, string) {
	box := 0
	switch escorts := f.InBox(state.ConvoyBox); {
	case slices.ContainsFunc(escorts, func(u *state.Unit) bool { return !f.Pos.Piece(u).FaceDown }):
		box = faceUpBox
	case len(escorts) > 0:
		box = faceDownBox
	}
	why := fmt.Sprintf("effective box %d, ES-15", box)
	if options.On(modifiersOption) {
		modifiers := f.SearchNumber(state.ConvoyBox) - state.ConvoyBox
		return box + modifiers, why
	}
	return box, why
}

// convoysGone lets the escorts stay for the next convoys (ES-17).
func convoysGone(b *battle.Battle, f *battle.Force) {
	escorts := f.InBox(state.ConvoyBox)
	if len(escorts) == 0 {
		return
	}
	if b.Answer(f, topic) == stay {
		b.Tell("ES-17", f.Side, "No convoy points were left. %s stayed at sea, to escort any that come.", state.Roster(escorts))
		return
	}
	b.Tell("ES-17", f.Side, "No convoy points were left, and %s went home.", state.Roster(escorts))
	b.Record(b.GoHome(escorts...)...)
}
