package adjudicator

import (
	"umpire/adjudicator/internal/drafting"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// ErrDraftTooLong is the answer of Board to a draft that is past its limits.
var ErrDraftTooLong = drafting.ErrTooLong

// Board judges a turn that is being written, and lists what can be added to it. It
// changes nothing, and an abridged game answers as well as a whole one.
//
// The viewer is the registered address of someone who has proved who they are, or
// else empty: the answer then depends on nothing but what is public. Under fog,
// a turn is judged on what its seat sees, and only for a viewer who is trusted with that seat.
// An error says what is wrong with the request, in words that the viewer may see.
func (g *Game) Board(viewer string, request view.BoardRequest) (view.Board, error) {
	who := game.PublicViewer()
	if viewer != "" {
		who = g.state.Roster.Viewer(viewer)
	}
	through := func(id rules.Seat) *game.View { return g.state.View(who.Through(id)) }
	return drafting.Board(g.state.Scenario, g.state.View(who), through, request)
}
