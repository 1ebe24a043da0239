package area

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// presenter shows one position.
type presenter struct {
	*position
	registry *registry
	hooks    *PresentHooks
}

// newPresenter returns the presenter of a position.
func newPresenter(r *registry, hooks *PresentHooks, p *position) *presenter {
	return &presenter{position: p, registry: r, hooks: hooks}
}

// PresentHooks are what modules add to reports, pictures and the order form.
type PresentHooks struct {
	// Sections follow the standings. The reader is nil for the public.
	Sections []func(p *position, reader *power) []view.Section
	// IncomeNotes follow a power's income statement.
	IncomeNotes []func(*position, *power, rules.Options) view.Block
	// Drawings add to the map.
	Drawings []func(*position, *view.Map)
	// Offers end the list of a seat's choices, and their lines open its order form.
	Offers []func(*turn) (blocks []view.Block, lines []string)
	// Forms replace the choices and the form, in a phase of a module's own. In
	// any other they return no lines.
	Forms []func(*turn) (choices []view.Section, lines []string)
}

func (p *presenter) moduleSections(reader *power) (sections []view.Section) {
	for _, describe := range p.hooks.Sections {
		sections = append(sections, describe(p.position, reader)...)
	}
	return sections
}
