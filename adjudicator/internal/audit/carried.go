package audit

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// checkSecretIsFresh finds dice that were drawn from a secret that the players knew.
func checkSecretIsFresh(g *game.Game, p *game.Phase) error {
	if p.KeepsDice || !slices.ContainsFunc(game.DiceOf(g.Record(p).Outcomes()), func(d dice.Die) bool { return d.Origin == "" }) {
		return nil
	}
	for _, earlier := range g.Phases[:p.Number-1] {
		if earlier.Resolved() && earlier.Commitment.Hash == p.Commitment.Hash {
			return fmt.Errorf("its dice come from the secret that phase %d had revealed", earlier.Number)
		}
	}
	return nil
}

// checkKept holds a phase that was carried forward to the orders and dice that it had.
// The rest of an overruled turn may do without some of those dice.
func checkKept(g *game.Game, p *game.Phase) error {
	if !p.KeepsDice {
		return nil
	}
	earlier := g.Phases.Get(p.Carries)
	was, now := g.Record(earlier), g.Record(p)
	sameOrders := func(a, b game.Filing) bool {
		return a.Luck == b.Luck && slices.EqualFunc(a.Orders, b.Orders, func(a, b rules.Order) bool {
			a.Number.Phase = b.Number.Phase
			return reflect.DeepEqual(a, b)
		})
	}
	had, has := game.DiceOf(was.Outcomes()), game.DiceOf(now.Outcomes())
	switch {
	case p.Commitment != earlier.Commitment:
		return fmt.Errorf("it carries phase %d forward, but has another secret", earlier.Number)
	case !slices.EqualFunc(was.Filings, now.Filings, sameOrders):
		return fmt.Errorf("it carries phase %d forward, but has other orders", earlier.Number)
	case !lo.Every(had, has) || !slices.Equal(had, has) && !g.Phases.InOverruledTurn(p):
		return fmt.Errorf("it carries phase %d forward, but has other dice", earlier.Number)
	}
	return nil
}

// checkRepeated makes the adjustments of a phase that was carried forward again. One
// that waited on may have had more since.
func checkRepeated(g *game.Game, p *game.Phase) error {
	if p.Carries == 0 {
		return nil
	}
	var want []rules.Fact
	position := g.FullPositionAt(p.Opening)
	for _, a := range g.Adjustments(g.Phases.Get(p.Carries)) {
		_, facts, err := position.Adjust(command.Parse(a.Command).Args)
		for i := 0; err == nil && i < len(facts); i++ {
			err = position.Apply(facts[i])
		}
		if err != nil {
			return fmt.Errorf("%s cannot be repeated: %w", a.Command, err)
		}
		want = append(want, facts...)
	}
	got := g.FullFacts(p.Opening, p.Deciding)
	if !p.KeepsDice {
		got = got[:min(len(got), len(want))]
	}
	if !slices.EqualFunc(got, want, rules.SameFact) {
		return fmt.Errorf("it carries phase %d forward, but has other adjustments", p.Carries)
	}
	return nil
}
