package triplea

import "strings"

func only[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func each[T, U any](list []T, convert func(T) U) (converted []U) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// and joins words as a sentence does.
func and(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// hasWord reports whether a word is one of some, which spaces part.
func hasWord(words, word string) bool {
	for known := range strings.SplitSeq(words, " ") {
		if known == word {
			return true
		}
	}
	return false
}
