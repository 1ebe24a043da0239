package adjudicator

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

func asJSON(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// sameGame compares every field, the position and all history included.
func sameGame(t *testing.T, live, replayed *Game) {
	t.Helper()
	if a, b := live.position.Ledger(), replayed.position.Ledger(); !slices.Equal(a, b) {
		t.Fatalf("the positions differ: %q", changes(live.position, replayed.position))
	}
	if a, b := dump(reflect.ValueOf(*live)), dump(reflect.ValueOf(*replayed)); a != b {
		i := 0
		for i < min(len(a), len(b)) && a[i] == b[i] {
			i++
		}
		t.Fatalf("the games differ:\nlive   ...%.300s\nreplay ...%.300s", a[max(0, i-150):], b[max(0, i-150):])
	}
}

// dump prints a value in depth, with no difference between empty and nil.
func dump(v reflect.Value) string {
	var parts []string
	switch {
	case v.Type() == reflect.TypeFor[*Scenario](), v.Type() == reflect.TypeFor[rules.Position](), v.Type() == reflect.TypeFor[*time.Location]():
	case v.Type() == reflect.TypeFor[*trail]():
		n := 0
		for ; !v.IsNil(); v = v.Elem().Field(0) {
			n++
		}
		return fmt.Sprint(n, " facts")
	case v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface:
		if !v.IsNil() {
			return dump(v.Elem())
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, v.Type().Field(i).Name+":"+dump(v.Field(i)))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, dump(v.Index(i)))
		}
	case v.Kind() == reflect.Map:
		for _, key := range v.MapKeys() {
			parts = append(parts, dump(key)+"="+dump(v.MapIndex(key)))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprint(v)
	}
	return "{" + strings.Join(parts, " ") + "}"
}

func TestReplayGivesTheLiveGameAfterEveryPhase(t *testing.T) {
	t.Parallel()
	for seed := range 3 {
		c := newClub(t, fmt.Sprintf("gm%d@example.org", seed))
		c.host.Now = c.host.Now.Add(time.Duration(seed) * time.Hour)
		c.write(alice, fmt.Sprint("LUCK ", seed))
		for c.g.end == nil {
			before := len(c.g.phases)
			if c.playTurn(); c.g.end == nil && len(c.g.phases) == before {
				t.Fatalf("phase %d was not resolved", before)
			}
			sameGame(t, c.g, c.replayed())
		}
		if audit := c.replayed().Audit(); len(audit.Faults) > 0 || audit.Dice == 0 || audit.Phases != len(c.g.phases) {
			t.Fatalf("audit: %+v", audit)
		}
	}
}

// campaign is a game in which anything can happen, watched for leaks.
type campaign struct {
	*club
	rng        *rand.Rand
	gamemaster string
	asEnded    map[int]string
	// marked holds, for each seat, words that only its own secrets contain.
	marked map[rules.Seat][]string
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// someRuling favours the last few phases, and sometimes misses.
func (c *campaign) someRuling() string {
	p := c.g.phase(max(1, len(c.g.phases)-c.rng.IntN(3)))
	return rules.Number{Phase: p.number, Index: 1 + c.rng.IntN(len(p.rulings)+1)}.String()
}

func (c *campaign) someCommand() string {
	phase, seat := 1+c.rng.IntN(len(c.g.phases)), pick(c.rng, "japan", "commonwealth")
	unit := pick(c.rng, "11 Regt", "1 Tank", "56 Regt", "6 Indian", "28 Indian", "22 Indian")
	place := pick(c.rng, "Kuantan", "Gurun", "Ipoh", "Patani", "Mersing", "Singapore")
	return pick(c.rng,
		"OVERRULE "+c.someRuling()+" "+pick(c.rng, "ALLOW", "ALLOW", "REFUSE", "REROLL", "DICE 1", "DICE 6", "OPTION landing-penalty off"),
		"OVERRULE "+c.someRuling()+" "+pick(c.rng, "ALLOW", "REFUSE", "REROLL", "DICE 2"),
		fmt.Sprint("ROLLBACK TO PHASE ", pick(c.rng, phase, len(c.g.phases))),
		"ADJUST "+pick(c.rng, "MOVE "+unit+" to "+place, "REMOVE "+unit, "ADD "+unit+" at "+place, "SET turn 3"),
		"UPHOLD "+c.someRuling(), "RULING NM-9 stands", "EXTEND 1d", "PROCESS", pick(c.rng, "PAUSE\nRESUME", "OPTION last-turn 12"),
		"FOR "+seat+"\n"+pick(c.rng, "STANDING", "STATUS", "CANCEL 1", "MOVE "+unit+" to "+place, "REPLAY", "AHEAD\nSTATUS "+unit),
	)
}

func (c *campaign) step() {
	g := c.g
	id := pick[rules.Seat](c.rng, "japan", "commonwealth")
	player := g.seat(id).address
	switch n := c.rng.IntN(20); {
	case n < 5 && g.end == nil:
		c.playTurn()
	case n < 8:
		// A line that is never carried out, and so never becomes public.
		mark := fmt.Sprintf("Zz%sq%d", id[:3], len(c.log))
		c.marked[id] = append(c.marked[id], mark)
		illegal := map[rules.Seat]string{"japan": "SAIL 1 Tank to Kuantan", "commonwealth": "MOVE 1 Malaya to Gurun"}[id]
		c.write(player, pick(c.rng, "", "AHEAD"), "MOVE "+mark+" to Jitra", illegal, "STANDING retreat toward "+secretTown[id])
	case n < 10:
		c.write(pick(c.rng, alice, bob, olga, c.gamemaster), "STATUS", "HISTORY", "RULINGS", "STANDING", "RESEND", "DICE",
			fmt.Sprint("REPLAY PHASE ", 1+c.rng.IntN(len(g.phases))))
	case n < 11:
		about := c.someRuling()
		if _, ruled, _, err := g.findRuling(about); err == nil && ruled.verdict != nil && !g.sealed(ruled) {
			// Its owner lays it open by disputing it.
			c.marked[id] = slices.DeleteFunc(c.marked[id], func(mark string) bool { return strings.Contains(ruled.verdict.Typed, mark) })
		}
		c.write(player, "DISPUTE "+about)
	case n < 12:
		c.host.Now = c.host.Now.Add(pick(c.rng, time.Hour, 50*time.Hour, 100*time.Hour))
		c.take(c.decide(func(g *Game) (Decision, error) { return g.Tick(c.host) }))
	case n < 14:
		c.write(player, "PROPOSE "+c.someCommand())
		c.write(pick(c.rng, alice, bob), "AGREE")
	default:
		c.write(c.gamemaster, c.someCommand(), pick(c.rng, "", "", "", "", "PREVIEW", c.someCommand()))
		if c.rng.IntN(4) > 0 {
			c.write(c.gamemaster, "CONFIRM")
		}
	}
}

// No report has these names after "toward" unless it quotes a standing order.
var secretTown = map[rules.Seat]string{"japan": "Yala", "commonwealth": "Mentakab"}

func (c *campaign) watch(d Decision) {
	g := d.Game
	var unrevealed []string
	for number := 1; number <= len(g.phases)+1; number++ {
		if !slices.ContainsFunc(g.phases, func(p *phase) bool { return p.decision != nil && p.pledge.Phase == number }) {
			unrevealed = append(unrevealed, hex.EncodeToString(dice.Secret(c.host.Master, g.id, number)))
		}
	}
	check := func(reader, text string) {
		secrets := slices.Clone(unrevealed)
		for _, s := range g.seats {
			if reader == s.address || reader == gm {
				continue
			}
			secrets = append(secrets, c.marked[s.id]...)
			if g.end == nil {
				secrets = append(secrets, "retreat toward "+secretTown[s.id])
			}
			secrets = append(secrets, c.sealedOrders(g, s.id, reader)...)
		}
		for _, secret := range secrets {
			if i := strings.Index(text, secret); i >= 0 {
				c.t.Fatalf("%q leaks to %q: ...%.600s", secret, reader, text[max(0, i-400):])
			}
		}
	}
	for _, mail := range d.Mails {
		check(mail.To, asJSON(mail.Report))
	}
	check("", asJSON(d.Results))
}

// sealedOrders lists a seat's orders on file that the reader cannot know from
// elsewhere: from having written them, or from an earlier phase.
func (c *campaign) sealedOrders(g *Game, id rules.Seat, reader string) (sealed []string) {
	f := g.open().filing(id)
	if f == nil || reader == c.gamemaster && len(f.orders) < 2 {
		return nil
	}
	for _, order := range f.orders {
		known := slices.ContainsFunc(g.phases, func(p *phase) bool {
			return slices.ContainsFunc(p.rulings, func(r ruling) bool {
				return r.verdict != nil && r.verdict.line() == order.Text && (p.closed || r.verdict.By != "")
			})
		})
		if !known {
			sealed = append(sealed, order.Text+`"`)
		}
	}
	return sealed
}

func (c *campaign) noteEndedPhases(t *testing.T, g *Game) {
	t.Helper()
	for _, p := range g.phases {
		if _, noted := c.asEnded[p.number]; p.closed && (!noted || g != c.g) {
			replay, err := g.ReplayAt(0, p.number, "japan")
			if text := asJSON(replay); err != nil || noted && text != c.asEnded[p.number] {
				t.Fatalf("phase %d replays as %s (%v), but ended as %s", p.number, text, err, c.asEnded[p.number])
			}
			c.asEnded[p.number] = asJSON(replay)
		}
	}
}

func runCampaign(t *testing.T, seed uint64, steps int) (redone, abandoned int) {
	t.Helper()
	c := &campaign{rng: rand.New(rand.NewPCG(seed, 0)), asEnded: map[int]string{}, marked: map[rules.Seat][]string{}}
	c.gamemaster = []string{gm, alice}[seed%2] // every other one holds a seat
	c.club = newClub(t, c.gamemaster)
	c.write(olga, "OBSERVE kota")
	c.heard = c.watch
	for i := range steps {
		before := c.g
		was := dump(reflect.ValueOf(before.open())) + asJSON(before.position.Ledger())
		c.step()
		if dump(reflect.ValueOf(before.open()))+asJSON(before.position.Ledger()) != was {
			t.Fatalf("step %d changed the game that it started from", i)
		}
		if c.noteEndedPhases(t, c.g); i%20 == 19 {
			sameGame(t, c.g, c.replayed())
		}
	}
	g := c.replayed()
	c.noteEndedPhases(t, g)
	if audit := g.Audit(); len(audit.Faults) > 0 {
		t.Fatalf("audit: %q", audit.Faults)
	}
	for _, p := range g.phases {
		if p.redoes != 0 {
			redone++
		}
	}
	return redone, len(g.phases) - len(g.live())
}

func runCampaigns(t *testing.T, first, count uint64) {
	t.Helper()
	var redone, abandoned int
	for seed := first; seed < first+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r, a := runCampaign(t, seed, 100)
			redone, abandoned = redone+r, abandoned+a
		})
	}
	if t.Logf("%d phases decided again, %d abandoned", redone, abandoned); redone == 0 || abandoned == 0 {
		t.Error("the campaigns never went back")
	}
}

func TestRulingsAndRollbacksKeepReplayAndSecrets(t *testing.T) {
	t.Parallel()
	runCampaigns(t, 0, 8)
}
