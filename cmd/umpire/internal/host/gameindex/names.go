package gameindex

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator"
)

// A stranger can create a game with the name of one that is hidden from them. The host stores that as
// kota~2, and knows it so everywhere. Its people and its log know it only as kota.

// NamesakeMark is in no name that a game is called by.
const NamesakeMark = "~"

// Called is the name that a game's people know it by.
func Called(stored string) string {
	name, _, _ := strings.Cut(stored, NamesakeMark)
	return name
}

// Summarise sums a game up under the name that it is stored by.
func Summarise(stored string, g *adjudicator.Game) adjudicator.Summary {
	s := g.Summary()
	if s.ID != "" {
		s.Name = stored
	}
	return s
}

// Namesakes returns the games that are called so, oldest first, and the name that
// one more would be stored by.
func (x Index) Namesakes(name string) (games []adjudicator.Summary, next string) {
	for next = Called(name); x.Has(next); next = Called(name) + NamesakeMark + strconv.Itoa(len(games)+1) {
		games = append(games, x[next])
	}
	return games, next
}

// Listed returns every game's summary, with the name that it is called by.
func (x Index) Listed() []adjudicator.Summary {
	games := x.Sorted()
	for i := range games {
		games[i].Name = Called(games[i].Name)
	}
	return games
}

// Find returns the stored name of the game that someone means by a name: their own,
// one that is not hidden, or one that they played in. Failing that, it is a name that no game has.
func (x Index) Find(name, address string) string {
	games, unused := x.Namesakes(name)
	for _, meant := range []func(adjudicator.Summary) bool{
		func(g adjudicator.Summary) bool { return slices.Contains(g.People, address) && !g.Over },
		func(g adjudicator.Summary) bool { return slices.Contains(g.People, address) },
		func(g adjudicator.Summary) bool { return !g.Hidden() },
		func(g adjudicator.Summary) bool { return slices.Contains(g.Former, address) },
	} {
		if i := slices.IndexFunc(games, meant); i >= 0 {
			return games[i].Name
		}
	}
	return unused
}

// IsHiddenFrom reports whether someone must not learn that a game exists.
func IsHiddenFrom(game adjudicator.Summary, address string) bool {
	return game.Hidden() && !slices.Contains(game.People, address)
}
