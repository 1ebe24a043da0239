package signature

import (
	"bytes"
	"crypto/sha256"
	"strings"
)

// SameBody reports whether a signature of one mail's body would hold for the other's.
func SameBody(a, b []byte) bool { return bodyHash(a, true) == bodyHash(b, true) }

// canonicalField is a header field as it is signed (RFC 6376, 3.4.1 and 3.4.2).
func canonicalField(field string, relaxed bool) string {
	if !relaxed {
		return field
	}
	name, value, _ := strings.Cut(field, ":")
	return strings.ToLower(strings.TrimSpace(name)) + ":" + strings.Join(strings.FieldsFunc(value, isSpace), " ") + "\r\n"
}

// bodyHash is the hash of a mail's body as it is signed (RFC 6376, 3.4.3 and 3.4.4).
func bodyHash(raw []byte, relaxed bool) [sha256.Size]byte {
	_, body, _ := bytes.Cut(raw, []byte("\r\n\r\n"))
	var out []byte
	end := 0 // of the last line that is not empty
	for line := range bytes.Lines(body) {
		line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
		if relaxed {
			line = collapseSpace(line)
		}
		if out = append(append(out, line...), "\r\n"...); len(line) > 0 {
			end = len(out)
		}
	}
	if end == 0 && !relaxed {
		return sha256.Sum256([]byte("\r\n"))
	}
	return sha256.Sum256(out[:end])
}

// collapseSpace leaves one space for each run of them, and none at the end.
func collapseSpace(line []byte) []byte {
	words := bytes.Join(bytes.FieldsFunc(line, isSpace), []byte(" "))
	if len(words) > 0 && isSpace(rune(line[0])) {
		return append([]byte(" "), words...)
	}
	return words
}

func isSpace(r rune) bool { return strings.ContainsRune(" \t\r\n", r) }
