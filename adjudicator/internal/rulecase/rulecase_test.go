package rulecase

import (
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/yamlfile"
)

// A runner that passed everything would make every family's cases worthless.
func TestWrongCasesFailAtTheirLine(t *testing.T) {
	var files []yamlfile.File
	for _, name := range []string{"malaya.yaml", "maps/malaya.yaml"} {
		text, _ := os.ReadFile("../../scenarios/" + name)
		files = append(files, yamlfile.File{Name: name, Text: string(text)})
	}
	malaya, err := hex.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	const legal, illegal = "orders japan: SAIL 56 to Patani; ", "orders japan: SAIL 1 Tank to Kuantan; "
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
		"resolve; not ruling HX-1":            "4: it is there",
		"expect 11 Regt: at Singora, 1 step":  "3: the ledger has 11 Regt: at Singora, 2 steps",
		"expect Yamato: sunk":                 "3: the ledger has no subject",
		"acting japan":                        `3: the seats to act are "japan, commonwealth"`,
		"winner Japan":                        "3: the game is not over",
		"ask japan: FORM; shows Atlantis":     "4: the answer was",
	} {
		c := read("scenario malaya\n== wrong\n" + strings.ReplaceAll(steps, "; ", "\n"))[0]
		if err := c.run(Scenarios{"malaya": malaya}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", steps, err, want)
		}
	}
}
