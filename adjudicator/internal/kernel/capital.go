package kernel

import (
	"unicode"
	"unicode/utf8"
)

// Capital fits text to the head of a sentence.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
