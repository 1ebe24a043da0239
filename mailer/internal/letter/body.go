package letter

import (
	"regexp"
	"slices"
	"strings"

	"github.com/jhillyerd/enmime/v2"
)

var forwardedSubject = regexp.MustCompile(`(?i)^(fwd?|wg|tr|rv|enc|doorst|vb|pd|转发|転送) ?[:：]`)

// sortedRows returns the rows of the body and of the files of orders, each with its origin.
func sortedRows(root *enmime.Part, t thread, markers Markers) (body, files []row, err error) {
	if body, err = displayedRows(root); err != nil {
		return nil, nil, err
	}
	if err = sortRows(body, t, markers); err != nil {
		return nil, nil, err
	}
	if forwardedSubject.MatchString(t.subject) {
		return body, nil, nil // Its files are somebody else's.
	}
	if files, err = orderFiles(root, !slices.ContainsFunc(body, row.hasTypedText)); err != nil {
		return nil, nil, err
	}
	if err = sortRows(files, t, markers); err != nil {
		return nil, nil, err
	}
	return body, files, nil
}

// orderFiles returns the rows of the attached text files that are meant as
// orders. Beside a letter a file may be anything, so its name has to say so.
func orderFiles(root *enmime.Part, emptyBody bool) ([]row, error) {
	var rows []row
	for _, p := range allParts(root) {
		name := strings.ToLower(p.FileName)
		isText := strings.HasSuffix(name, ".txt") || isPlainText(p) && !strings.Contains(name, ".")
		if !isAttached(p) || !isText || !emptyBody && !strings.Contains(name, "order") {
			continue
		}
		more, err := partRows(p)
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
func displayedRows(p *enmime.Part) ([]row, error) {
	switch {
	case p.ContentType == "multipart/encrypted", strings.HasSuffix(p.ContentType, "pkcs7-mime"):
		return nil, errEncrypted
	case p.ContentType == "multipart/alternative":
		return bestAlternative(p)
	case (isPlainText(p) || p.ContentType == "text/html") && !isAttached(p):
		return partRows(p)
	}
	var rows []row
	for child := p.FirstChild; child != nil; child = child.NextSibling {
		if p.ContentType == "multipart/digest" && child.ContentType == "" {
			continue // it is a message
		}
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

func partRows(p *enmime.Part) ([]row, error) {
	text, err := partText(p)
	if err != nil {
		return nil, err
	}
	if p.ContentType == "text/html" {
		return htmlRows(text)
	}
	_, params, _ := mediaType(p.Header.Get("Content-Type"))
	flowed := strings.EqualFold(params["format"], "flowed")
	return textRows(text, flowed, strings.EqualFold(params["delsp"], "yes"))
}

// bestAlternative prefers the last version, which is the HTML, because it has
// the lines as the player saw them: Gmail breaks those of its plain text, and
// Samsung Email runs them together. If the versions say different things, the
// first is believed. One that is damaged is passed over for a whole one.
func bestAlternative(group *enmime.Part) ([]row, error) {
	var best []row
	var failure error
	for version := group.FirstChild; version != nil; version = version.NextSibling {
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
