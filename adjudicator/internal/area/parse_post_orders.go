package area

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// listOf returns a line's units in the map's own words, or else as they were
// written, so that a refusal can name the one that is wrong.
func listOf(l *postLine, written string) syntax.Words {
	if len(l.Units) == 0 {
		return syntax.Split(written)
	}
	return syntax.Split(strings.Join(lo.Map(l.Units, func(c forum.Count, _ int) string { return fmt.Sprint(c.N, " ", c.Name) }), ", "))
}

// spelt rewords "UNITS verb REST" as "UNITS keyword REST".
func (t *postedTurn) spelt(l *postLine, verb, keyword string) syntax.Words {
	units := strings.TrimSuffix(l.Text, l.Rest)
	return slices.Concat(listOf(l, units[:max(0, len(units)-len(verb)-1)]), syntax.Words{keyword}, syntax.Split(l.Rest).KeepWhole(t.compounds))
}

func (t *postedTurn) buy(l *postLine) {
	list, err := t.readCounted(listOf(l, l.Rest))
	// TripleA writes free units as a purchase.
	if list = lo.Filter(list, func(l lot, _ int) bool {
		return t.registry.Hooks.GrantOf(t.power, l.kind) == nil || t.power.price(l.kind) > 0
	}); len(list) > 0 {
		l.commands = []command{purchase{list}}
	}
	l.err = err
}

func (t *postedTurn) move(l *postLine) {
	l.commands, l.err = t.readMove(t.power, t.spelt(l, "moved from", "from"))
	for i, c := range l.commands {
		m, ok := c.(move)
		if !ok {
			continue
		}
		if l.Step != forum.Outside {
			if l.Step < forum.NonCombatMove {
				m.timing = beforeDice
			} else {
				m.timing = afterDice
			}
		}
		// TripleA lists a transport's cargo with it.
		m.empty = hasKind(m.lots, func(k *kind) bool { return k.Hold() > 0 }) && !hasKind(m.lots, func(k *kind) bool { return k.Domain == battle.Land })
		l.commands[i] = m
	}
}

func hasKind(list []lot, test func(*kind) bool) bool {
	return slices.ContainsFunc(list, func(l lot) bool { return l.kind != nil && test(l.kind) })
}

// repair works out where, since TripleA gives only each factory's points.
func (t *postedTurn) repair(l *postLine) {
	damage := func(z zone) int { return int(t.grounds[z].damage) }
	damaged := lo.Filter(t.territories(t.power), func(z zone, _ int) bool { return damage(z) > 0 })
	choices := prose.And(lo.Map(damaged, func(z zone, _ int) string { return fmt.Sprintf("%s (%d)", t.name(z), damage(z)) }))
	if len(damaged) == 0 {
		choices = "none of yours"
	}
	unclear := rules.Refuse("WC-9", `The post does not say which factory is repaired. Write "REPAIR 3 in" and the place. Damaged: %s.`,
		choices)
	points := lo.Map(l.Units, func(c forum.Count, _ int) int { return c.N })
	slices.SortFunc(points, func(a, b int) int { return b - a })
	slices.SortStableFunc(damaged, func(a, b zone) int { return damage(b) - damage(a) })
	whole := slices.Equal(points, lo.Map(damaged, func(z zone, _ int) int { return damage(z) }))
	for i, n := range points {
		if n < 1 || lo.CountBy(damaged, func(z zone) bool { return damage(z) >= n }) != i+1 && !whole {
			l.err = unclear
			return
		}
		l.commands = append(l.commands, repair{at: damaged[i], points: n})
	}
	if len(points) == 0 {
		l.err = unclear
	}
}

// told returns the first result of a kind that names a zone, and the lines after it.
func (t *postedTurn) told(what forum.Kind, z zone) (rest []*postLine, found bool) {
	i := slices.IndexFunc(t.lines, func(l *postLine) bool {
		if l.Kind != what {
			return false
		}
		named, ok := t.atlas.Exact(l.Rest)
		return ok && named == z
	})
	return t.lines[i+1:], i >= 0
}
