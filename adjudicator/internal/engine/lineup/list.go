package lineup

import (
	"regexp"
	"strings"

	"github.com/samber/lo"
)

// listPart matches what stands between two people or, so as to skip it, a name in quotes or brackets.
var listPart = regexp.MustCompile(`(?i)("[^"]*"|\([^)]*\))|(\s*[,;]\s*(?:(?:and|&)(?:\s+|$))?|\s+(?:and|&|\+|/|plus)(?:\s+|$))`)

// SplitPeople cuts a list as people type it into one text for each person:
// `Ann Lee <ann@example.org>, me and bob@example.org`. A part is empty where one is missing.
func SplitPeople(list string) []string {
	var parts []string
	start := 0
	for _, m := range listPart.FindAllStringSubmatchIndex(list, -1) {
		if between := m[4] >= 0; between {
			parts, start = append(parts, list[start:m[0]]), m[1]
		}
	}
	return lo.FlatMap(append(parts, list[start:]), func(part string, _ int) []string {
		if words := strings.Fields(part); len(words) > 1 && lo.EveryBy(words, isBareAddress) {
			return words
		}
		return []string{part}
	})
}

func isBareAddress(word string) bool {
	return strings.Contains(word, "@") && !strings.ContainsAny(word, `<>"()`)
}
