package adjudicator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

// race is a whole rule family with none of the optional interfaces. Two runners
// take turns to RUN as far as a die says, and the first to pass the post wins.
type race struct {
	distance [2]int
	turns    int
}

const winningPost = 13

var (
	runners  = []rules.Seat{"hare", "tortoise"}
	raceInfo = &rules.ScenarioInfo{
		Name: "race", Title: "The Race", Summary: "Two run.", RulesVersion: 1,
		Seats: []rules.SeatInfo{{Seat: "hare", Title: "Hare", Side: "hare"}, {Seat: "tortoise", Title: "Tortoise", Side: "tortoise"}},
		Verbs: []rules.Verb{{Word: "RUN", Help: "Runs as far as a die says."}},
		Rules: []rules.Rule{{ID: "RC-1", Title: "Running", Text: "A runner may run once a turn."}},
	}
)

type ran struct{ Distance int }

func (ran) Kind() (string, int) { return "race.ran", 1 }

type raceScenario struct{ rules.FactTypes }

func (raceScenario) Info() *rules.ScenarioInfo { return raceInfo }
func (raceScenario) Open() rules.Position      { return &race{} }

func (r *race) Apply(fact rules.Fact) error {
	r.distance[r.turns%2] += fact.(ran).Distance
	r.turns++
	return nil
}

func (r *race) Clone() rules.Position { return new(*r) }

func (r *race) Prompt(rules.Options) rules.Prompt {
	if i := slices.IndexFunc(r.distance[:], func(d int) bool { return d >= winningPost }); i >= 0 {
		return rules.Prompt{End: &rules.End{Winner: string(runners[i]), Text: "The post was passed."}}
	}
	seat := runners[r.turns%2]
	return rules.Prompt{Turn: r.turns/2 + 1, Name: fmt.Sprintf("turn %d, %s", r.turns/2+1, seat), Acting: []rules.Duty{{Seat: seat}}}
}

func (r *race) Ledger() []rules.Entry {
	return []rules.Entry{
		{Subject: "hare", State: fmt.Sprint(r.distance[0], " paces")},
		{Subject: "tortoise", State: fmt.Sprint(r.distance[1], " paces")},
		{Subject: "turns", State: strconv.Itoa(r.turns)},
	}
}

func (*race) Parse(_ rules.Seat, line string) ([]rules.Order, error) {
	if !strings.EqualFold(line, "run") {
		return nil, rules.ErrNoOrder
	}
	return []rules.Order{{Text: "RUN", Claims: []string{"legs"}}}, nil
}

func (*race) ParseStanding(rules.Seat, string) (rules.Standing, error) {
	return rules.Standing{}, rules.Refuse("", "A race has no standing orders.")
}

func (*race) Check(_ rules.SeatContext, orders []rules.Order) []rules.Verdict {
	return slices.Repeat([]rules.Verdict{{Rule: "RC-1"}}, len(orders))
}

func (r *race) Resolve(res *rules.Resolution) {
	seat := runners[r.turns%2]
	ruling, distance := rules.Ruling{Rule: "RC-1", Seat: seat}, 0
	for _, order := range res.Orders[seat] {
		ruling.Order, distance = order.Number, res.Roll(dice.Label{Rule: "RC-1"}, 6)
	}
	ruling.Text = fmt.Sprintf("The %s ran %d paces.", seat, distance)
	res.Rule(ruling, ran{distance})
}

func (*race) Adjust(string) (string, []rules.Fact, error) {
	return "", nil, rules.Refuse("", "A race cannot be adjusted.")
}

func (r *race) Describe(rules.SeatContext) []view.Section {
	return []view.Section{compose.Section("The field", compose.Text("%v", r.distance))}
}

func raceLibrary() *Library {
	family := scenario.Family{
		Load:      func([]yamlfile.File) (rules.Scenario, error) { return raceScenario{rules.NewFactTypes(ran{})}, nil },
		CheckKeys: func(yamlfile.File) error { return nil },
	}
	folder := fstest.MapFS{"race.yaml": {Data: []byte("format: 1\nfamily: race\nname: race\n")}}
	return &Library{scenarios: scenario.NewLibrary(scenario.Families{"race": family}, folder)}
}

func TestAFamilyNeedsNoOptionalInterface(t *testing.T) {
	h := newHarness(t, raceLibrary())
	expect := func(from, mail string, wanted ...string) {
		t.Helper()
		sent := asJSON(h.write(from, mail).Mails)
		for _, words := range wanted {
			if !strings.Contains(sent, words) {
				t.Fatalf("%q lacks %q in: %s", mail, words, sent)
			}
		}
		if strings.Contains(sent, "{}") {
			t.Fatalf("%q has an empty block in: %s", mail, sent)
		}
	}
	expect(gm, "HELP", "CREATE first race")
	expect(gm, "CREATE derby race\nSEAT hare "+alice+"\nSEAT tortoise STAND-IN\nSTART", "Welcome to The Race", `"form":["DONE"]`)
	expect(alice, "run\nfill in ___", "NOT FINAL", "1.1", "(not filled in)")
	expect(alice, "MAP", "The field")
	expect(alice, "STATUS hare\nODDS hare\nSTANDING fast", "no answers to STATUS", "no answers to ODDS", "no standing orders")
	expect(alice, "DONE", "The hare ran", "The tortoise ran 0 paces", "Turn 2, hare: YOUR MOVE")
	expect(alice, "REPLAY 1\nHISTORY\nRULINGS\nDICE\nHELP\nRULE RC-1", "Phase 2: turn 1, tortoise", "The field", "once a turn")
	expect(alice, "DISPUTE 1.101 a loaded die", "hare: was 0 paces", "The audit of phase 1 passes")
	expect(alice, "DISPUTE 1.1", "the order is legal")
	expect(gm, "OVERRULE 1.101 DICE 6", "would be decided again")
	expect(gm, "CONFIRM", "The hare ran 6 paces")
	for h.state().End == nil {
		expect(alice, "RUN\nDONE", "The hare ran")
	}

	g := h.replayed()
	sameGame(t, h.g, g)
	if audit := g.Audit(); len(audit.Faults) > 0 || audit.Dice < 3 || g.state.End.Winner != "hare" {
		t.Errorf("the audit is %+v, and the end %+v", audit, g.state.End)
	}
	if _, page, err := g.Ruling("1.101"); err != nil || len(g.Graphs()) != 1 || len(g.Overview().Phases) == 0 {
		t.Errorf("the pages are %+v (%v) and %+v", page, err, g.Graphs())
	}
	s, err := h.host.Library.Scenario("race")
	if err != nil || !strings.Contains(asJSON(s.Describe().Report), "The field") {
		t.Errorf("the scenario is not described: %v", err)
	}
}
