package letter

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
)

var lineEnds = []string{"\r\n", "\r", "\u2028", "\u2029"}

// text returns the part's content as valid UTF-8 with line feeds.
func (p *part) text() (string, error) {
	transfer := strings.Trim(p.header.Get("Content-Transfer-Encoding"), `"; `)
	// The library is told the transfer encoding alone. Its own handling of
	// charsets believes wrong labels and passes invalid bytes on.
	var header message.Header
	header.Set("Content-Transfer-Encoding", transfer)
	// Quoted-printable fails on a line that is longer than its buffer.
	entity, err := message.New(header, bufio.NewReaderSize(bytes.NewReader(p.body), max(len(p.body)+1, 4096)))
	if err != nil {
		return "", fmt.Errorf("the mail uses the unknown transfer encoding %.40q", transfer)
	}
	data, err := io.ReadAll(entity.Body)
	if err != nil {
		return "", fmt.Errorf("the mail's %s encoding is damaged", strings.ToLower(transfer))
	}
	text, err := decode(data, p.params["charset"])
	for _, end := range lineEnds { // several times as fast as a Replacer
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text, err
}

// decode converts text to UTF-8, trusting the bytes above the label.
func decode(data []byte, label string) (string, error) {
	charset, err := charsetOf(data, strings.ToLower(label))
	if err != nil {
		return "", err
	}
	if charset == unicode.UTF8 && utf8.Valid(data) {
		return strings.TrimPrefix(string(data), "\ufeff"), nil
	}
	text, err := charset.NewDecoder().Bytes(data)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) {
		return "", errors.New("the mail's text has bytes that are not valid in its character set")
	}
	return string(text), nil
}

func charsetOf(data []byte, label string) (encoding.Encoding, error) {
	switch {
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8, nil
	case bytes.HasPrefix(data, []byte("\xff\xfe")), looksLikeUTF16(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), nil
	case bytes.HasPrefix(data, []byte("\xfe\xff")), looksLikeUTF16(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM), nil
	}
	switch label {
	case "", "us-ascii", "ascii", "utf-8", "utf8", "iso-8859-1", "unknown-8bit":
		// These are the labels of programs that never looked at the text.
		if utf8.Valid(data) || label == "utf-8" && !isASCII(bytes.ToValidUTF8(data, nil)) {
			return unicode.UTF8, nil
		}
		return charmap.Windows1252, nil
	}
	if charset, err := htmlindex.Get(label); err == nil && charset != encoding.Replacement {
		return charset, nil
	}
	if charset, err := ianaindex.IANA.Encoding(label); err == nil && charset != nil {
		return charset, nil
	}
	// ASCII is common to nearly all charsets, but UTF-7 hides other text in it.
	if isASCII(data) && (!strings.HasSuffix(label, "utf-7") || !bytes.Contains(data, []byte("+"))) {
		return unicode.UTF8, nil
	}
	return nil, fmt.Errorf("the mail uses the unknown character set %.40q", label)
}

// looksLikeUTF16 spots UTF-16 without a byte-order mark by the zero half of its
// first two characters.
func looksLikeUTF16(data []byte, zero int) bool {
	return len(data) >= 4 && data[zero] == 0 && data[zero+2] == 0 && data[1-zero] != 0
}

func isASCII(data []byte) bool {
	return !bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf })
}
