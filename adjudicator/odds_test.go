package adjudicator

import (
	"strings"
	"testing"
)

func TestOddsOfAnotherFamilyPointToTheMail(t *testing.T) {
	s, err := NewLibrary(nil).Scenario("malaya")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.Odds(Matchup{Attack: "1 inf", Defend: "1 inf"}); err == nil || !strings.Contains(err.Error(), "by mail with ODDS") {
		t.Errorf("got %v", err)
	}
}
