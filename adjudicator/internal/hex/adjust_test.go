package hex_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

// Most settings are covered by the rule cases, which are set up with them.
func TestAdjustmentsChangeTheLedger(t *testing.T) {
	s := malaya(t)
	for line, want := range map[string]rules.Entry{
		"ADD 45 Indian at Gemas":          {Subject: "45 Indian", Place: "Gemas", State: "at Gemas, 2 steps, in supply"},
		"MOVE 11 Regt to Indochina":       {Subject: "11 Regt", Place: "Indochina", State: "at Indochina, 2 steps, in supply"},
		"MOVE 11 Regt to Gemas":           {Subject: "Gemas", Place: "Gemas", State: "held by Japan"},
		"OWNER Alor Star to Japan":        {Subject: "Alor Star", Place: "Alor Star", State: "held by Japan"},
		"SET 11 Regt due":                 {Subject: "11 Regt", State: "not arrived"},
		"SET victory points to -7":        {Subject: "points", State: "-7"},
		"SET turn 5 commonwealth":         {Subject: "turn", State: "5, Commonwealth"},
		"SET Penang attacked yes":         {Subject: "shipping", State: "not captured, Penang attacked"},
		"SET shipping usable from turn 6": {Subject: "shipping", State: "usable from turn 6, Penang not attacked"},
		"SET shipping scuttled":           {Subject: "shipping", State: "scuttled, Penang not attacked"},
	} {
		p := s.Open()
		_, facts, err := p.Adjust(line)
		if err != nil || slices.Contains(p.Ledger(), want) {
			t.Errorf("%s: refused with %v, or changed the position without a fact", line, err)
		}
		for _, f := range facts {
			if err := p.Apply(f); err != nil {
				t.Error(err)
			}
		}
		if !slices.Contains(p.Ledger(), want) {
			t.Errorf("%s: the ledger lacks %v", line, want)
		}
	}
}

func TestImpossibleAdjustmentsAreRefused(t *testing.T) {
	p := malaya(t).Open()
	for line, want := range map[string]string{
		"":                               "After ADJUST write",
		"MONEY japan 5":                  "SET points",
		"ADD 11 Regt at Patani":          "already in play",
		"MOVE 45 Indian to Gemas":        "Use ADJUST ADD",
		"MOVE 56 Regt to Jitra":          "cannot share a hex",
		"MOVE 56 Regt, 55 Regt to 0501":  "55 Regt would overstack Singora",
		"MOVE 56 Regt to 2401":           "2401",
		"MOVE 8 Indian to Indochina":     "only for the units of Japan",
		"REMOVE 22":                      "22 Indian or 22 Australian",
		"OWNER Jitra japan":              "occupied by 6 Indian and 15 Indian",
		"OWNER 0403 japan":               "only towns",
		"OWNER Gemas siam":               "no side",
		"SET 11 Regt steps 3":            "from 1 to 2",
		"SET 45 Indian supply out":       "has not arrived",
		"SET turn":                       "from 1 to 200",
		"SET losses":                     "side is missing",
		"SET option early-convoy dearly": `"on" or "off"`,
		"SET weather monsoon":            "force z sunk|afloat",
	} {
		if _, facts, err := p.Adjust(line); facts != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngave %v\nwant %s", line, err, want)
		}
	}
}

func TestFactsThatNameTheUnknownAreErrors(t *testing.T) {
	s := malaya(t)
	for kind, data := range map[string]string{
		"hex.moved":         `{"unit": "11 Regt", "path": ["0501", "9999"]}`,
		"hex.captured":      `{"hex": "Indochina", "seat": "japan"}`,
		"hex.steps-lost":    `{"unit": "11 Regt", "steps": 3}`,
		"hex.placed":        `{"unit": "99 Regt", "steps": 1}`,
		"hex.turn-began":    `{"turn": 2, "seat": "siam"}`,
		"hex.option-chosen": `{"option": "tanks"}`,
	} {
		f, err := s.Decode(kind, 1, []byte(data))
		if err != nil {
			t.Fatal(err)
		}
		if err := s.Open().Apply(f); !strings.Contains(fmt.Sprint(err), "unknown") {
			t.Errorf("%s %s gave %v", kind, data, err)
		}
	}
	sunk, _ := s.Decode("hex.force-z-set", 1, []byte(`{"sunk": true}`))
	if drill(t).Open().Apply(sunk) == nil {
		t.Error("a scenario without naval movement took a naval fact")
	}
}
