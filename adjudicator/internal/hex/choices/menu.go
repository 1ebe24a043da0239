// Package choices proposes a hex game's orders for the board. It finds them with
// the searches that the rules use, and leaves it to a dry run to say which are legal.
package choices

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Hooks are the points at which modules add their choices. They are called in the
// sequence of the list of modules.
type Hooks struct {
	// Counters list those of the side's counters that are no ground units.
	Counters []func(*Menu) []Counter
	// Ready list the ground units that a module has a use for, whatever the core has.
	Ready []func(*Menu) []*state.Unit
	// Offers add to what can be done with a selection, in a whole turn, and
	// PausedOffers in one that is paused.
	Offers, PausedOffers []func(*Selection)
	// Arrows draw the draft's orders that move no ground unit.
	Arrows []func(*Menu) []view.Arrow
	// Panels are for a whole turn. One with no ID is left out.
	Panels []func(*Menu) rules.Panel
}

// Counter is something that can be selected. Orders know it by its Name.
type Counter struct {
	Name, Note string
	At         terrain.Place
	// Unit is nil for a module's own counter.
	Unit  *state.Unit
	ready bool
}

// Menu implements rules.Menu.
type Menu struct {
	family.Draft
	// These are dry runs of the draft: Start up to the first move of any kind, Early
	// up to the ordinary moves, and End as far as a dry run goes.
	Start, Early, End *core.Turn

	Pos  *state.Position
	Map  *terrain.Map
	Side *state.Side

	dryRun  func([]rules.Order, core.Timing) *core.Turn
	hooks   *Hooks
	context rules.SeatContext
	// assigned has the indexes of each counter's orders, by its name.
	assigned map[string][]int
	counters []Counter
}

// New returns the menu for a seat's draft.
func New(r *core.Registry, hooks *Hooks, p *state.Position, c rules.SeatContext) *Menu {
	side := p.Scenario.Side(c.Seat)
	dryRun := r.Trial(p, side, c.Options)
	m := &Menu{
		Draft: c.Orders, Pos: p, Map: p.Map, Side: side, dryRun: dryRun, hooks: hooks, context: c, assigned: map[string][]int{},
		Start: dryRun(c.Orders, core.EarlyMovement-1),
		Early: dryRun(c.Orders, core.Movement-1),
		End:   dryRun(c.Orders, core.AfterCombat),
	}
	for i, o := range m.End.Orders {
		if task, ok := taskOf(o.Command); ok {
			for _, name := range task.Counters {
				m.assigned[name] = append(m.assigned[name], i)
			}
		}
	}
	if side == p.Mover {
		m.findCounters()
	}
	return m
}

// DryRun plays the draft as an edit leaves it, up to a timing.
func (m *Menu) DryRun(e rules.Edit, last core.Timing) *core.Turn {
	return m.dryRun(e.Apply(m.Draft), last)
}

// shortDraft is the most orders with which the odds of a turn's one battle are still quick. A sample plays them all.
const shortDraft = 15

// Try implements rules.Menu.
func (m *Menu) Try(orders []rules.Order, place string) (verdicts []rules.Verdict, odds string) {
	t := m.dryRun(orders, core.AfterCombat)
	f, _, found := lo.FindLastIndexOf(t.Forecasts, func(f core.Forecast) bool { return m.Map.Code(f.At) == place })
	switch {
	case !found || t.Refuses():
	case !m.context.WantsOdds && (len(t.Forecasts) > 1 || len(orders) > shortDraft):
		odds = view.OddsToCome
	default:
		c := m.context
		c.Orders = orders
		var text string
		odds, text = f.Odds(core.Glance(m.Pos, c, t, f))
		for _, o := range f.Orders {
			o.Verdict.Note += " " + text
		}
	}
	return lo.Map(t.Orders, func(o *core.ParsedOrder, _ int) rules.Verdict { return o.Verdict }), odds
}

// Location is a place as the board has it.
func (m *Menu) Location(at terrain.Place) view.Location {
	return view.Location{Name: m.Map.Code(at), Label: m.Map.Name(at), At: m.Map.Point(at)}
}

// useful lists the ground units that a module has a use for.
func (m *Menu) useful() []*state.Unit {
	return lo.FlatMap(m.hooks.Ready, func(ready func(*Menu) []*state.Unit, _ int) []*state.Unit { return ready(m) })
}

// findCounters has a ground unit at each place where the draft has it stop.
func (m *Menu) findCounters() {
	useful := m.useful()
	for _, u := range m.Side.Units {
		start, early, end := m.Start.Pos.At(u), m.Early.Pos.At(u), m.End.Pos.At(u)
		if m.Pos.Paused && !slices.Contains(useful, u) && len(m.assigned[u.Name]) == 0 {
			continue
		}
		for _, at := range lo.Without(lo.Uniq([]terrain.Place{start, early, end}), terrain.Nowhere, terrain.InTransit) {
			ready := at == start && slices.Contains(useful, u) && len(m.assigned[u.Name]) == 0 || !m.Pos.Paused && m.canAct(u, at)
			m.counters = append(m.counters, Counter{Name: u.Name, Note: m.Start.Pos.Strength(u).String(), At: at, Unit: u, ready: ready})
		}
	}
	if m.Pos.Paused {
		return
	}
	for _, more := range m.hooks.Counters {
		for _, c := range more(m) {
			c.ready = len(m.assigned[c.Name]) == 0
			m.counters = append(m.counters, c)
		}
	}
}

// canAct reports whether the draft leaves a unit in a hex a move or an attack to make.
func (m *Menu) canAct(u *state.Unit, at terrain.Place) bool {
	switch {
	case !terrain.OnMap(at) || m.End.Engaged[u.ID]:
		return false
	case at == m.Early.Pos.At(u) && m.Early.Allowance(u) > 0 && !core.HasMove(m.End, u):
		return true
	}
	return at == m.End.Pos.At(u) && m.End.Pos.Strength(u).Attack > 0 && m.End.Pos.InContact(m.Side, at)
}

// Spots implements rules.Menu.
func (m *Menu) Spots() []view.Spot {
	return lo.Map(lo.PartitionBy(m.counters, func(c Counter) terrain.Place { return c.At }), func(stack []Counter, _ int) view.Spot {
		own, arriving := lo.FilterReject(stack, func(c Counter, _ int) bool { return c.Unit == nil || m.Pos.At(c.Unit) == c.At })
		return view.Spot{
			Location: m.Location(stack[0].At),
			Ready:    lo.CountBy(stack, func(c Counter) bool { return c.ready }),
			Ordered:  lo.CountBy(own, func(c Counter) bool { return len(m.assigned[c.Name]) > 0 }),
			Arriving: len(arriving),
		}
	})
}

// Defaults names the units that move with no order of their own.
func (m *Menu) Defaults() []string {
	marching := lo.Filter(m.Side.Units, func(u *state.Unit, _ int) bool {
		return len(m.assigned[u.Name]) == 0 && !m.End.Engaged[u.ID] && terrain.OnMap(m.Early.Pos.At(u)) && m.End.Pos.At(u) != m.Early.Pos.At(u)
	})
	if len(marching) == 0 {
		return nil
	}
	return []string{prose.And(state.UnitNames(marching)) + " will march on."}
}

// Sequel says if the turn can pause after the draft's battles, for units that a module then has a use for.
func (m *Menu) Sequel() string {
	// An order for after combat answers in advance, and so does one that assigns nobody.
	answers := func(o *core.ParsedOrder) bool {
		task, assigns := taskOf(o.Command)
		return task.When == core.AfterCombat || assigns && task.When < core.SetUp
	}
	if m.Pos.Paused || len(m.End.Forecasts) == 0 || slices.ContainsFunc(m.End.Orders, answers) {
		return ""
	}
	paused := *m
	paused.Pos, paused.Start = m.End.Pos.Clone(), m.End
	paused.Pos.Paused = true
	return lo.Ternary(len(paused.useful()) == 0, "", "After the battles, the judge may ask you for exploitation orders.")
}

// Drawn is a command that concerns no counter, and has one arrow.
type Drawn interface{ Arrow(*Menu) view.Arrow }

// Arrows implements rules.ArrowDrawer.
func (m *Menu) Arrows() []view.Arrow {
	arrows := lo.FlatMap(m.hooks.Arrows, func(draw func(*Menu) []view.Arrow, _ int) []view.Arrow { return draw(m) })
	for _, o := range m.End.Orders {
		if c, ok := o.Command.(Drawn); ok {
			arrows = append(arrows, c.Arrow(m))
		}
	}
	return arrows
}

// Panels implements rules.Menu.
func (m *Menu) Panels() (panels []rules.Panel) {
	switch {
	case m.Side != m.Pos.Mover:
		panels = append(panels, m.optionsPanel())
	case !m.Pos.Paused:
		panels = append(panels, m.attacksPanel(), m.groupsPanel())
		for _, panel := range m.hooks.Panels {
			panels = append(panels, panel(m))
		}
	}
	return slices.DeleteFunc(panels, func(p rules.Panel) bool { return p.ID == "" })
}

// Orders writes some commands out.
func (m *Menu) Orders(commands ...order.Command) []rules.Order {
	return lo.Map(commands, func(c order.Command, _ int) rules.Order { return c.Order(m.Map) })
}

// optionsPanel is for the second side at set-up (HX-9).
func (m *Menu) optionsPanel() rules.Panel {
	if len(m.Pos.Scenario.Choices) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "options", Title: "Options", Note: "Each gives its price to the enemy in victory points.", Controls: func() []rules.Control {
		return lo.Map(m.Pos.Scenario.Choices, func(c *state.Choice, _ int) rules.Control {
			return m.Switch(c.Name, prose.Count(c.Price, "point")+". "+c.Help, order.Choose{Choice: c}.Order(m.Map))
		})
	}}
}
