package textfile

import (
	"strings"
	"testing"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":                "a\né\n",
		"with a mark":          "\ufeffa\r\né\r\n",
		"old Mac":              "a\ré\r",
		"UTF-16 little-endian": "\xff\xfea\x00\r\x00\n\x00\xe9\x00\n\x00",
		"UTF-16 big-endian":    "\xfe\xff\x00a\x00\n\x00\xe9\x00\n",
	} {
		if got, err := Text("f", []byte(data)); got != "a\né\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAnotherEncodingIsNamedAsTheCause(t *testing.T) {
	for data, want := range map[string]string{"a\ncaf\xe9\n": "f:2: this is not UTF-8", "a\x00\n\x00": "f:1: this is not UTF-8"} {
		if _, err := Text("f", []byte(data)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}
