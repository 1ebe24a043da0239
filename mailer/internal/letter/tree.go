package letter

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/emersion/go-message/textproto"
	"github.com/jhillyerd/enmime/v2"
)

// parse returns a mail's MIME tree, whose content is still encoded. An attached message
// is a leaf, so nothing inside it can be taken for the sender's own words.
//
// The library is given one header at a time, because its own way down a tree takes
// several calls for each byte at each level, pictures and all.
func parse(header textproto.Header, body []byte) (*enmime.Part, error) {
	return new(treeReader).read(contentFields(header.Get), body)
}

// contentFields is a header with only what it takes to decode the content.
func contentFields(get func(name string) string) (head []byte) {
	for _, name := range []string{"Content-Type", "Content-Transfer-Encoding", "Content-Disposition"} {
		if value := get(name); value != "" {
			head = fmt.Appendf(head, "%s: %s\r\n", name, value)
		}
	}
	return append(head, "\r\n"...)
}

// treeReader counts what the limits apply to.
type treeReader struct{ parts, groups, headerBytes int }

func (t *treeReader) read(head, content []byte) (*enmime.Part, error) {
	if t.headerBytes += len(head); t.headerBytes >= maxHeader {
		return nil, errLongHeader
	}
	p, err := entityParser.ReadParts(bytes.NewReader(head))
	if err != nil {
		return nil, errCutShort
	}
	if p.Header.Get("Content-Type") == "" {
		p.ContentType = "" // in a digest it is no text
	}
	if p.Boundary == "" || !strings.HasPrefix(p.ContentType, "multipart/") {
		p.Content = content
		return p, nil
	}
	if t.groups++; t.groups > maxGroups {
		return nil, errDeep
	}
	return p, t.readChildren(p, content)
}

func (t *treeReader) readChildren(group *enmime.Part, content []byte) error {
	delimiter := []byte("--" + group.Boundary)
	_, rest, kind := cutAtBoundary(content, delimiter)
	for kind == partFollows && len(rest) > 0 {
		if t.parts++; t.parts > maxParts {
			return errManyParts
		}
		var entity []byte
		entity, rest, kind = cutAtBoundary(rest, delimiter)
		head := Header(entity)
		child, err := t.read(head, entity[len(head):])
		if err != nil {
			return err
		}
		group.AddChild(child)
	}
	if kind == noBoundary {
		group.Errors = append(group.Errors, &enmime.Error{Name: enmime.ErrorMissingBoundary})
	}
	return nil
}

type boundaryKind int

const (
	noBoundary boundaryKind = iota
	partFollows
	lastBoundary
)

// cutAtBoundary cuts content at the first line that is a boundary. The line break
// above that line belongs to it (RFC 2046).
func cutAtBoundary(content, delimiter []byte) (before, after []byte, kind boundaryKind) {
	for from := 0; ; {
		i := bytes.Index(content[from:], delimiter)
		if i < 0 {
			return content, nil, noBoundary
		}
		before = bytes.TrimRight(content[:from+i], " \t")
		var tail []byte
		tail, after, _ = bytes.Cut(content[from+i+len(delimiter):], []byte("\n"))
		from = len(content) - len(after)
		switch {
		case len(before) > 0 && before[len(before)-1] != '\n':
			continue
		case bytes.HasPrefix(tail, []byte("--")), len(after) == 0 && string(tail) == "-": // it may be cut short
			kind = lastBoundary
		case len(bytes.TrimSpace(tail)) == 0:
			kind = partFollows
		default:
			continue
		}
		return bytes.TrimSuffix(bytes.TrimSuffix(before, []byte("\n")), []byte("\r")), after, kind
	}
}
