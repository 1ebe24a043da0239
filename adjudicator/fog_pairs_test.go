package adjudicator

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Pairs of games with fog, which differ only in what one side does out of sight. Whether
// that has led to contact is decided here from the true positions, and never by asking a view.

// fogPair is two games, the seat that plays differently in them, and the one that must not notice.
type fogPair struct {
	games           [2]*harness
	hider, watcher  rules.Seat
	rng             *rand.Rand
	atSea, isParted bool
	// got has all that the watcher and the public have had from each game since it was last compared.
	got [2][]string
}

func newFogPair(t *testing.T, library *Library, scenario string, seed uint64) *fogPair {
	t.Helper()
	h, rng := newHarness(t, library), rand.New(rand.NewPCG(seed, 23))
	h.host.Master = fmt.Append(nil, "master ", seed)
	s, err := library.Scenario(scenario)
	if err != nil {
		t.Fatal(err)
	}
	seats := s.Describe().Seats
	pair := &fogPair{hider: rules.Seat(seats[seed%2]), watcher: rules.Seat(seats[1-seed%2]), rng: rng, atSea: scenario == "atlantic"}
	// Bob watches. In some games he is the gamemaster too, and so has more to ask with.
	h.write(lo.Ternary(seed%4 < 2, bob, gm), "CREATE fog "+scenario, fmt.Sprint("SEAT ", pair.hider, " ", alice), fmt.Sprint("SEAT ", pair.watcher, " ", bob),
		"OBSERVER "+olga, "OPTION fog on", "START")
	for phases := rng.IntN(7); phases > 0 || !h.state().Phases.Open().WaitsFor(pair.hider); phases-- {
		h.playTurn()
	}
	pair.games[0] = h
	return pair
}

// fork returns a pair that goes on from the first game, which stays as it is.
func (p fogPair) fork() *fogPair {
	start := *p.games[0]
	for i := range p.games {
		h := start
		h.log, h.held = slices.Clone(h.log), maps.Clone(h.held)
		h.heard = func(d Decision) {
			for _, mail := range d.Mails {
				if mail.To == bob || mail.To == olga {
					p.note(i, mail)
				}
			}
			if len(d.Results) > 0 {
				p.note(i, d.Results)
			}
		}
		p.games[i] = &h
	}
	return &p
}

var anyHash = regexp.MustCompile(`[0-9a-f]{64}`)

func (p *fogPair) note(game int, got any) {
	if mail, ok := got.(Outgoing); ok {
		got = []any{mail.To, mail.Report, mail.Deadline, mail.Export} // the rest stays with the host
	}
	text, _ := json.Marshal(got)
	p.got[game] = append(p.got[game], anyHash.ReplaceAllString(string(text), "HASH"))
}

var (
	// quietOrder need not be noticed, and loudOrder looks for the enemy or depends on where that really is.
	quietOrder    = regexp.MustCompile(`^(MOVE|RAIL|CONVERT|BUILD|REPLACE|RECON|REPAIR|REBASE|EVADE|FLY .* transfer|SAIL .*(Flotilla|Betasom))\b`)
	loudOrder     = regexp.MustCompile(`^(RECON|FLY|SEARCH|STRIKE|BOMBARD|BUILD|REPLACE)\b`)
	fightingAtSea = regexp.MustCompile(`^(SEARCH|ATTACK|STRIKE|BOMBARD|RECON)\b`)
)

// playPhase has each seat send the same in both games, but for the hider's quiet orders and slips.
func (p *fogPair) playPhase() {
	first := p.games[0]
	for _, id := range first.state().Phases.Open().WaitingFor() {
		lines, _ := first.g.StandIn(string(id))
		lines = slices.DeleteFunc(lines, func(line string) bool {
			return id == p.watcher && !p.atSea && loudOrder.MatchString(line) || p.atSea && fightingAtSea.MatchString(line)
		})
		for i, h := range p.games {
			from, mail, phase := lo.Ternary(id == p.hider, alice, bob), lines, len(h.state().Phases)
			if id == p.hider && i == 1 {
				quiet := lo.Filter(lines, func(line string, _ int) bool { return !p.isParted && quietOrder.MatchString(line) })
				p.rng.Shuffle(len(quiet), func(a, b int) { quiet[a], quiet[b] = quiet[b], quiet[a] })
				mail = lo.Without(lines, lo.Slice(quiet, 0, 1+p.rng.IntN(2))...)
				mail = append(mail, slices.Repeat([]string{"MOVE nobody to nowhere"}, p.rng.IntN(3))...)
			}
			h.write(from, append([]string{"LUCK the same"}, mail...)...)
			for _, last := range []string{"DONE", "PASS"} {
				if len(h.state().Phases) == phase && h.state().Phases.Open().WaitsFor(id) {
					h.write(from, last)
				}
			}
		}
		p.isParted = p.isParted || id == p.hider
	}
}

// truth is what a gamemaster with no seat would see of the last phase of one game.
type truth struct {
	picture  *view.Map
	held     []rules.Entry
	fighting []string
}

var fightingRule = regexp.MustCompile(`^(HX-[67]|ET-(8|10|11)|EF-[6-8]|NM-(6|10|13)|SB-(3|[5-9]|10|12))$`)

func truthOf(h *harness) truth {
	g := h.state()
	last, position := g.Phases.LastResolved(), g.FullPositionAt(g.History)
	seen := truth{picture: rules.Map(position, rules.SeatContext{Options: g.Options, Recent: g.FullFacts(last.Deciding, g.History)})}
	seen.held = lo.Filter(position.Ledger(), func(e rules.Entry, _ int) bool { return strings.HasPrefix(e.State, "held by") })
	for _, r := range g.FullOutcomes(last) {
		if fightingRule.MatchString(r.Rule) || slices.Contains(r.Tags, "interception") {
			seen.fighting = append(seen.fighting, r.Text)
		}
	}
	return seen
}

// inContact reports whether the difference between the games has reached the watcher's units, towns or works.
func (p *fogPair) inContact() bool {
	a, b := truthOf(p.games[0]), truthOf(p.games[1])
	if !slices.Equal(a.fighting, b.fighting) || !slices.Equal(a.held, b.held) {
		return true
	}
	side := slices.Index(p.games[0].state().Roster.AllSeats(), p.watcher)
	ownWorks := func(m *view.Map) []view.Badge {
		return lo.Filter(m.Badges, func(b view.Badge, _ int) bool { return b.Side == side })
	}
	if p.atSea || !slices.Equal(ownWorks(a.picture), ownWorks(b.picture)) {
		return !p.atSea
	}
	var own, differing []view.Point
	for _, m := range [][2]*view.Map{{a.picture, b.picture}, {b.picture, a.picture}} {
		own = append(own, m[0].Battles...)
		for _, c := range m[0].Counters {
			own, differing = sortPoints(own, differing, c.Side == side, lo.Count(m[0].Counters, c) != lo.Count(m[1].Counters, c), c.At)
		}
		for _, arrow := range m[0].Arrows {
			same := slices.ContainsFunc(m[1].Arrows, func(other view.Arrow) bool { return slices.Equal(arrow.Path, other.Path) })
			own, differing = sortPoints(own, differing, arrow.Side == side, !same, arrow.Path...)
		}
	}
	return slices.ContainsFunc(lo.CrossJoin2(lo.Uniq(own), lo.Uniq(differing)), func(two lo.Tuple2[view.Point, view.Point]) bool {
		return math.Hypot(float64(two.A[0]-two.B[0]), float64(two.A[1]-two.B[1])) < 1.3*float64(a.picture.Chart.Step)
	})
}

func sortPoints(own, differing []view.Point, isOwn, differs bool, points ...view.Point) (_, _ []view.Point) {
	return append(own, lo.Ternary(isOwn, points, nil)...), append(differing, lo.Ternary(differs, points, nil)...)
}

// probe has the watcher and the public ask about all that differs, in every way that changes nothing.
func (p *fogPair) probe() {
	states := lo.Map(p.games[:], func(h *harness, _ int) *game.Game { return h.state() })
	phase := states[0].Phases.LastResolved().Number
	mails := [][]string{
		{"STATUS", "MAP", "HISTORY", "RULINGS", "DICE", "RESEND", "REPLAY", fmt.Sprint("REPLAY PHASE ", phase), fmt.Sprint("REPLAY AS ", p.hider)},
		{"PREVIEW", fmt.Sprint("ROLLBACK TO PHASE ", phase)},
		{"PREVIEW", "END GAME", "STATUS", "REPLAY"},
		{"PREVIEW", "END GAME", fmt.Sprint("ROLLBACK TO PHASE ", phase)},
		{"PREVIEW", fmt.Sprint("SEAT ", p.watcher, " STAND-IN"), fmt.Sprint("ROLLBACK TO PHASE ", phase), "STATUS"},
	}
	for _, change := range lo.Slice(rules.Changes(states[0].FullPositionAt(states[0].History), states[1].FullPositionAt(states[1].History)), 0, 3) {
		e := change.Latest()
		mails = append(mails, []string{"STATUS " + e.Subject, "STATUS " + e.Place, "MAP " + e.Place, "ODDS " + e.Place},
			[]string{"PREVIEW", "ADJUST REMOVE " + e.Subject}, []string{"CHECK", fmt.Sprint("FOR ", p.hider), "AHEAD", "HOLD " + e.Subject})
	}
	// The last number of each series is where a count would show.
	for _, last := range lo.Map(lo.PartitionBy(states[0].Record(states[0].Phases.Get(phase)).Rulings, func(r game.Ruling) int { return r.Number.Index / 100 }),
		func(series []game.Ruling, _ int) string { return lo.LastOrEmpty(series).Number.String() }) {
		mails = append(mails, []string{"REPLAY " + last}, []string{"CHECK", "DISPUTE " + last}, []string{"PREVIEW", "OVERRULE " + last + " REROLL"})
		for i, h := range p.games {
			_, page, err := h.g.Ruling(last)
			p.note(i, []any{page, fmt.Sprint(err)})
		}
	}
	for i, h := range p.games {
		for _, mail := range mails {
			h.write(bob, mail...)
		}
		h.write(olga, mails[0]...)
		lines, _ := h.g.StandIn(string(p.watcher))
		now, _ := h.g.ReplayAt(0, 0, "")
		p.note(i, []any{lines, now, h.g.Overview(), h.g.Graphs()})
		for _, viewer := range []string{bob, ""} {
			for _, seat := range []rules.Seat{p.watcher, p.hider} {
				board, err := h.g.Board(viewer, view.BoardRequest{Seat: string(seat), Draft: new(strings.Join(lines, "\n"))})
				p.note(i, []any{board, fmt.Sprint(err)})
			}
		}
	}
}

// leak returns the first thing that the watcher or the public got from only one game, or "".
func (p *fogPair) leak() string {
	a, b := strings.Join(p.got[0], "\n"), strings.Join(p.got[1], "\n")
	p.got = [2][]string{}
	for i := range max(len(a), len(b)) {
		if i == min(len(a), len(b)) || a[i] != b[i] {
			return fmt.Sprintf("one has\n%s\nand the other\n%s", a[max(0, i-400):min(len(a), i+200)], b[max(0, i-400):min(len(b), i+200)])
		}
	}
	return ""
}

// findFogLeak plays pairs until contact. It also counts the phases after which their true positions differed.
func findFogLeak(t *testing.T, library *Library, scenario string, seeds uint64) (leak string, hidden int) {
	t.Helper()
	const maxTries, maxPhases = 6, 3
	for seed := range seeds {
		start := newFogPair(t, library, scenario, seed)
		var p *fogPair
		for try := 0; try == 0 || try < maxTries && p.inContact(); try++ {
			p = start.fork()
			p.playPhase()
		}
		for phase := range maxPhases {
			if phase > 0 {
				p.playPhase()
			}
			if p.inContact() || p.games[0].state().End != nil {
				break
			}
			a, b := p.games[0].state(), p.games[1].state()
			hidden += min(1, len(rules.Changes(a.FullPositionAt(a.History), b.FullPositionAt(b.History))))
			if p.probe(); !slices.Equal(p.got[0], p.got[1]) {
				return fmt.Sprintf("seed %d, phase %d: %s", seed, len(a.Phases), p.leak()), hidden
			}
			p.got = [2][]string{}
		}
	}
	return "", hidden
}

func checkFogPairs(t *testing.T, scenario string, seeds uint64) {
	t.Helper()
	leak, hidden := findFogLeak(t, library, scenario, seeds)
	if t.Logf("%d phases ended with a hidden difference", hidden); leak != "" {
		t.Fatal(leak)
	}
	if hidden < int(seeds)/4 || hidden == 0 {
		t.Error("that is too few to show anything")
	}
}

func TestFogHidesWhatIsDoneOutOfSight(t *testing.T) {
	t.Parallel()
	checkFogPairs(t, "malaya", 4)
}
