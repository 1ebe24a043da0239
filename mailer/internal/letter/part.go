package letter

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"mime"
	"regexp"
	"strings"

	"github.com/emersion/go-message/textproto"
)

// part is one node of a mail's MIME tree. An attached message is a leaf, so
// nothing inside it can be taken for the sender's own words.
type part struct {
	header    textproto.Header
	mediaType string
	params    map[string]string
	body      []byte // still encoded
	children  []*part
}

// parse returns as much of the tree as could be read, even with an error.
func parse(raw []byte) (*part, error) {
	size := len(raw)
	raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
	if mboxLine.Match(raw) {
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	head := Header(raw)
	header, err := textproto.ReadHeader(bufio.NewReader(bytes.NewReader(head)))
	root := newPart(header)
	switch {
	case size > MaxSize:
		return root, ErrTooLarge
	case len(head) == maxHeader:
		return root, errLongHeader
	case err != nil && !errors.Is(err, io.EOF):
		return root, errHeader
	}
	parts := 0
	return root, root.readBody(bytes.NewReader(raw[len(head):]), 0, &parts)
}

var mboxLine = regexp.MustCompile(`^>?From +[^ :]`)

// Header returns the header of a mail with the blank line that ends it, or
// as much of it as the limit on headers allows.
func Header(raw []byte) []byte {
	raw = raw[:min(len(raw), maxHeader)]
	end := 0
	for line := range bytes.Lines(raw) {
		end += len(line)
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			break
		}
	}
	return raw[:end]
}

func newPart(header textproto.Header) *part {
	mediaType, params := parameters(header.Get("Content-Type"))
	if !strings.Contains(mediaType, "/") {
		mediaType = "text/plain"
	}
	return &part{header: header, mediaType: mediaType, params: params}
}

var looseParameter = regexp.MustCompile(`;\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;\s]+))`)

// parameters splits a Content-Type or Content-Disposition. Clients leave out
// quotation marks and repeat parameters, which the standard parser refuses.
func parameters(field string) (string, map[string]string) {
	value, params, err := mime.ParseMediaType(field)
	if err == nil {
		return value, params
	}
	params = map[string]string{}
	for _, m := range looseParameter.FindAllStringSubmatch(field, 20) {
		params[strings.ToLower(m[1])] = m[2] + m[3]
	}
	value, _, _ = strings.Cut(field, ";")
	return strings.ToLower(strings.TrimSpace(value)), params
}

func (p *part) readBody(body io.Reader, depth int, parts *int) error {
	if !p.multipart() {
		var err error
		if p.body, err = io.ReadAll(body); err != nil {
			return errCutShort
		}
		return nil
	}
	if depth == maxDepth {
		return errDeep
	}
	// The library would read a part's header however long it is.
	budget := &io.LimitedReader{R: body}
	reader := textproto.NewMultipartReader(budget, p.params["boundary"])
	for {
		budget.N = maxHeader
		next, err := reader.NextPart()
		if budget.N == 0 {
			return errLongHeader
		}
		budget.N = MaxSize
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means that the closing boundary is missing.
			return nil
		}
		if err != nil {
			return errCutShort
		}
		if next.Header.Len() > maxPartFields {
			return errHeader
		}
		if *parts++; *parts > maxParts {
			return errManyParts
		}
		child := newPart(next.Header)
		if p.mediaType == "multipart/digest" && !next.Header.Has("Content-Type") {
			child.mediaType = "message/rfc822"
		}
		p.children = append(p.children, child)
		if err := child.readBody(next, depth+1, parts); err != nil {
			return err
		}
	}
}

func (p *part) multipart() bool { return strings.HasPrefix(p.mediaType, "multipart/") }

// leaves yields the parts that have content, in order.
func (p *part) leaves() iter.Seq[*part] {
	return func(yield func(*part) bool) { p.visit(yield) }
}

func (p *part) visit(yield func(*part) bool) bool {
	if !p.multipart() {
		return yield(p)
	}
	for _, child := range p.children {
		if !child.visit(yield) {
			return false
		}
	}
	return true
}

// attached reports whether a mail program would show the part as a file.
func (p *part) attached() bool {
	disposition, _ := parameters(p.header.Get("Content-Disposition"))
	return disposition == "attachment" || p.fileName() != ""
}

// fileName is in lower case.
func (p *part) fileName() string {
	_, params := parameters(p.header.Get("Content-Disposition"))
	return strings.ToLower(headerText(cmp.Or(params["filename"], p.params["name"])))
}
