// Package gameindex knows the games by their summaries: who takes part in which, and
// which game someone means by a name.
package gameindex

import (
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
	"umpire/store"
)

// Index has every game's summary, by name, so that a start replays no game.
type Index map[string]adjudicator.Summary

// Load adds the summaries that are stored.
func (x Index) Load(s *store.Store) error {
	return record.Each(s, record.Summary, func(_ string, game adjudicator.Summary) { x[game.Name] = game })
}

// Has reports whether a game is stored under that name.
func (x Index) Has(name string) bool {
	_, ok := x[name]
	return ok
}

// TakesPart reports whether an address is that of one of a game's people.
func (x Index) TakesPart(game, address string) bool {
	return slices.Contains(x[game].People, address)
}

// Knows reports whether an address has, or had, a part in any game.
func (x Index) Knows(address string) bool {
	for _, game := range x {
		if slices.Contains(game.People, address) || slices.Contains(game.Former, address) {
			return true
		}
	}
	return false
}

// Sorted returns the summaries in the order of their names.
func (x Index) Sorted() []adjudicator.Summary {
	return slices.SortedFunc(maps.Values(x), func(a, b adjudicator.Summary) int { return strings.Compare(a.Name, b.Name) })
}

// GuessGame finds the game of a letter that has no key and names none: the one in
// its subject, or its sender's only one. A game in which they have lost their seat
// counts if they have no other.
func (x Index) GuessGame(letter mailer.Letter) string {
	var own, running, lost []string
	for _, game := range x.Sorted() {
		former := slices.Contains(game.Former, letter.From)
		if !former && !slices.Contains(game.People, letter.From) {
			continue
		}
		if strings.Contains(strings.ToLower(letter.Subject), "["+Called(game.Name)+"]") {
			return x.Find(game.Name, letter.From)
		}
		if former {
			lost = append(lost, game.Name)
			continue
		}
		own = append(own, game.Name)
		if !game.Over {
			running = append(running, game.Name)
		}
	}
	switch {
	case len(running) == 1:
		return running[0]
	case len(own) == 1:
		return own[0]
	case len(own) == 0 && len(lost) > 0:
		return lost[0]
	}
	return ""
}
