package judge

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
	"umpire/store"
)

// gameIndex has every game's summary, by name, so that a start replays no game.
type gameIndex map[string]adjudicator.Summary

func (x gameIndex) load(s *store.Store) error {
	records, err := s.Records(record.Summary)
	for key, value := range records {
		var game adjudicator.Summary
		if err := json.Unmarshal(value, &game); err != nil {
			return fmt.Errorf("the record %s is damaged: %w", key, err)
		}
		x[game.Name] = game
	}
	return err
}

func (x gameIndex) has(name string) bool {
	_, ok := x[name]
	return ok
}

// takesPart reports whether an address is that of one of a game's people.
func (x gameIndex) takesPart(game, address string) bool {
	return slices.Contains(x[game].People, address)
}

// knows reports whether an address has, or had, a part in any game.
func (x gameIndex) knows(address string) bool {
	for _, game := range x {
		if slices.Contains(game.People, address) || slices.Contains(game.Former, address) {
			return true
		}
	}
	return false
}

func (x gameIndex) sorted() []adjudicator.Summary {
	return slices.SortedFunc(maps.Values(x), func(a, b adjudicator.Summary) int { return strings.Compare(a.Name, b.Name) })
}

// guessGame finds the game of a letter that has no key and names none: the one in
// its subject, or its sender's only one. A game in which they have lost their seat
// counts if they have no other.
func (x gameIndex) guessGame(letter mailer.Letter) string {
	var own, running, lost []string
	for _, game := range x.sorted() {
		former := slices.Contains(game.Former, letter.From)
		if !former && !slices.Contains(game.People, letter.From) {
			continue
		}
		if strings.Contains(strings.ToLower(letter.Subject), "["+called(game.Name)+"]") {
			return x.find(game.Name, letter.From)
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
