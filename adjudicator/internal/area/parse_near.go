package area

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// nearVerbs are words with which players begin what they take for an order, and
// what to tell them. A module's verb is met here only where the module is off.
var nearVerbs = []struct{ words, advice string }{
	{"land", `Aircraft land, and troops go ashore, by a MOVE. Write it as in "MOVE 2 fighters from" one place "to" another.`},
	{"transport ferry", `Write it as in "MOVE 1 infantry from" one place "to" another "by sea".`},
	{"take capture assault strike", `Write it as in "ATTACK" a place "with 3 infantry from" another.`},
	{"retreat withdraw", `A retreat is part of the attack. Write "ATTACK" and the place, and then "retreat after round 2" or "retreat when 2 land units left".`},
	{"bombard shell", "Warships bombard by themselves, from the sea zone of a landing (WC-7). MOVE them there before the dice."},
	{"submerge dive", `Submarines dive by standing order. Write "STANDING submerge always", or "STANDING submerge in" a place ": always".`},
	{"raid ship assign reroute escort", "This game has no freighters. To fight ships, MOVE to their zone; to strike a factory, BOMB it."},
	{"lend", "This game has no lend lease, so money cannot pass between powers."},
	{"research tech", "This game has no research."},
	{"starve", "This game has no food convoys, so nothing starves."},
}

// nearMiss answers a line that has no verb of the game: it is chat, unless it
// would cost its writer a move to take it so.
func (s *scenario) nearMiss(w syntax.Words) error {
	rest := w[1:]
	shouted := w[0] == strings.ToUpper(w[0]) && len(rest) > 0 && syntax.Numeric(rest[0])
	for _, near := range nearVerbs {
		if w.Starts(strings.Fields(near.words)...) && (shouted || s.meant(rest) && s.hasObject(rest) || s.ordersRetreat(w)) {
			return rules.Refuse("", "%s Begin a remark with #.", near.advice)
		}
	}
	return rules.ErrNoOrder
}

// hasObject reports whether the words after a verb have what an order acts on.
func (s *scenario) hasObject(rest syntax.Words) bool {
	return rest.Mentions(s.namesUnit) || rest.Has("from", "die", "dice") || s.namesPlace(rest.String())
}

// ordersRetreat knows a retreat by its terms or its place, even if that name is shortened or misspelt.
func (s *scenario) ordersRetreat(w syntax.Words) bool {
	if !w.Starts("retreat", "withdraw") {
		return false
	}
	end := w.Index("after", "when", "if", "never", "to")
	if end < 0 {
		end = len(w)
	}
	_, badPlace := s.place(w[1:end].Trim("from", "in", "at"))
	_, badTerms := s.readTerms(slices.Concat(w[:1], w[end:]))
	shouted := w[0] == strings.ToUpper(w[0])
	return badPlace == nil || badTerms == nil || shouted && w.Has("from", "round", "left")
}
