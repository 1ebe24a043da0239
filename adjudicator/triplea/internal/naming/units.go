package naming

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"
)

// Unit is what a type of unit is called. Short may be empty.
type Unit struct{ Name, Short string }

// shortNames are those of the shipped scenarios. The reader of orders adds the
// other customary ones, such as "tank" for armour.
var shortNames = map[string]string{
	"infantry": "inf", "artillery": "art", "armour": "arm", "armor": "arm", "tank": "arm", "aagun": "aa", "factory": "ic",
	"fighter": "ftr", "bomber": "bmb", "transport": "trn", "submarine": "sub", "destroyer": "dd", "cruiser": "ca",
	"carrier": "cv", "battleship": "bb", "airfield": "ab", "harbour": "nb", "harbor": "nb", "mechinfantry": "mech", "tacticalbomber": "tac",
}

// orderWords would be misread as the short name of a unit.
const orderWords = "air all and buy fly for lay not off one put sea six ten the two via war"

// Units writes "mech_infantry" and "aaGun" as words, and finds each type a
// short name for the picture, where there is one that means nothing else.
func Units(originals []string) []Unit {
	types := make([]Unit, len(originals))
	taken, alike := map[string]bool{}, lo.CountValuesBy(originals, Folded)
	for i, original := range originals {
		t := &types[i]
		alone := alike[Folded(original)] == 1 // or else only its spaces tell it from another
		if t.Name = original; alone {
			t.Name = camelHump.ReplaceAllStringFunc(original, func(hump string) string {
				letters := []rune(hump)
				return string([]rune{letters[0], ' ', unicode.ToLower(letters[1])})
			})
		}
		t.Name = strings.Join(strings.FieldsFunc(t.Name, func(r rune) bool { return r != '-' && isSeparator(r) }), " ")
		if alone && Folded(t.Name) == "aagun" {
			t.Name = "AA gun"
		}
		taken[Folded(t.Name)] = true
	}
	for _, shorten := range []func(string) string{func(name string) string { return shortNames[Folded(name)] }, abbreviation} {
		for i := range types {
			t := &types[i]
			if short := shorten(t.Name); t.Short == "" && short != "" && !taken[short] && !slices.Contains(strings.Fields(orderWords), short) {
				t.Short, taken[short] = short, true
			}
		}
	}
	return types
}

// abbreviation gives "minf" for "mech infantry", and nothing for "88 mm".
func abbreviation(name string) string {
	const stem = 3
	words := wordsOf(name)
	var letters []rune
	for i, word := range words {
		runes, keep := []rune(word), 1
		if i == len(words)-1 {
			keep = stem
		}
		letters = append(letters, runes[:min(len(runes), keep)]...)
	}
	if len(letters) < stem || slices.ContainsFunc(letters, unicode.IsDigit) {
		return ""
	}
	return string(letters)
}
