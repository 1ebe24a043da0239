// Package present shows a position to one reader: reports, order forms, maps, odds
// and answers to questions.
package present

import (
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Presenter shows one position.
type Presenter struct {
	pos      *state.Position
	registry *core.Registry
	hooks    *Hooks
}

// New returns the presenter of a position.
func New(r *core.Registry, hooks *Hooks, p *state.Position) *Presenter {
	return &Presenter{pos: p, registry: r, hooks: hooks}
}

// Hooks are what modules add to reports, pictures and the order form.
type Hooks struct {
	// Sections follow the standings. The reader is nil for the public.
	Sections []func(p *state.Position, reader *state.Power) []view.Section
	// IncomeNotes follow a power's income statement.
	IncomeNotes []func(*state.Position, *state.Power, rules.Options) view.Block
	// Drawings add to the map.
	Drawings []func(*state.Position, *view.Map)
	// Offers end the list of a seat's choices, and their lines open its order form.
	Offers []func(*core.Turn) (blocks []view.Block, lines []string)
	// Forms replace the choices and the form, in a phase of a module's own. In
	// any other they return no lines.
	Forms []func(*core.Turn) (choices []view.Section, lines []string)
}

func (p *Presenter) moduleSections(reader *state.Power) (sections []view.Section) {
	for _, describe := range p.hooks.Sections {
		sections = append(sections, describe(p.pos, reader)...)
	}
	return sections
}
