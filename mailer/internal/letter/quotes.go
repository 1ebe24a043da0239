package letter

import (
	"slices"
	"strings"

	"github.com/samber/lo"
)

// sortRows gives every row its origin, as far as the mail's structure shows it.
func sortRows(rows []row, t thread, markers Markers) error {
	marker := alphanumerics(markers.Marker)
	markPress(rows)
	takeOtherMarks(rows, t, marker)
	markerRow := -1
	for i, r := range rows {
		if r.depth == 0 && holdsMarker(rows[i:], marker) {
			markerRow = i
			markQuoted(rows[i:])
			break
		}
	}
	if err := checkTyped(rows); err != nil {
		return err
	}
	markAttributions(rows, t, marker)
	markHistory(rows, t)
	markTails(rows)
	if markerRow >= 0 {
		doubtAboveMarker(rows[:markerRow], t)
	}
	markBoilerplate(rows)
	return nil
}

// checkTyped applies the limits to the rows that are not yet known to be quoted.
func checkTyped(rows []row) error {
	size, count := 0, 0
	for _, r := range rows {
		if !r.quoted() && r.hasText() {
			size, count = size+len(r.text), count+1
		}
	}
	switch {
	case size > maxTyped:
		return errMuchTyped
	case count > maxTypedLines:
		return errManyTyped
	}
	return nil
}

// doubtAboveMarker finds what stands between the heading of an unmarked quotation
// and the marker. A player who does as the marker says may have typed it there.
func doubtAboveMarker(rows []row, t thread) {
	const maxTypedRows = 500
	start := len(rows)
	for i, r := range slices.Backward(rows) {
		if r.depth > 0 || r.origin != quoted || len(r.text) > maxField || len(rows)-i > maxTypedRows {
			return
		}
		line := plainText(r.text)
		f, isField := t.field(line)
		if isField && f.tellsOfMail() {
			break // with the rest of its paragraph
		}
		if !r.hasText() {
			start = i
		} else if t.clues(line).aboveMarks() != typed {
			start = i + 1
			break
		}
		if i == 0 {
			return
		}
	}
	for i := start; i < len(rows); i++ {
		rows[i].origin = unclear
	}
}

// ownLines returns the rows of one origin as lines. A player may copy the form
// with its borders, which are no commands.
func ownLines(rows []row, keep func(row) bool, markers Markers) []Line {
	start, end := alphanumerics(markers.FormStart), alphanumerics(markers.FormEnd)
	return linesOf(lo.Filter(rows, func(r row, _ int) bool {
		return keep(r) && !isFormBorder(r, start) && !isFormBorder(r, end)
	}))
}

// holdsMarker reports whether the marker begins in the first of rows. It may
// have been wrapped, or run together with other text.
func holdsMarker(rows []row, marker string) bool {
	const maxWrappedRows = 3
	if marker == "" {
		return false
	}
	text := alphanumerics(rows[0].text)
	own := len(text)
	if !strings.Contains(text, marker) && !endsWithStartOf(text, marker) {
		return false
	}
	for _, r := range rows[1:min(len(rows), maxWrappedRows)] {
		text += alphanumerics(r.text[:min(len(r.text), maxField)])
	}
	at := strings.Index(text, marker)
	return at >= 0 && at < own
}

func endsWithStartOf(text, marker string) bool {
	for i := max(0, len(text)-len(marker)); i < len(text); i++ {
		if strings.HasPrefix(marker, text[i:]) {
			return true
		}
	}
	return false
}

// isFormBorder compares as it goes, since it is asked of every row.
func isFormBorder(r row, border string) bool {
	rest := border
	for _, c := range r.text {
		if c = alphanumeric(c); c < 0 {
			continue
		}
		if rest == "" || rune(rest[0]) != c {
			return false
		}
		rest = rest[1:]
	}
	return rest == "" && border != ""
}

// quotedForm returns the lines of the quoted form, once the rows are sorted.
// Rows that were typed between its quoted ones are left out.
func quotedForm(rows []row, markers Markers) []Line {
	rows = lo.Filter(rows, func(r row, _ int) bool { return r.quoted() })
	start := formStart(rows, markers)
	if start < 0 {
		return nil
	}
	form, end, size := rows[start+1:], alphanumerics(markers.FormEnd), 0
	for i, r := range form {
		if size += len(r.text); isFormBorder(r, end) || size > maxTyped {
			return linesOf(form[:i])
		}
	}
	return linesOf(form)
}

// formStart returns the index of the row that opens the form, or -1. A form
// above the marker is the player's copy. Below it the judge's own comes last,
// after any press in which an opponent may have drawn another.
func formStart(quoted []row, markers Markers) int {
	marker, border := alphanumerics(markers.Marker), alphanumerics(markers.FormStart)
	start, depth := -1, -1
	for i, r := range quoted {
		switch {
		case depth < 0 && holdsMarker(quoted[i:], marker):
			depth = r.depth
		case !isFormBorder(r, border) || strings.Contains(r.text, "|"):
		case depth < 0:
			return i
		case r.depth <= depth:
			start = i
		}
	}
	return start
}

// linesOf normalises rows, less the blank ones at either end.
func linesOf(rows []row) []Line {
	var lines []Line
	filled := 0
	for _, r := range rows[nextWithText(rows, 0):] {
		if lines = append(lines, newLine(r.text)); r.hasText() {
			filled = len(lines)
		}
	}
	return lines[:filled]
}
