package battle

import (
	"slices"
	"strings"
	"testing"
)

var typedLists = map[string]string{
	"3 inf, 1 art and a tank":       "3 infantry, 1 artillery, 1 armour",
	"3INF 2x arm + two Fighters.":   "3 infantry, 2 armour, 2 fighters",
	"tank x2; inf x 3 & bomber":     "2 armour, 3 infantry, 1 bomber",
	"all my subs, all of the ftrs":  "all submarines, all fighters",
	"1 inf, 1 bb, 1 inf":            "1 infantry, 1 battleship, 1 infantry",
	"an AA gun, 2 aaGuns, 1 IC":     "1 aaGun, 2 aaGuns, 1 factory",
	"2 factories 2 U-boats":         "2 factories, 2 submarines",
	"2 B-29s 1 heavy bomb, 1 batt":  "2 heavy bombers, 1 heavy bomber, 1 battleship",
	"1 aircraft carrier, 3 dd, 1cv": "1 carrier, 3 destroyers, 1 carrier",
}

func TestParse(t *testing.T) {
	for text, want := range typedLists {
		if items, err := edition1942.Parse(text); err != nil || spell(items) != want {
			t.Errorf("%q gave %q, %v; want %q", text, spell(items), err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "The units are missing",
		"3":                          "The unit is missing",
		"infantry":                   "How many infantry?",
		"1 inf, subs":                "How many submarines?",
		"3 infantyr":                 "Did you mean infantry?",
		"3 zeppelins":                "The units are infantry, artillery",
		"0 inf":                      "from 1 to 999",
		"-2 inf":                     "from 1 to 999",
		"1.5 inf":                    "from 1 to 999",
		"1,000 inf":                  "from 1 to 999",
		"99999999999999999999 inf":   "from 1 to 999",
		"2 tank destroyer":           `There is no unit called "tank destroyer"`,
		strings.Repeat("1 bb,", 300): "too long",
	} {
		if items, err := edition1942.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, %v; want a refusal with %q", text, items, err, want)
		}
	}
}

func TestParseTypes(t *testing.T) {
	types, err := edition1942.ParseTypes("inf art, then tanks > bomber, inf")
	var names []string
	for _, kind := range types {
		names = append(names, kind.Name)
	}
	if err != nil || !slices.Equal(names, []string{"infantry", "artillery", "armour", "bomber"}) {
		t.Errorf("got %v, %v", names, err)
	}
	if _, err := edition1942.ParseTypes("2 inf"); err == nil {
		t.Error("a number was accepted")
	}
}

func TestScenarioNamesComeBeforeCustomaryOnes(t *testing.T) {
	c, err := NewTypeIndex([]Type{{Name: "armour"}, {Name: "tank"}})
	if err != nil {
		t.Fatal(err)
	}
	if found, _ := c.Find("tanks"); found == nil || found.Name != "tank" {
		t.Errorf("tanks are %+v", found)
	}
	if _, err := NewTypeIndex([]Type{{Name: "tank"}, {Name: "panzer", Aliases: []string{"Tank"}}}); err == nil {
		t.Error("two types share a name")
	}
}

func TestCheckType(t *testing.T) {
	for _, kind := range types1942() {
		if err := kind.Check(); err != nil {
			t.Error(err)
		}
	}
	for want, kind := range map[string]Type{
		"no name":          {},
		"land, sea or air": {Name: "x", Domain: "space"},
		"below 0":          {Name: "x", Domain: Land, Cost: -1},
		"6 at most":        {Name: "x", Domain: Land, Attack: 7},
		"only a ship":      {Name: "x", Domain: Air, Submarine: true},
	} {
		if err := kind.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", kind, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range typedLists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		items, err := edition1942.Parse(text)
		if err != nil || len(spell(items)) > maxListBytes {
			return
		}
		if again, err := edition1942.Parse(spell(items)); err != nil || !slices.Equal(items, again) {
			t.Errorf("%q gave %v, and that gave %v, %v", text, items, again, err)
		}
	})
}

// spell writes a list so that Parse reads it back: "3 infantry, 1 tank".
func spell(items []Item) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item.String()
	}
	return strings.Join(parts, ", ")
}
