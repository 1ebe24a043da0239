// Package choices proposes an area game's orders for the board. It finds them with
// the searches that the rules use, and leaves it to a dry run to say which are legal.
package choices

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Hooks are the points at which modules add their choices. A mission, a type of unit
// for sale or a limit on moves needs none, since the menu finds those in the registry.
type Hooks struct {
	// Offers add places to tap, for the units that are picked in a zone.
	Offers []func(m *Menu, from state.Zone, picked []state.Lot) []rules.Offer
	// Controls add to what can be done in a selected zone.
	Controls []func(*Menu, state.Zone) []rules.Control
	// Panels with no ID are left out.
	Panels []func(*Menu) rules.Panel
}

// Menu implements rules.Menu.
type Menu struct {
	family.Draft
	// Start is the phase before any order, and End a dry run of the draft. Its orders
	// have the draft's indexes.
	Start, End *core.Turn

	Scenario *state.Scenario
	Power    *state.Power

	hooks *Hooks
	trial *play.Trial
	// filed is Start with the draft on file, whose declarations make attacks of some moves.
	filed  *core.Turn
	stages map[core.StepID]*core.Turn
	// quick is set if there is no time for a sample, or a search for a stowage.
	quick bool
	// odds is for the forecasts of End.
	odds oddsFunc
}

type oddsFunc func(core.Forecast) (short, text string)

// New returns the menu for a seat's draft.
func New(r *core.Registry, hooks *Hooks, p *state.Position, c rules.SeatContext) *Menu {
	m := &Menu{Draft: c.Orders, Start: core.NewDryRun(r, p, c), Scenario: p.Scenario, hooks: hooks, trial: play.NewTrial(r, p, c), quick: !c.WantsOdds}
	m.End, _ = m.trial.PlayInFull(c.Orders)
	m.filed = m.Start.Fork()
	m.filed.Orders = m.End.Orders
	m.Power, m.stages, m.odds = m.Start.Power, m.trial.Stages(m.End), m.oddsIn(m.End)
	return m
}

func (m *Menu) oddsIn(dry *core.Turn) oddsFunc {
	odds := play.Odds(m.Start.Pos, dry)
	return func(f core.Forecast) (short, text string) {
		if f.Measure != nil && m.quick {
			return view.OddsToCome, view.OddsToCome
		}
		return odds(f)
	}
}

// Before returns a dry run of the draft as far as a step, which the caller must not
// change. It is nil if the phase does not have that step.
func (m *Menu) Before(step core.StepID) *core.Turn { return m.stages[step] }

// Works reports whether a command could be carried out as the first of its step. That
// takes a fraction of the time of trying it with the draft, so it thins a long list.
func (m *Menu) Works(c core.Command) bool { return worksIn(m.Before(c.Step()), c, c.Step()) }

func worksIn(t *core.Turn, c core.Command, step core.StepID) bool {
	if t == nil {
		return false
	}
	_, refusal := execute(t, c, step)
	return refusal == nil
}

// execute carries a command out on a copy of a dry run.
func execute(t *core.Turn, c core.Command, step core.StepID) (core.Result, *rules.Refusal) {
	return c.Execute(t.Fork(), &core.ParsedOrder{Command: c, Step: step})
}

// Commands yields the draft's commands of one type, with their indexes.
func Commands[C core.Command](m *Menu) func(yield func(int, C) bool) {
	return func(yield func(int, C) bool) {
		for i, o := range m.End.Orders {
			if c, ok := o.Command.(C); ok && !yield(i, c) {
				return
			}
		}
	}
}

// Try implements rules.Menu.
func (m *Menu) Try(orders []rules.Order, place string) (verdicts []rules.Verdict, odds string) {
	t, verdicts := m.trial.Play(orders)
	if place == "" || slices.ContainsFunc(verdicts, func(v rules.Verdict) bool { return v.Refusal != nil }) {
		return verdicts, ""
	}
	oddsOf := m.oddsIn(t)
	for i, o := range t.Orders {
		if _, terms := o.Command.(combat.AttackOrder); terms || o.Step != core.CombatMoveStep || m.Has(o.Order) {
			continue
		}
		move, _ := o.Command.(movement.Move)
		for _, f := range t.Forecasts {
			if m.Scenario.Board.Name(f.At) == place && bearsOn(f, move) {
				short, text := oddsOf(f)
				o.AddNote("%s", text)
				verdicts[i], odds = o.Verdict, cmp.Or(short, odds)
			}
		}
	}
	return verdicts, odds
}

// bearsOn reports whether a forecast for a move's goal is the move's own. What could scramble
// bears on a battle, and each facility has a raid of its own.
func bearsOn(f core.Forecast, move movement.Move) bool {
	if move.Target != nil && f.Mission == state.Bombing && f.Order != nil {
		raid, _ := f.Order.Command.(movement.Move)
		return raid.Target == move.Target || move.Target.Factory && (raid.Target == nil || raid.Target.Factory)
	}
	return (f.Mission.JoinsBattle() || f.Mission == state.Scrambling) == move.Mission.JoinsBattle()
}

// WithoutSpoilt adds to an edit the dropping of all orders that rested on what it takes back.
func (m *Menu) WithoutSpoilt(e rules.Edit) rules.Edit {
	return m.Draft.WithoutSpoilt(e, func(orders []rules.Order) []rules.Verdict { return lo.T2(m.trial.PlayInFull(orders)).B })
}

// dropSpoilt is WithoutSpoilt for an offer. All such offers are legal alike.
func (m *Menu) dropSpoilt(o *rules.Offer) {
	o.Edit, o.Like = m.WithoutSpoilt(o.Edit), "taken back"
}

func (m *Menu) location(z state.Zone) view.Location {
	name := m.Scenario.Board.Name(z)
	return view.Location{Name: name, Label: name, At: m.Scenario.Board.Atlas.Centre(z)}
}

// Offer is an edit that is chosen by tapping the end of a path. Its kind is that of its arrow.
func (m *Menu) Offer(label, kind string, e rules.Edit, path []state.Zone) rules.Offer {
	return rules.Offer{
		Label: label, Kind: kind, Edit: e, To: m.location(path[len(path)-1]),
		Path: lo.Map(path, func(z state.Zone, _ int) view.Point { return m.Scenario.Board.Atlas.Centre(z) }),
	}
}

// Panels implements rules.Menu.
func (m *Menu) Panels() []rules.Panel {
	panels := append(m.buyPanels(), m.placePanel(), m.battlesPanel(), m.rocketsPanel(), m.warPanel())
	for _, panel := range m.hooks.Panels {
		panels = append(panels, panel(m))
	}
	return slices.DeleteFunc(append(panels, m.endPanel()), func(p rules.Panel) bool { return p.ID == "" })
}

// endPanel is for the heading that makes one mail of a turn's two phases (WC-1).
func (m *Menu) endPanel() rules.Panel {
	if m.Before(core.CombatMoveStep) == nil {
		return rules.Panel{}
	}
	heading := core.Heading{AfterDice: true}.Order(m.Scenario)
	ends := m.Has(heading)
	var note string
	switch {
	case len(m.Draft) == 0: // no dice are rolled
	case !ends:
		note = "ask again"
	case m.asksToPlace():
		note = "end, once all is placed"
	default:
		note = "end the turn"
	}
	return rules.Panel{ID: "dice", Title: "After the dice", Note: note, Controls: func() []rules.Control {
		again := rules.Offer{Label: "Ask me again", Edit: m.withoutHeadings(), Chosen: !ends && len(m.Draft) > 0}
		if len(again.Edit.Apply(m.Draft)) == 0 { // a mail with no order ends the turn
			again.Edit = again.Edit.Add(core.Heading{}.Order(m.Scenario))
		}
		end := rules.Offer{Label: "End the turn", Chosen: ends}
		if !ends {
			end.Edit = end.Edit.Add(heading)
		}
		return []rules.Control{{
			Label: "Once the battles are fought", Note: "You can see the dice before you make your other moves and place, or order it all now.",
			Options: []rules.Offer{again, end},
		}}
	}}
}

// withoutHeadings has each move say for itself what a heading said of its timing.
func (m *Menu) withoutHeadings() (e rules.Edit) {
	for i := range Commands[core.Heading](m) {
		e = e.Drop(i)
	}
	for i, move := range Commands[movement.Move](m) {
		if movement.StepOf(m.filed, move, m.waitsAt(i)) != movement.StepOf(m.filed, move, false) {
			move.Timing = movement.Late
			e = e.Rewrite(i, move.Order(m.Scenario))
		}
	}
	return e
}

// waitsAt reports whether a line at some index of the draft is below NONCOMBAT.
func (m *Menu) waitsAt(index int) (waits bool) {
	for i, heading := range Commands[core.Heading](m) {
		if i < index {
			waits = heading.AfterDice
		}
	}
	return waits
}
