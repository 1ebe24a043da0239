package game

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

const (
	red, blue                     rules.Seat = "red", "blue"
	rita, bert, gina, dora, oscar            = "rita@x.org", "bert@x.org", "gina@x.org", "dora@x.org", "oscar@x.org"
)

// counter is a position that counts its facts.
type counter struct {
	rules.Position
	facts int
}

func (c *counter) Apply(rules.Fact) error {
	c.facts++
	return nil
}

func (c *counter) Clone() rules.Position { return new(*c) }

func (c *counter) Effects(rules.Fact) []rules.Effect { return []rules.Effect{{Seat: red}} }

type counted struct{}

func (counted) Kind() (string, int) { return "test.counted", 1 }

type counterScenario struct{ rules.FactTypes }

func (counterScenario) Open() rules.Position { return &counter{} }

func (counterScenario) Info() *rules.ScenarioInfo {
	return &rules.ScenarioInfo{Seats: []rules.SeatInfo{{Seat: red}, {Seat: blue}}}
}

func add(t *testing.T, g *Game, facts ...rules.Fact) {
	t.Helper()
	for _, fact := range facts {
		if _, err := g.Append(fact, time.Time{}, nil); err != nil {
			t.Fatal(err)
		}
	}
}

func number(phase, index int) rules.Number { return rules.Number{Phase: phase, Index: index} }

// newGame has rita play red, and bert blue. Gina is the gamemaster, bert a deputy
// too, and oscar observes. In phase 1, red's order 1.1 led to the outcome 1.3,
// and 1.2 was refused. In the open phase 2, red's order 2.1 is on file.
func newGame(t *testing.T) *Game {
	t.Helper()
	g := AtSetUp(&scenario.Scenario{Rules: counterScenario{}})
	order := &rules.Order{Text: "GO"}
	add(t, g,
		RoleGiven{Address: gina, Role: RoleGamemaster}, RoleGiven{Address: bert, Role: RoleDeputy}, RoleGiven{Address: oscar, Role: RoleObserver},
		SeatFilled{Seat: red, Address: rita}, SeatFilled{Seat: blue, Address: bert},
		StandingSet{Seat: red, Standing: rules.Standing{Topic: "hold", Text: "hold fast"}},
		PhaseOpened{Acting: []rules.Seat{red}},
		OrderJudged{Number: number(1, 1), Seat: red, Order: order},
		OrderJudged{Number: number(1, 2), Seat: red, Typed: "FLY", Refused: true},
		PhaseDecided{Contributions: []string{""}},
		RulingMade{Number: number(1, 3), Ruling: rules.Ruling{Order: number(1, 1), Tags: []string{"landing"}}}, counted{}, PhaseClosed{},
		PhaseOpened{Acting: []rules.Seat{red}},
		OrderJudged{Number: number(2, 1), Seat: red, Order: order, Rule: "XX-1"},
		AheadFiled{Seat: red, Orders: []AheadOrder{{Order: *order}}},
		GamemasterRuled{About: number(2, 1), Topics: []string{"XX-1"}},
	)
	return g
}

func visibleRulings(v *View) string {
	var numbers []string
	for _, p := range v.Phases {
		for _, r := range v.Rulings(p) {
			numbers = append(numbers, r.Number.String())
		}
	}
	return strings.Join(numbers, " ")
}

func TestOnlyTheTrustedSeeASeatsSecrets(t *testing.T) {
	g := newGame(t)
	for name, c := range map[string]struct {
		viewer  Viewer
		trusted bool
	}{
		"the public":               {PublicViewer(), false},
		"an observer":              {g.Roster.Viewer(oscar), false},
		"a stranger":               {g.Roster.Viewer(dora), false},
		"the other seat":           {SeatViewer(blue), false},
		"a deputy with a seat":     {g.Roster.Viewer(bert), false},
		"the seat":                 {SeatViewer(red), true},
		"its player":               {g.Roster.Viewer(rita), true},
		"a seatless gamemaster":    {g.Roster.Viewer(gina), true},
		"one who has just sat":     {SeatViewer(red).within(SeatViewer(blue)), false},
		"one who has just stood":   {g.Roster.Viewer(gina).within(SeatViewer(blue)), false},
		"a gamemaster who has sat": {SeatViewer(red).within(g.Roster.Viewer(gina)), true},
	} {
		v := g.View(c.viewer)
		_, verdict := v.Ruling(number(1, 2))
		outcome, _ := v.Ruling(number(1, 3))
		_, behind := v.VerdictBehind(outcome)
		for what, shown := range map[string]bool{
			"orders": len(v.Orders(red)) > 0, "orders ahead": !v.Ahead(red).Empty(), "standing orders": len(v.Standing(red)) > 0,
			"orders in a context": len(v.SeatContext(red).Orders) > 0, "standing orders in a context": len(v.SeatContext(red).Standing) > 0,
			"a past verdict": verdict, "the verdict behind an outcome": behind, "verdicts in a list": visibleRulings(v) != "1.3",
			"the rule of a sealed verdict": v.Book().Precedent("XX-1") != "", "the seat as trusted": slices.Contains(v.TrustedSeats(), red),
		} {
			if shown != c.trusted {
				t.Errorf("%s sees %s: %v", name, what, shown)
			}
		}
		if got := visibleRulings(v.ForPublic()); got != "1.3" {
			t.Errorf("from %s, the public sees %s", name, got)
		}
	}
}

func TestAReviewLaysOpenOneVerdictOfAClosedPhase(t *testing.T) {
	g := newGame(t)
	for reviewed, want := range map[rules.Number]string{number(1, 2): "1.2 1.3", number(1, 3): "1.1 1.3", number(2, 1): "1.3"} {
		if got := visibleRulings(g.View(SeatViewer(blue).Reviewing(reviewed))); got != want {
			t.Errorf("reviewing %s shows %s, want %s", reviewed, got, want)
		}
	}
}

func TestTheEndRevealsStandingOrdersToThoseWhoTookPart(t *testing.T) {
	g := newGame(t)
	add(t, g, PhaseClosed{}, Ended{})
	player, observer := g.View(g.Roster.Viewer(bert)), g.View(g.Roster.Viewer(oscar))
	if len(player.Standing(red)) == 0 || len(observer.Standing(red)) > 0 || visibleRulings(player) != "1.3" {
		t.Errorf("a player sees %v and %s, and an observer %v", player.Standing(red), visibleRulings(player), observer.Standing(red))
	}
}

func TestAPhaseDecidedAgainKeepsItsStandingOrdersSecret(t *testing.T) {
	g := newGame(t)
	add(t, g, StandingSet{Seat: red}, PhaseClosed{}, PhaseOpened{Redoes: 1})
	own, other := g.View(SeatViewer(red)).SeatContext(red), g.View(SeatViewer(blue)).SeatContext(red)
	if len(own.Standing) != 1 || len(other.Standing) > 0 {
		t.Errorf("red has %v, and blue sees %v", own.Standing, other.Standing)
	}
}

func (*counter) SeenBy(rules.Seat) rules.Position { return &counter{} }

// Fog that hides all of play must leave nothing of it in any method.
func TestAllOfPlayPassesThroughTheFog(t *testing.T) {
	g := AtSetUp(&scenario.Scenario{Rules: counterScenario{}})
	add(t, g,
		LogKeyed{Key: events.Hash{1}}, OptionSet{Name: rules.FogOption, Value: "on"}, RoleGiven{Address: gina, Role: RoleGamemaster},
		PhaseOpened{Acting: []rules.Seat{red}}, PhaseDecided{Contributions: []string{""}},
		RulingMade{Number: number(1, 201), Ruling: rules.Ruling{Seat: red, Secret: true}}, counted{}, PhaseClosed{},
	)
	first := g.Phases.Get(1)
	shown := func(v *View) map[string]bool {
		counts := func(p rules.Position) bool { return p.(*counter).facts > 0 }
		_, ruling := v.Ruling(number(1, 201))
		parts := map[string]bool{
			"Position": counts(v.Position()), "PositionAt": counts(v.PositionAt(first.Ending)), "Filter": counts(v.Filter(g.FullPositionAt(g.History))),
			"Facts": len(v.Facts(nil, v.History)) > 0, "Rulings": len(v.Rulings(first)) > 0, "Outcomes": len(v.Outcomes(first)) > 0,
			"Ruling": ruling, "Effects": len(v.Effects(first)) > 0,
		}
		for _, position := range v.Endings([]*Phase{first}) {
			parts["Endings"] = counts(position)
		}
		return parts
	}
	open, fogged := g.View(g.Roster.Viewer(gina)), g.View(SeatViewer(blue))
	for method, hasPlay := range shown(open) {
		if !hasPlay || shown(fogged)[method] {
			t.Errorf("%s shows play: %v in the open, %v in fog", method, hasPlay, shown(fogged)[method])
		}
	}
}

// A view hands out Public unfiltered, so nothing that another package can reach
// from that may be a secret.
func TestPublicLeadsToNoSecret(t *testing.T) {
	secret := []reflect.Type{
		reflect.TypeFor[Game](), reflect.TypeFor[Record](), reflect.TypeFor[Filing](), reflect.TypeFor[Ruling](), reflect.TypeFor[Act](),
		reflect.TypeFor[scenario.Scenario](), reflect.TypeFor[rules.Position](), reflect.TypeFor[rules.Fact](),
		reflect.TypeFor[rules.Order](), reflect.TypeFor[rules.Standing](), reflect.TypeFor[rules.Ruling](),
	}
	seen := map[reflect.Type]bool{}
	var walk func(typ reflect.Type, path string)
	walk = func(typ reflect.Type, path string) {
		if slices.Contains(secret, typ) {
			t.Errorf("%s is a %s", path, typ)
			return
		}
		if seen[typ] {
			return
		}
		seen[typ] = true
		switch typ.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			walk(typ.Elem(), path)
		case reflect.Struct:
			for field := range typ.Fields() {
				if field.IsExported() {
					walk(field.Type, path+"."+field.Name)
				}
			}
		}
		for method := range reflect.PointerTo(typ).Methods() {
			for result := range method.Type.Outs() {
				walk(result, path+"."+method.Name+"()")
			}
		}
	}
	walk(reflect.TypeFor[Public](), "Public")
}
