package seabox_test

import (
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func TestOddsCountOnlyUnitsThatCouldSearch(t *testing.T) {
	s := scenario(t, atlanticPaths)
	context := rules.SeatContext{Seat: "germany", Options: s.Info().Defaults()}
	for question, want := range map[string]string{
		"Caribbean with 1 Flotilla":                "cannot get to the Caribbean",
		"North Atlantic with 2 Flotilla, Bismarck": "due in turn 6",
	} {
		if _, err := rules.Answer(s.Open(), context, rules.AskOdds, question); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", question, err, want)
		}
	}
}
