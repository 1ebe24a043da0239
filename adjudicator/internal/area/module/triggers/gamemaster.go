package triggers

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/adjust"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// gamemaster reads the forms of ADJUST that are about triggers.
type gamemaster struct {
	registry *core.Registry
	triggers []*trigger
}

func (m gamemaster) register() {
	m.registry.AddSetting("FIRE TRIGGER", m.fire)
	m.registry.AddSetting("UNDO TRIGGER or event N [to N]", m.undo)
	m.registry.AddSetting("trigger NAME used N", m.setUses)
}

// find reads a trigger's name, or a title that only one has.
func (m gamemaster) find(w syntax.Words) (*trigger, error) {
	names := syntax.NewNames[*trigger]("trigger")
	for _, g := range m.triggers {
		names.Add(g, g.name)
	}
	for title, alike := range lo.GroupBy(m.triggers, func(g *trigger) string { return syntax.Fold(g.title) }) {
		if title != "" && len(alike) == 1 {
			names.Add(alike[0], alike[0].name, alike[0].title)
		}
	}
	if g, ok := names.Exact(w.String()); ok {
		return g, nil
	}
	return names.Find(w.Trim("the", "trigger", "event").String())
}

// fire plays a trigger whatever its terms, its die and its uses.
func (m gamemaster) fire(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	g, err := m.find(w)
	if err != nil {
		return "", nil, err
	}
	f := newFiring(&core.Turn{Pos: p.Clone(), Registry: m.registry, Power: p.Mover}, moment{}, 0)
	f.fireAll(effectsOf(g, max(1, f.check.Times(g.terms))))
	if len(f.turn.Facts) == 0 {
		return "", nil, rules.Refuse("TR-2", "%q would change nothing now.", g.name)
	}
	return prose.Join(" ", append([]string{fmt.Sprintf("The trigger %q fires.", g.name)}, f.said...)...), f.turn.Facts, nil
}

var rulingNumber = regexp.MustCompile(`^\d+\.\d+$`)

// chosen returns the events that stand of the firings that some words mean, the latest first.
func (m gamemaster) chosen(h *history, w syntax.Words) ([]*event, error) {
	standing := lo.Reject(h.events(), func(e *event, _ int) bool { return slices.Contains(h.undone, e.number) })
	from, to, isRange := w.Trim("event", "events").Around("to")
	first, numbered := from.Number(1, state.MaxNumber)
	last, ends := lo.Ternary(isRange, to, from).Number(1, state.MaxNumber)
	named := lo.Filter(standing, func(e *event, _ int) bool { return first <= e.number && e.number <= last })
	if !numbered || !ends {
		if rulingNumber.MatchString(w.String()) {
			return nil, rules.Refuse("TR-2", `%s is a ruling's number. REPLAY %[1]s shows its event: write "ADJUST UNDO event" and that number.`, w.String())
		}
		g, err := m.find(w)

		if err != nil {
			return nil, err
		}
		named = lo.Slice(lo.Filter(standing, func(e *event, _ int) bool { return e.Trigger == g.name }), 0, 1)
	}
	if len(named) == 0 {
		return nil, rules.Refuse("TR-2", "No such event has come about, or it is undone already. REPLAY with a ruling's number shows its event.")
	}
	firings := lo.KeyBy(named, func(e *event) int { return e.Account.First })
	return lo.Filter(standing, func(e *event, _ int) bool { return firings[e.Account.First] != nil }), nil
}

// undo takes firings back on the position as it is now, and returns the uses that they spent.
func (m gamemaster) undo(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	p = p.Clone()
	h := state.Of[history](p)
	events, err := m.chosen(h, w)
	if err != nil {
		return "", nil, err
	}
	if p.End != nil {
		return "", nil, rules.Refuse("TR-2", "The game is over. ROLLBACK goes back to before its end.")
	}
	var said []string
	var facts []rules.Fact
	for _, e := range events {
		done, more, err := adjust.Each(m.registry, p, e.Account.Undo)
		if err != nil {
			return "", nil, rules.Refuse("TR-2", "Event %d cannot be undone as the position is now. %s", e.number, rules.AsRefusal(err).Text)
		}
		set := triggerSet{Trigger: e.Trigger, Used: max(0, h.used[e.Trigger]-lo.Ternary(e.Used, 1, 0)), Undone: e.number}
		set.Apply(&state.Applier{Pos: p})
		said, facts = append(said, done), append(append(facts, more...), set)
	}
	head := fmt.Sprintf("What %q did is undone, and it fires again if its terms are met.", events[len(events)-1].Trigger)
	if firings := len(lo.UniqBy(events, func(e *event) int { return e.Account.First })); firings > 1 {
		head = fmt.Sprintf("What %d triggers did is undone, and they fire again if their terms are met.", firings)
	}
	return prose.Join(" ", append([]string{head}, said...)...), facts, nil
}

func (m gamemaster) setUses(_ *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	name, used, err := phrase.CutUses(w, "ADJUST SET trigger "+cmp.Or(m.triggers[0].title, m.triggers[0].name)+" used 1")
	if err != nil {
		return "", nil, err
	}
	g, err := m.find(name)
	switch {
	case err != nil:
		return "", nil, err
	case g.uses == 0:
		return "", nil, rules.Refuse("TR-2", "%q has no number of uses: it fires whenever its terms are met.", g.name)
	case used > g.uses:
		return "", nil, rules.Refuse("TR-2", "%q has only %s.", g.name, prose.Count(g.uses, "use"))
	}
	return fmt.Sprintf("The trigger %q has %s left.", g.name, prose.Count(g.uses-used, "use")), []rules.Fact{triggerSet{Trigger: g.name, Used: used}}, nil
}
