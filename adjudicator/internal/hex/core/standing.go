package core

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// The core's standing orders (HX-7): each topic, and the texts that answer it.
const (
	retreatTopic  = "retreat"
	retreatToward = "retreat toward "

	lossesTopic    = "losses"
	spreadLosses   = "losses spread"
	weakestFirst   = "losses weakest first"
	strongestFirst = "losses strongest first"
)

func coreTopics(s *state.Scenario, side *state.Side) []order.Topic {
	return []order.Topic{{
		StandingTopic: rules.StandingTopic{
			Topic: retreatTopic, Default: retreatToward + s.Map.Name(side.Home),
			Help:    "Beaten units retreat to the open hex nearest this place. Name any town or hex.",
			Answers: lo.Map(slices.Concat(side.SupplySources, s.Victory.PrizeHexes()), func(at terrain.Place, _ int) string { return retreatToward + s.Map.Name(at) }),
		},
		Side: side, Cues: []string{"retreat", "retreats", "withdraw", "fallback"},
		Read: func(words syntax.Words) (string, error) {
			at, err := order.ReadHex(s.Map, words.Trim(order.ToWords...))
			return retreatToward + s.Map.Name(at), err
		},
	}, {
		StandingTopic: rules.StandingTopic{
			Topic: lossesTopic, Default: spreadLosses, Answers: []string{weakestFirst, strongestFirst},
			Help: "Who loses a step: \"losses spread\" (units at full strength first, sparing armour), " +
				"\"losses weakest first\" or \"losses strongest first\".",
		},
		Side: side, Cues: []string{"losses", "loss", "lose", "casualties"},
		Read: order.OneOf(lossesTopic, map[string]string{
			"spread": spreadLosses, "even": spreadLosses, "evenly": spreadLosses,
			"weakest": weakestFirst, "strongest": strongestFirst,
		}),
	}}
}

// rallyPoint is where a side's standing order sends its beaten units.
func rallyPoint(t *Turn, s *state.Side) terrain.Place {
	if at, err := t.Map.FindHex(strings.TrimPrefix(t.Standing(s, retreatTopic), retreatToward)); err == nil {
		return at
	}
	return s.Home
}

// lossSequence compares a side's units by which a standing order has lose a step first.
func lossSequence(p *state.Position, policy string) func(a, b *state.Unit) int {
	return func(a, b *state.Unit) int {
		x, y := p.Printed(a), p.Printed(b)
		weaker := cmp.Compare(x.Attack+x.Defence, y.Attack+y.Defence)
		switch policy {
		case weakestFirst:
			return cmp.Or(weaker, a.ID-b.ID)
		case strongestFirst:
			return cmp.Or(-weaker, a.ID-b.ID)
		}
		return cmp.Or(p.Piece(b).Steps-p.Piece(a).Steps, int(a.Kind-b.Kind), weaker, a.ID-b.ID)
	}
}
