package lineup

import (
	"slices"
	"testing"
)

func TestSplitPeople(t *testing.T) {
	for list, want := range map[string][]string{
		"a@x.org":                                 {"a@x.org"},
		"a@x.org,b@x.org; me":                     {"a@x.org", "b@x.org", "me"},
		"a@x.org, b@x.org, and c@x.org":           {"a@x.org", "b@x.org", "c@x.org"},
		"a@x.org b@x.org":                         {"a@x.org", "b@x.org"},
		"Sandy Anders <a+b@x.org> AND b@x.org":    {"Sandy Anders <a+b@x.org>", "b@x.org"},
		`"Lee, Ann" <a@x.org> & b@x.org (Bo, Jr)`: {`"Lee, Ann" <a@x.org>`, "b@x.org (Bo, Jr)"},
		"a@x.org and":                             {"a@x.org", ""},
		"a@x.org not b@x.org":                     {"a@x.org not b@x.org"},
	} {
		if got := SplitPeople(list); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", list, got, want)
		}
	}
}
