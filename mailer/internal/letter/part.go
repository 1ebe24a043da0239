package letter

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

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

// entityParser reads one header, and any content that is no group of parts.
var entityParser = enmime.NewParser(
	enmime.MaxStoredPartErrors(maxPartFields),
	// Detection is slow, and could read the same mail in two ways.
	enmime.DisableCharacterDetection(true),
	enmime.SetCustomParseMediaType(func(field string) (string, map[string]string, []string, error) {
		value, params, err := mediaType(field)
		return value, params, nil, err
	}),
)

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

// decode returns a copy of a part with its content decoded.
func decode(p *enmime.Part) (*enmime.Part, error) {
	if transferEncoding(p) == "base64" && strayBytes(p.Content) > maxDamage {
		return nil, errBase64
	}
	decoded, err := entityParser.ReadParts(io.MultiReader(bytes.NewReader(contentFields(p.Header.Get)), bytes.NewReader(p.Content)))
	switch {
	case err != nil:
		return nil, errCutShort
	case hasFault(decoded, enmime.ErrorMalformedBase64):
		return nil, errBase64
	case hasFault(decoded, enmime.ErrorContentEncoding) && hidingEncoding.MatchString(transferEncoding(p)):
		return nil, fmt.Errorf("the mail uses the unknown transfer encoding %.40q", transferEncoding(p))
	}
	return decoded, nil
}

// strayBytes counts the bytes that have no place in base64.
func strayBytes(content []byte) (count int) {
	const base64Bytes = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n"
	var allowed [256]bool
	for _, c := range []byte(base64Bytes) {
		allowed[c] = true
	}
	for _, c := range content {
		if !allowed[c] {
			count++
		}
	}
	return count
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
	decoded, err := decode(p)
	if err != nil {
		return "", err
	}
	text := toUTF8(decoded.Content)
	for _, end := range lineEnds { // several times as fast as a Replacer
		text = strings.ReplaceAll(text, end, "\n")
	}
	if p.Parent == nil || p.NextSibling != nil || !hasFault(p.Parent, enmime.ErrorMissingBoundary) {
		return text, nil
	}
	// Without the last boundary, the text must at least end with a whole line.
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
