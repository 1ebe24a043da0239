package area

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// notInitials are words that may stand where an order has a place, and mean none.
const notInitials = grammar + " a all an as her him is it me my no now of off or out sea so sz the them up us you"

// initialled finds the one territory of several words that has these initials,
// as an imported map has no aliases. They are not among the map's names, so that
// they count only where a place is due: "we" in a remark is still a word, and
// STATUS UK still asks about the power.
func (s *scenario) initialled(typed string) (zone, bool) {
	const shortest, longest = 2, 5 // letters
	letters := strings.ToLower(strings.ReplaceAll(typed, ".", ""))
	if n := len([]rune(letters)); n < shortest || n > longest || syntax.Is(letters, strings.Fields(notInitials)...) || s.namesUnit(letters) || s.IsVerb(letters) {
		return nowhere, false
	}
	found := nowhere
	for z := range s.everywhere {
		name := syntax.FoldedWords(s.name(z))
		// Three letters can be the beginning of another name.
		if len(letters) > shortest && slices.ContainsFunc(name, func(word string) bool { return strings.HasPrefix(word, letters) }) {
			return nowhere, false
		}
		if !s.atSea(z) && initials(name) == letters {
			if found != nowhere {
				return nowhere, false
			}
			found = z
		}
	}
	// UK is the United Kingdom either way, but USSR is not the Ukraine S.S.R.
	if pw, ok := s.powerNames.Exact(letters); ok && found != nowhere {
		namesake, _ := s.powerNames.Exact(s.name(found))
		return found, namesake == pw
	}
	return found, found != nowhere
}

func initials(name []string) string {
	letters := make([]rune, len(name))
	for i, word := range name {
		letters[i] = []rune(word)[0]
	}
	return string(letters)
}
