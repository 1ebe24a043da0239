package parse

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// baseNearMisses are the words that players take for verbs of the base rules.
func baseNearMisses() []core.NearMiss {
	return []core.NearMiss{
		{Words: []string{"land"}, Advice: `Aircraft land, and troops go ashore, by a MOVE. Write it as in "MOVE 2 fighters from" one place "to" another.`},
		{Words: []string{"transport", "ferry"}, Advice: `Write it as in "MOVE 1 infantry from" one place "to" another "by sea".`},
		{Words: []string{"take", "capture", "assault", "strike"}, Advice: `Write it as in "ATTACK" a place "with 3 infantry from" another.`},
		{Words: []string{"retreat", "withdraw"}, Advice: `A retreat is part of the attack. Write "ATTACK" and the place, and then "retreat after round 2" or "retreat when 2 land units left".`},
		{Words: []string{"bombard", "shell"}, Advice: "Warships bombard by themselves, from the sea zone of a landing (WC-7). MOVE them there before the dice."},
		{Words: []string{"submerge", "dive"}, Advice: `Submarines dive by standing order. Write "STANDING submerge always", or "STANDING submerge in" a place ": always".`},
	}
}

// nearMiss answers a line that has no verb of the game: it is chat, unless it
// would cost its writer a move to take it so.
func nearMiss(r *core.Registry, w syntax.Words) error {
	rest := w[1:]
	shouted := w[0] == strings.ToUpper(w[0]) && len(rest) > 0 && syntax.Numeric(rest[0])
	for _, near := range r.NearMisses {
		if w.Starts(near.Words...) && (shouted || looksLikeOrder(r.Scenario, rest) && hasObject(r.Scenario, rest) || ordersRetreat(r.Scenario, w)) {
			return rules.Refuse("", "%s Begin a remark with #.", near.Advice)
		}
	}
	return rules.ErrNoOrder
}

// hasObject reports whether the words after a verb have what an order acts on.
func hasObject(s *state.Scenario, rest syntax.Words) bool {
	return rest.Mentions(s.NamesUnit) || rest.Has("from", "die", "dice") || s.Board.NamesPlace(rest.String())
}

// ordersRetreat knows a retreat by its terms or its place, even if that name is shortened or misspelt.
func ordersRetreat(s *state.Scenario, w syntax.Words) bool {
	if !w.Starts("retreat", "withdraw") {
		return false
	}
	end := w.Index("after", "when", "if", "never", "to")
	if end < 0 {
		end = len(w)
	}
	_, badPlace := phrase.ReadZone(s, w[1:end].Trim("from", "in", "at"))
	_, badTerms := combat.ReadRetreat(s, slices.Concat(w[:1], w[end:]))
	shouted := w[0] == strings.ToUpper(w[0])
	return badPlace == nil || badTerms == nil || shouted && w.Has("from", "round", "left")
}
