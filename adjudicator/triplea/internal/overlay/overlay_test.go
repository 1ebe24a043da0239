package overlay_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"umpire/adjudicator"
	"umpire/adjudicator/triplea/internal/overlay"
)

const base = `# A comment that must stay.
format: 1
family: area
name: duel
title: Duel
map: maps/world.yaml
victory: {last-round: 5}
units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1}
  - {name: AA gun, short: aa, domain: land, cost: 5, move: 1, anti-aircraft: true}
  - {name: transport, short: trn, domain: sea, cost: 7, move: 2, transport-capacity: 5}
powers:
  - {seat: reds, title: Reds, side: East, capital: Norway, money: 9, holds: [{at: Norway, value: 3}]}
  - {seat: blues, title: Blues, side: West, capital: Canada, money: 8, holds: [{at: Canada, value: 4}, {at: Iceland, value: 1}]}
`

func apply(text string) (string, error) {
	return overlay.Apply(base, overlay.File{Name: "extra.yaml", Text: []byte(text)}, func(scenario string) error {
		_, err := adjudicator.NewLibrary(nil).ReadScenario(fstest.MapFS{"duel.yaml": {Data: []byte(scenario)}}, "duel.yaml")
		return err
	})
}

func TestAnOverlayAddsAndAmends(t *testing.T) {
	got, err := apply("\ufeffname: duel-at-sea\r\n" + `victory: {last-round: 7}
units: [{name: aaGun, cost: 6}, {name: escort, domain: sea, cost: 6, defence: 2, move: 3, escort: true}]
powers: [{seat: blues, bid: 4, money: null, holds: [{at: Iceland, value: 2}]}]
merchant-marine: {fleets: [{power: blues, routes: [{path: [Canada, Iceland], ships: 2}]}]}
diplomacy: {}
`)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"# A comment that must stay.", "name: duel-at-sea", "victory: {last-round: 7}", "{name: AA gun, short: aa, domain: land, cost: 6, move: 1,",
		"{name: escort,", "capital: Canada, holds: [{at: Canada, value: 4}, {at: Iceland, value: 2}], bid: 4}", "money: 9", "ships: 2", "diplomacy: {}",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in:\n%s", want, got)
		}
	}
}

func TestMistakesAreAtTheOverlaysLines(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "extra.yaml: the file is empty",
		"- food":                         "extra.yaml:1: an overlay has the keys of a scenario",
		"food: []\n\tincome: {}":         "extra.yaml:2: this is not YAML",
		"food: []\n---\nincome: {}":      "extra.yaml:2: an overlay is one document",
		"\nmerchant-marin: {}":           `extra.yaml:2: unknown key "merchant-marin"`,
		"diplomacy:":                     "extra.yaml:1: \"diplomacy\" has nothing after it",
		"title: A\ntitle: B":             `extra.yaml:2: the key "title" is on line 1 already`,
		"title: &t A\nsummary: *t":       "extra.yaml:2: an overlay cannot use *t",
		"map: other.yaml":                `extra.yaml:1: an overlay cannot set "map"`,
		"name: ../elsewhere":             "extra.yaml:1: the name is also a file's",
		"powers:\n  - {seat: greens}":    `extra.yaml:2: there is no seat "greens". The seats are: reds, blues`,
		"powers:\n  - {bid: 3}":          `extra.yaml:2: each entry of "powers" needs the key "seat"`,
		"units:\n  - {name: tank}":       `extra.yaml:2: there is no unit type "tank"`,
		"\nvictory: {last-round: never}": "extra.yaml:2: expected a whole number",
		"\nmerchant-marine: {}":          `extra.yaml:2: the merchant marine needs "fleets"`,
		"\nresearch: {}":                 "extra.yaml:2: research: its cost",
		"\nprofile: {shots-per-gun: -1}": "extra.yaml:2: profile: none of",
		"\nfood: [{}]":                   "extra.yaml:2: ",
		"food:\n  - {power: reds}":       "extra.yaml:2: the map has no zone",

		"\n\nunits: [{name: infantry, attack: 9}]":                                   "extra.yaml:3: unit type infantry: its attack",
		"income:\n  convoys:\n    - territories: [Iceland,\n        Icelnad]":        `extra.yaml:4: the map has no zone "Icelnad"`,
		"merchant-marine:\n  fleets:\n    - routes:\n      - path: [Canada, Norway]": `extra.yaml:4: there is no power with the seat ""`,

		"merchant-marine:\n  fleets:\n    - power: reds\n      routes: [{path: [Norway, Austria]}]": "extra.yaml:4: there is no way by sea",
	} {
		if _, err := apply(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
