package seabox_test

import (
	"strings"
	"testing"
)

func TestAdjust(t *testing.T) {
	s := scenario(t, atlanticPaths)
	for line, want := range map[string]string{
		"MOVE Argus to Faroes Gap escort":  "Argus: now on escort in the Faroes Gap",
		"add Bismarck at Brest":            "Bismarck: now at Brest, face up",
		"move 810 Squadron aboard Furious": "now aboard Furious",
		"remove Argus":                     "825 Squadron: now lost",
		"remove 3 convoy from Halifax":     "Halifax: now 3 convoy points",
		"set 2 convoy at Halifax resting":  "2 resting",
		"set Hood base Halifax":            "based at Halifax",
		"set Rodney due 4":                 "now due in turn 4",
		"set Rodney unbuilt":               "now not built",
		"money Germany 30":                 "now 30 points",
		"set turn 2 impulse 3":             "Turn: now 2, impulse 3, Germany",
		"owner Halifax commonwealth":       "Nothing changes.",
		"owner Brest commonwealth":         "Brest is the base of 2 Flotilla",
		"money germany -5":                 "cannot be negative",
		"move Hood to Faroes Gap":          "Add its box",
		"move Hood to Brest":               "a port of the Commonwealth",
		"move 2 Flotilla to Biscay escort": "cannot escort",
		"move 810 Squadron aboard Argus":   "no room",
		"set Hood damaged":                 "always in port",
		"set Bismarck face down":           "due in turn 6",
		"set Argus unbuilt":                "carries 825 Squadron",
		"remove 7 convoy from Halifax":     "only 6",
		"add 1 convoy at Kiel":             "not a port of",
		"set turn 19":                      "turns 1 to 18",
		"set weather Brest storm":          "Only a sea area",
		"praise the Bismarck":              "not an adjustment",
	} {
		got, _, err := s.Open().Adjust(line)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
