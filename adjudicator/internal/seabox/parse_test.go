package seabox_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

const chat = "chat"

// readings gives each line's orders, or part of its refusal after a "!".
var readings = map[string]string{
	"sail belfast & HMS Sheffield -> the faroes gap as escorts": "SAIL Belfast to Faroes Gap escort; SAIL Sheffield to Faroes Gap escort",
	"Please move Belfast Sheffield to Faroes box3.":             "SAIL Belfast to Faroes Gap box 3; SAIL Sheffield to Faroes Gap box 3",
	"SAIL Belfast to box 2 in Faroes Gap":                       "SAIL Belfast to Faroes Gap box 2",
	"SAIL Belfast to Faroes Gap to escort the convoys":          "SAIL Belfast to Faroes Gap escort",
	"sail 13cp and Belfast from Liverpool to Faroes Gap escort": "SAIL Belfast from Liverpool to Faroes Gap escort; SAIL 13 convoy from Liverpool to Faroes Gap",
	"SAIL 4 convoy points to st johns from Halifax":             "SAIL 4 convoy from Halifax to St John's",
	"FLY 120 Squadron to North Atlantic escort":                 "FLY 120 Squadron to North Atlantic escort",
	"fly 10 to faroes":                                       "FLY 10 Squadron to Faroes Gap",
	"fly 120 to Iceland":                                     "REBASE 120 Squadron to Reykjavik",
	"ESCORT Hood, Repulse":                                   "ESCORT Hood; ESCORT Repulse",
	"escort the convoys in North Atlantic with Hood":         "SAIL Hood to North Atlantic escort",
	"REBASE 810 Sqn to Furious":                              "REBASE 810 Squadron to Furious",
	"search in Biscay with Repulse and Hood":                 "SEARCH Bay of Biscay with Hood, Repulse",
	"Port attack on Brest with 810":                          "ATTACK Brest with 810 Squadron",
	"ground strike Bordeaux with Furious":                    "STRIKE Bordeaux with Furious",
	"shore bombardment Brest with Hood":                      "BOMBARD Brest with Hood",
	"REPAIR Hood":                                            "REPAIR Hood",
	"BUILD 5 convoy at Halifax":                              "BUILD 5 convoy at Halifax",
	"SAIL Hood home":                                         "SAIL Hood to Scapa Flow",
	"Return Hood and 224 to base":                            "SAIL Hood to Scapa Flow; REBASE 224 Squadron to Scapa Flow",
	"SAIL Hood back to Halifax":                              "SAIL Hood to Halifax",
	"move Hood to box 2":                                     "SAIL Hood to North Atlantic box 2",
	"ESCORT Faroes Gap convoys with Belfast":                 "SAIL Belfast to Faroes Gap escort",
	"patrol Faroes Gap with 224":                             "FLY 224 Squadron to Faroes Gap",
	"SAIL 3 cp from Liverpool to Faroes escorted by Belfast": "SAIL Belfast from Liverpool to Faroes Gap escort; SAIL 3 convoy from Liverpool to Faroes Gap",
	"search North Atlantic for convoys":                      "SEARCH North Atlantic",
	"build b1":                                               "BUILD B1 Group",
	"SAIL Belfast - Faroes Gap":                              "SAIL Belfast to Faroes Gap",
	"SAIL Belfast - to Faroes Gap - box #2":                  "SAIL Belfast to Faroes Gap box 2",
	"SAIL Hood/Repulse => [Halifax]":                         "SAIL Hood to Halifax; SAIL Repulse to Halifax",
	"SAIL Belfast+3 cp from Liverpool to Faroes":             "SAIL Belfast from Liverpool to Faroes Gap; SAIL 3 convoy from Liverpool to Faroes Gap",
	"move Belfast to box 2":                                  "!is missing",
	"SAIL 3 convoy home":                                     "!name their port",
	"attack the convoys in Biscay":                           "!write SEARCH Bay of Biscay",
	"sail ark to biscy":                                      "!no sea area or port",
	"repair kgv now":                                         "REPAIR King George V",
	"send all convoys to the Faroes":                         "!how many",
	"Then sail Belfast to Faroes Gap":                        "SAIL Belfast to Faroes Gap",
	"I may sail Belfast to Faroes Gap one day":               "!leaves a choice",
	"Hood search North Atlantic":                             "SEARCH North Atlantic with Hood",
	"Lucky search in the North Atlantic!":                    chat,
	"Return the favour":                                      chat,
	"sail Belfst to Faroes Gap":                              "!Did you mean Belfast?",
	"sail Belfast to Cape":                                   "!could be",
	"sail Belfast":                                           "!is missing",
	"sail Belfast to Faroes Gap box 5":                       "!boxes 0 to 4",
	"sail Belfast to Faroes Gap box 3 escort":                "!not both",
	"sail Belfast to Halifax box 1":                          "!is a port",
	"sail convoy from Liverpool to Faroes Gap":               "!how many",
	"sail Bismarck to Faroes Gap":                            "!belongs to Germany",
	"build 5 convoys":                                        "!at which port",
	"rebase Hood to Halifax":                                 "!Only aircraft",
	"repair Hood with care":                                  "!has no place",
	"Belfast to Faroes Gap":                                  "SAIL Belfast to Faroes Gap",
	"Search me, I have no idea":                              chat,
	"Send my regards to your wife":                           chat,
	"Strike while the iron is hot":                           "!begin it with #",
	"Hood was a lovely ship":                                 chat,
	"":                                                       chat,
}

func TestParse(t *testing.T) {
	p := scenario(t, atlanticPaths).Open()
	for line, want := range readings {
		orders, err := sentence.Read(p, rules.SeatContext{Seat: "commonwealth"}, line)
		var got []string
		for _, o := range orders {
			got = append(got, o.Text)
		}
		switch words, refused := strings.CutPrefix(want, "!"); {
		case want == chat && errors.Is(err, rules.ErrNoOrder):
		case refused && err != nil && strings.Contains(err.Error(), words):
		case err != nil || strings.Join(got, "; ") != want:
			t.Errorf("%q gave %q, %v; want %s", line, got, err, want)
		}
	}
}

func TestExamplesAndDefaultsParse(t *testing.T) {
	s := scenario(t, atlanticPaths)
	for _, v := range s.Info().Verbs {
		for _, example := range v.Examples {
			_, commonwealth := s.Open().Parse("commonwealth", example)
			if _, germany := s.Open().Parse("germany", example); commonwealth != nil && germany != nil {
				t.Errorf("%s: %v", example, commonwealth)
			}
		}
	}
	for _, seat := range s.Info().Seats {
		for _, topic := range seat.Standing {
			if got, err := s.Open().ParseStanding(seat.Seat, topic.Default); got != (rules.Standing{Topic: topic.Topic, Text: topic.Default}) {
				t.Errorf("%s: got %v, %v", topic.Default, got, err)
			}
		}
	}
}

func FuzzLine(f *testing.F) {
	for _, table := range []map[string]string{readings, standings} {
		for line := range table {
			f.Add(line)
		}
	}
	f.Add("move Hood to Faroes Gap box 3")
	s := scenario(f, atlanticPaths)
	p := s.Open()
	f.Fuzz(func(t *testing.T, line string) {
		for _, seat := range s.Info().Seats {
			context := rules.SeatContext{Seat: seat.Seat, Options: s.Info().Defaults()}
			orders, _ := sentence.Read(p, context, line)
			for _, o := range orders {
				if again, err := p.Parse(seat.Seat, o.Text); !reflect.DeepEqual(again, []rules.Order{o}) {
					t.Errorf("%q parses back to %v, %v", o.Text, again, err)
				}
			}
			p.Check(context, orders)
			if standing, err := p.ParseStanding(seat.Seat, line); err == nil {
				if again, err := p.ParseStanding(seat.Seat, standing.Text); again != standing {
					t.Errorf("%q parses back to %v, %v", standing.Text, again, err)
				}
			}
			for _, question := range []rules.Question{rules.AskStatus, rules.AskMap, rules.AskOdds} {
				_, _ = rules.Answer(p, context, question, line)
			}
		}
		_, _, _ = p.Adjust(line)
	})
}
