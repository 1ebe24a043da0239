package letter

import (
	"regexp"
	"slices"
	"strings"
)

var forwardedSubject = regexp.MustCompile(`(?i)^(fwd?|wg|tr|rv|enc|doorst|vb|pd|转发|転送) ?[:：]`)

// typedLines returns what the sender typed, in the body and in files of
// orders, and the form that the body quotes.
func typedLines(root *part, markers Markers, forwarded bool) (lines, form []Line, err error) {
	rows, err := displayedRows(root)
	if err != nil {
		return nil, nil, err
	}
	if lines, err = ownLines(rows, markers); err != nil {
		return nil, nil, err
	}
	form = quotedForm(rows, markers)
	if forwarded {
		return lines, form, nil // Its files are somebody else's.
	}
	files, err := orderFiles(root, len(lines) == 0)
	if err != nil {
		return nil, nil, err
	}
	fromFiles, err := ownLines(files, markers)
	if err != nil {
		return nil, nil, err
	}
	return append(lines, fromFiles...), form, nil
}

// orderFiles returns the rows of the attached text files that are meant as
// orders. Beside a letter a file may be anything, so its name has to say so.
func orderFiles(root *part, emptyBody bool) ([]row, error) {
	var rows []row
	for p := range root.leaves() {
		name := p.fileName()
		isText := strings.HasSuffix(name, ".txt") || p.mediaType == "text/plain" && !strings.Contains(name, ".")
		if !p.attached() || !isText || !emptyBody && !strings.Contains(name, "order") {
			continue
		}
		more, err := p.rows()
		if err != nil {
			return nil, err
		}
		if rows = append(rows, more...); len(rows) > maxRows {
			return nil, errManyRows
		}
	}
	return rows, nil
}

// displayedRows returns the rows that a mail program would display as the body.
func displayedRows(p *part) ([]row, error) {
	switch {
	case p.mediaType == "multipart/encrypted", strings.HasSuffix(p.mediaType, "pkcs7-mime"):
		return nil, errEncrypted
	case p.mediaType == "multipart/alternative":
		return bestAlternative(p.children)
	case (p.mediaType == "text/plain" || p.mediaType == "text/html") && !p.attached():
		return p.rows()
	}
	var rows []row
	for _, child := range p.children {
		more, err := displayedRows(child)
		if err != nil {
			return nil, err
		}
		if rows = append(rows, more...); len(rows) > maxRows {
			return nil, errManyRows
		}
	}
	return rows, nil
}

func (p *part) rows() ([]row, error) {
	text, err := p.text()
	if err != nil {
		return nil, err
	}
	if p.mediaType == "text/html" {
		return htmlRows(text)
	}
	flowed := strings.EqualFold(p.params["format"], "flowed")
	return textRows(text, flowed, strings.EqualFold(p.params["delsp"], "yes"))
}

// bestAlternative prefers the last version, which is the HTML, because it has
// the lines as the player saw them: Gmail breaks those of its plain text, and
// Samsung Email runs them together. If the versions say different things, the
// first is believed. One that is damaged is passed over for a whole one.
func bestAlternative(versions []*part) ([]row, error) {
	var best []row
	var failure error
	for _, version := range versions {
		rows, err := displayedRows(version)
		switch {
		case err != nil:
			failure = err
		case !slices.ContainsFunc(rows, row.hasText):
		case best == nil || sameOpening(best, rows):
			best = rows
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, nil
}

// sameOpening reports whether the first words of rich are found near the start
// of plain, which may have gained a banner or the names of pictures.
func sameOpening(plain, rich []row) bool {
	const opening, near = 12, 2000
	var start strings.Builder
	for _, r := range plain {
		if start.WriteString(alphanumerics(r.text)); start.Len() > near {
			break
		}
	}
	lead := alphanumerics(rich[slices.IndexFunc(rich, row.hasText)].text)
	lead = strings.TrimLeft(lead, "0123456789") // Lists are not numbered alike.
	return strings.Contains(start.String(), lead[:min(len(lead), opening)])
}
