package hex

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

// scouts is the least that a module with its own state can be: SCOUT place
// counts a patrol for the side.
type scouts struct{}

func (scouts) Register(r *module.Registry) error {
	r.Scenario.AddState(&patrols{})
	r.AddFacts(scouted{})
	r.AddLedger(func(p *state.Position) []rules.Entry {
		return []rules.Entry{{Subject: "patrols", State: strconv.Itoa(state.Of[*patrols](p).sent)}}
	})
	r.Core.AddVerbs(order.Verb{Verb: rules.Verb{Word: "SCOUT", Help: "Sends a patrol to a hex."}, Read: readScout})
	r.Core.AddStep("patrols", core.Preparation, sendPatrols)
	r.Core.AddRules(core.Rule("SC-1", "Patrols", "A side can send a patrol to any hex."))
	return nil
}

type patrols struct{ sent int }

func (p *patrols) Clone() state.ModuleState { return new(*p) }

func (*patrols) SeenBy(*state.Position, *state.Side) state.ModuleState { return &patrols{} }

type scouted struct {
	Hex string `json:"hex"`
}

func (scouted) Kind() (string, int) { return "hex.scouted", 1 }

func (scouted) Apply(a *state.Applier) { state.Of[*patrols](a.Pos).sent++ }

type scout struct{ at terrain.Place }

func (c scout) Order(m *terrain.Map) rules.Order { return rules.Order{Text: "SCOUT " + m.Name(c.at)} }

func readScout(p order.Parser, words syntax.Words) ([]order.Command, error) {
	at, err := p.Hex(words)
	return []order.Command{scout{at}}, err
}

func sendPatrols(t *core.Turn) {
	for o, c := range core.OrdersOf[scout](t) {
		t.Accept(o, "SC-1", "")
		t.Rule(o, rules.Ruling{Rule: "SC-1", Text: "A patrol went to " + t.Map.Label(c.at) + "."}, scouted{t.Map.Code(c.at)})
	}
}

// loadExtended loads a scenario of testdata, with one more module and more lines in its file.
func loadExtended(t *testing.T, name string, extra module.Entry, lines string) (rules.Scenario, error) {
	t.Helper()
	var files []yamlfile.File
	for _, file := range []string{name + ".yaml", name + "-map.yaml"} {
		text, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, yamlfile.File{Name: file, Text: string(text)})
	}
	files[0].Text += lines
	return loadWith(append(newModules(), extra), files)
}

func TestAModuleNeedsOnlyItsLineInTheList(t *testing.T) {
	s, err := loadExtended(t, "drill", module.EmptySection("scouts", scouts{}), "scouts: {}\n")
	if err != nil {
		t.Fatal(err)
	}
	p, seat := s.Open(), s.Info().Seats[0].Seat
	orders, err := p.Parse(seat, "scout 0101")
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Check(rules.SeatContext{Seat: seat}, orders); got[0] != (rules.Verdict{Rule: "SC-1"}) {
		t.Errorf("the verdict is %+v", got[0])
	}
	if _, err := (rules.Resolution{Orders: map[rules.Seat][]rules.Order{seat: orders}}).Play(p, dice.NewKey(nil)); err != nil {
		t.Fatal(err)
	}
	for want, position := range map[string]rules.Position{"1": p, "0": s.Open()} {
		if !slices.Contains(position.Ledger(), rules.Entry{Subject: "patrols", State: want}) {
			t.Errorf("want %s patrols in %v", want, position.Ledger())
		}
	}
	if _, err := s.Decode("hex.scouted", 1, []byte(`{"hex": "0101"}`)); err != nil {
		t.Error(err)
	}
	if !slices.ContainsFunc(s.Info().Rules, func(r rules.Rule) bool { return r.ID == "SC-1" }) {
		t.Error("the module's rule is not listed")
	}
}

func TestAModuleIsOffWithoutItsSection(t *testing.T) {
	s, err := loadExtended(t, "drill", module.EmptySection("scouts", scouts{}), "")
	if err != nil {
		t.Fatal(err)
	}
	if orders, err := s.Open().Parse(s.Info().Seats[0].Seat, "scout 0101"); err == nil {
		t.Errorf("its verb gave %v", orders)
	}
	if s.Open().Apply(scouted{}) == nil {
		t.Error("its fact was applied")
	}
}

func TestUnknownKeysInAModulesSectionAreRefused(t *testing.T) {
	_, err := loadExtended(t, "drill", module.EmptySection("scouts", scouts{}), "scouts: {range: 3}\n")
	if !strings.Contains(fmt.Sprint(err), `unknown key "range"`) {
		t.Errorf("got %v", err)
	}
}

// foraging replaces the rule for supply, as the module supply does.
type foraging struct{}

func (foraging) Register(r *module.Registry) error {
	return r.Core.Hooks.TraceSupply.Provide("tracing supply", "foraging", func(*core.Turn) {})
}

func TestTwoModulesCannotReplaceTheSameRule(t *testing.T) {
	entry := module.EmptySection("foraging", foraging{})
	if _, err := loadExtended(t, "drill", entry, "foraging: {}\n"); err != nil {
		t.Errorf("alone: %v", err)
	}
	_, err := loadExtended(t, "steppe", entry, "foraging: {}\n")
	if !strings.Contains(fmt.Sprint(err), "steppe.yaml: the modules supply and foraging cannot be used together") {
		t.Errorf("with supply: %v", err)
	}
}
