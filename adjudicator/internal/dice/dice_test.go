package dice

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The manual's vectors were worked out with its Python checker.
func TestDiceVectors(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/play/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| (.*) \\| `(.*)` \\| (\\d+) \\| (\\d+) \\|").FindAllStringSubmatch(string(manual), -1)
	if len(rows) != 4 {
		t.Fatalf("the manual has %d vectors", len(rows))
	}
	secret := make([]byte, 32)
	for i := range secret {
		secret[i] = byte(i)
	}
	for _, row := range rows {
		var contributions []string
		if row[1] != "none" {
			contributions = strings.Split(strings.Trim(row[1], "`"), "`, `")
		}
		sides, _ := strconv.Atoi(row[3])
		if die := NewKey(secret, contributions...).Roll(row[2], sides); strconv.Itoa(die.Value) != row[4] {
			t.Errorf("%s gives %d", row[0], die.Value)
		}
	}
}

func TestDiceAreEven(t *testing.T) {
	const rolls = 60_000
	var faces [7]float64
	for i := range rolls {
		faces[NewKey([]byte("secret")).Roll(strconv.Itoa(i), 6).Value]++
	}
	chiSquare := 0.0
	for _, n := range faces[1:] {
		chiSquare += (n - rolls/6) * (n - rolls/6) / (rolls / 6)
	}
	if chiSquare > 20.5 { // one in a thousand, with five degrees of freedom
		t.Errorf("faces %v", faces[1:])
	}
}

func TestContributionsCannotRunTogether(t *testing.T) {
	if string(NewKey(nil, "ab", "c")) == string(NewKey(nil, "a", "bc")) {
		t.Error("two lists give one key")
	}
}
