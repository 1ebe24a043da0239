package triggers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/need"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// maxFirings bounds how often the triggers of one rank fire others.
const maxFirings = 5000

// play fires the triggers of a moment, unless this turn has done so.
func (all schedule) play(t *core.Turn, m moment) {
	if len(all[m]) == 0 || slices.Contains(state.Of[history](t.Pos).played, m.String()) {
		return
	}
	for _, rank := range all[m] {
		newFiring(t, m, rank[0].rank).playRank(rank)
	}
}

func newFiring(t *core.Turn, m moment, rank int) *firing {
	return &firing{turn: t, moment: m, rank: rank, check: need.NewCheck(t.Pos.Clone()), firstEvents: map[*trigger]int{}}
}

// firing is the triggers of one rank being played.
type firing struct {
	turn   *core.Turn
	moment moment
	rank   int
	// check has the position as it was before any of them (TR-2).
	check *need.Check
	// chain has the triggers that are firing, each by the one before it.
	chain   []*trigger
	firings int
	// firstEvents has the number of the first event of each trigger that began a chain.
	firstEvents map[*trigger]int
	// said has the texts of the rulings so far, and reason the last reason that one gave.
	said   []string
	reason string
}

// dueEffect is an effect that is to be played so many times.
type dueEffect struct {
	effect
	of    *trigger
	times int
}

func (f *firing) playRank(rank []ranked) {
	var due []dueEffect
	for _, g := range rank {
		if times := f.check.Times(g.terms); times > 0 && f.hasUse(g.trigger) && f.rolls(g.trigger) {
			due = append(due, effectsOf(g.trigger, times)...)
		}
	}
	f.fireAll(due)
}

// fireAll plays effects kind by kind.
func (f *firing) fireAll(due []dueEffect) {
	slices.SortStableFunc(due, func(a, b dueEffect) int { return int(a.kind - b.kind) })
	spent := map[*trigger]bool{}
	for len(due) > 0 {
		g, n := due[0].of, 1
		for n < len(due) && due[n].of == g {
			n++
		}
		f.fire(g, due[:n], !spent[g])
		spent[g], due = true, due[n:]
	}
}

func effectsOf(g *trigger, times int) []dueEffect {
	return lo.Map(g.effects, func(e effect, _ int) dueEffect { return dueEffect{e, g, times} })
}

func (f *firing) hasUse(g *trigger) bool {
	return g.uses == 0 || state.Of[history](f.turn.Pos).used[g.name] < g.uses
}

// rolls reports whether a trigger passes its die roll, if it has one. A dry run counts on none to.
func (f *firing) rolls(g *trigger) bool {
	t := f.turn
	if g.sides == 0 || t.IsDryRun() {
		return g.sides == 0
	}
	roll := t.Resolution.Roll(dice.Label{Rule: "TR-2", Place: f.moment.String(), Round: f.rank, Unit: g.name}, g.sides)
	t.Rule(rules.Ruling{Rule: "TR-2", Text: fmt.Sprintf("%s needed %d or less of %d, and the die showed %d.", cmp.Or(g.title, "An event"), g.chance, g.sides, roll)},
		triggerFired{Trigger: g.name, Moment: f.moment.String()})
	return roll <= g.chance
}

// fire plays some of a trigger's effects as one ruling, and then the triggers that they fire.
func (f *firing) fire(g *trigger, effects []dueEffect, spends bool) {
	t, trial := f.turn, f.turn.Fork()
	var said []string
	for _, e := range effects {
		if e.play != nil {
			said = append(said, e.play(trial, e.times))
		}
	}
	said = append(said, t.Pos.Scenario.TellRelations(trial.Facts))
	fired, text := triggerFired{Trigger: g.name, Moment: f.moment.String(), Used: spends && g.uses > 0}, prose.Join(" ", said...)
	f.chain = append(f.chain, g)
	switch changed := text != "" || len(trial.Facts) > 0; {
	case changed:
		t.Rule(rules.Ruling{Rule: "TR-2", Text: f.tell(text), Tags: []string{"event"}}, append(trial.Facts, f.withAccount(fired, trial))...)
	case fired.Used && t.Ruled:
		t.Record(f.withAccount(fired, trial))
	case fired.Used:
		t.Rule(rules.Ruling{Rule: "TR-2", Text: f.tell("")}, f.withAccount(fired, trial))
	}
	for _, e := range effects {
		for i := 0; e.fires != nil && i < e.times && f.firings <= maxFirings; i++ {
			f.fireNext(e.effect)
		}
	}
	f.chain = f.chain[:len(f.chain)-1]
}

func (f *firing) fireNext(e effect) {
	g := e.fires
	if !e.free && !f.hasUse(g) || e.ifMet && f.check.Times(g.terms) == 0 {
		return
	}
	endless := slices.Contains(f.chain, g) && (e.free || g.uses == 0)
	if f.firings++; endless || f.firings > maxFirings {
		names := lo.Uniq(lo.Map(f.chain[max(0, slices.Index(f.chain, g)):], func(g *trigger, _ int) string { return g.name }))
		f.turn.Rule(rules.Ruling{Rule: "TR-2", Text: "The judge stopped triggers that fire each other without end: " + prose.And(names) + "."},
			triggerFired{Trigger: g.name, Moment: f.moment.String()})
		f.firings = maxFirings + 1
		return
	}
	f.fire(g, effectsOf(g, 1), !e.free)
}
