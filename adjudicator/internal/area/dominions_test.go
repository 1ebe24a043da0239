package area

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

//go:embed testdata/dominions/dominions.yaml
var dominionsText string

var dominions = sync.OnceValue(func() rules.Scenario { return lo.Must(loadMarches(dominionsText)) })

// openAdjusted opens a scenario, and makes the adjustments that semicolons part.
func openAdjusted(t *testing.T, s rules.Scenario, lines string) *game {
	t.Helper()
	g := s.Open().(*game)
	for _, line := range lo.Compact(strings.Split(lines, "; ")) {
		adjusted(t, g, "\tADJUST "+line)
	}
	return g
}

// draftOfWest reads the orders that semicolons part.
func draftOfWest(t *testing.T, g *game, lines string) rules.SeatContext {
	t.Helper()
	c := rules.SeatContext{Seat: "west", Options: g.ruleset.info.Defaults()}
	for _, line := range lo.Compact(strings.Split(lines, "; ")) {
		orders, err := g.Parse(c.Seat, line)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		c.Orders = append(c.Orders, orders...)
	}
	return c
}

func firstRefusal(verdicts []rules.Verdict) *rules.Refusal {
	return lo.FindOrElse(verdicts, rules.Verdict{}, func(v rules.Verdict) bool { return v.Refusal != nil }).Refusal
}

func TestTheGamemasterAdjustsTreasuriesBasesAndDamage(t *testing.T) {
	for _, c := range []struct{ lines, subject, want string }{
		{"MONEY Far West +3", "power Far West", "20 IPC, at war"},
		{"ADD West 1 harbour, 1 tank in Port", "Far West in Port", "1 airfield, 1 harbour, 1 factory minor"},
		{"ADD Far West 1 tank in Port", "West in Port", "1 tank"},
		{"add a harbour to Port", "Far West in Port", "1 airfield, 1 harbour, 1 factory minor"},
		{"REMOVE West 1 airfield from Port", "Far West in Port", "1 factory minor"},
		{"SET damage West airfield in Port 4", "Far West in Port", "1 airfield, 1 factory minor, airfield with 4 damage"},
		{"the harbour in Westmark has 3 damage", "West in Westmark", "2 infantry, 1 artillery, 1 harbour, 1 factory minor, harbour with 3 damage"},
		{"SET damage Port 4; REMOVE West 1 factory minor from Port", "Port", "Far West, value 10, units of Far West"},
		{"SET damage Port 4; CLEAR Port", "Port", "Far West, value 10, empty"},
		{"SET damage battleship in West Sea 1; MOVE West 1 battleship from West Sea to Mid Sea", "West in Mid Sea", "1 battleship, battleship with 1 damage"},
		{"SET relationship West Clans war", "Far West and Clans", "war, since round 1"},
	} {
		entry, _ := lo.Find(openAdjusted(t, dominions(), c.lines).Ledger(), func(e rules.Entry) bool { return e.Subject == c.subject })
		if entry.State != c.want {
			t.Errorf("after %s, %s is %q, want %q", c.lines, c.subject, entry.State, c.want)
		}
	}
	want := []string{"MONEY Far West N, +N or -N", "SET damage [BASE or SHIP in] PLACE N", "SET technology POWER NAME [off]", "SET relationship COUNTRY COUNTRY NAME"}
	if got := dominions().Info().Adjustments; !lo.Every(got, want) {
		t.Errorf("HELP ADJUST has %q, want %q among them", got, want)
	}
}

func TestTheMapShowsBasesDamageConvoyZonesAndMinors(t *testing.T) {
	g := openAdjusted(t, dominions(), "SET damage harbour in Westmark 3; SET damage airfield in Ford 2; SET damage Port 1; SET damage battleship in West Sea 1")
	m := g.Map(rules.SeatContext{})
	if want := []view.Badge{
		{Zone: "Westmark", Kind: "harbour", Text: "-3 out"}, {Zone: "Ford", Kind: "airfield", Text: "-2"}, {Zone: "Port", Kind: "airfield"},
		{Zone: "Port", Kind: "factory", Text: "3-1"}, {Zone: "Mid Sea", Kind: "convoy zone"},
	}; !lo.Every(m.Badges, want) {
		t.Errorf("the badges are %v, want %v among them", m.Badges, want)
	}
	if kinds := lo.Map(m.Counters, func(c view.Counter, _ int) string { return c.Kind }); !slices.Contains(kinds, "damaged battleship") || slices.Contains(kinds, "airfield") {
		t.Errorf("the counters are %q", kinds)
	}
	holders := lo.SliceToMap(m.Holdings, func(h view.Holding) (string, string) { return h.Zone, lo.NthOrEmpty(m.Sides, h.Side) })
	if m.Minors != 2 || holders["Fen"] != "Clans" || holders["Reed"] != "Reeds" || holders["Port"] != "West" {
		t.Errorf("there are %d minors, and the holders are %v", m.Minors, holders)
	}
}

func TestAReportTellsATreasurysMoneyApart(t *testing.T) {
	effects := dominions().Open().(*game).Effects(state.Paid{To: "far-west", Amount: 10, For: "income"})
	if e := lo.LastOrEmpty(effects); e.Seat != "west" || e.For != "income of Far West" || e.Count != 10 {
		t.Errorf("the effects are %+v", effects)
	}
}

func TestATreasuryIsKnownByTheLastWordOfItsName(t *testing.T) {
	s, err := loadOcean(strings.Replace(oceanText, "title: Colony", "title: Crown Pacific", 1))
	if err != nil {
		t.Fatal(err)
	}
	orders, err := s.Open().Parse("crown", "BUY 1 inf for Pacific")
	if err != nil || orders[0].Text != "BUY 1 infantry for Crown Pacific" {
		t.Error(orders, err)
	}
}
