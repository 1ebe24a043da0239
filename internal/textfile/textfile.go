// Package textfile reads a text file as editors save it: in UTF-8, or in UTF-16 with a
// byte-order mark, and with any system's line ends.
package textfile

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Unmarked returns UTF-8 for data that has a byte-order mark, and other data as it is.
// It is for a format that has its own way of naming an encoding.
func Unmarked(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // its decoders replace what they cannot read
	return text
}

// Text returns a file's content as UTF-8 with line feeds. An error begins with the
// name and a line number.
func Text(name string, data []byte) (string, error) {
	data = bytes.ReplaceAll(Unmarked(data), []byte("\r\n"), []byte("\n"))
	text := strings.ReplaceAll(string(data), "\r", "\n")
	number := 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", fmt.Errorf("%s:%d: this is not UTF-8 text: save the file as UTF-8", name, number)
		}
	}
	return text, nil
}

// Read returns the Text of the file at a path.
func Read(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return Text(path, data)
}
