package rulecase

import (
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/yamlfile"
)

// runInMalaya runs steps that are parted by semicolons. The first is line 3 of its file.
func runInMalaya(t *testing.T, steps string) error {
	t.Helper()
	var files []yamlfile.File
	for _, name := range []string{"malaya.yaml", "maps/malaya.yaml"} {
		text, _ := os.ReadFile("../../scenarios/" + name)
		files = append(files, yamlfile.File{Name: name, Text: string(text)})
	}
	malaya, err := hex.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	c := parse("scenario malaya\n== case\n" + strings.ReplaceAll(steps, "; ", "\n"))[0]
	return c.run(Scenarios{"malaya": malaya}, defaultRuns)
}

const (
	legal   = "orders japan: SAIL 56 to Patani; "
	illegal = "orders japan: SAIL 1 Tank to Kuantan; "
	moved   = "orders japan: MOVE 11 Regt to 0403; resolve; "
	form    = "ask japan: FORM; "
)

func TestRightCasesPass(t *testing.T) {
	for _, steps := range []string{
		moved + "no ruling HX-6",
		moved + "no fact hex.attacked",
		moved + "rulings HX-2 1",
		moved + "resolve; no ruling HX-2; no fact hex.moved",
		"resolve; verbatim HX-1 Japan finished turn 1.",
		form + legal + form + "no longer shows SAIL 56 Regt to ___",
		form + form + "unchanged",
	} {
		if err := runInMalaya(t, steps); err != nil {
			t.Errorf("%s\ngave %v", steps, err)
		}
	}
}

// A runner that passed everything would make every family's cases worthless.
func TestWrongCasesFailAtTheirLine(t *testing.T) {
	for steps, want := range map[string]string{
		"resolve":                             "2: the case expects nothing",
		"shout":                               `3: unknown step "shout"`,
		"accepted":                            "3: this step must follow a line of orders",
		"option last-turn soon":               "3: there is no option last-turn",
		"given remove 99 Regt":                "3: There is no unit",
		"orders siam: HOLD 11":                `3: "siam" is not a seat`,
		legal + "refused NM-9":                "3: the order was accepted",
		illegal + "expect Force Z: afloat":    "3: the order was refused (NM-9)",
		illegal + "refused NM-8":              "3: the order was refused (NM-9)",
		illegal + "refused NM-9 sail ... Arm": "3: the order was refused (NM-9)",
		legal + "resolve":                     "4: the case gives no die from 1 to 100",
		legal + "dice 101; resolve":           "the case gives no die from 1 to 100",
		"dice 3; resolve":                     "4: the dice [3] were not rolled",
		"resolve; ruling HX-6":                "4: there is no such ruling",
		"expect 11 Regt: at Singora, 1 step":  "3: the ledger has 11 Regt: at Singora, 2 steps",
		"expect Yamato: sunk":                 "3: the ledger has no subject",
		"acting japan":                        `3: the seats to act are "japan, commonwealth"`,
		"winner Japan":                        "3: the game is not over",
		"ask japan: FORM; shows Atlantis":     "4: the answer was",
		"shows Japan":                         "3: this step must follow an ask",

		"resolve; not ruling HX-6":              `4: unknown step "not"`,
		"resolve; no shows Atlantis":            `4: write "no ruling RULE"`,
		"no ruling HX-6":                        "3: this step must follow a resolve",
		"resolve; no ruling HX-1":               "4: HX-1 is cited by 1 of",
		"resolve; no ruling WC-1":               `4: "WC-1" is not the id of one of the scenario's rules`,
		"resolve; no ruling HX-6 attacked":      `4: "HX-6 attacked" is not the id`,
		"resolve; rulings HX-1 2":               "4: HX-1 is cited by 1 of",
		"resolve; rulings HX-1 some":            `4: "some" is not a number`,
		"resolve; verbatim HX-1 Japan finished": "4: there is no such ruling",
		"no fact hex.moved":                     "3: this step must follow a resolve",
		moved + "no fact hex.moved":             "5: hex.moved came with the ruling HX-2",
		"resolve; no fact hex.flown":            `4: "hex.flown" is not the kind`,

		form + "no longer shows SAIL":                             "4: this step must follow two asks",
		form + form + "no longer shows Atlantis":                  "5: the answer before did not show it either",
		form + form + "no longer shows SAIL":                      "5: the answer still shows it",
		form + "ask japan: STATUS Atlantis; no longer shows SAIL": "5: the question was refused",
		form + legal + form + "unchanged":                         "6: the answer was",
		form + form + "unchanged SAIL":                            `5: "unchanged" stands alone`,
	} {
		if err := runInMalaya(t, steps); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", steps, err, want)
		}
	}
}
