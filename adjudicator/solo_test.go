package adjudicator

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func TestOneLineStartsAGameAgainstStandIns(t *testing.T) {
	for line, want := range map[string][]rules.Seat{
		"PLAY malaya":                                          {"japan"},
		"PLAY malaya commonwealth":                             {"commonwealth"},
		"Play Malaya as Japan":                                 {"japan"},
		"PLAY malaya against the computer":                     {"japan"},
		"play malaya as the Commonwealth against the stand-in": {"commonwealth"},
		"PLAY malaya as japan and commonwealth":                {"japan", "commonwealth"},
	} {
		h := newHarness(t, library)
		h.write(alice, line)
		g := h.state()
		if !g.Exists() || !g.Started() || !slices.Equal(g.Roster.SeatsOf(alice), want) || len(g.Roster.FreeSeats()) > 0 || !strings.HasPrefix(g.Name, "malaya-") {
			t.Errorf("%s gives the game %q with %+v", line, g.Name, g.Roster)
		}
		if name, _ := GameNamed(linesOf(line)); name == "" {
			t.Errorf("%s would go to the sender's other game", line)
		}
	}
}

func TestPlayTakesASidesSeatsAndAnUnusedName(t *testing.T) {
	first, second := newHarness(t, library), newHarness(t, library)
	first.write(alice, "PLAY world-1942 as the Axis")
	for _, seat := range first.state().Info.Seats {
		if held := first.state().Roster.Seat(seat.Seat).HeldBy(alice); held != strings.EqualFold(seat.Side, "axis") {
			t.Errorf("%s of the %s is held: %t", seat.Seat, seat.Side, held)
		}
	}
	second.host.Games = func() []Summary { return []Summary{first.g.Summary()} }
	if second.write(alice, "PLAY world-1942 as the Axis"); !second.state().Exists() || second.state().Name == first.state().Name {
		t.Errorf("the second game is %q", second.state().Name)
	}
}

func TestPlayIsRefusedWithWhatWouldWork(t *testing.T) {
	for line, want := range map[string]string{
		"PLAY":                 "Write it as: PLAY scenario",
		"PLAY chess":           "On offer:",
		"PLAY malaya as italy": "The seats are japan and commonwealth",
		"PLAY malaya":          "not allowed your address to create games",
	} {
		h := newHarness(t, library)
		h.host.MayCreate = false
		if d := h.write(alice, line); len(d.Events) > 0 || !strings.Contains(fmt.Sprint(d.Mails[0].Report), want) {
			t.Errorf("%s gives %d events and %v", line, len(d.Events), d.Mails[0].Report)
		}
	}
}

func TestTalkOfPlayDoesNotHoldATurnBack(t *testing.T) {
	for _, line := range []string{"Play on", "play safe as Japan", "PLAN B"} {
		h := startMalaya(t, gm)
		if d := h.write(alice, line, "PASS"); !strings.Contains(d.Mails[0].Report.Subject, "orders final") {
			t.Errorf("after %q: %v", line, d.Mails[0].Report)
		}
		if name, _ := GameNamed(linesOf(line, "PASS")); name != "" {
			t.Errorf("%q names the game %q", line, name)
		}
	}
}
