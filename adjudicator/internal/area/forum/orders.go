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
	pw := t.economyOf(l)
	list, err := phrase.ReadCounted(t.Turn.Pos.Scenario, listOf(l, l.Rest))
	// TripleA writes free units as a purchase.
	if list = lo.Filter(list, func(l state.Lot, _ int) bool {
		return t.Turn.Registry.Hooks.GrantOf(pw, l.Type) == nil || t.isEverSold(pw, l.Type)
	}); len(list) > 0 {
		l.Commands = []core.Command{economy.Purchase{Lots: list, For: lo.Ternary(pw.Lead == nil, nil, pw)}}
	}
	l.Err = err
}

// isEverSold also looks at the price lists that a trigger may put in force before the purchases.
func (t *PostedTurn) isEverSold(pw *state.Power, k *state.UnitType) bool {
	return t.Turn.Pos.Price(pw, k) > 0 || slices.ContainsFunc(pw.PriceLists, func(list state.PriceList) bool { return list.Prices[k] > 0 }) ||
		slices.ContainsFunc(pw.PriceChanges, func(ch state.PriceChange) bool { return ch.Type == k })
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
