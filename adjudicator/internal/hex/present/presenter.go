// Package present shows a hex game to a reader: the position in a report, the
// order form, the map, the answers to questions, and the scenario's charts. It
// changes no position; its advice comes from dry runs on a copy.
package present

import (
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Hooks are the points at which modules add to what a reader is shown. They are
// called in the sequence of the list of modules.
type Hooks struct {
	// Sections describe the position, after the two sides' forces.
	Sections []func(*state.Position) []view.Section
	// Alerts list what a side must not overlook.
	Alerts []func(*state.Position, *state.Side) []string
	// News picks what concerns a side from the facts that a report covers.
	News []func(p *state.Position, s *state.Side, recent []rules.Fact) []string
	// HasStores reports that a unit with no supply line will still be in supply next turn.
	HasStores []func(*state.Position, *state.Unit) bool

	// Forms each return a part of what the side can order, and of the form's
	// lines. PausedForms take their place while a turn is paused.
	Forms, PausedForms []func(*core.Turn) ([]view.Section, []string)
	// PausedReach says where a unit of the mover's can still go while its turn is
	// paused, and lists those hexes.
	PausedReach []func(*core.Turn, *state.Unit) ([]string, []terrain.Place)
	// Draw adds to the map.
	Draw []func(*state.Position, *view.Map)

	// Features say what is in a hex.
	Features []func(*state.Position, terrain.Place) []string
	// Status answers STATUS for a name that is a module's own, and is nil for any other.
	Status []func(pr *Presenter, name string) []view.Block
	// BringUp serves ODDS. It plays what would bring a unit within reach of
	// attacking a hex, and says how, as in "sail to Singora", or else says nothing.
	BringUp []func(t *core.Turn, u *state.Unit, target terrain.Place) string

	// Charts are further topics for HELP, and Awards rows for the victory chart.
	Charts []view.Section
	Awards []Award
}

// Award is a way to score that a module adds.
type Award struct {
	For    string
	Points int
}

// Presenter shows one position to one reader.
type Presenter struct {
	Pos     *state.Position
	context rules.SeatContext
	// reader is nil for the public.
	reader   *state.Side
	registry *core.Registry
	hooks    *Hooks
}

// New returns the presenter for a seat, or for the public.
func New(r *core.Registry, hooks *Hooks, p *state.Position, c rules.SeatContext) *Presenter {
	return &Presenter{Pos: p, context: c, reader: p.Scenario.Side(c.Seat), registry: r, hooks: hooks}
}

// beforeMovement is a dry run of a side's turn up to movement, for advice on its
// units. The reader's orders count only for the reader's own side.
func (pr *Presenter) beforeMovement(s *state.Side) *core.Turn {
	var orders []rules.Order
	if s == pr.reader {
		orders = pr.context.Orders
	}
	return pr.registry.DryRun(pr.Pos, s, pr.context.Options, orders, core.Movement-1)
}
