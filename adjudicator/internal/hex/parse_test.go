package hex_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

func TestOrdersAreReadHoweverTheyAreWritten(t *testing.T) {
	p := malaya(t).Open()
	for want, lines := range map[string][]string{
		"SAIL 56 Regt to Kota Bharu": {
			"sail 56 to kota bharu.", "SAIL 56th Regiment -> Kota Baru", "Land the 56th at Kota Bharu!", "sail 56regt from Indochina to 1405",
			"56 Regt sails to Kota Bharu", "INVADE Kota Bharu with 56 Regt", "SAIL 56 Regt Kota Bharu", "Please sail 56 Regt to Kota Bharu (1405)",
			"ASSAULT Kota Bharu with 56 Regt", "ASSAULT 56 Regt to Kota Bharu", "56 Regt assaults Kota Bharu",
		},
		"MOVE 11 Regt to Jitra": {
			"11 Regt to Jitra", "11 moves to jitra", "11 Regt: move to Jitra", "11 Regt -> Jitra", "11 Regt from Singora to Jitra",
			"MOVE 11 Regt from Singora to hex 0404", "move 11 jit", "11 Regt - Jitra", "11 Regt will move to Jitra",
		},
		"MOVE 11 Regt to Jitra via 0403; MOVE 41 Regt to Jitra via 0403": {
			"MOVE 11 Regt, 41 Regt to Jitra via 0403", "move 11 and 41 via 0403 to Jitra", "MOVE 11 Regt 41 Regt to Jitra through 0403", "11 & 41 & 11 to Jitra via 0403",
		},
		"MOVE 1 Tank to Gurun via Haadyai, 0403, Alor Star": {"move 1st Tank Regiment to Gurun via Haadyai 0403, Alor Star"},
		"MOVE 11 Regt to Gurun via Jitra, Alor Star":        {"move 11 to Gurun via Jitra Alor Star", "11 Regt -> Jitra -> Alor Star -> Gurun"},
		"MARCH 42 Regt toward Kroh":                         {"march 42 to kroh", "MOVE 42 Regt towards Kroh", "42 Regt marches on Kroh", "42 Regt toward Kroh"},
		"HOLD 11 Regt":                                      {"halt 11", "11 Regt holds", "11 Regt stays at Singora", "HOLD 11 Regt in place"},
		"ATTACK Jitra with 11 Regt, 41 Regt, 1 Tank advance": {
			"attack jitra with 11, 41 and 1 tank, and advance", "11 Regt, 41 Regt and 1 Tank attack Jitra and advance", "ATTACK with 11 41 1 at Jitra (advance)",
			"ASSAULT Jitra from 0403 with 11 + 41 + 1 then advance",
		},
		"ATTACK Jitra with 11 Regt":                          {"ATTACK Jitra 11 Regt", "attack Jitra with 11, no advance", "attack Jitra with 11 but do not advance"},
		"ATTACK Jitra with 11 Regt, 41 Regt advance 41 Regt": {"attack Jitra with 11, 41, advance with 41"},
		"ATTACK Jitra with 11 Regt, 41 Regt":                 {"ATTACK Jitra with 11 Regt from 0403 and 41 Regt"},
		"CHOOSE west-coast-submarines":                       {"choose West Coast Submarines", "buy submarines"},
	} {
		for _, line := range append(lines, strings.Split(want, "; ")[0]) {
			orders, err := sentence.Read(p, rules.SeatContext{Seat: "japan"}, line)
			var got []string
			for _, o := range orders {
				got = append(got, o.Text)
			}
			if text := strings.Join(got, "; "); err != nil || text != want && text != line {
				t.Errorf("%s\ngave %q, %v\nwant %q", line, text, err, want)
			}
		}
	}
}

func TestChatIsNoOrder(t *testing.T) {
	p := malaya(t).Open()
	for _, line := range []string{
		"", "Hi Bob,", "Move fast, old friend", "March 3 suits me", "Go easy on me", "Stay safe", "Hold on a minute",
		"Send my regards to Ann", "See you in Singapore", "Sent from my iPhone", "3 days to go",
		"Your 8 Indian fought well", "10 Downing Street", "Sailing is hard", ", to ,",
	} {
		if orders, err := sentence.Read(p, rules.SeatContext{Seat: "japan"}, line); !errors.Is(err, rules.ErrNoOrder) {
			t.Errorf("%q gave %v, %v", line, orders, err)
		}
	}
}

func TestMistypedOrdersAreRefused(t *testing.T) {
	p := malaya(t).Open()
	for line, want := range map[string]string{
		"SAIL 56 Regt to Kota Bahroo":                      "Did you mean Kota Bharu?",
		"SAIL 56 Rget to Kota Bharu":                       "Did you mean 56 Regt?",
		"MOVE 65 Rget to Jtra":                             "no unit called",
		"ATTACK Jitar":                                     "Did you mean Jitra?",
		"SAIL 56 Regt to Kuala":                            "could be",
		"MOVE the Regt to 0403":                            "could be",
		"Attack with gusto!":                               "begin it with #",
		"HOLD 11 Regt at Jitra":                            "is not at Jitra",
		"HOLD 11 Regt in reserve and move 41 Regt to 0403": "no town",
		"MOVE 56":                             "MOVE unit to place",
		"MOVE 11 Regt to":                     "MOVE unit to place",
		"MOVE 11 Regt to 9999":                "9999",
		"MOVE 11 Regt to Jitra or Gurun":      "leaves a choice",
		"MOVE 11 Regt to Jitra, Gurun":        "more than one place",
		"MOVE 11 Regt from Sigora to Jitra":   "Did you mean Singora?",
		"MOVE 8 Indian to Kuantan":            "belongs to the Commonwealth",
		"MVOE 11 Regt to Jitra":               "Write it as in MOVE",
		"11 Regt should dig in":               "leaves a choice",
		"11 Rget to Jitra":                    "Did you mean 11 Regt?",
		"SAIL 56 Regt to Patani via Singora":  "calls nowhere",
		"MARCH 11 Regt toward Ipoh via Kroh":  "finds its own way",
		"CHOOSE east-coast-battleships":       "The options are west-coast-submarines",
		"CHOOSE submarnes":                    "The options are west-coast-submarines",
		"ATTACK Indochina with 11 Regt":       "off the map",
		"MOVE " + strings.Repeat("11, ", 999): "too long",
	} {
		_, err := sentence.Read(p, rules.SeatContext{Seat: "japan"}, line)
		if refusal, ok := errors.AsType[*rules.Refusal](err); !ok || !strings.Contains(refusal.Text, want) {
			t.Errorf("%.60s\ngave %v\nwant %s", line, err, want)
		}
	}
}

func TestClaimsSayWhichOrdersReplaceEachOther(t *testing.T) {
	p := malaya(t).Open()
	for pair, want := range map[[2]string]bool{
		{"MOVE 11 to 0403", "MARCH 11 toward Ipoh"}:      true,
		{"MOVE 11 to 0403", "HOLD 11"}:                   true,
		{"MOVE 11 to 0403", "MOVE 41 to 0403"}:           false,
		{"MOVE 11 to 0403", "SAIL 11 to Patani"}:         false,
		{"MOVE 11 to 0403", "ATTACK Jitra with 11"}:      false,
		{"ATTACK Jitra with 41", "ATTACK Jitra with 11"}: true,
		{"ATTACK Kroh with 11", "ATTACK Jitra with 11"}:  true,
	} {
		a, _ := p.Parse("japan", pair[0])
		b, _ := p.Parse("japan", pair[1])
		if got := slices.ContainsFunc(a[0].Claims, func(c string) bool { return slices.Contains(b[0].Claims, c) }); got != want {
			t.Errorf("%q share a claim: %v", pair, got)
		}
	}
}

func TestStandingOrders(t *testing.T) {
	p := malaya(t).Open()
	for line, want := range map[string]string{
		"Force Z: BOLD": "force z bold", "force z stays in port": "force z in port", "forcez cautious": "force z cautious",
		"retreat to KL": "retreat toward Kuala Lumpur", "fall back on 0813": "retreat toward Kampar", "losses weakest": "losses weakest first",
		"force z reckless": "STANDING force z bold", "retreat toward Indochina": "off the map", "dig in": "Yours are written like",
	} {
		s, err := p.ParseStanding("commonwealth", line)
		if s.Text != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s gave %q, %v; want %s", line, s.Text, err, want)
		}
	}
	if _, err := p.ParseStanding("japan", "force z in port"); err == nil || !strings.Contains(err.Error(), "Only the Commonwealth") {
		t.Errorf("Japan's order to Force Z gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	s, east := malaya(f), barbarossa(f)
	for _, verb := range slices.Concat(s.Info().Verbs, east.Info().Verbs) {
		f.Add(verb.Examples[0])
	}
	for _, line := range []string{"11 -> Jitra via 0403", "set 11 Regt steps 1", "owner Penang japan", "force z bold", "Jitra with 11", "the , to"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		checkLineIsHandled(t, s, line)
		checkLineIsHandled(t, east, line)
	})
}

// Random bytes seldom get past the verb, so this shuffles the language's own words.
func TestWordSaladIsSurvived(t *testing.T) {
	s := malaya(t)
	verbs := strings.Fields("move march hold attack assault sail choose add remove owner set set set retreat losses force 11 Jitra , the")
	words := strings.Fields(`11 56 1 Regt Tank 8 Indian Jitra Kota Bharu Penang Indochina 0403 0 -1 to toward at via from with advance no and the , -> ( )
		steps supply out march due turn side points losses option on shipping usable attacked z bold japan commonwealth submarines moves attacks é`)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 40 * *games {
		line := []string{verbs[rng.IntN(len(verbs))]}
		for range rng.IntN(6) {
			line = append(line, words[rng.IntN(len(words))])
		}
		checkLineIsHandled(t, s, strings.Join(line, " "))
	}
}

// checkLineIsHandled gives a line to everything that reads one.
func checkLineIsHandled(t *testing.T, s rules.Scenario, line string) {
	t.Helper()
	p, c := s.Open(), rules.SeatContext{Seat: s.Info().Seats[0].Seat, Options: s.Info().Defaults()}
	orders, err := sentence.Read(p, c, line)
	for _, o := range orders {
		if again, _ := p.Parse(c.Seat, o.Text); !reflect.DeepEqual(again, []rules.Order{o}) {
			t.Errorf("%q parses back to %v", o.Text, again)
		}
	}
	p.Check(c, append(orders, rules.Order{Text: line}))

	errs := []error{err}
	_, err = p.ParseStanding(s.Info().Seats[1].Seat, line)
	errs = append(errs, err)
	_, facts, err := p.Adjust(line)
	for _, f := range facts {
		errs = append(errs, p.Apply(f))
	}
	errs = append(errs, err)
	for _, question := range []rules.Question{rules.AskStatus, rules.AskMap, rules.AskOdds} {
		_, err = rules.Answer(p, c, question, line)
		errs = append(errs, err)
	}
	for _, err := range errs {
		if _, refusal := errors.AsType[*rules.Refusal](err); err != nil && !refusal && !errors.Is(err, rules.ErrNoOrder) {
			t.Errorf("%q gave an error that is no refusal: %v", line, err)
		}
	}
}
