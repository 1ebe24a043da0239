package phrase

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/syntax"
)

// notInitials are words that may stand where an order has a place, and mean none.
const notInitials = grammar + " a all an as her him is it me my no now of off or out sea so sz the them up us you"

// ByInitials finds the one territory of several words that has these initials,
// as an imported map has no aliases. They are not among the map's names, so that
// they count only where a place is due: "we" in a remark is still a word, and
// STATUS UK still asks about the power.
func ByInitials(s *state.Scenario, typed string) (state.Zone, bool) {
	const minLetters, maxLetters = 2, 5
	letters := strings.ToLower(strings.ReplaceAll(typed, ".", ""))
	if n := len([]rune(letters)); n < minLetters || n > maxLetters || syntax.Is(letters, strings.Fields(notInitials)...) || s.NamesUnit(letters) || s.IsVerb(letters) {
		return state.Nowhere, false
	}
	found := state.Nowhere
	for z := range s.Board.Zones {
		name := syntax.FoldedWords(s.Board.Name(z))
		// Three letters can be the beginning of another name.
		if len(letters) > minLetters && slices.ContainsFunc(name, func(word string) bool { return strings.HasPrefix(word, letters) }) {
			return state.Nowhere, false
		}
		if !s.Board.IsSea(z) && syntax.Initials(name) == letters {
			if found != state.Nowhere {
				return state.Nowhere, false
			}
			found = z
		}
	}
	// UK is the United Kingdom either way, but USSR is not the Ukraine S.S.R.
	if pw, ok := s.PowerIndex.Exact(letters); ok && found != state.Nowhere {
		namesake, _ := s.PowerIndex.Exact(s.Board.Name(found))
		return found, namesake == pw
	}
	return found, found != state.Nowhere
}

// byLastInitials finds the one territory whose name begins as the first word does, and goes on
// with the second's letters as initials: "Central US", "W USA".
func byLastInitials(s *state.Scenario, typed []string) (state.Zone, bool) {
	if len(typed) != 2 {
		return state.Nowhere, false
	}
	letters := lo.Ternary(typed[1] == "usa", "us", typed[1])
	found := lo.Filter(slices.Collect(s.Board.Zones), func(z state.Zone, _ int) bool {
		name := syntax.FoldedWords(s.Board.Name(z))
		return !s.Board.IsSea(z) && len(name) > 2 && strings.HasPrefix(name[0], typed[0]) && syntax.Initials(name[1:]) == letters
	})
	return lo.FirstOr(found, state.Nowhere), len(found) == 1
}
