package letter

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	barMark = regexp.MustCompile(`^ {0,4}(?:[|│┃¦] ?|[:}»](?: |$))`)
	// nameMark is "AA> " or "Alice> ".
	nameMark = regexp.MustCompile(`^ {0,4}(\pL{1,20})>+(?: |$)`)
)

// takeOtherMarks counts a bar, or initials and ">", as a quote mark. It stops at the
// judge's own mail, where a bar sets off press.
func takeOtherMarks(rows []row, t thread, marker string) {
	var marked []int
	for i, r := range rows {
		if !r.hasTypedText() || r.press {
			continue
		}
		mark, sure := t.otherMark(r.text)
		switch {
		case mark == "" && holdsMarker(rows[i:], marker):
			keepIfAlone(rows[:i], marked)
			return
		case mark == "":
		case sure:
			inner := unquote(r.text[len(mark):])
			rows[i].text, rows[i].depth = inner.text, inner.depth+1
			marked = append(marked, i)
		case i > 0 && strings.HasPrefix(rows[i-1].text, mark) || i+1 < len(rows) && strings.HasPrefix(rows[i+1].text, mark):
			rows[i].origin = unclear
		}
	}
	keepIfAlone(rows, marked)
}

// otherMark returns the quote mark that a line may begin with, and whether it is surely one.
func (t thread) otherMark(line string) (mark string, sure bool) {
	const maxInitials = 3
	if mark := barMark.FindString(line); mark != "" {
		// A row of a table has a bar at both ends.
		if strings.HasSuffix(strings.TrimSpace(line[len(mark):]), "|") {
			return "", false
		}
		return mark, true
	}
	if !strings.Contains(line, ">") { // The pattern is slow to find nothing.
		return "", false
	}
	m := nameMark.FindStringSubmatch(line)
	if m == nil {
		return "", false
	}
	initials := utf8.RuneCountInString(m[1]) <= maxInitials && m[1] == strings.ToUpper(m[1])
	return strings.TrimSuffix(m[0], " "), initials || t.isName(m[1])
}

// keepIfAlone doubts the marks of a mail that would be left with nothing typed.
func keepIfAlone(rows []row, marked []int) {
	if slices.ContainsFunc(rows, row.hasTypedText) {
		return
	}
	for _, i := range marked {
		rows[i].depth, rows[i].origin = 0, unclear
	}
}

// markTails marks what may be the end of a quoted line, which a program has broken
// without repeating the quote mark.
func markTails(rows []row) {
	const (
		// Programs break lines somewhere between these widths.
		minWrap, maxWrap = 64, 80
		// maxTail is enough for a line of the judge's, which has 72 columns.
		maxTail = 20
	)
	for i := 1; i < len(rows); i++ {
		above, r := rows[i-1], rows[i]
		if !r.hasTypedText() || above.depth == 0 && above.origin != tail {
			continue
		}
		line := strings.TrimSpace(r.text)
		word, _, _ := strings.Cut(line, " ")
		if !above.hasText() || above.width+len(" ")+len(word) <= minWrap || above.width > maxWrap || above.width == 0 {
			continue
		}
		first, _ := utf8.DecodeRuneInString(line)
		last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(above.text))
		midSentence := !strings.ContainsRune(".!?:=_-)", last)
		enclosed := i+1 < len(rows) && rows[i+1].depth > 0
		short := len(line) <= maxTail
		if midSentence && (short || unicode.IsLower(first) || enclosed && !opensInCapitals(line) && !hasDigit(line)) ||
			enclosed && short && above.width+len(line) <= maxWrap {
			rows[i].origin = tail
		}
	}
}
