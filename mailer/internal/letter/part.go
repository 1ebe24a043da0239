package letter

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message/textproto"
	"github.com/jhillyerd/enmime/v2"
	"github.com/jhillyerd/enmime/v2/mediatype"
	"golang.org/x/net/html/charset"
)

const (
	// maxMediaType matters because the library never returns from a boundary
	// that is longer than its buffer.
	maxMediaType = 3000
	// maxDamage bounds the stray bytes in base64. The library keeps a stack trace for each.
	maxDamage = 128 << 10
)

// defaultLabels are what programs call text that they never looked at.
var defaultLabels = []string{"", "us-ascii", "ascii", "iso-8859-1"}

// parse returns a mail's MIME tree. An attached message is a leaf, so nothing
// inside it can be taken for the sender's own words.
func parse(header textproto.Header, body []byte) (*enmime.Part, error) {
	// The rest of the header, which may be most of a mail, need not be read again.
	var raw []byte
	for _, name := range []string{"Content-Type", "Content-Transfer-Encoding", "Content-Disposition"} {
		if header.Has(name) {
			raw = fmt.Appendf(raw, "%s: %s\r\n", name, header.Get(name))
		}
	}
	raw = append(append(raw, "\r\n"...), body...)
	if len(raw) > maxDamage {
		// The limits are checked before anything is decoded.
		root, err := readParts(raw, enmime.RawContent(true))
		if err != nil {
			return nil, err
		}
		if err := checkEncoded(root); err != nil {
			return nil, err
		}
	}
	return readParts(raw)
}

func readParts(raw []byte, options ...enmime.Option) (*enmime.Part, error) {
	groups, boundary := 0, ""
	root, err := enmime.NewParser(append(options,
		enmime.MaxMIMEParts(maxParts), enmime.MaxStoredPartErrors(maxPartFields),
		// Detection is slow, and could read the same mail in two ways.
		enmime.DisableCharacterDetection(true),
		// This is the only place at which the library can be stopped on its way down.
		enmime.SetCustomParseMediaType(func(field string) (string, map[string]string, []string, error) {
			value, params, err := mediaType(field)
			if next := params["boundary"]; next != "" && next != boundary { // It asks twice about each part.
				groups, boundary = groups+1, next
			}
			if groups > maxGroups {
				return "", nil, nil, errDeep
			}
			return value, params, nil, err
		}),
	)...).ReadParts(bytes.NewReader(raw))

	switch _, many := errors.AsType[*enmime.TooManyPartsError](err); {
	case err == nil:
		return root, nil
	case many:
		return nil, errManyParts
	case errors.Is(err, errDeep):
		return nil, errDeep
	}
	return nil, errCutShort
}

// mediaType splits a Content-Type or a field of the same shape.
func mediaType(field string) (string, map[string]string, error) {
	if len(field) > maxMediaType {
		return "", nil, errHeader
	}
	value, params, _, err := mediatype.Parse(field)
	if params != nil && slices.Contains(defaultLabels, strings.ToLower(params["charset"])) {
		params["charset"] = "utf-8"
	}
	return value, params, err
}

// checkEncoded applies the limits to a tree whose content is still encoded.
func checkEncoded(root *enmime.Part) error {
	const base64Bytes = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n"
	var allowed [256]bool
	for _, c := range []byte(base64Bytes) {
		allowed[c] = true
	}
	damage := 0
	for _, p := range allParts(root) {
		size := 0
		for name, values := range p.Header {
			size += len(values)*len(name+": \n") + len(strings.Join(values, ""))
		}
		if size > maxHeader {
			return errLongHeader
		}
		if transferEncoding(p) != "base64" {
			continue
		}
		for _, c := range p.Content {
			if !allowed[c] {
				damage++
			}
		}
	}
	if damage > maxDamage {
		return errBase64
	}
	return nil
}

// allParts lists a tree in the order of the mail.
func allParts(root *enmime.Part) []*enmime.Part {
	if root == nil {
		return nil
	}
	return root.DepthMatchAll(func(*enmime.Part) bool { return true })
}

func transferEncoding(p *enmime.Part) string {
	return strings.ToLower(p.Header.Get("Content-Transfer-Encoding"))
}

// isPlainText is also true of a part that names no type.
func isPlainText(p *enmime.Part) bool {
	return p.ContentType == "text/plain" || !strings.Contains(p.ContentType, "/")
}

// isAttached reports whether a mail program would show the part as a file.
func isAttached(p *enmime.Part) bool { return p.Disposition == "attachment" || p.FileName != "" }

func hasFault(p *enmime.Part, name string) bool {
	return slices.ContainsFunc(p.Errors, func(e *enmime.Error) bool { return e.Name == name })
}

var (
	lineEnds = []string{"\r\n", "\r", "\u2028", "\u2029"}
	// Any other misspelt encoding, such as "7-bit", leaves text as it is.
	hidingEncoding = regexp.MustCompile(`64|uu|quot`)
)

// partText returns a part's content as UTF-8 with line feeds, if it is whole.
func partText(p *enmime.Part) (string, error) {
	switch {
	case hasFault(p, enmime.ErrorMalformedBase64):
		return "", errBase64
	case hasFault(p, enmime.ErrorContentEncoding) && hidingEncoding.MatchString(transferEncoding(p)):
		return "", fmt.Errorf("the mail uses the unknown transfer encoding %.40q", transferEncoding(p))
	}
	text := toUTF8(p.Content)
	for _, end := range lineEnds { // several times as fast as a Replacer
		text = strings.ReplaceAll(text, end, "\n")
	}
	if p.Parent == nil || p.NextSibling != nil || !hasFault(p.Parent, enmime.ErrorMissingBoundary) {
		return text, nil
	}
	// Without the last boundary, the text must at least end with a whole line.
	if whole, found := strings.CutSuffix(strings.TrimRight(text, "-\n"), "--"+p.Parent.Boundary); found {
		return whole, nil
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		return "", errCutShort
	}
	return text, nil
}

// toUTF8 reads what has no usable label, such as a file or a raw header field,
// as a browser would.
func toUTF8(data []byte) string {
	if !utf8.Valid(data) {
		if r, err := charset.NewReader(bytes.NewReader(data), ""); err == nil {
			data, _ = io.ReadAll(r) // its decoders replace what they cannot read
		}
	}
	return strings.TrimPrefix(strings.ToValidUTF8(string(data), "\ufffd"), "\ufeff")
}
