package letter

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// row is one displayed line of a body.
type row struct {
	text string // without quote marks
	// depth counts the marks or blockquotes around the row.
	depth int
	// origin matters only for a row that has no quote marks.
	origin origin
	// width is that of the line with its marks, if a program may have broken it.
	width int
	// bordered is set if a border is drawn along the top of the row.
	bordered bool
	// press is set inside a message to other players, which may look like anything.
	press bool
}

// origin is how a row came into a mail.
type origin uint8

const (
	typed origin = iota
	// unclear text may be typed or quoted.
	unclear
	// tail is unclear too: it may be the end of the quoted line above it.
	tail
	// signed is unclear too: it stands where the mail program puts the signature.
	signed
	quoted
)

func (r row) typed() bool   { return r.depth == 0 && r.origin == typed }
func (r row) quoted() bool  { return r.depth > 0 || r.origin == quoted }
func (r row) unclear() bool { return !r.typed() && !r.quoted() }
func (r row) hasText() bool { return strings.TrimFunc(r.text, isBlank) != "" }

func (r row) hasTypedText() bool { return r.typed() && r.hasText() }

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// signatureRule is the line above a signature. Its space matters: two bare
// hyphens are how people rule off one thought from the next.
const signatureRule = "-- "

// unquote takes the ">" marks off a line.
func unquote(line string) row {
	depth := 0
	for {
		rest, ok := strings.CutPrefix(strings.TrimLeftFunc(line, isBlank), ">")
		if !ok {
			return row{text: line, depth: depth}
		}
		line = strings.TrimPrefix(rest, " ")
		depth++
	}
}

// textRows splits plain text, undoing format=flowed (RFC 3676) if asked.
func textRows(text string, flowed, deleteSpace bool) ([]row, error) {
	count := strings.Count(text, "\n")
	if count > maxRows {
		return nil, errManyRows
	}
	rows := make([]row, 0, count+1)
	var pieces []string
	depth, width := 0, 0
	flush := func() {
		if len(pieces) > 0 {
			rows = append(rows, row{text: strings.Join(pieces, ""), depth: depth, width: width})
			pieces = pieces[:0]
		}
	}
	for line := range strings.Lines(text) {
		r := unquote(strings.TrimSuffix(line, "\n"))
		if flowed && r.depth == 0 {
			r.text = strings.TrimPrefix(r.text, " ")
		}
		if r.depth != depth || r.text == signatureRule {
			flush()
		}
		depth = r.depth
		if !flowed {
			width = utf8.RuneCountInString(strings.TrimRight(line, " \n"))
		}
		soft := flowed && strings.HasSuffix(r.text, " ") && r.text != signatureRule
		if soft && deleteSpace {
			r.text = r.text[:len(r.text)-1]
		}
		if pieces = append(pieces, r.text); !soft {
			flush()
		}
	}
	flush()
	return rows, nil
}

// nextWithText returns the index of the first row from i on that is not blank,
// or len(rows).
func nextWithText(rows []row, i int) int {
	for i < len(rows) && !rows[i].hasText() {
		i++
	}
	return i
}

func markQuoted(rows []row) {
	for i, r := range rows {
		if r.depth == 0 {
			rows[i].origin = quoted
		}
	}
}

func markUnclear(rows []row) {
	for i, r := range rows {
		if r.typed() {
			rows[i].origin = unclear
		}
	}
}

// lastWithText returns the index of the last row above i that is not blank, or -1.
func lastWithText(rows []row, i int) int {
	for i--; i >= 0 && !rows[i].hasText(); {
		i--
	}
	return i
}

// alphanumerics reduces text to its ASCII letters and digits in lower case, which
// is all of it that survives every mail program.
func alphanumerics(text string) string { return strings.Map(alphanumeric, text) }

// alphanumeric returns -1 for what alphanumerics leaves out.
func alphanumeric(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
		return r
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	}
	return -1
}
