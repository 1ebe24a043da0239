package templates

import (
	"regexp"
	"strings"
	"unicode"
)

// fixedLines finds the fixed lines in other text, however it is spaced.
var fixedLines = regexp.MustCompile("(?i)" + strings.ReplaceAll(
	regexp.QuoteMeta(Marker)+"|"+regexp.QuoteMeta(FormStart)+"|"+regexp.QuoteMeta(FormEnd), " ", " +"))

// clean makes a string safe to put on one line, in text or in HTML.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~': // nearly all are, and the tables are slow
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r):
			// Cf holds the bidi overrides. The joiners in it are needed to spell
			// Persian, and emoji.
			return -1
		}
		return r
	}, text)
	if strings.ContainsAny(text, "#=") { // as each fixed line does; the search is slow
		text = fixedLines.ReplaceAllStringFunc(text, func(line string) string {
			return `"` + strings.Trim(line, "#= ") + `"`
		})
	}
	return strings.TrimRight(text, " ")
}
