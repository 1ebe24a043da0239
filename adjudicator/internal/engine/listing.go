package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// What a sender is told of the host's other games.

// knownGames leaves out the games that are hidden from the sender.
func knownGames(h *mailHandler) []outcome.Listing {
	return slices.DeleteFunc(h.host.Games(), func(l outcome.Listing) bool { return l.Hidden && !slices.Contains(l.People, h.mail.From) })
}

func knowsGame(h *mailHandler, name string) bool {
	return slices.ContainsFunc(knownGames(h), func(l outcome.Listing) bool { return l.Name == name })
}

// noSuchGame is also the answer about a hidden game.
func noSuchGame(h *mailHandler, name string) error {
	return rules.Refuse("", "%v LIST shows your games, and those with a free seat. OBSERVE or JOIN asks to enter a private one.", unseenGame(h, name))
}

// unseenGame suggests only the games that LIST would show the sender.
func unseenGame(h *mailHandler, name string) error {
	names := syntax.NewNames[string]("game")
	for _, l := range knownGames(h) {
		if len(l.FreeSeats) > 0 || slices.Contains(l.People, h.mail.From) {
			names.Add(l.Name, l.Name)
		}
	}
	hint := ""
	if meant := lo.Uniq(names.Suggest(name)); len(meant) > 0 {
		hint = " Did you mean " + prose.Or(meant) + "?"
	}
	return rules.Refuse("", "There is no game called %s that you can see.%s", prose.Quote(name), hint)
}
