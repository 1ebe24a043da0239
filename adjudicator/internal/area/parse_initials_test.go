package area

import (
	"errors"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/yamlfile"
)

func TestInitialsNameAPlaceOnlyWhereOneIsDue(t *testing.T) {
	renamed := strings.NewReplacer("Denmark", "Jutland Zealand", "Hungary", "Upper Slovak S.R.", "Austria", "Upper Styria",
		"Poland", "Quiet Vale", "Norway", "Quiet Valley", "Sweden", "Dal Dal")
	s, err := Load([]yamlfile.File{
		{Name: "test.yaml", Text: renamed.Replace(shipped("world-1939"))},
		{Name: "world.yaml", Text: strings.NewReplacer("[UK, ", "[", ", UK]", "]", ", UK,", ",").Replace(renamed.Replace(shipped("maps/world")))},
	})
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"MOVE 1 inf from WG to jz":     "MOVE 1 infantry from West Germany to Jutland Zealand",
		"2 inf JZ -> WE":               "MOVE 2 infantry from Jutland Zealand to Western Europe",
		"ATTACK UK":                    "ATTACK United Kingdom",
		"MOVE 1 inf from WG to Up SSR": "to Upper Slovak S.R.",
		"1 sub 7 to 8":                 "MOVE 1 submarine from North Sea to English Channel",
		"PLACE 2 inf UK":               "PLACE 2 infantry in United Kingdom",
		"ATTACK QV":                    "There is no place",
		"ATTACK DD":                    "There is no place",
		"ATTACK USSR":                  "There is no place",
		"Attack us!":                   "chat",
		"We can and we will":           "chat",
	} {
		var got string
		switch orders, err := sentence.Read(s.Open(), rules.SeatContext{Seat: "germany"}, line); {
		case errors.Is(err, rules.ErrNoOrder):
			got = "chat"
		case err != nil:
			got = err.Error()
		default:
			got = orders[0].Text
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", line, got, want)
		}
	}
}
