package kamikaze

import (
	"fmt"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// seller sells tokens. It implements core.Purchasable.
type seller struct{}

func (seller) Buy(t *core.Turn, _ *core.ParsedOrder, count int) (string, *rules.Refusal) {
	pw := t.Power.Leader()
	have, hasCorps := state.Of[stock](t.Pos).tokens[pw.Seat]
	switch {
	case !hasCorps:
		return "", rules.Refuse(rule, "%s has no kamikaze in this game.", pw.Subject())
	case have+count > maxTokens:
		return "", rules.Refuse(rule, "A power has %d tokens at most, and you have %d.", maxTokens, have)
	}
	t.Do(tokensSet{Power: pw.Seat, Left: have + count})
	return fmt.Sprintf("You then have %s.", prose.Count(have+count, "kamikaze token")), nil
}

func (s seller) Place(*core.Turn, *core.ParsedOrder, int, state.Zone) (string, *rules.Refusal) {
	return "", s.RefuseMove()
}

func (seller) RefuseMove() *rules.Refusal {
	return rules.Refuse(rule, "Kamikaze tokens are not on the map. You spend them in an enemy's turn: see RULE %s.", rule)
}
