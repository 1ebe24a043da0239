package sentence_test

import (
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area"
	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/seabox"
	"umpire/adjudicator/internal/sentence"
)

var loaded = sync.OnceValue(func() map[string]rules.Scenario {
	library := scenario.NewLibrary(scenario.Families{
		"area":   {Load: area.Load, CheckKeys: area.CheckKeys},
		"hex":    {Load: hex.Load, CheckKeys: hex.CheckKeys, Includes: true},
		"seabox": {Load: seabox.Load, CheckKeys: seabox.CheckKeys},
	}, os.DirFS("../../scenarios"))
	return lo.MapValues(readings, func(_ [][2]string, name string) rules.Scenario { return lo.Must(library.Find(name)).Rules })
})

// read gives a line's orders for the first seat, "remark", or "held: " and the refusal.
func read(scenarioName, line string, earlier ...string) string {
	s := loaded()[scenarioName]
	p, c := s.Open(), rules.SeatContext{Seat: s.Info().Seats[0].Seat}
	for _, text := range earlier {
		c.Orders = append(c.Orders, lo.Must(p.Parse(c.Seat, text))...)
	}
	switch orders, err := sentence.Read(p, c, line); {
	case errors.Is(err, rules.ErrNoOrder):
		return "remark"
	case err != nil:
		return "held: " + err.Error()
	default:
		return strings.Join(rules.OrderTexts(orders), " | ")
	}
}

// readings has what the tables of adjudicator/testdata leave out: lines that could
// be misread, and the advice. A refusal is given by a part of its text.
var readings = map[string][][2]string{
	"world-1939": {
		{"3 inf (Hungary), 2 tanks (Austria) -> Poland", "MOVE 3 infantry from Hungary to Poland | MOVE 2 tanks from Austria to Poland"},
		{"Hungary: 2 inf to Poland, 1 inf to Yugoslavia", "MOVE 2 infantry from Hungary to Poland | MOVE 1 infantry from Hungary to Yugoslavia"},
		{"Leave 1 inf in Hungary and move the rest to Poland", "MOVE all except 1 infantry from Hungary to Poland"},
		{"Move all inf from Hungary to Poland, leaving 1 behind", "MOVE all infantry except 1 infantry from Hungary to Poland"},
		{"Sink the freighters in the Western Approaches with 2 subs from Azores", "RAID Western Approaches with 2 submarines from Azores"},
		{"Hit the London factory with the West Germany bomber", "BOMB United Kingdom with 1 bomber from West Germany"},
		{"Hit Poland with 2 fighters from Berlin, landing in Hungary", "ATTACK Poland with 2 fighters from East Germany land Hungary"},
		{"Hit Poland with 3 inf from Hungary, no retreat", "ATTACK Poland with 3 infantry from Hungary | ATTACK Poland retreat never"},
		{"NCM: 1 inf Hungary -> Austria, 1 inf Romania -> Hungary",
			"NONCOMBAT MOVE 1 infantry from Hungary to Austria | NONCOMBAT MOVE 1 infantry from Romania to Hungary"},
		{"Buy 5 tanks and place them in Berlin", "BUY 5 tanks | PLACE 5 tanks in East Germany"},
		{"Attack Poland with 3 inf from Hungary, 2 tanks from Austria and 3 inf from Romania to Bulgaria", "held: where the first order ends"},
		{"Send the West Germany fighter to Paris", "held: How many fighters?"},
		{"West Germany: 10 inf", "held: not clear"},
		{"Germany -> Poland: 5 inf", "held: might be an order"},
		{"Hit Denmrak with 3 inf from West Germany", "held: Did you mean Denmark?"},
		{"Attack Poland with 3 inf from Hungary. Just kidding!", "held: "},
		{"MOVE 3 inf from Hungary to Poland?", "held: a question"},
		{"Attacked Poland with 3 inf from Hungary", "held: the past"},
		{"Germany hopes to attack Poland with 3 inf from Hungary", "held: "},
		{"Scratch that", "held: CANCEL and its number"},
		{"Sorry, Denmark too", "held: might be an order"},
		{"no wait, 3", "held: may change or repeat another order"},
		{"Next turn:", "held: leaves a choice"},
		{"take 2 inf off Poland", "held: "},
		{"Sorry I'm 2 days late", "remark"},
		{"Sorry for the wait! Hit Denmark with 3 inf from West Germany. Have fun", "ATTACK Denmark with 3 infantry from West Germany"},
		{"Hit Denmark with 3 inf from West Germany, when you are ready", "held: is not understood"},
		{"Sorry about Denmark", "remark"},
		{"Your fleet in the North Sea looks scary", "remark"},
	},
	"malaya": {
		{"Move 11 Regt and 41 Regt to 0403, then attack Jitra and advance",
			"MOVE 11 Regt to 0403 | MOVE 41 Regt to 0403 | ATTACK Jitra with 11 Regt, 41 Regt advance"},
		{"Attack Jitra with 11 Regt, 41 Regt to 0403", "ATTACK Jitra with 11 Regt | MOVE 41 Regt to 0403"},
		{"Land 42 Regt at Patani and move to Singora", "SAIL 42 Regt to Patani | MOVE 42 Regt to Singora"},
		{"Singora stack except 41 Regt to 0403", "MOVE 11 Regt to 0403"},
		{"Attack Jitra with 11 Regt and advance to Alor Star", "held: only into the hex that they clear"},
		{"11 Regt 0403, 41 Regt 0402", "held: not clear"},
		{"55 at Patani, 21 to Dungun", "held: not clear"},
		{"Two regiments to Patani", "held: could be 11 Regt, 41 Regt"},
		{"Move 11 Regt north of Jitra", "held: "},
		{"Move 11 Regt to Jitra (0405)", "held: "},
		{"No 41 Regt attack on Jitra", "held: "},
		{"55 too", "held: might be an order"},
		{"sorry, Kuantan", "held: might be an order"},
		{"41 Regt guards Haadyai", "held: not clear"},
	},
	"barbarossa": {
		{"XLI and LVI Panzer Corps overrun 1424", "OVERRUN 1424 with 41 Panzer, 56 Panzer"},
		{"KG 1 bombs Riga, JG 54 flying escort", "FLY 1 KG bomb Riga escort 54 JG"},
		{"49 Mtn to 1231", "MOVE 49 Mountain to 1231"},
		{"Army Group North panzers to Riga", "held: not clear"},
		{"Move 4 Army north to Warsaw", "MOVE 4 Army to Warsaw"},
		{"MOVE 7 Motorized to Warsaw", "held: no unit called"},
		{"3 panzers to Warsaw", "held: could be a count"},
		{"Send a panzer to Warsaw", "held: could be 41 Panzer"},
		{"1 KG attacks Riga", "held: not clear"},
	},
	"atlantic": {
		{"Belfast to Faroes as escort, Norfolk to Western Approaches box 3", "SAIL Belfast to Faroes Gap escort | SAIL Norfolk to Western Approaches box 3"},
		{"Rodney to Faroes, Hood box 2", "SAIL Rodney to Faroes Gap | SAIL Hood to North Atlantic box 2"},
		{"Sail a 13-point convoy from Liverpool to Faroes with Belfast as escort", "SAIL 13 convoy from Liverpool to Faroes Gap | SAIL Belfast to Faroes Gap escort"},
		{"Send Rodney to Faroes and search", "SAIL Rodney to Faroes Gap | SEARCH Faroes Gap"},
		{"Rodney covers the Faroes", "held: not clear"},
		{"Rodney to Faroes, Hood escorts", "held: not clear"},
		{"Hood stays where she is", "remark"},
		{"Cheers, Mary", "remark"},
	},
}

func TestRead(t *testing.T) {
	for name, cases := range readings {
		for _, c := range cases {
			got := read(name, c[0])
			if part, held := strings.CutPrefix(c[1], "held: "); got != c[1] && (!held || !strings.HasPrefix(got, "held: ") || !strings.Contains(got, part)) {
				t.Errorf("%s\ngave %s\nwant %s", c[0], got, c[1])
			}
		}
	}
}

func TestEarlierOrdersSettleAReading(t *testing.T) {
	for _, c := range []struct{ earlier, line, want string }{
		{"HOLD 11 Regt", "Send 42 Regt to Singora", "SAIL 42 Regt to Singora"},
		{"SAIL 42 Regt to Patani", "Send 42 Regt to Singora", "MOVE 42 Regt to Singora"},
		{"HOLD 11 Regt", "MOVE 42 Regt to Singora", "MOVE 42 Regt to Singora"}, // its SAIL may follow
		{"HOLD 11 Regt", "No attacks this turn", "remark"},
		{"ATTACK Jitra with 11 Regt", "No attacks this turn", "held: This says what not to do"},
	} {
		if got := read("malaya", c.line, c.earlier); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s, after %s\ngave %s\nwant %s", c.line, c.earlier, got, c.want)
		}
	}
}

// Whatever is put before or after an order to unsay it, no order comes of it and none is proposed.
func TestUnsaidOrdersAreNeitherPlayedNorProposed(t *testing.T) {
	for name, order := range map[string]string{
		"world-1939": "attack Poland with 3 inf from Hungary", "malaya": "move 41 Regt to 0402",
		"barbarossa": "attack Brest with 4 Army", "atlantic": "sail Rodney to Western Approaches",
	} {
		for _, frame := range []string{
			"Do not _", "don't _", "Never _", "I won't _", "Better not _", "Maybe _", "I might _", "I should probably _", "Should I _", "Hoping to _",
			"_?", "_ next turn", "_ if it is safe", "_, or not", "I did _ last turn", "I was going to _", "No, _ later",
		} {
			line := strings.Replace(frame, "_", order, 1)
			words := strings.Fields(order)
			if got := read(name, line); !strings.HasPrefix(got, "held: ") || strings.Contains(got, words[len(words)-1]) {
				t.Errorf("%s\ngave %s", line, got)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, cases := range readings {
		for _, c := range cases {
			f.Add(c[0])
		}
	}
	f.Fuzz(func(t *testing.T, line string) {
		for name := range readings {
			checkLineIsHandled(t, name, line)
		}
	})
}

var shuffledLines = flag.Int("shuffled-lines", 2000, "how many lines of shuffled words to try in each scenario")

// Random bytes seldom make a word, so this shuffles those of the readings.
func TestShuffledWordsAreHandled(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, name := range slices.Sorted(maps.Keys(readings)) {
		words := strings.Fields(`, , . : - -> ( ) (3) ! all but except leave the rest of and then with from to via in at it 1 2 x é 🙂 spend on`)
		for _, c := range readings[name] {
			words = append(words, strings.Fields(c[0])...)
		}
		for range *shuffledLines {
			line := lo.Times(rng.IntN(9), func(int) string { return words[rng.IntN(len(words))] })
			checkLineIsHandled(t, name, strings.Join(line, " "))
		}
	}
}

// checkLineIsHandled wants a remark, a refusal, or orders that parse back to themselves.
func checkLineIsHandled(t *testing.T, scenarioName, line string) {
	t.Helper()
	s := loaded()[scenarioName]
	for _, seat := range s.Info().Seats[:2] {
		p := s.Open()
		orders, err := sentence.Read(p, rules.SeatContext{Seat: seat.Seat}, line)
		if _, refused := errors.AsType[*rules.Refusal](err); refused == (len(orders) > 0) && !errors.Is(err, rules.ErrNoOrder) {
			t.Errorf("%q gave %v and %v", line, orders, err)
		}
		for _, o := range orders {
			if again, err := p.Parse(seat.Seat, o.Text); !reflect.DeepEqual(again, []rules.Order{o}) {
				t.Errorf("%q gave %q, which parses back to %v, %v", line, o.Text, again, err)
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	p := loaded()["world-1939"].Open()
	for name, line := range map[string]string{
		"manual":   "MOVE 3 inf from West Germany to Denmark",
		"everyday": "Hit Denmark with 3 inf from West Germany",
		"remark":   "Good luck, everyone, and sorry for keeping the whole table waiting",
		"longest":  strings.Repeat("marvellous ", 119),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = sentence.Read(p, rules.SeatContext{Seat: "germany"}, line)
			}
		})
	}
}
