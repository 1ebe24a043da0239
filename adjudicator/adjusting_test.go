package adjudicator

import (
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func scenarioRules(t *testing.T, name string) rules.Scenario {
	t.Helper()
	s, err := library.Scenario(name)
	if err != nil {
		t.Fatal(err)
	}
	return s.loaded.Rules
}

// adjusted returns the position that some ADJUSTs lead to.
func adjusted(s rules.Scenario, lines ...string) (rules.Position, error) {
	p := s.Open()
	for _, line := range lines {
		_, facts, err := p.Adjust(line)
		if err != nil {
			return nil, err
		}
		for _, f := range facts {
			if err := p.Apply(f); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func TestAdjustmentsAreMadeAsTheyAreMeant(t *testing.T) {
	rows, err := os.ReadFile("testdata/adjusting.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(rows)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		cells := strings.Split(strings.TrimSpace(row), "\t")
		s, line, meaning := scenarioRules(t, cells[0]), cells[1], cells[2]
		got, err := adjusted(s, line)
		if meaning == "refused" {
			if err == nil {
				t.Errorf("%s: was carried out, as %v", line, rules.Changes(s.Open(), got))
			}
			t.Logf("%s: %v", line, err)
			continue
		}
		switch want, unmeant := adjusted(s, strings.Split(meaning, " | ")...); {
		case unmeant != nil || len(rules.Changes(s.Open(), want)) == 0:
			t.Errorf("%s changes nothing: %v", meaning, unmeant)
		case err != nil:
			t.Errorf("%s: %v", line, err)
		case len(rules.Changes(want, got)) > 0:
			t.Errorf("%s: differs from %s in %v", line, meaning, rules.Changes(want, got))
		}
	}
}

// startWorld begins the world war, with alice as Germany.
func startWorld(t *testing.T, gamemaster string) *harness {
	t.Helper()
	h, lines := newHarness(t, library), []string{"CREATE kota world-1939", "SEAT germany " + alice}
	for _, seat := range scenarioRules(t, "world-1939").Info().Seats[1:] {
		lines = append(lines, "SEAT "+string(seat.Seat)+" "+bob)
	}
	h.write(gamemaster, append(lines, "START")...)
	return h
}

var editsWithoutTheWord = []string{
	"give Germany 5 more IPCs", "take 2 German inf off Hungary", "Iceland belongs to Germany", "add a German fighter to Hungary",
	"Add 2 inf to Austria", "Germany has 30 IPCs", "remove 2 tanks from Austria",
}

func TestAnEditWithoutTheWordAdjustWaitsForConfirm(t *testing.T) {
	start := startWorld(t, gm)
	for _, line := range append([]string{"move 2 tanks from Austria to Hungary"}, editsWithoutTheWord...) {
		h := start.fork(t)
		d := h.write(gm, line)
		if len(acts(d)) > 0 || d.Mails[0].Asks == nil || !strings.Contains(receiptText(d), "ADJUST "+line) {
			t.Errorf("%s: led to %v and %s", line, acts(d), receiptText(d))
			continue
		}
		want, err := adjusted(scenarioRules(t, "world-1939"), line)
		if h.write(gm, "CONFIRM"); err != nil || len(rules.Changes(want, positionOf(h.g))) > 0 {
			t.Errorf("%s: CONFIRM did not carry it out (%v)", line, err)
		}
	}
	h := start.fork(t)
	h.write(gm, "Germany gets 5 more IPCs.", "ADJUST MONEY germany +5")
	if want, _ := adjusted(scenarioRules(t, "world-1939"), "MONEY germany 37"); len(rules.Changes(want, positionOf(h.g))) > 0 {
		t.Error("a line that explains an ADJUST was not passed over")
	}
	for _, line := range []string{"take 2 German inf off Poland", "remove those silly tanks from Austria"} {
		if text := receiptText(start.fork(t).write(gm, line)); !strings.Contains(text, "As an ADJUST it is refused") {
			t.Errorf("%s: got %s", line, text)
		}
	}
}

func TestAnEditIsNeverTheOrderOfAGamemasterWhoPlays(t *testing.T) {
	const order = "Send 1 inf from Austria to Hungary"
	start := startWorld(t, alice)
	phase := start.g.Summary().Phase
	for _, line := range append([]string{"take 2 German inf off Poland"}, editsWithoutTheWord...) {
		h := start.fork(t)
		text := receiptText(h.write(alice, order, line, "DONE"))
		if h.g.Summary().Phase != phase || !strings.Contains(text, "write ADJUST before it") {
			t.Errorf("%s: got %s", line, text)
		}
		if filed := h.state().Filing("germany").Orders; len(filed) != 1 {
			t.Errorf("%s: the orders on file are %v", line, filed)
		}
	}
	if start.write(alice, order, "Put 3 inf in West Germany", "Get 3 inf", "DONE"); start.g.Summary().Phase == phase {
		t.Error("plain orders were held back")
	}
}
