package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func TestSplit(t *testing.T) {
	for line, want := range map[string]string{
		"a->b --> c=>d > e→f ==> g":            "a|to|b|to|c|to|d|to|e|to|f|to|g",
		"a,b; c&d + e+f":                       "a|,|b|,|c|,|d|,|e|,|f",
		`MOVE: (a) [b] {c} "d" 'e' *f* g!? h.`: "MOVE|a|b|c|d|e|f|g|h",
		"a\u00a0b\tc\u2009d":                   "a|b|c|d",
		"St. John's Côte d’Ivoire S.S.R.":      "St|John's|Côte|d’Ivoire|S.S.R",
		"I/KG 0101-0102 St.-Lô New_York 1.5":   "I/KG|0101-0102|St.-Lô|New_York|1.5",
		"Somme - East / West – a—b c--d e...f": "Somme|East|West|a|b|c|d|e|f",
		"+5 -5 #3 a+2 - 5 + 5 turn=3":          "+5|-5|#3|a|+2|5|,|5|turn|3",
		"Zone №5 Ko\u0308ln ⚓\ufe0f \xff":      "Zone|№5|Ko\u0308ln",
		" ... ":                                "",
	} {
		if got := strings.Join(Split(line), "|"); got != want {
			t.Errorf("Split(%q) = %s; want %s", line, got, want)
		}
	}
}

func TestWords(t *testing.T) {
	to, via := []string{"to", "into"}, []string{"via"}
	compounds := Compounds([]string{"Cuba", "Isle to", "Trinidad and Tobago", "Wallis & Futuna"}, "and", "to")
	for i, c := range [][2]string{
		{Split("a; b").String(), "a, b"},
		{fmt.Sprint(Split("Please, the a and b, then").Trim("please")), "a and b"},
		{fmt.Sprint(Split("the a THE b").Without("the")), "a b"},
		{fmt.Sprintln(Split("a, TO the b to c").Cut("to")), "a, the b to c true\n"},
		{fmt.Sprintln(Split("a, TO the b to c").Around("to")), "a b to c true\n"},
		{fmt.Sprintln(Split("Break off never").CutPrefix("break", "breakoff")), "never true\n"},
		{fmt.Sprint(Split("a into b, via c to d").Clauses(to, via)), "[{ a} {to b} {via c} {to d}]"},
		{fmt.Sprint(Split("into b via to d").ClauseMap(to, via)), "map[to:b, d via:]"},
		{fmt.Sprintf("%q", Split("a b, and the c then 1 d 2 e").Items()), `["a b" "c" "1 d 2 e"]`},
		{fmt.Sprintf("%q", Split("a b, and 1 d 2 e").NumberedItems()), `["a b" "1 d" "2 e"]`},
		{fmt.Sprintf("%q", Split("trinidad AND tobago and Wallis+Futuna").KeepWhole(compounds).Items()), `["trinidad AND tobago" "Wallis, Futuna"]`},
		{fmt.Sprint(Split("to #5").Number(1, 5)), "5 true"},
		{fmt.Sprint(Split("= -5").Number(-5, 5)), "-5 true"},
		{fmt.Sprint(Split("6").Number(1, 5)), "0 false"},
		{fmt.Sprint(Split("1.5").Number(1, 5)), "0 false"},
		{fmt.Sprint(Split("Kota Bharu-bound").MentionsFolded(func(s string) bool { return s == "kotabharu" })), "true"},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d gives %q; want %q", i, c[0], c[1])
		}
	}
}

func TestReadSettlesMarksWithTwoMeanings(t *testing.T) {
	understood := []string{"a b", "a to b", "c to d", "I/KG to d", "e, f", "e, 5 to d", "g to h", "i j"}
	read := func(line string) (string, error) {
		switch text := Split(line).String(); {
		case slices.Contains(understood, text):
			return text, nil
		case text == "g h":
			return "", rules.ErrNoOrder
		default:
			return "", errors.New("refused " + text)
		}
	}
	outcome := func(text string, err error) string {
		if err != nil {
			return err.Error()
		}
		return text
	}
	for line, want := range map[string][2]string{
		"a - b":    {"a b", "a to b"},
		"c – d":    {"c to d", "c to d"},
		"i - j":    {"i j", "i j"},
		"I/KG - d": {"I/KG to d", "I/KG to d"},
		"e/f":      {"e, f", "e, f"},
		"e+5 - d":  {"e, 5 to d", "e, 5 to d"},
		"g - h":    {rules.ErrNoOrder.Error(), "g to h"},
		"x - y":    {"refused x y", "refused x to y"},
	} {
		if got := [2]string{outcome(Read(line, read)), outcome(ReadLinked(line, read))}; got != want {
			t.Errorf("%q reads as %q; want %q", line, got, want)
		}
	}
}

func TestFindVerb(t *testing.T) {
	verbs := []rules.Verb{{Word: "MOVE", Synonyms: []string{"SEND"}}, {Word: "MARCH"}}
	for word, want := range map[string]*rules.Verb{"move": &verbs[0], "Sends": &verbs[0], "marches": &verbs[1], "moved": nil} {
		if got := FindVerb(verbs, word, "S", "ES"); got != want {
			t.Errorf("FindVerb(%q) = %v; want %v", word, got, want)
		}
	}
}

func TestFindAll(t *testing.T) {
	names := NewNames[string]("unit")
	for _, name := range []string{"11 Regt", "41 Regt", "Guards", "Penang Garrison"} {
		names.Add(name, name)
	}
	found, err := FindAll(Split("11 41 regt, Guards Penang"), names.Find)
	if want := []string{"11 Regt", "41 Regt", "Guards", "Penang Garrison"}; err != nil || !slices.Equal(found, want) {
		t.Errorf("got %q, %v; want %q", found, err, want)
	}
	if _, err := FindAll(nil, names.Find); err == nil {
		t.Error("an empty list was accepted")
	}
}
