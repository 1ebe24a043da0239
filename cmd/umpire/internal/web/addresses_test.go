package web

import "testing"

func TestOnlyAddressesAreBlanked(t *testing.T) {
	people := []string{"ann@club", "bob@example.org"}
	for _, order := range []string{
		"3 inf@2", "attack@2:1", "attack@1.5:1.", "2 tanks@3, 1 inf@1.", "PLACE 2 inf@Karelia.", "11 Regt@0403", "roll@2d6", "inf @ 2", "1 sub@sz12",
	} {
		if got := string(blankAddresses([]byte(order), people)); got != order {
			t.Errorf("%q became %q", order, got)
		}
	}
	for typed, want := range map[string]string{
		"ask bob@example.org.":         "ask [address].",
		"3 inf@2, says li@163.com":     "3 inf@2, says [address]",
		"carl&#43;war@mail.co.uk, too": "[address], too",
		"иван@пример.рф":               "[address]",
		"root@localhost":               "[address]",
		"root@192.0.2.1":               "[address]",
		"root@[192.0.2.1]":             "[address]",
		"dora@Club":                    "[address]",
		"luck 3 japan: 17.ann@laptop":  "luck 3 japan: [address]",
	} {
		if got := string(blankAddresses([]byte(typed), people)); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
