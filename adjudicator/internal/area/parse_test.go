package area

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

var readings = map[string]string{
	"buy 3 inf, 1 arm and a freighter":                           "BUY 3 infantry, 1 tank, 1 freighter",
	"Germans buy 3 armour and 3 infantry":                        "BUY 3 infantry, 3 tanks",
	"move 3inf 1art from poland -> ukraine":                      "MOVE 3 infantry, 1 artillery from Poland to Ukraine",
	"3 infantry moved from Karelia to West Russia":               "MOVE 3 infantry from Karelia to West Russia",
	"2 tanks from Berlin to Poland to Ukraine":                   "MOVE 2 tanks from East Germany to Ukraine via Poland",
	"fly 2 ftr from Berlin to Ukraine and land in Poland":        "MOVE 2 fighters from East Germany to Ukraine land Poland",
	"MOVE 1 inf, 1 tank from UK to Norway by sea":                "MOVE 1 infantry, 1 tank from United Kingdom to Norway by sea",
	"move all from SZ 6 to sz7":                                  "MOVE all from Baltic Sea to North Sea",
	"NCM move 1 aa from Berlin to Poland":                        "NONCOMBAT MOVE 1 AA gun from East Germany to Poland",
	"Non Combat Move - Germans":                                  "NONCOMBAT",
	"non-combat:":                                                "NONCOMBAT",
	"Attack Ukraine, retreat when 2 land units left":             "ATTACK Ukraine retreat when 2 land units left",
	"attack Poland with 3 inf from Berlin, 1 tank from Austria":  "ATTACK Poland with 3 infantry from East Germany|ATTACK Poland with 1 tank from Austria",
	"BOMB UK with 2 bombers from West Germany":                   "BOMB United Kingdom with 2 bombers from West Germany",
	"raid North Atlantic with 2 subs from Biscay":                "RAID North Atlantic with 2 submarines from Biscay",
	"3 infantry placed in Berlin":                                "PLACE 3 infantry in East Germany",
	"repair 3 in West Germany":                                   "REPAIR 3 in West Germany",
	"reroute freighter 3 to West Germany to Norway":              "ASSIGN freighter 3 to West Germany-Norway",
	"lay up freighter 3 in Denmark":                              "LAY UP freighter 3 in Denmark",
	"declare war on the USA":                                     "DECLARE WAR on USA",
	"East Germany -> Poland: 2 inf, 1 art":                       "MOVE 2 infantry, 1 artillery from East Germany to Poland",
	"2 inf East Germany -> Poland":                               "MOVE 2 infantry from East Germany to Poland",
	"Attack Poland from Berlin with 1 ftr land Austria":          "ATTACK Poland with 1 fighter from East Germany land Austria",
	"Invade Denmark with 2 inf from West Germany":                "ATTACK Denmark with 2 infantry from West Germany",
	"blitz 1 tank from Austria to Poland":                        "MOVE 1 tank from Austria to Poland",
	"Mobilize 2 tanks in West Germany":                           "PLACE 2 tanks in West Germany",
	"Put 3 inf in Berlin":                                        "PLACE 3 infantry in East Germany",
	"Land 2 fighters in West Germany":                            "refused: by a MOVE",
	"Retreat from Poland after round 2":                          "refused: part of the attack",
	"RETREAT from Ukr after round 1":                             "refused: part of the attack",
	"retreat Ukraine after round 1":                              "refused: part of the attack",
	"retreat after round 2":                                      "refused: part of the attack",
	"RETREAT from Polnad":                                        "refused: part of the attack",
	"Retreat is for cowards":                                     "chat",
	"RETREAT IS NOT AN OPTION":                                   "chat",
	"Retreat when you have had enough":                           "chat",
	"Also, place your bets":                                      "refused: begin it with #",
	"Bombard Norway with 1 battleship":                           "refused: bombard by themselves",
	"Submerge subs in Azores":                                    "refused: STANDING submerge",
	"LEND 12 from Eastern USA to UK":                             "refused: no lend lease",
	"research 2 dice for radar":                                  "refused: no research",
	"Research shows that the dice hate me":                       "chat",
	"STARVE Poland":                                              "refused: no food convoys",
	"Take care in Poland":                                        "chat",
	"Put the kettle on":                                          "chat",
	"Poland to Ukraine: that is a long way for tanks":            "refused: might be an order",
	"Move along, nothing to see here":                            "refused: begin it with #",
	"Place your bets!":                                           "chat",
	"Combat is going to be bloody this turn":                     "chat",
	"Buy you a beer if this works":                               "chat",
	"I lost 3 tanks in Poland last time":                         "chat",
	"Attack is the best defence, as they used to say in Germany": "chat",
	"move 3 inf from Polnad to Ukraine":                          "refused: Did you mean Poland?",
	"move 3 inf from Poland - Ukraine":                           "MOVE 3 infantry from Poland to Ukraine",
	"BUY - 3 inf + 1 tank":                                       "BUY 3 infantry, 1 tank",
	"BUY tanks":                                                  "refused: How many tanks?",
	"buy 3 infantyr":                                             "refused: Did you mean infantry?",
	"3 inf Poland, Ukraine":                                      "refused: might be an order",
	"attack Ukraine retreat when it goes badly":                  "refused: is not understood",
}

func TestParse(t *testing.T) {
	p := worlds()["world-1939"].Open()
	for line, want := range readings {
		orders, err := sentence.Read(p, rules.SeatContext{Seat: "germany"}, line)
		got := strings.Join(lo.Map(orders, func(o rules.Order, _ int) string { return o.Text }), "|")
		if errors.Is(err, rules.ErrNoOrder) {
			got = "chat"
		} else if reason, ok := strings.CutPrefix(want, "refused: "); ok && err != nil && strings.Contains(err.Error(), reason) {
			continue
		}
		if got != want {
			t.Errorf("%s\ngave %s %v\nwant %s", line, got, err, want)
		}
	}
}

func TestEveryExampleParses(t *testing.T) {
	s := worlds()["world-all"]
	for _, v := range s.Info().Verbs {
		for _, example := range v.Examples {
			if _, err := s.Open().Parse("uk", example); err != nil {
				t.Errorf("%s: %v", example, err)
			}
		}
	}
	for _, seat := range s.Info().Seats {
		for _, topic := range seat.Standing {
			if got, err := s.Open().ParseStanding(seat.Seat, topic.Default); err != nil || got != (rules.Standing{Topic: topic.Topic, Text: topic.Default}) {
				t.Errorf("STANDING %s gave %v, %v", topic.Default, got, err)
			}
		}
	}
}

// A move that is sent after NONCOMBAT is on file must not be taken for either kind in silence.
func TestALaterMailsAttackIsNotGuessed(t *testing.T) {
	b := newTestGame(t, "world-1939", 1)
	onFile := numbered(b.parse([]string{"MOVE 6 inf from Berlin to Poland", "NONCOMBAT"}))
	for line, legal := range map[string]bool{"MOVE 1 tank from Berlin to Poland": false, "COMBAT MOVE 1 tank from Berlin to Poland": true} {
		if r := b.game.Check(b.seatContext(), append(onFile, b.parse([]string{line})...))[2].Refusal; (r == nil) != legal {
			t.Errorf("%s: %v", line, r)
		}
	}
}

func FuzzLines(f *testing.F) {
	for line := range readings {
		f.Add(line)
	}
	for _, line := range []string{
		"losses in Egypt: tank, inf", "set freighter uk 1 on UK-Canada in SZ 10 homeward with 1 tank", "add uk 1 transport, 2 inf in SZ 9",
		"set loan usa 6 in SZ 12 to UK", "owner Ireland uk", "money uk +3", "3 inf against Ukraine", "LEND 6 from Canada to Karelia", "set turn 2 uk noncombat",
	} {
		f.Add(line)
	}
	s := worlds()["world-all"]
	seat := rules.SeatContext{Seat: "germany", Options: s.Info().Defaults()}
	f.Fuzz(func(t *testing.T, line string) {
		p := s.Open()
		orders, _ := sentence.Read(p, rules.SeatContext{Seat: "germany"}, line)
		for _, o := range orders {
			if again, err := p.Parse("germany", o.Text); err != nil || !reflect.DeepEqual(again, []rules.Order{o}) {
				t.Errorf("%q does not parse back to itself: %v", o.Text, err)
			}
		}
		p.Check(seat, orders)
		if standing, err := p.ParseStanding("germany", line); err == nil {
			if again, err := p.ParseStanding("germany", standing.Text); err != nil || again != standing {
				t.Errorf("STANDING %s does not parse back to itself: %v", standing.Text, err)
			}
		}
		for _, question := range []rules.Question{rules.AskStatus, rules.AskOdds} {
			_, _ = rules.Answer(p, seat, question, line)
		}
		_, facts, _ := p.Adjust(line)
		for _, fact := range facts {
			if err := p.Apply(fact); err != nil {
				t.Error(err)
			}
		}
	})
}
