package forum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// listOf returns a line's units in the map's own words, or else as they were
// written, so that a refusal can name the one that is wrong.
func listOf(l *PostLine, written string) syntax.Words {
	if len(l.Units) == 0 {
		return syntax.Split(written)
	}
	return syntax.Split(strings.Join(lo.Map(l.Units, func(c Count, _ int) string { return fmt.Sprint(c.N, " ", c.Name) }), ", "))
}

// reworded rewords "UNITS verb REST" as "UNITS keyword REST".
func (t *PostedTurn) reworded(l *PostLine, verb, keyword string) syntax.Words {
	units := strings.TrimSuffix(l.Text, l.Rest)
	return slices.Concat(listOf(l, units[:max(0, len(units)-len(verb)-1)]), syntax.Words{keyword}, syntax.Split(l.Rest).KeepWhole(t.Turn.Pos.Scenario.Board.Compounds))
}

func (t *PostedTurn) buy(l *PostLine) {
	list, err := phrase.ReadCounted(t.Turn.Pos.Scenario, listOf(l, l.Rest))
	// TripleA writes free units as a purchase.
	if list = lo.Filter(list, func(l state.Lot, _ int) bool {
		return t.Turn.Registry.Hooks.GrantOf(t.Turn.Power, l.Type) == nil || t.Turn.Pos.Price(t.Turn.Power, l.Type) > 0
	}); len(list) > 0 {
		l.Commands = []core.Command{economy.Purchase{Lots: list}}
	}
	l.Err = err
}

func (t *PostedTurn) move(l *PostLine) {
	l.Commands, l.Err = parse.ReadMove(t.Turn.Pos.Scenario, t.Turn.Power, t.reworded(l, "moved from", "from"))
	for i, c := range l.Commands {
		m, ok := c.(movement.Move)
		if !ok {
			continue
		}
		if l.Step != Outside {
			if l.Step < NonCombatMove {
				m.Timing = movement.Early
			} else {
				m.Timing = movement.Late
			}
		}
		// TripleA lists a transport's cargo with it.
		m.Empty = state.HasType(m.Lots, func(k *state.UnitType) bool { return k.Hold() > 0 }) && !state.HasType(m.Lots, func(k *state.UnitType) bool { return k.Domain == battle.Land })
		l.Commands[i] = m
	}
}

// repair works out where, since TripleA gives only each factory's points.
func (t *PostedTurn) repair(l *PostLine) {
	damage := func(z state.Zone) int { return int(t.Turn.Pos.Territories[z].Damage) }
	damaged := lo.Filter(t.Turn.Pos.HeldBy(t.Turn.Power), func(z state.Zone, _ int) bool { return damage(z) > 0 })
	choices := prose.And(lo.Map(damaged, func(z state.Zone, _ int) string {
		return fmt.Sprintf("%s (%d)", t.Turn.Pos.Scenario.Board.Name(z), damage(z))
	}))
	if len(damaged) == 0 {
		choices = "none of yours"
	}
	unclear := rules.Refuse("WC-9", `The post does not say which factory is repaired. Write "REPAIR 3 in" and the place. Damaged: %s.`,
		choices)
	points := lo.Map(l.Units, func(c Count, _ int) int { return c.N })
	slices.SortFunc(points, func(a, b int) int { return b - a })
	slices.SortStableFunc(damaged, func(a, b state.Zone) int { return damage(b) - damage(a) })
	whole := slices.Equal(points, lo.Map(damaged, func(z state.Zone, _ int) int { return damage(z) }))
	for i, n := range points {
		if n < 1 || lo.CountBy(damaged, func(z state.Zone) bool { return damage(z) >= n }) != i+1 && !whole {
			l.Err = unclear
			return
		}
		l.Commands = append(l.Commands, economy.Repair{At: damaged[i], Points: n})
	}
	if len(points) == 0 {
		l.Err = unclear
	}
}

// findResult returns the first result of a kind that names a zone, and the lines after it.
func (t *PostedTurn) findResult(what Kind, z state.Zone) (rest []*PostLine, found bool) {
	i := slices.IndexFunc(t.Lines, func(l *PostLine) bool {
		if l.Kind != what {
			return false
		}
		named, ok := t.Turn.Pos.Scenario.Board.Atlas.Exact(l.Rest)
		return ok && named == z
	})
	return t.Lines[i+1:], i >= 0
}
