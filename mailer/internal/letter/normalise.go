package letter

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxCommand is the length past which a line is prose, and not worth stripping.
const maxCommand = 4 << 10

var (
	// Plain text made from HTML repeats the target of a link after its words.
	linkEcho = regexp.MustCompile(`([^\s<\[]+@[^\s<\[]+) ?[<\[]mailto:[^\s<>\]]*[>\]]|([^\s<])<(?:https?|tel):[^\s<>]*>`)
	bareLink = regexp.MustCompile(`<?\bmailto:([^\s<>?]+)(?:\?[^\s<>]*)?>?`)

	// Word turns "-->" into an arrow in a symbol font, whose code is that of "à".
	arrow = regexp.MustCompile(`[-=]+>|[→⇒⇨⟶⟹➔➜➝➞➡⮕\x{f0e0}\x{f0e8}]| à `)
	// A number is a bullet only if no digit follows: 12.3 is a ruling.
	bullet = regexp.MustCompile(`^(?:[-*+] |[•·◦▪▫■●○‣⁃∙§\x{f0b7}\x{f0a7}] ?|\(?\d{1,4}[.)] |\(?[a-z]\) )+|^(?:-|\d{1,4}[.)])(\pL)`)

	emphases = map[string]*regexp.Regexp{"*": emphasis(`\*`), "_": emphasis(`_`), "/": emphasis(`/`)}
)

// emphasis matches words between a pair of marks. The marks must stand at the
// edges of words, which spares blanks, addresses and the names of time zones.
func emphasis(mark string) *regexp.Regexp {
	marks := mark
	if mark == `\*` {
		marks += "{1,3}"
	}
	edge := `[^\s` + mark + `]`
	return regexp.MustCompile(`(^|\s)` + marks + `(` + edge + `(?:[^` + mark + `]*` + edge + `)?)` + marks + `($|[\s,:;]|\.$)`)
}

func newLine(text string) Line {
	own := strings.TrimRightFunc(printable(text), isBlank)
	if len(own) > maxCommand {
		return Line{Text: plainText(own), Typed: own}
	}
	if strings.ContainsAny(own, "<[") {
		own = linkEcho.ReplaceAllString(own, "$1$2")
	}
	return Line{Text: commandText(own), Typed: own}
}

// printable drops control characters and byte-order marks.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' || r == '\ufeff' {
			return -1
		}
		return r
	}, text)
}

// plainText undoes typography: odd spaces, curly quotes, dashes, wide letters.
func plainText(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == '\ufffc':
			return -1
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case strings.ContainsRune("‘’‚‛′´ʼ", r):
			return '\''
		case strings.ContainsRune("“”„‟″«»", r):
			return '"'
		case r == '。':
			return '.'
		}
		return r
	}, text)
	return collapseSpaces(norm.NFKC.String(text))
}

func collapseSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

// commandText strips from a line what its writer, or their program, added for looks.
func commandText(own string) string {
	// Each pattern is slow to find nothing, and a quoted form has many lines.
	text := plainText(own)
	if strings.Contains(text, "mailto:") {
		text = collapseSpaces(bareLink.ReplaceAllString(text, "$1"))
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r == '>' || r > unicode.MaxASCII }) {
		text = collapseSpaces(arrow.ReplaceAllString(text, " -> "))
	}
	// Emphasis may be inside the bullet or around it, and neighbouring matches
	// share a space, so one pass is not enough.
	for range 2 {
		for _, mark := range []string{"*", "_", "/"} {
			if mayEmphasise(text, mark) {
				text = emphases[mark].ReplaceAllString(text, "$1$2$3")
			}
		}
		text = bullet.ReplaceAllString(text, "$1")
	}
	if !strings.HasSuffix(text, "..") {
		text = strings.TrimSuffix(text, ".")
	}
	return strings.TrimSpace(text)
}

// mayEmphasise is false for a line whose only marks are those of its blanks.
func mayEmphasise(text, mark string) bool {
	if mark == "_" {
		text = strings.ReplaceAll(text, "___", "")
	}
	return strings.Contains(text, mark)
}
