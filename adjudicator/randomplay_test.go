package adjudicator

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/internal/yamlfile"
)

// randomSetting is what random play needs to know of a scenario.
type randomSetting struct {
	scenario string
	// quickGames are always played, and slowGames more as an integration test.
	quickGames, slowGames, steps int
	// standing has a standing order for each seat, in words that no report has
	// unless it quotes that order.
	standing []string
	// wrongOrders are understood, and refused under a rule, for some seat.
	wrongOrders []string
	// order is one with a place for a name that nothing has.
	order        string
	option, rule string
	adjustment   func(*rand.Rand) string
}

var randomSettings = []randomSetting{
	{
		scenario: "malaya", quickGames: 3, slowGames: 153, steps: 100,
		standing:    []string{"retreat toward Yala", "retreat toward Mentakab"},
		wrongOrders: []string{"SAIL 1 Tank to Kuantan", "MOVE 1 Malaya to Gurun"},
		order:       "MOVE %s to Jitra", option: "landing-penalty off", rule: "NM-9",
		adjustment: func(rng *rand.Rand) string {
			unit := pick(rng, "11 Regt", "1 Tank", "56 Regt", "6 Indian", "28 Indian", "22 Indian")
			place := pick(rng, "Kuantan", "Gurun", "Ipoh", "Patani", "Mersing", "Singapore")
			return pick(rng, "MOVE "+unit+" to "+place, "REMOVE "+unit, "ADD "+unit+" at "+place, "SET turn 3")
		},
	},
	{
		scenario: "atlantic", quickGames: 1, slowGames: 21, steps: 100,
		standing:    []string{"break off after 7 rounds", "break off after 8 losses"},
		wrongOrders: []string{"SAIL Hood to Caribbean box 4", "SAIL 2 Flotilla to Caribbean box 4"},
		order:       "SAIL %s to Faroes Gap", option: "effective-box-modifiers on", rule: "SB-4",
		adjustment: func(rng *rand.Rand) string {
			return pick(rng, "MOVE Hood to Faroes Gap box 3", "REMOVE Repulse", "MONEY germany 10", "SET delivered 100")
		},
	},
	{
		scenario: "marches", quickGames: 1, slowGames: 21, steps: 100,
		standing:    retreatsWhenLeft(4),
		wrongOrders: []string{"BUY 50 tanks", "MOVE 1 inf from Westmark to Eastmark"},
		order:       "MOVE 1 inf from %s to Ford", option: "low-luck on", rule: "LG-2",
		adjustment: func(rng *rand.Rand) string {
			return pick(rng, "ADD west 2 infantry in Ford", "CLEAR Fen", "OWNER Hill west", "MONEY east +5")
		},
	},
	{
		scenario: "world-1942", quickGames: 1, slowGames: 4, steps: 50,
		standing:    retreatsWhenLeft(6),
		wrongOrders: []string{"BUY 50 tanks", "MOVE 1 inf from Poland to Iceland"},
		order:       "MOVE 1 inf from %s to Poland", option: "low-luck on", rule: "LG-2",
		adjustment: func(rng *rand.Rand) string {
			return pick(rng, "ADD germany 2 infantry in Norway", "CLEAR Ireland", "MONEY ussr +5")
		},
	},
}

func retreatsWhenLeft(seats int) []string {
	return lo.Times(seats, func(i int) string { return fmt.Sprintf("retreat when %d units left", 91+i) })
}

// randomGame is a game in which anything can happen. Alice and bob hold every
// other seat, and olga observes.
type randomGame struct {
	h          *harness
	setting    randomSetting
	rng        *rand.Rand
	gamemaster string
	secrets    *secrets
	// club is set if tina and sam come and go too.
	club bool
	// asEnded holds each closed phase's replay, as it was when the phase closed.
	asEnded map[int]string
	// beforeStep, if set, has a go before each random step.
	beforeStep func()
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func (r *randomGame) someSeat() rules.Seat { return pick(r.rng, r.h.state().Roster.AllSeats()...) }

func (r *randomGame) somePlayer(id rules.Seat) string {
	return pick(r.rng, r.h.state().Roster.PlayersOf(id)...)
}

// clubStep changes bob's team or alice's substitute, or has one who may be gone look for secrets.
func (r *randomGame) clubStep() {
	h := r.h
	switch r.rng.IntN(7) {
	case 0:
		r.changeTeam(pick(r.rng, "ADD", "ADD", "REMOVE"))
	case 1:
		h.write(pick(r.rng, bob, tina), "TEAM "+pick(r.rng, "ALL", "ALL", "ANY"))
	case 2:
		h.write(pick(r.rng, bob, tina, sam), pick(r.rng, "DONE", "WAIT", "PASS", "CLEAR", "ABSENT for 2 days"))
	case 3:
		r.nameSubstitute(pick(r.rng, 0, 0, 30*time.Hour))
	case 4:
		r.callOffSubstitute()
	default:
		h.host.Now = h.host.Now.Add(pick(r.rng, 0, 40*time.Hour)) // with no tick, as when the judge is behind
		h.write(pick(r.rng, tina, sam), "STATUS", "STANDING", "RESEND", "REPLAY")
	}
}

func (r *randomGame) changeTeam(verb string) {
	r.h.write(r.gamemaster, lo.Map(r.h.state().Roster.SeatsHeldBy(bob), func(id rules.Seat, _ int) string {
		return fmt.Sprintf("SEAT %s %s %s", id, verb, tina)
	})...)
}

func (r *randomGame) callOffSubstitute() {
	r.secrets.samPlays = when.Span{}
	r.h.write(alice, "SUBSTITUTE NO")
}

// nameSubstitute has sam play for three days, after a wait.
func (r *randomGame) nameSubstitute(wait time.Duration) {
	const layout = "2006-01-02 15:04"
	h := r.h
	r.callOffSubstitute()
	span := when.Span{From: h.host.Now.Add(wait), To: h.host.Now.Add(wait + 3*when.Day)}
	h.write(alice, fmt.Sprintf("SUBSTITUTE %s %s TO %s", sam, span.From.Format(layout), span.To.Format(layout)))
	h.write(sam, "STATUS", "STANDING")
	r.secrets.samPlays = span
	h.write(sam, "CONFIRM")
}

// someRuling favours the last few phases, and sometimes misses.
func (r *randomGame) someRuling() string {
	g := r.h.state()
	p := g.Phases.Get(max(1, len(g.Phases)-r.rng.IntN(3)))
	numbers := []rules.Number{p.NextOutcome(rules.Ruling{})}
	for _, ruling := range g.Record(p).Rulings {
		numbers = append(numbers, ruling.Number)
	}
	return pick(r.rng, numbers...).String()
}

func (r *randomGame) someCommand() string {
	phases := len(r.h.state().Phases)
	return pick(r.rng,
		"OVERRULE "+r.someRuling()+" "+pick(r.rng, "ALLOW", "ALLOW", "REFUSE", "REROLL", "DICE 1", "DICE 6", "OPTION "+r.setting.option),
		"OVERRULE "+r.someRuling()+" "+pick(r.rng, "ALLOW", "REFUSE", "REROLL", "DICE 2"),
		r.someOverruling(),
		fmt.Sprint("ROLLBACK TO PHASE ", pick(r.rng, 1+r.rng.IntN(phases), phases)),
		"ADJUST "+r.setting.adjustment(r.rng),
		"UPHOLD "+r.someRuling(), "RULING "+r.setting.rule+" stands", "EXTEND 1d", "PROCESS", pick(r.rng, "PAUSE\nRESUME", "OPTION "+r.setting.option),
		"FOR "+string(r.someSeat())+"\n"+pick(r.rng, "STANDING", "STATUS", "MAP", "CANCEL 1", pick(r.rng, r.setting.wrongOrders...), "REPLAY", "AHEAD\nSTATUS"),
	)
}

// writeSecrets sends a standing order, and an order with a mark, which is never
// carried out and so never becomes public.
func (r *randomGame) writeSecrets(id rules.Seat, heading string) {
	marked := fmt.Sprintf(r.setting.order, r.secrets.newMark(id))
	r.h.write(r.somePlayer(id), "AS "+string(id), heading, marked, pick(r.rng, r.setting.wrongOrders...), "STANDING "+r.secrets.standing[id])
}

// someOverruling would mostly be carried out, which a random one seldom is.
func (r *randomGame) someOverruling() string {
	g := r.h.state()
	if p := g.Phases.LastResolved(); p != nil && len(g.Record(p).Filings[0].Orders) > 0 {
		return "OVERRULE " + pick(r.rng, g.Record(p).Filings[0].Orders...).Number.String() + " REFUSE"
	}
	return "OVERRULE " + r.someRuling() + " REROLL"
}

func (r *randomGame) step() {
	h, g, id := r.h, r.h.state(), r.someSeat()
	player := r.somePlayer(id)
	if r.club && r.rng.IntN(5) == 0 {
		r.clubStep()
		return
	}
	switch n := r.rng.IntN(22); {
	case n < 5 && g.End == nil:
		h.playTurn()
	case n < 7 && g.End == nil: // orders stay on file while others ask
		id = g.Phases.Open().Seats()[0]
		orders, _ := h.g.StandIn(string(id))
		h.write(r.somePlayer(id), "AS "+string(id), strings.Join(orders, "\n"))
	case n < 10:
		r.writeSecrets(id, pick(r.rng, "", "AHEAD"))
	case n < 12:
		h.write(pick(r.rng, alice, bob, olga, r.gamemaster, r.somePlayer(id)), "STATUS", "HISTORY", "RULINGS", "STANDING", "RESEND", "DICE",
			fmt.Sprint("REPLAY PHASE ", 1+r.rng.IntN(len(g.Phases))))
	case n < 13:
		about := r.someRuling()
		number, _, _ := g.Phases.ReadNumber(about)
		if ruling, found := g.Record(g.Phases.Get(number.Phase)).Ruling(number.Index); found && ruling.Verdict != nil {
			if g.Roster.Plays(player, ruling.Verdict.Seat) && !g.Phases.Sealed(ruling) { // its owner lays it open by disputing it
				r.secrets.disclose(ruling.Verdict)
			}
		}
		h.write(player, "DISPUTE "+about)
	case n < 14:
		h.host.Now = h.host.Now.Add(pick(r.rng, time.Hour, 50*time.Hour, 100*time.Hour))
		h.take(h.decide(func(g *Game) (Decision, error) { return g.Tick(h.host) }))
	case n < 16:
		h.write(player, "PROPOSE "+r.someCommand())
		h.write(pick(r.rng, alice, bob), "AGREE")
	default:
		h.write(r.gamemaster, r.someCommand(), pick(r.rng, "", "", "", "", "PREVIEW", r.someCommand()))
		if r.rng.IntN(4) > 0 {
			h.write(r.gamemaster, "CONFIRM")
		}
	}
}

// checkEndedPhases notes how each phase of the live game replays as it closes, and
// holds any other game to that.
func (r *randomGame) checkEndedPhases(t *testing.T, g *Game) {
	t.Helper()
	for _, p := range g.state.Phases {
		if _, noted := r.asEnded[p.Number]; p.Closed && (!noted || g != r.h.g) {
			replay, err := g.ReplayAt(0, p.Number, string(g.state.Roster.Seats[0].ID))
			if text := asJSON(replay); err != nil || noted && text != r.asEnded[p.Number] {
				t.Fatalf("phase %d replays as %s (%v), but ended as %s", p.Number, text, err, r.asEnded[p.Number])
			}
			r.asEnded[p.Number] = asJSON(replay)
		}
	}
}

func startRandomGame(t *testing.T, setting randomSetting, seed int) *randomGame {
	t.Helper()
	h, gamemaster := newHarness(t, leagueLibrary), []string{gm, alice}[seed%2] // every other one holds a seat
	h.write(gamemaster, "CREATE kota "+setting.scenario)
	for i, id := range h.state().Roster.AllSeats() {
		h.write(gamemaster, "SEAT "+string(id)+" "+[]string{alice, bob}[i%2])
	}
	h.write(gamemaster, "START")
	h.write(gm, "OBSERVER "+olga)
	r := &randomGame{
		h: h, setting: setting, rng: rand.New(rand.NewPCG(uint64(seed), 0)), gamemaster: gamemaster,
		secrets: newSecrets(h, gamemaster, setting.standing), asEnded: map[int]string{}, club: seed%4 < 2,
	}
	if h.heard = r.secrets.watch; r.club {
		r.changeTeam("ADD")
		h.write(tina, "TEAM ALL")
		r.nameSubstitute(0)
		if players := h.state().Roster.Players(); !lo.ElementsMatch(players, []string{alice, bob, tina, sam}) {
			t.Fatalf("the club's players are %q", players)
		}
	}
	for _, id := range h.state().Roster.AllSeats() {
		r.writeSecrets(id, "")
	}
	// A short game, too, is to have secrets and a phase that is decided again.
	h.playTurn()
	h.write(gamemaster, r.someOverruling())
	h.write(gamemaster, "CONFIRM")
	return r
}

// play returns the game as its log gives it back.
func (r *randomGame) play(t *testing.T) *game.Game {
	t.Helper()
	snapshot := func(g *Game) string {
		return dump(reflect.ValueOf(g.state.Phases.Open())) + asJSON(positionOf(g).Ledger())
	}
	for i := range r.setting.steps {
		if r.beforeStep != nil {
			r.beforeStep()
		}
		before := r.h.g
		was := snapshot(before)
		if r.step(); snapshot(before) != was {
			t.Fatalf("step %d changed the game that it started from", i)
		}
		if r.checkEndedPhases(t, r.h.g); i%20 == 19 {
			sameGame(t, r.h.g, r.h.replayed())
		}
	}
	g := r.h.replayed()
	r.checkEndedPhases(t, g)
	if audit := g.Audit(); len(audit.Faults) > 0 {
		t.Fatalf("audit: %q", audit.Faults)
	}
	return &g.state
}

func playRandomGames(t *testing.T, setting randomSetting, firstSeed, count int) {
	t.Helper()
	redone, abandoned, kept := 0, 0, map[secretKind]bool{}
	for seed := firstSeed; seed < firstSeed+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := startRandomGame(t, setting, seed)
			g := r.play(t)
			redone += lo.CountBy(g.Phases, func(p *game.Phase) bool { return p.Redoes != 0 })
			abandoned += len(g.Phases) - len(g.Phases.Live())
			maps.Copy(kept, r.secrets.kept)
		})
	}
	if t.Logf("%d phases decided again, %d abandoned", redone, abandoned); redone == 0 || abandoned == 0 {
		t.Error("the games never went back")
	}
	for _, kind := range []secretKind{standingSecret, verdictSecret, orderSecret} {
		if !kept[kind] {
			t.Errorf("no game held %s, so none could leak", kind)
		}
	}
}

func TestRulingsAndRollbacksKeepReplayAndSecrets(t *testing.T) {
	t.Parallel()
	for _, setting := range randomSettings {
		t.Run(setting.scenario, func(t *testing.T) {
			t.Parallel()
			playRandomGames(t, setting, 0, setting.quickGames)
		})
	}
}

func TestRandomPlayCoversEveryFamily(t *testing.T) {
	unplayed := maps.Clone(families)
	for _, setting := range randomSettings {
		text := lo.Must(leagueLibrary.Scenario(setting.scenario)).Files()[setting.scenario+".yaml"]
		delete(unplayed, lo.Must(yamlfile.File{Text: text}.Header()).Family.Value)
	}
	for name := range unplayed {
		t.Errorf("no scenario of the %s family is searched for leaked secrets", name)
	}
}
