package area

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

// loadScouts is the least that a module with its own state can be: SCOUT place
// counts a patrol.
func loadScouts(s *module.Setup) {
	state.Attach(s.Scenario.Opening, patrols{})
	r := s.Registry
	r.AddFacts(scouted{})
	r.AddVerbs(core.Verb{Verb: rules.Verb{Word: "SCOUT", Help: "Sends a patrol to a place."}, Read: readScout})
	r.AddRule("SC-1", "Patrols", "A power can send a patrol to any place.")
	r.Hooks.Ledger = append(r.Hooks.Ledger, func(p *state.Position) []rules.Entry {
		return []rules.Entry{{Subject: "patrols", State: strconv.Itoa(state.Of[patrols](p).sent)}}
	})
}

type patrols struct{ sent int }

type scouted struct {
	Zone string `json:"zone"`
}

func (scouted) Kind() (string, int) { return "area.scouted", 1 }

func (scouted) Apply(a *state.Applier) { state.Of[patrols](a.Pos).sent++ }

type scout struct{ at state.Zone }

func readScout(s *state.Scenario, _ *state.Power, words syntax.Words) ([]core.Command, error) {
	at, err := phrase.ReadZone(s, words)
	return []core.Command{scout{at}}, err
}

func (c scout) Order(s *state.Scenario) rules.Order {
	return rules.Order{Text: "SCOUT " + s.Board.Name(c.at)}
}

func (scout) Step() core.StepID { return core.PurchaseStep }

func (c scout) Execute(t *core.Turn, _ *core.ParsedOrder) (core.Result, *rules.Refusal) {
	place := t.Pos.Scenario.Board.Name(c.at)
	t.Do(scouted{place})
	return core.Result{Rule: "SC-1", Text: "A patrol went to " + place + "."}, nil
}

// loadExtended loads world-1942 with one more module, and more lines at the top of its file.
func loadExtended(extra module.Module, lines string) (rules.Scenario, error) {
	return loadWith(leagueModules(), append(modules(), extra), []yamlfile.File{
		{Name: "test.yaml", Text: lines + shipped("world-1942")}, {Name: "world.yaml", Text: shipped("maps/world")},
	})
}

func TestAModuleNeedsOnlyItsLineInTheList(t *testing.T) {
	s, err := loadExtended(module.EmptySection("scouts", loadScouts), "scouts: {}\n")
	if err != nil {
		t.Fatal(err)
	}
	g := openTestGame(t, s, 1)
	orders := g.parse([]string{"scout Egypt"})
	if got := g.game.Check(g.seatContext(), orders)[0]; got.Rule != "SC-1" || got.Refusal != nil {
		t.Errorf("the verdict is %+v", got)
	}
	g.resolve(orders)
	for want, position := range map[string]rules.Position{"1": g.game, "0": s.Open()} {
		if !slices.Contains(position.Ledger(), rules.Entry{Subject: "patrols", State: want}) {
			t.Errorf("the ledger does not have %s patrols", want)
		}
	}
	if _, err := s.Decode("area.scouted", 1, []byte(`{"zone": "Egypt"}`)); err != nil {
		t.Error(err)
	}
	if !slices.ContainsFunc(s.Info().Rules, func(r rules.Rule) bool { return r.ID == "SC-1" }) {
		t.Error("the module's rule is not listed")
	}
}

func TestAModuleIsOffWithoutItsSection(t *testing.T) {
	s, err := loadExtended(module.EmptySection("scouts", loadScouts), "")
	if err != nil {
		t.Fatal(err)
	}
	if orders, err := s.Open().Parse(s.Info().Seats[0].Seat, "scout Egypt"); err == nil {
		t.Errorf("its verb gave %v", orders)
	}
	if fact, err := s.Decode("area.scouted", 1, []byte(`{"zone": "Egypt"}`)); err == nil {
		t.Errorf("its fact was read as %v", fact)
	}
}

func TestMistakesInAModulesSectionHaveTheirLine(t *testing.T) {
	type config struct {
		Range schema.Number `yaml:"range"`
	}
	ranged := module.Section("scouts", func(s *module.Setup, c *config) { s.Loader.Number(c.Range, "the range", 1) })
	for lines, want := range map[string]string{
		"scouts:\n  range: 3\n": "<nil>",
		"scouts:\n  range: 0\n": "test.yaml:2: the range must be from 1",
		"scouts:\n  reach: 3\n": `test.yaml:2: unknown key "reach"`,
		"scouts: {}\n":          "test.yaml:1: the range must be from 1",
	} {
		if _, err := loadExtended(ranged, lines); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v, want %s", lines, err, want)
		}
	}
}

func TestTwoModulesCannotReplaceTheSameRule(t *testing.T) {
	plunder := module.EmptySection("plunder", func(s *module.Setup) {
		module.Provide(s, &s.Registry.Hooks.NewOwner, "captured territory",
			func(_ *state.Position, taker *state.Power, _ state.Zone) (*state.Power, string) { return taker, "PL-1" })
	})
	if _, err := loadExtended(plunder, "plunder: {}\n"); !strings.Contains(fmt.Sprint(err), "the modules lendlease and plunder cannot be used together") {
		t.Errorf("got %v", err)
	}
}
