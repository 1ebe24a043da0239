package ask

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// reading is the orders' texts, "remark", or "refused: " and the reason.
func reading(orders []rules.Order, err error) string {
	switch {
	case errors.Is(err, rules.ErrNoOrder):
		return "remark"
	case err != nil:
		return "refused: " + err.Error()
	}
	return strings.Join(rules.OrderTexts(orders), " | ")
}

func wantReading(t *testing.T, line, got, want string) {
	t.Helper()
	if got != want && (!strings.HasPrefix(want, "refused: ") || !strings.HasPrefix(got, want)) {
		t.Errorf("%q is read as %q, want %q", line, got, want)
	}
}

func TestWishesInOrders(t *testing.T) {
	const eachRound = "ATTACK Poland | ASK me after each round in Poland"
	p := Wrap(&duelScenario{}).Open()
	for line, want := range map[string]string{
		"ATTACK Poland ask me after each round":                eachRound,
		"ATTACK Poland, and ask me after every round please.":  eachRound,
		"ATTACK Poland (check with me between rounds)":         eachRound,
		"ATTACK Poland - let me decide after each round":       eachRound,
		"ATTACK Poland but pause after each round":             eachRound,
		"ATTACK Poland, stop and ask me after the first round": eachRound,
		"ATTACK Poland. I'd like to be asked each round":       eachRound,
		"ATTACK Poland ASK":                                    eachRound,
		"ATTACK Alaska":                                        "ATTACK Alaska",
		"ATTACK Poland, I'll choose my casualties":             "ATTACK Poland | ASK me about losses in Poland",
		"ATTACK Poland ask me whether to retreat or not":       "ATTACK Poland | ASK me about retreat in Poland",
		"ATTACK Poland ask me about advance and losses":        "ATTACK Poland | ASK me about losses and advance in Poland",
		"ATTACK Poland ask me if the odds drop below 40%":      eachRound + " when my odds are below 40%",
		"ATTACK Poland ask me when 3 units left":               eachRound + " when 3 or fewer units are left",
		"ATTACK Poland ask me after round 2":                   eachRound + " when round 2 is reached",
		"ATTACK Poland without asking me":                      "ATTACK Poland | ASK me never in Poland",

		"ATTACK Poland retreat when 2 units left, ask me about losses": "ATTACK Poland retreat when 2 units left | ASK me about losses in Poland",
		"ATTACK Poland ask me about losses, retreat when 2 units left": "ATTACK Poland retreat when 2 units left | ASK me about losses in Poland",

		"Ask me after each round":                "ASK me after each round",
		"ask me about everything in Biscay":      "ASK me about everything in Bay of Biscay",
		"ATTACK Poland ask me when it goes awry": "refused: Say when you want to be asked",
		"ATTACK Poland don't ask me each round":  "refused: Say when you want to be asked",
		"Ask me if I lose 2 units":               "refused: Say when you want to be asked",
		"Ask me before I lose a fighter":         "refused: Say when you want to be asked",
		"ASK me in Polnad":                       `refused: There is no place called "polnad". Did you mean Poland?`,
		"Poland: ask me after each round":        "refused: To be asked, end an attack with",
		"ANSWER 1":                               "refused: No question waits",
		"Don't ask":                              "remark",
		"Ask me anything you like":               "remark",
		"Nice dice, don't ask me how":            "remark",
		"I'll decide tomorrow":                   "remark",
	} {
		orders, err := sentence.Read(p, rules.SeatContext{Seat: "red"}, line)
		wantReading(t, line, reading(orders, err), want)
		for _, o := range orders {
			wantReading(t, o.Text, reading(p.Parse("red", o.Text)), o.Text)
		}
	}
}

func TestAWishLeavesTheAttackThatIsOnFile(t *testing.T) {
	p := Wrap(&duelScenario{}).Open()
	onFile, _ := p.Parse("red", "ATTACK Poland retreat when 2 units left")
	const line = "ATTACK Poland ask me"
	wantReading(t, line, reading(sentence.Read(p, rules.SeatContext{Seat: "red", Orders: onFile}, line)), "ASK me after each round in Poland")
}

func TestStandingWishes(t *testing.T) {
	p := Wrap(&duelScenario{}).Open()
	for line, want := range map[string]string{
		"ask never":     "ask me never",
		"never ask me":  "ask me never",
		"ask me always": "ask me about everything",
		"ask losses":    "ask me about losses",
		"ask me when defending with at least 5 units": "ask me after each round when defending and 5 or more units are at stake",
		"ask me when more than 29 IPCs are at stake":  "ask me after each round when 30 IPC or more are at stake",
		"ask me when Poland is attacked":              "ask me after each round in Poland when defending",
		"ask in Trinidad and Tobago: about losses":    "ask me about losses in Trinidad and Tobago",
		"ask me which units to lose if I am attacked": "ask me about losses when defending",
		"ask me when 5 units or 30 IPC are at stake":  "refused: Say when",
		"ask me when 99999999999999999999 units":      "refused: Say when",
	} {
		for _, typed := range []string{line, strings.TrimPrefix(want, "refused: Say when")} {
			if typed == "" {
				continue
			}
			s, err := p.ParseStanding("red", typed)
			wantReading(t, typed, reading([]rules.Order{{Text: s.Text}}, err), want)
		}
	}
}

func TestAnswers(t *testing.T) {
	leave := &asked{subject{Place: "Poland"}, Question{Choices: []Choice{{Line: "fight on"}, {Line: "retreat to East Germany"}, {Line: "retreat to Hungary"}, {Line: "submerge"}}}}
	losses := &asked{Question: Question{Choices: []Choice{{Line: "lose 3 infantry"}}, Picks: &Picks{
		Verb: "lose", Total: 3, Unit: "hit", Limits: map[string]int{"aircraft": 1},
		Items: []Item{
			{Name: "infantry", Plural: "infantry", Count: 4}, {Name: "tank", Plural: "tanks", Aliases: []string{"arm"}, Count: 2},
			{Name: "fighter", Plural: "fighters", Count: 2, Kind: "aircraft"}, {Name: "11 Regt", Count: 2},
		},
	}}}
	for question, lines := range map[*asked]map[string]string{
		leave: {
			"1": "fight on", "2.": "retreat to East Germany", "Option 3 please": "retreat to Hungary", "3: Retreat to Hungary.": "retreat to Hungary",
			"Press on!": "fight on", "don't retreat": "fight on", "OK, keep going": "fight on", "fight on in Poland": "fight on", "dive": "submerge",
			"I'll fall back to Hungary, thanks": "retreat to Hungary", "withdraw from Poland to E Germany": "refused: That is not one", "withdraw from Poland to Germany": "retreat to East Germany",
			"retreat": "refused: That is not one", "0": "refused: That is not one", "5": "refused: That is not one", "ANSWER": "refused: That is not one",
			"fight on if I have 3 left": "refused: That is not one", "ANSWER 1 or 2": "refused: That is not one",
			"1: retreat to Hungary": "remark", "Should I retreat to Hungary?": "remark", "Ouch": "remark",
		},
		losses: {
			"1": "lose 3 infantry", "lose infantry": "lose 3 infantry", "3 inf": "lose 3 infantry", "kill two inf and an arm": "lose 2 infantry, 1 tank",
			"1 fighter, 2 tanks": "lose 2 tanks, 1 fighter", "lose 2 steps from 11 Regt, tank": "lose 1 tank, 11 Regt, 11 Regt",
			"lose 2 fighters, 1 inf": "refused: No more than 1 of them can be aircraft", "lose 3 tanks": "refused: You can lose no more than 2 tanks",
			"lose 4 infantry": "refused: That comes to 4 hits", "lose 3 bombers": `refused: "3 bombers" is not among`, "lose nothing": `refused: "nothing" is not among`,
		},
	} {
		for line, want := range lines {
			answer, err := question.read(line)
			wantReading(t, line, reading([]rules.Order{{Text: answer.line}}, err), want)
		}
	}
}

func TestTheLongestWishReadsBack(t *testing.T) {
	terms := (&duelScenario{}).AskTerms()
	want := wish{
		eachRound: true, topics: []string{"losses", "retreat", "advance"}, place: "Trinidad and Tobago",
		role: attacking, fromRound: 2, leastUnits: 3, mostUnits: 9, leastWorth: 30, oddsBelow: 60,
	}
	if got, _, err := newGrammar(terms).readWhole(want.text(terms)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q is read as %+v: %v", want.text(terms), got, err)
	}
}

func BenchmarkAWishThatCannotBeRead(b *testing.B) {
	p := Wrap(&duelScenario{}).Open()
	line := "ATTACK Poland ask me " + strings.Repeat("with ", 6) + "in x " + strings.Repeat("when ", 65) + "x"
	for b.Loop() {
		_, _ = p.Parse("red", line)
	}
}
