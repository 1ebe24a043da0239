package secrecy

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/datadir"
)

// setting is a scenario in whose first phase both alice and bob write.
type setting struct {
	scenario, aliceSeat, bobSeat string
	setUp                        string
	// Bob's order is accepted in the first phase, and his wrongOrder is refused under a rule.
	order, wrongOrder, standing string
	// falsehood is a condition that does not hold for bob in the first phase.
	falsehood string
	// aliceOrder is accepted in the first phase too.
	aliceOrder string
	// The adjustment makes bob's order illegal.
	adjustment, option string
}

var (
	hexGame = setting{
		scenario: "malaya", aliceSeat: "commonwealth", bobSeat: "japan",
		order: "MOVE 11 Regt to 0403", wrongOrder: "SAIL 1 Tank to Kuantan", standing: "retreat toward Yala",
		aliceOrder: "CHOOSE fortify-johore", adjustment: "REMOVE 11 Regt", option: "last-turn 9", falsehood: "I hold Singapore",
	}
	areaGame = setting{
		scenario: "marches", aliceSeat: "east", bobSeat: "west",
		setUp: "SEAT clans STAND-IN\nSEAT isles STAND-IN\nOPTION bid-west 3\nOPTION bid-east 3",
		order: "PLACE 1 infantry in Ford", wrongOrder: "PLACE 9 tanks in Ford", standing: "retreat when 91 units left",
		aliceOrder: "PLACE 1 infantry in Eastmark", adjustment: "CLEAR Ford\nADJUST OWNER Ford east", option: "low-luck on",
		falsehood: "I hold Eastmark",
	}
	seaboxGame = setting{
		scenario: "atlantic", aliceSeat: "germany", bobSeat: "commonwealth",
		order: "SAIL Belfast to Bay of Biscay box 2", wrongOrder: "SAIL Hood to Caribbean box 4", standing: "break off after 7 rounds",
		aliceOrder: "STANDING break off after 8 losses", adjustment: "REMOVE Belfast", option: "effective-box-modifiers on",
		falsehood: "Hood is sunk",
	}
	settings = []setting{hexGame, areaGame, seaboxGame}
)

// pair is two games. Bob writes more, or otherwise, in the busy one.
type pair struct {
	setting
	t           *testing.T
	game        string
	plain, busy *world
	// alicePresides is set if alice is the gamemaster or a deputy, as well as bob's opponent.
	alicePresides bool
	thorough      bool
}

func startPair(t *testing.T, s setting, gamemaster string) *pair {
	t.Helper()
	p := &pair{setting: s, t: t, game: "kota", alicePresides: gamemaster == alice}
	for _, w := range []**world{&p.plain, &p.busy} {
		dir := t.TempDir()
		check(t, os.CopyFS(filepath.Join(dir, "scenarios"), os.DirFS("../../../../../adjudicator/internal/area/testdata/league")))
		*w = openWorld(t, dir, p.game)
	}
	p.want(p.write(gamemaster, fmt.Sprintf("CREATE kota %s\nSEAT %s %s\nSEAT %s %s\n%s\nPUBLISH\nSTART",
		s.scenario, s.aliceSeat, alice, s.bobSeat, bob, s.setUp)), "welcome")
	p.write(olga, "OBSERVE kota")
	return p
}

func (p *pair) each(do func(*world)) { do(p.plain); do(p.busy) }

func (p *pair) phase() int { return p.plain.summary().Phase }

// write sends a mail in both games, and returns its sender's answers in the busy one.
func (p *pair) write(from, text string) string {
	p.plain.write(from, text)
	return p.busy.write(from, text)
}

// want makes sure that a step has done what the test relies on.
func (p *pair) want(got string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			p.t.Fatalf("no %q in:\n%.1500s", part, got)
		}
	}
}

// writeSecrets gives bob every kind of secret, in the busy game alone.
func (p *pair) writeSecrets() {
	w := p.busy
	p.want(w.write(bob, "STANDING "+p.standing), "It is secret")
	if turn, acts := w.standIn(p.bobSeat); acts {
		p.want(w.write(bob, strings.Join(append(turn, p.wrongOrder, "MOVE nothing to nowhere"), "\n")), `"refused":true`)
	}
	p.want(w.write(bob, "AHEAD\nLUCK early\n"+p.order+"\n"+p.wrongOrder), "Filed ahead")
}

// playPhase resolves the open phase alike in both games. Bob first takes back what would be played.
func (p *pair) playPhase() {
	phase := p.phase()
	p.busy.write(bob, "STANDING DEFAULT\nAHEAD\nCLEAR")
	for _, player := range [][2]string{{bob, p.bobSeat}, {alice, p.aliceSeat}} {
		if _, acts := p.plain.standIn(player[1]); !acts || p.phase() != phase {
			continue
		}
		p.write(player[0], "CLEAR")
		turn, _ := p.plain.standIn(player[1])
		turn = slices.DeleteFunc(turn, func(line string) bool { return strings.HasPrefix(line, "STANDING") })
		if len(turn) == 0 {
			turn = []string{"PASS"}
		}
		p.write(player[0], strings.Join(append(turn, "DONE"), "\n"))
	}
	if p.phase() == phase {
		p.t.Fatalf("phase %d was not resolved", phase)
	}
}

// playPhases has bob keep secrets in each, in his turn and out of it, while the others look for them.
func (p *pair) playPhases(count int) {
	for i := range count {
		if _, acts := p.plain.standIn(p.bobSeat); acts {
			p.write(bob, "LUCK the same") // it is published with the dice
		}
		p.ask()
		p.writeSecrets()
		p.ask()
		if i == 0 {
			p.write(alice, p.aliceOrder+"\nMOVE nothing to nowhere")
			p.tryRulings(numbersOf(p.phase())[0], numbersOf(p.phase())[4])
		}
		if i == 0 && p.alicePresides || i < 2 && p.thorough {
			p.tryEveryVerb()
		}
		p.tryPowers()
		phase := p.phase()
		p.playPhase()
		if i == 0 || p.thorough {
			p.tryRulings(numbersOf(phase)...)
			p.browse()
		}
	}
}

// cases are the ways in which the two games are played.
var cases = map[string]func(*pair){
	"secrets in and out of turn": func(p *pair) { p.playPhases(3) },

	"a disputed verdict is overruled unseen": func(p *pair) {
		p.want(p.plain.write(bob, p.order+"\nDONE"), "final")
		p.want(p.busy.write(bob, p.wrongOrder), `"refused":true`)
		p.want(p.busy.write(bob, "LUCK other words\nPASS"), "final")
		p.want(p.write(bob, "DISPUTE 1.1"), "The file on 1.1")
		p.tryRulings("1.1")
		p.want(p.write(alice, "UPHOLD 1.1"), "upheld")
		p.tryPowers()
		p.want(p.write(alice, "OVERRULE 1.1 REFUSE"), "struck")
		p.want(p.write(alice, "OVERRULE 1.1 ALLOW"), "allowed")
		p.ask()
	},

	"an adjustment meets final orders": func(p *pair) {
		p.plain.write(bob, "PASS")
		p.want(p.busy.write(bob, p.order+"\nDONE"), "final")
		p.want(p.write(alice, "ADJUST "+p.adjustment), "adjusted the position")
	},

	"the gamemaster ends another's turn": func(p *pair) {
		p.busy.write(bob, p.order)
		for _, line := range []string{"DONE", "WAIT", "PASS"} {
			p.want(p.write(alice, "FOR "+p.bobSeat+"\n"+line), "passed on")
		}
	},

	"a phase is abandoned": func(p *pair) {
		p.write(bob, "LUCK the same")
		p.playPhase()
		p.writeSecrets()
		p.each(func(w *world) { w.remind() })
		p.want(p.write(alice, "ROLLBACK TO PHASE 1"), "CONFIRM")
		p.want(p.write(alice, "CONFIRM"), "rolled the game back")
		p.ask()
	},

	"the order behind an outcome": func(p *pair) {
		p.plain.write(bob, "LUCK the same\n"+p.order+"\nDONE")
		p.busy.write(bob, "LUCK the same\n"+strings.ToLower(p.order)+"\nDONE")
		p.playPhase()
		for _, n := range []string{"1.101", "1.102", "1.103"} {
			p.write(alice, "DISPUTE "+n)
			p.tryRulings(n)
			p.write(alice, "FOR "+p.bobSeat+"\nDISPUTE "+n)
		}
	},

	"an order is left out by its condition": func(p *pair) {
		p.write(bob, "LUCK the same")
		p.plain.write(bob, "PASS")
		p.want(p.busy.write(bob, "STANDING "+p.standing+"\n"+p.order+" if "+p.falsehood+"\nDONE"), "final")
		p.write(alice, "PASS")
		p.want(p.busy.write(bob, "REPLAY PHASE 1"), "was left out")
		p.plain.write(bob, "REPLAY PHASE 1")
		p.ask()
		p.browse()
	},
	"the game goes on after its log has been mailed": func(p *pair) {
		p.write(alice, "END GAME")
		p.want(p.write(alice, "CONFIRM"), "kota.jsonl")
		p.each(func(w *world) { w.exported, w.shown = len(w.log()), nil })
		p.want(p.write(alice, "ROLLBACK TO PHASE 1"), "rolled the game back")
		p.writeSecrets()
		p.write(alice, p.aliceOrder)
	},

	"a request waits while bob writes": func(p *pair) {
		p.want(p.write(alice, "RESIGN"), "CONFIRM")
		p.busy.write(bob, p.order)
		p.write(alice, "STATUS")
		p.write(alice, "CONFIRM")
	},

	"an old mail is confirmed after bob has written": func(p *pair) {
		p.each(func(w *world) { w.writeKeyless(alice, "CLEAR") })
		p.busy.write(bob, p.order)
		p.want(p.write(alice, "CONFIRM"), "CLEAR dropped")
	},
}

func playCases(t *testing.T, cases map[string]func(*pair), s setting, thorough bool) {
	t.Helper()
	for name, play := range cases {
		t.Run(s.scenario+"/"+name, func(t *testing.T) {
			t.Parallel()
			p := startPair(t, s, alice)
			p.thorough = thorough
			play(p)
			compare(t, p.plain, p.busy)
		})
	}
}

// The tag integration plays every case in every family.
func TestOthersCannotTellTwoGamesApart(t *testing.T) {
	playCases(t, cases, hexGame, false)
	for _, s := range []setting{areaGame, seaboxGame} {
		playCases(t, lo.PickByKeys(cases, []string{"an adjustment meets final orders", "an order is left out by its condition"}), s, false)
	}
}

// In the stored game, which the first release wrote, alice has seen hashes of the
// chain, and bob's secrets are the first events after the upgrade.
func TestAGameOfTheFirstReleaseIsSafeFromTheUpgradeOn(t *testing.T) {
	t.Parallel()
	p := &pair{setting: seaboxGame, t: t, game: "carriers"}
	p.aliceSeat, p.bobSeat, p.aliceOrder = p.bobSeat, p.aliceSeat, "LUCK mine"
	p.order, p.wrongOrder = "SAIL 2 Flotilla to Faroes Gap box 3", "SAIL 2 Flotilla to Caribbean box 4"
	p.plain, p.busy = openWorld(t, storedFolder(t), p.game), openWorld(t, storedFolder(t), p.game)
	before := p.plain.log()
	p.each(func(w *world) {
		w.now = before[len(before)-1].Time.Add(time.Minute)
		w.collect("the upgrade", "")
		w.shown = nil // the release wrote what waited in the outbox
	})
	p.busy.write(bob, "STANDING "+p.standing)
	p.write(alice, "STATUS\nRESEND")
	p.write(gm, "PUBLISH")
	p.write(olga, "OBSERVE carriers")
	p.playPhases(2)
	compare(t, p.plain, p.busy)
	if last := len(before) - 1; p.busy.log()[last].Hash != before[last].Hash {
		t.Error("the stored events have changed")
	}
}

func storedFolder(t *testing.T) string {
	t.Helper()
	packed, err := os.Open("../stored/testdata/format-1/atlantic/" + datadir.Database + ".gz")
	check(t, err)
	defer packed.Close()
	r, err := gzip.NewReader(packed)
	check(t, err)
	data, err := io.ReadAll(r)
	check(t, err)
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, datadir.Database), data, 0o600))
	return dir
}
