// Package naming makes what orders and reports call a map's powers, units and events, from its own names for them.
package naming

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// wordsOf splits a name at all but letters and digits, and drops its accents.
func wordsOf(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(plain, isSeparator)
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

// Folded is a name as orders compare it: without case, accents or separators.
func Folded(name string) string { return strings.Join(wordsOf(name), "") }

var notSlug = regexp.MustCompile(`[^a-z0-9]+`)

// Slug makes one word, as a seat or a scenario needs. It may be empty.
func Slug(name string) string {
	const maxBytes = 40
	text := notSlug.ReplaceAllString(strings.Join(wordsOf(name), "-"), "-")
	return strings.Trim(text[:min(len(text), maxBytes)], "-")
}

var camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

var attachmentPrefix = regexp.MustCompile(`(?i)^(trigger|condition|objective|politicalAction)Attachment`)

// Titles makes names for reports of those that a map gives its attachments, each different from the others.
type Titles map[string]int

// Of makes words of a name.
func (t Titles) Of(name string) string {
	plain := camelHump.ReplaceAllString(attachmentPrefix.ReplaceAllString(name, ""), "$1 $2")
	return t.Unique(cmp.Or(strings.Join(strings.FieldsFunc(plain, isSeparator), " "), name))
}

// Unique numbers a title that has been used before.
func (t Titles) Unique(title string) string {
	key := Folded(title)
	if t[key]++; t[key] == 1 {
		return title
	}
	return t.Unique(fmt.Sprintf("%s (%d)", title, t[key]))
}
