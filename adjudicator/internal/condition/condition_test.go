package condition

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func finder(noun string, names ...string) func(string) (string, error) {
	index := syntax.NewNames[string](noun)
	for _, name := range names {
		index.Add(name, name)
	}
	return index.Find
}

func vocabulary(scope Scope) Vocabulary {
	kinds := finder("unit", "fighters", "bombers")
	v := Vocabulary{
		Scope: scope, Attacks: true, Examples: []string{"Poland falls"},
		Quantities: []Quantity{Holder, Units, Column, Destroyed, Damaged, Located, Happened},
		Place:      finder("place", "Poland", "Denmark", "Trinidad and Tobago", "The Hague", "North Sea", "Egypt", "Libya"),
		Unit:       finder("unit", "Hood", "No. 10 Squadron", "56 Regt"),
		Events:     []Event{{Name: "Force Z has intercepted", Synonyms: []string{"Force Z intercept"}}},
		Kind: func(typed string) (Kind, error) {
			many, err := kinds(typed)
			return Kind{strings.TrimSuffix(many, "s"), many}, err
		},
	}
	if scope == OfBattle {
		v.Quantities, v.Place, v.Unit = []Quantity{Units, Losses, Rounds, Chance}, nil, nil
	}
	return v
}

func TestConditionsAreSaidBackAsTheyAreMeant(t *testing.T) {
	for scope, lines := range map[Scope]map[string]string{
		OfOrder: {
			"only if Poland has fallen":                         "if Poland falls",
			"provided that we take Poland":                      "if Poland falls",
			"if Poland doesn't fall":                            "unless Poland falls",
			"except if the attack on Poland succeeds":           "unless Poland falls",
			"unless Poland holds out":                           "if Poland falls",
			"if I fail to take Poland":                          "unless Poland falls",
			"if Trinidad and Tobago falls":                      "if Trinidad and Tobago falls",
			"if The Hague and Denmark fall":                     "if The Hague falls and Denmark falls",
			"unless Poland falls or Denmark falls":              "unless Poland falls or Denmark falls",
			"if Poland falls but Denmark doesn't fall":          "if Poland falls and Denmark does not fall",
			"as long as I still hold Egypt and Libya":           "if I hold Egypt and I hold Libya",
			"if they hold Egypt":                                "if the enemy holds Egypt",
			"if the North Sea is clear":                         "if the enemy has no units in North Sea",
			"if there are no enemy units in the North Sea":      "if the enemy has no units in North Sea",
			"once Poland is cleared":                            "if Poland is cleared",
			"if the enemy has 3 fighters in Poland":             "if the enemy has at least 3 fighters in Poland",
			"if the enemy has 3 units left in Poland":           "if the enemy has at most 3 units in Poland",
			"if the enemy has > 3 units in Poland":              "if the enemy has at least 4 units in Poland",
			"unless I have two or more bombers in Egypt":        "if I have at most 1 bomber in Egypt",
			"if I have no more than 2 units in Egypt":           "if I have at most 2 units in Egypt",
			"if it's at least 3:1":                              "if the odds are at least 3-1",
			"if the odds are 3 to 2 or better":                  "if the odds are at least 3-2",
			"unless the odds are worse than 2-1":                "if the odds are at least 2-1",
			"if the odds are better than 2-1":                   "if the odds are better than 2-1",
			"if the Hood survives":                              "unless Hood is destroyed",
			"if No. 10 Squadron is lost":                        "if No. 10 Squadron is destroyed",
			"if 56 Regt reaches Egypt":                          "if 56 Regt is at Egypt",
			"if Force Z didn't intercept":                       "unless Force Z has intercepted",
			"if Hood is damaged and Force Z hasn't intercepted": "if Hood is damaged and Force Z has not intercepted",
		},
		OfBattle: {
			"when odds below 40%":                     "if the odds are below 40%",
			"if my chances drop to 40% or less":       "if the odds are below 41%",
			"unless odds >= 40%":                      "if the odds are below 40%",
			"when defender has 2 units left":          "if the enemy has at most 2 units left",
			"when only one defender is left":          "if the enemy has at most 1 unit left",
			"if I lose a fighter or a bomber":         "if I have lost at least 1 fighter or I have lost at least 1 bomber",
			"if I lose my last fighter":               "if I have no fighters left",
			"if I'm down to 3 units":                  "if I have at most 3 units left",
			"if the enemy has lost nothing":           "if the enemy has lost no units",
			"after round 2 or when 3 fighters remain": "if round 2 is over or I have at most 3 fighters left",
		},
	} {
		v := vocabulary(scope)
		for typed, want := range lines {
			c, err := v.Parse(typed)
			if err != nil || c.String() != want {
				t.Errorf("%q: got %q, %v; want %q", typed, c, err, want)
				continue
			}
			for _, c := range []Condition{c, c.negated()} {
				if again, err := v.Parse(c.String()); err != nil || !reflect.DeepEqual(again, c) {
					t.Errorf("%q is read back as %q, %v", c, again, err)
				}
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, tc := range []struct {
		scope        Scope
		typed, cause string
	}{
		{OfOrder, "if", "not understood"},
		{OfOrder, "if Poland falls quickly", "not understood"},
		{OfOrder, "if I don't hold Egypt or Libya", "not understood"},
		{OfOrder, "if Poland falls and Denmark falls or Egypt falls", "two ways"},
		{OfOrder, "if Poland falls" + strings.Repeat(" or Egypt falls", maxTests), "4 parts at most"},
		{OfOrder, "if" + strings.Repeat(" Poland and", maxWords), "too long"},
		{OfOrder, "if the odds are above 60%", "not known"},
		{OfOrder, "if the enemy has 2 units", "Say where"},
		{OfOrder, "if I have at least 0 units in Egypt", "always hold"},
		{OfStanding, "if Poland falls", "if the enemy holds Poland"},
		{OfBattle, "when the odds are 40%", "below 40% or above"},
		{OfBattle, "when I have 2 units in Egypt", "the battle itself"},
	} {
		if c, err := vocabulary(tc.scope).Parse(tc.typed); !IsRefusal(err) || !strings.Contains(err.Error(), tc.cause) {
			t.Errorf("%q: got %q, %v; want a refusal with %q", tc.typed, c, err, tc.cause)
		}
	}
}

func TestOrdersBranchOnlySoFar(t *testing.T) {
	v := func() Vocabulary { return vocabulary(OfOrder) }
	var orders []rules.Order
	for _, place := range []string{"Poland", "Denmark", "Egypt", "Libya", "The Hague"} {
		pair, err := Read(v, fmt.Sprintf("A if %s falls, otherwise B", place), func(line string) ([]rules.Order, error) {
			return []rules.Order{{Text: line}}, nil
		})
		if err != nil {
			t.Fatal(err)
		}
		orders = append(orders, pair...)
	}
	runs := 0
	verdicts := Check(v, orders, func(set []rules.Order) []rules.Verdict {
		runs++
		return make([]rules.Verdict, len(set))
	})
	for i, verdict := range verdicts {
		if refused := verdict.Refusal != nil; refused != (i == len(orders)-1) {
			t.Errorf("%s: got %+v", orders[i].Text, verdict)
		}
	}
	if runs != maxOutcomes {
		t.Errorf("got %d dry runs, want %d", runs, maxOutcomes)
	}
}
