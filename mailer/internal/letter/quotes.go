package letter

import (
	"slices"
	"strings"
)

// ownLines marks every row that the sender did not type, and returns the others.
func ownLines(rows []row, markers Markers) ([]Line, error) {
	marker := alphanumerics(markers.Marker)
	for i, r := range rows {
		if r.depth == 0 && holdsMarker(rows[i:], marker) {
			markQuoted(rows[i:])
			break
		}
	}
	typed := 0
	for _, r := range rows {
		if !r.quoted() {
			typed += len(r.text)
		}
	}
	if typed > maxTyped {
		return nil, errMuchTyped
	}
	markAttributions(rows, marker)
	markHistory(rows)

	// A player may copy the form with its borders, which are no commands.
	start, end := alphanumerics(markers.FormStart), alphanumerics(markers.FormEnd)
	own := slices.DeleteFunc(withoutBoilerplate(rows), func(r row) bool {
		return isFormBorder(r, start) || isFormBorder(r, end)
	})
	return linesOf(own), nil
}

// holdsMarker reports whether the marker begins in the first of rows. It may
// have been wrapped, or run together with other text.
func holdsMarker(rows []row, marker string) bool {
	const maxWrappedRows = 3
	text := alphanumerics(rows[0].text)
	own := len(text)
	if own == 0 || marker == "" {
		return false
	}
	for _, r := range rows[1:min(len(rows), maxWrappedRows)] {
		text += alphanumerics(r.text[:min(len(r.text), maxField)])
	}
	at := strings.Index(text, marker)
	return at >= 0 && at < own
}

func isFormBorder(r row, border string) bool {
	return border != "" && alphanumerics(r.text) == border
}

// quotedForm returns the lines of the quoted form, once ownLines has marked the
// rows. Rows that were typed between its quoted ones are left out.
func quotedForm(rows []row, markers Markers) []Line {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.quoted() })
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
