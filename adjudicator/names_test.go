package adjudicator

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

// printed is the names on a seat's map and in its report's tables.
type printed struct {
	// own has the seat's units, or their types, and others those of the other seats.
	own, others, places map[string]bool
}

func printedFor(p rules.Position, c rules.SeatContext, title string) printed {
	n := printed{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	m := rules.Map(p, c)
	for _, counter := range m.Counters {
		switch {
		case strings.HasSuffix(counter.Name, " air"), counter.Kind == "" && counter.Count == 0: // these only count what is there
		case counter.Side != view.Neutral && m.Sides[counter.Side] == title:
			n.own[counter.Name] = true
		default:
			n.others[counter.Name] = true
		}
	}
	for _, place := range m.Chart.Places {
		if place.Kind != "region" && (place.Kind != "sea" || m.Pale != "") { // a hex map's seas and countries are no places of the game
			n.places[place.Name] = true
		}
	}
	for _, zone := range m.Chart.Zones {
		n.places[zone.Name], n.places[zone.Short] = true, true
		if zone.Number > 0 {
			n.places[fmt.Sprint("SZ ", zone.Number)], n.places[fmt.Sprintf("%s (SZ %d)", zone.Name, zone.Number)] = true, true
		}
	}
	form, _ := rules.Form(p, c)
	for _, section := range append(p.Describe(c), form...) {
		for _, block := range section.Blocks {
			n.addTable(block.Table, strings.HasPrefix(section.Title, "Your"))
		}
	}
	delete(n.places, "")
	return n
}

func (n printed) addTable(table *view.Table, own bool) {
	if table == nil {
		return
	}
	for _, row := range table.Rows {
		for i, head := range table.Head {
			switch {
			case head == "Unit" && own:
				n.own[row[i]] = true
			case head == "Unit", head == "Power":
				n.others[row[i]] = true
			case slices.Contains([]string{"Place", "Base", "Territory", "Area"}, head):
				n.places[row[i]] = true
			}
		}
	}
}

// withEveryCounter brings in the units that are still to come, and sends ships to
// sea, since only then does the map show their faces.
func withEveryCounter(s rules.Scenario) rules.Position {
	p := s.Open()
	adjust := func(line string) bool {
		_, facts, err := p.Adjust(line)
		return err == nil && lo.EveryBy(facts, func(f rules.Fact) bool { return p.Apply(f) == nil })
	}
	towns := lo.Filter(p.Ledger(), func(e rules.Entry, _ int) bool { return strings.HasPrefix(e.State, "held by") })
	for _, e := range p.Ledger() {
		if strings.Contains(e.State, "based at") || strings.Contains(e.State, "face up") {
			adjust("MOVE " + e.Subject + " to North Atlantic box 0")
		}
		for tries := 0; e.State == "not arrived" && tries < 4 && len(towns) > 0; tries++ {
			town := towns[0].Subject
			if towns = append(towns[1:], towns[0]); adjust("ADD " + e.Subject + " at " + town) {
				break
			}
		}
	}
	return p
}

func TestWhateverIsPrintedIsAName(t *testing.T) {
	// An order for one unit in each scenario's words. It need only be understood.
	orders := map[string]string{"malaya": "MOVE %s to %s", "barbarossa": "MOVE %s to %s", "east-front": "MOVE %s to %s", "atlantic": "SAIL %s to %s"}
	forEachScenario(t, func(t *testing.T, name string) {
		t.Helper()
		s := scenarioRules(t, name)
		p, order := withEveryCounter(s), lo.ValueOr(orders, name, "MOVE 1 %s to %s")
		for _, seat := range s.Info().Seats[:2] {
			c := rules.SeatContext{Seat: seat.Seat, Options: s.Info().Defaults()}
			n := printedFor(p, c, seat.Title)
			units, places := slices.Sorted(maps.Keys(n.own)), slices.Sorted(maps.Keys(n.places))
			if len(units) < 2 || len(places) < 2 {
				t.Fatalf("%s: found only %v and %v", seat.Seat, units, places)
			}
			check := func(what string, err error) {
				if err != nil {
					t.Errorf("%s: %s: %v", seat.Seat, what, err)
				}
			}
			for _, word := range lo.Keys(lo.Assign(n.own, n.others, n.places)) {
				_, err := rules.Answer(p, c, rules.AskStatus, word)
				check("STATUS "+word, err)
			}
			for i := range max(len(units), len(places)) {
				line := fmt.Sprintf(order, units[i%len(units)], places[i%len(places)])
				_, err := sentence.Read(p, c, line)
				check(line, err)
			}
		}
	})
}

func TestQuestionsTakeEverydayWords(t *testing.T) {
	for _, q := range []struct {
		scenario      string
		seat          rules.Seat
		question      rules.Question
		words, manual string
	}{
		{"malaya", "japan", rules.AskOdds, "Jitra with the Singora stack", "Jitra with 11 Regt, 41 Regt"},
		{"malaya", "commonwealth", rules.AskOdds, "11th and 41st Regts against Jitra (0404)", "Jitra with 11 Regt, 41 Regt"},
		{"malaya", "japan", rules.AskOdds, "if I hit Jitra with everything at Singora?", "Jitra with 11 Regt, 41 Regt"},
		{"malaya", "japan", rules.AskMap, "the Singora stack", "Singora"},
		{"barbarossa", "axis", rules.AskOdds, "4 A and XLVII Panzer Corps against Brest", "Brest with 4 Army, 47 Panzer"},
		{"barbarossa", "axis", rules.AskStatus, "4 A", "4 Army"},
		{"barbarossa", "soviet", rules.AskStatus, "4 A", "4 Soviet"},
		{"barbarossa", "axis", rules.AskStatus, "the Soviet 4 A", "4 Soviet"},
		{"barbarossa", "soviet", rules.AskMap, "49 Mt", "49 Mountain"},
		{"barbarossa", "axis", rules.AskStatus, "JG 54", "54 JG"},
		{"atlantic", "germany", rules.AskStatus, "Q. Mary", "Queen Mary"},
		{"atlantic", "germany", rules.AskMap, "the cruiser Cumberl.", "Cumberland"},
		{"atlantic", "germany", rules.AskOdds, "the Brest U-boats against the Western Approaches", "Western Approaches with 2 Flotilla, 7 Flotilla"},
		{"world-1939", "germany", rules.AskOdds, "3 inf from Hungary against Poland", "3 infantry against Poland"},
		{"world-1939", "germany", rules.AskOdds, "3 inf from Hungary and 2 tanks from Austria against Poland", "3 infantry, 2 tanks against Poland"},
		{"world-1939", "germany", rules.AskOdds, "Poland with everything in Austria but the tanks", "5 infantry, 1 artillery against Poland"},
		{"world-1939", "germany", rules.AskOdds, "hitting Poland with the Hungary stack and two tanks", "3 infantry, 2 tanks against Poland"},
	} {
		s := scenarioRules(t, q.scenario)
		c := rules.SeatContext{Seat: q.seat, Options: s.Info().Defaults()}
		want, unmeant := rules.Answer(s.Open(), c, q.question, q.manual)
		got, err := rules.Answer(s.Open(), c, q.question, q.words)
		if unmeant != nil || err != nil || asJSON(got) != asJSON(want) {
			t.Errorf("%s %s (%v) is not answered as %s is (%v)", q.question, q.words, err, q.manual, unmeant)
		}
	}
}

func TestStandingOrdersTakePlacesAsReportsPrintThem(t *testing.T) {
	for _, c := range []struct{ scenario, seat, printed, plain string }{
		{"malaya", "commonwealth", "retreat toward Jitra (0404)", "retreat toward Jitra"},
		{"world-1939", "germany", "submerge always in White Sea (SZ 5)", "submerge always in White Sea"},
	} {
		p := scenarioRules(t, c.scenario).Open()
		want, unmeant := p.ParseStanding(rules.Seat(c.seat), c.plain)
		if got, err := p.ParseStanding(rules.Seat(c.seat), c.printed); err != nil || unmeant != nil || got != want {
			t.Errorf("%s gave %v (%v), want %v (%v)", c.printed, got, err, want, unmeant)
		}
	}
}
