package letter

import (
	"strings"
	"unicode"
)

// row is one displayed line of a body.
type row struct {
	text string // without quote marks
	// depth counts the marks or blockquotes around the row.
	depth int
	// inferredQuote is set for a row that has no quote marks, but that the sender did not type.
	inferredQuote bool
}

func (r row) quoted() bool  { return r.depth > 0 || r.inferredQuote }
func (r row) hasText() bool { return strings.TrimFunc(r.text, isBlank) != "" }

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
	if strings.Count(text, "\n") > maxRows {
		return nil, errManyRows
	}
	var rows []row
	var pieces []string
	depth := 0
	flush := func() {
		if len(pieces) > 0 {
			rows = append(rows, row{text: strings.Join(pieces, ""), depth: depth})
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
	for i := range rows {
		rows[i].inferredQuote = true
	}
}

// alphanumerics reduces text to its ASCII letters and digits in lower case, which
// is all of it that survives every mail program.
func alphanumerics(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}
