package adjudicator

import (
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator/internal/game"
)

const dora = "dora@example.org"

var kotaSeats = "SEAT japan " + alice + "\nSEAT commonwealth " + bob

// confirmed writes a mail, and says yes if the judge asks about it.
func (h *harness) confirmed(from string, text ...string) Decision {
	h.t.Helper()
	d := h.write(from, text...)
	if h.held[from] != nil {
		return h.write(from, "CONFIRM")
	}
	return d
}

func TestFogIsAskedForInEverydayWords(t *testing.T) {
	on := []string{
		"Turn on fog of war", "fog on", "FOG ON", "set fog on", "Please enable fog", "use fog", "Fog of war: yes", "double blind",
		"Let's play with fog of war", "I'd like fog of war, please", "option fog of war on", "OPTION double-blind",
	}
	off := []string{"no fog", "Fog off", "without fog of war", "We don't want fog"}
	for fog, lines := range map[bool][]string{true: on, false: off} {
		for _, line := range lines {
			inOne, inTwo := newHarness(t, library), newHarness(t, library)
			inOne.confirmed(gm, "CREATE kota malaya", kotaSeats, line, "START")
			inTwo.write(gm, "CREATE kota malaya", kotaSeats, fmt.Sprint("OPTION fog ", !fog))
			inTwo.confirmed(gm, line, "START")
			for i, h := range []*harness{inOne, inTwo} {
				if g := h.state(); !g.Started() || g.Options.Fog() != fog {
					t.Errorf("%q in mail %d: started is %t, and fog %t", line, i+1, g.Started(), g.Options.Fog())
				}
			}
		}
	}
}

func TestFogIsAskedForBesideCreateOrPlay(t *testing.T) {
	for mail, fog := range map[string]bool{
		"CREATE kota malaya with fog of war\n" + kotaSeats + "\nSTART":                       true,
		"create kota malaya, double blind\n" + kotaSeats + "\nSTART":                         true,
		"CREATE kota malaya without fog\n" + kotaSeats + "\nSTART":                           false,
		"CREATE fog malaya\n" + kotaSeats + "\nSTART":                                        false,
		"CREATE kota malaya\nOPTION fog on\nMind the fog, you two\n" + kotaSeats + "\nSTART": true,
		"PLAY malaya as japan with fog":                                                      true,
		"PLAY malaya\nOPTION fog on":                                                         true,
		"fog on\nPLAY malaya":                                                                true,
	} {
		h := newHarness(t, library)
		if h.confirmed(gm, mail); !h.state().Started() || h.state().Options.Fog() != fog {
			t.Errorf("%q: started is %t, and fog %t", mail, h.state().Started(), h.state().Options.Fog())
		}
	}
	h := newHarness(t, library)
	if h.confirmed(gm, "CREATE kota malaya", "Set last-turn to 12"); h.state().Options["last-turn"] != "12" {
		t.Errorf("another option in everyday words beside CREATE: %v", h.state().Options)
	}
}

func TestAnUnreadLineAboutFogHoldsStartBack(t *testing.T) {
	for _, line := range []string{"Bob and I agreed on the fog thing", "Maybe fog?", "make it nice and double-blind for us two"} {
		created := newHarness(t, library)
		created.write(gm, "CREATE kota malaya", kotaSeats)
		for mail, h := range map[string]*harness{
			"CREATE kota malaya\n" + kotaSeats + "\n" + line + "\nSTART": newHarness(t, library),
			"PLAY malaya\n" + line: newHarness(t, library),
			"START\n" + line:       created,
		} {
			wantSaid(t, h.confirmed(gm, mail), "OPTION fog on")
			if h.state().Started() {
				t.Errorf("%q starts the game", mail)
			}
		}
	}
}

func TestFogKeepsAnOfficialsReason(t *testing.T) {
	const reason = "Bob rang about Taiping"
	for _, c := range []struct{ mail, shownTo, keptFrom string }{
		{"FOR commonwealth\nAHEAD\nHOLD 28 Indian", bob, "Japan and observers"},
		{"UPHOLD " + hiddenRuling + "\nRULING Roads are roads", bob, "Japan and observers"},
		{"UPHOLD 1.3", alice, "Commonwealth and observers"},
		{"UPHOLD " + hiddenRuling + "\nUPHOLD 1.3", "", "Japan, Commonwealth and observers"},
		{"FOR japan\nHOLD 11 Regt\nADJUST MOVE 28 Indian to Kampar", "", "Japan, Commonwealth and observers"},
		{"ROLLBACK TO PHASE 2", "", "Japan, Commonwealth and observers"},
		{"EXTEND 1d", "", "Japan, Commonwealth and observers"},
	} {
		t.Run(c.mail, func(t *testing.T) {
			h := foggyMalaya(t, gm, "DEPUTY "+dora)
			d := h.confirmed(gm, c.mail, "REASON "+reason)
			wantTold(t, d, gm, true, "your reason is kept from "+c.keptFrom+" until the game ends")
			for _, reader := range []string{alice, bob, olga, dora} {
				sees := reader == dora || reader == c.shownTo
				wantTold(t, d, reader, sees, reason)
				wantTold(t, h.write(reader, "HISTORY", "RULINGS", "REPLAY "+hiddenRuling, "REPLAY 1.3"), reader, sees, reason)
			}
			if strings.Contains(asJSON(h.replayed().state.View(game.PublicViewer()).Book()), reason) {
				t.Error("the public's book has it")
			}
			wantTold(t, h.confirmed(gm, "END GAME", "REASON Time is up"), alice, true, "Time is up")
			wantTold(t, h.write(olga, "HISTORY"), olga, true, reason)
		})
	}
	wantTold(t, foggyMalaya(t, gm).write(gm, "UPHOLD "+hiddenRuling, "RULING Roads are roads"), alice, true, "Roads are roads")
	wantTold(t, foggyMalaya(t, alice).write(alice, "EXTEND 1d", "REASON I am ill"), bob, true, "I am ill")
}

func TestAnOfficialWhoHasPlayedStaysInTheFog(t *testing.T) {
	for _, leaving := range []string{"SEAT japan " + dora, "SEAT japan STAND-IN", "RESIGN"} {
		h := foggyMalaya(t, alice)
		d := h.confirmed(alice, leaving)
		wantTold(t, d, alice, true, "you see only what both sides know")
		wantTold(t, h.write(alice, "REPLAY PHASE 2"), alice, false, hiddenMove)
		wantSaid(t, h.write(alice, "ADJUST MOVE 11 Regt to Taiping"), "cannot ADJUST")
		wantTold(t, h.confirmed(alice, "SEAT japan ME"), bob, false, "The new player of Japan has seen")
		sameGame(t, h.g, h.replayed())
	}
	h := foggyMalaya(t, gm)
	h.confirmed(gm, "SEAT japan "+dora)
	wantTold(t, h.confirmed(gm, "DEPUTY "+alice), bob, true, "does not see through the fog")
	wantTold(t, h.write(alice, "REPLAY PHASE 2"), alice, false, hiddenMove)
}

func TestNobodyWhoHasSeenThroughTheFogTakesASeatQuietly(t *testing.T) {
	const asOfficial = "The new player of Japan has seen both sides' hidden forces, as an official"
	wantTold(t, foggyMalaya(t, gm).confirmed(gm, "SEAT japan ME"), bob, true, asOfficial)
	wantTold(t, foggyMalaya(t, gm).confirmed(gm, "SEAT japan "+olga), bob, false, "The new player of Japan has seen")
	wantTold(t, foggyMalaya(t, gm).confirmed(gm, "SEAT japan "+bob), olga, true, "by playing Commonwealth")

	h := foggyMalaya(t, gm, "DEPUTY "+dora)
	h.confirmed(dora, "LEAVE")
	h.write(alice, "SUBSTITUTE "+dora+" for 3 days")
	wantTold(t, h.write(dora, "CONFIRM"), bob, true, asOfficial)

	h = foggyMalaya(t, gm, "OPTION fog-delay 1")
	h.write(alice, "PASS")
	h.write(bob, "PASS")
	wantTold(t, h.confirmed(gm, "SEAT japan ADD "+olga), bob, true, "of earlier turns, as an observer")
}

func TestGoingBackInFogCountsTheRulingsThatItsReaderSees(t *testing.T) {
	// Phase 2 has the end of the turn, which all see, and the hidden move.
	const phase2 = "Phase 2, turn 1, Commonwealth: "
	for _, command := range []string{"ROLLBACK TO PHASE 1", "OVERRULE 1.3 REFUSE AFRESH"} {
		h := foggyMalaya(t, gm)
		wantSaid(t, h.write(gm, command), phase2+"2 rulings")
		d := h.write(gm, "CONFIRM")
		for reader, count := range map[string]string{gm: "2 rulings", bob: "2 rulings", alice: "1 ruling", olga: "1 ruling"} {
			wantTold(t, d, reader, true, phase2+count)
		}
	}
}

func TestWithFogTheOptionsForAskingAreNotListed(t *testing.T) {
	wantTold(t, foggyMalaya(t, gm).write(bob, "RULINGS"), bob, false, "ask is on")
	wantTold(t, startMalaya(t, gm).write(bob, "RULINGS"), bob, true, "ask is on")
}

func TestReconInFogAtSeaTakesOtherWordsForWhere(t *testing.T) {
	h := newHarness(t, library)
	h.write(gm, "CREATE sea atlantic", "SEAT germany "+alice, "SEAT commonwealth "+bob, "OPTION fog on", "START")
	for _, order := range []string{"recon around Brest with 10 Squadron", "RECON over Brest with 10 Squadron", "scout with 10 Squadron near Brest"} {
		h.write(bob, "CLEAR", order)
		if orders := h.state().Filing("commonwealth").Orders; len(orders) != 1 || orders[0].Text != "RECON Brest with 10 Squadron" {
			t.Errorf("%q files %v", order, orders)
		}
	}
	// Last known positions have the date that they have on hexes.
	h.write(alice, "PASS")
	wantTold(t, h.write(bob, "DONE"), alice, true, `"set-up"`)
}
