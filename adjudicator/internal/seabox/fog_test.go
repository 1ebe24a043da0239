package seabox_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

func withFog(s rules.Scenario) rules.Options {
	options := s.Info().Defaults()
	options[rules.FogOption] = "on"
	return options
}

// knownTo leaves the rulings that a seat is shown, and its own asides. The empty seat is the public.
func knownTo(seat rules.Seat, rulings []rules.Ruling) []rules.Ruling {
	return lo.FilterMap(rulings, func(r rules.Ruling, _ int) (rules.Ruling, bool) {
		r.Asides = nil
		return r, !r.Secret || seat != "" && r.Seat == seat
	})
}

// told has a line for each ruling and aside that a seat gets, with the dice and facts.
func told(seat rules.Seat, rulings []rules.Ruling) []string {
	lines := lo.Map(knownTo(seat, rulings), func(r rules.Ruling, _ int) string { return fmt.Sprintf("%+v", r) })
	for _, r := range rulings {
		for _, aside := range r.Asides {
			if aside.Seat == seat {
				lines = append(lines, aside.Text)
			}
		}
	}
	return lines
}

// shown has a line for each thing that a seat can get out of the position.
func shown(tb testing.TB, m *match, seat rules.Seat, recent []rules.Ruling) (lines []string) {
	tb.Helper()
	add := func(things ...any) {
		text, err := json.Marshal(things)
		if err != nil {
			tb.Fatal(err)
		}
		lines = append(lines, string(text))
	}
	p, c := m.seenBy(seat), rules.SeatContext{Seat: seat, Options: m.options, Recent: factsOf(knownTo(seat, recent))}
	drawn := rules.Map(p, c)
	add(m.prompt(), p.Ledger(), p.Describe(c), rules.Gauges(p, m.options), drawn.Counters, drawn.Arrows, drawn.Battles)
	add(rules.Form(p, c))
	rng := rand.New(rand.NewPCG(m.seed, uint64(m.phase)))
	for _, e := range p.Ledger() {
		if e.Subject == e.Place || strings.Contains(e.State, "seen") || strings.Contains(e.State, "sight") {
			add(rules.Answer(p, c, rules.AskStatus, e.Subject))
		}
		if e.Subject == e.Place && rng.IntN(8) == 0 {
			add(rules.Answer(p, c, rules.AskOdds, e.Subject))
		}
	}
	if seat != "" {
		add(p.Check(c, m.extra(p, &c, rng)))
	}
	return lines
}

func expectSame(tb testing.TB, m *match, seat rules.Seat, one, other []string) {
	tb.Helper()
	if !slices.Equal(one, other) {
		left, right := lo.Difference(one, other)
		tb.Fatalf("seed %d, phase %d: %q can tell the games apart:\n%s\nagainst\n%s", m.seed, m.phase, seat, strings.Join(left, "\n"), strings.Join(right, "\n"))
	}
}

func (m *match) fork() *match {
	twin := *m
	twin.position, twin.standing = m.position.Clone(), maps.Clone(m.standing)
	return &twin
}

// legalOrders is randomOrders with no rule waived, and with conditions on the enemy.
func legalOrders(s rules.Scenario) extraOrders {
	random, condition := randomOrders(s), " if the enemy has at least 1 unit in "+s.Open().Ledger()[4].Place
	return func(p rules.Position, c *rules.SeatContext, rng *rand.Rand) []rules.Order {
		orders := random(p, c, rng)
		for i := range orders {
			orders[i].Waived = nil
			if conditional, err := p.Parse(c.Seat, orders[i].Text+condition); err == nil && i%2 == 0 {
				orders[i] = conditional[0]
			}
		}
		for _, answer := range []string{"submarines lie low", "patrols stay"} {
			if order, err := p.ParseStanding(c.Seat, answer+condition); err == nil && rng.IntN(2) == 0 {
				c.Standing = c.Standing.With(order)
			}
		}
		return orders
	}
}

// madeContact reports whether a seat had a right to learn something: from a meeting, a
// raid, its own reconnaissance or, if they differ, the deliveries.
func madeContact(seat rules.Seat, one, other []rules.Ruling) bool {
	delivered := func(rulings []rules.Ruling) int {
		return lo.SumBy(factsOf(rulings), func(f rules.Fact) int {
			delivery, _ := f.(state.Delivered)
			return delivery.Cargo
		})
	}
	return delivered(one) != delivered(other) || slices.ContainsFunc(knownTo(seat, slices.Concat(one, other)), func(r rules.Ruling) bool {
		return slices.Contains(r.Tags, rules.TagSighting) && (!r.Secret || r.Rule == "FW-14")
	})
}

// playPairs forks a game in each phase. In the twin, the side to move chooses otherwise from
// then on, and sometimes passes. It returns how many phases differed in secret, and were compared.
func playPairs(t *testing.T, s rules.Scenario, seed uint64) (compared int) {
	t.Helper()
	for trunk := newMatch(s, withFog(s), seed, legalOrders(s)); trunk.prompt().End == nil; trunk.resolve(t, trunk.write(t, nil)) {
		one, other, actor := trunk.fork(), trunk.fork(), trunk.prompt().Acting[0].Seat
		watcher := lo.Ternary(s.Info().Seats[0].Seat == actor, s.Info().Seats[1], s.Info().Seats[0]).Seat
		for one.prompt().End == nil {
			otherwise := other.write(t, map[rules.Seat]uint64{actor: 1})
			if other.phase%3 == 0 {
				otherwise[actor] = nil
			}
			first, second := one.resolve(t, one.write(t, nil)), other.resolve(t, otherwise)
			if !slices.Equal(told(watcher, first), told(watcher, second)) && madeContact(watcher, first, second) {
				break
			}
			for _, seat := range []rules.Seat{watcher, ""} {
				expectSame(t, one, seat, told(seat, first), told(seat, second))
				expectSame(t, one, seat, shown(t, one, seat, first), shown(t, other, seat, second))
			}
			if !slices.Equal(one.position.Ledger(), other.position.Ledger()) {
				compared++
			}
		}
	}
	return compared
}

func TestWhatIsDoneOutOfSightDoesNotShow(t *testing.T) {
	s, compared := scenario(t, drillPaths), 0
	for seed := range uint64(3) {
		compared += playPairs(t, s, seed)
	}
	if t.Logf("compared %d phases", compared); compared < 10 {
		t.Error("that is too few to show anything")
	}
}

// effects has a line for each effect of the rulings that a seat knows. It plays them all on the position.
func effects(tb testing.TB, seat rules.Seat, p rules.Position, rulings []rules.Ruling) (lines []string) {
	tb.Helper()
	for _, r := range rulings {
		for _, f := range r.Facts {
			if !r.Secret || r.Seat == seat {
				lines = append(lines, fmt.Sprint(rules.Effects(p, f)))
			}
			if err := p.Apply(f); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return lines
}

func TestARaiderIsLostWhereItRaids(t *testing.T) {
	p := scenario(t, drillPaths).Open()
	applyAll(t, p, []rules.Ruling{{Facts: []rules.Fact{state.Fought{At: "Lair"}}}})
	for _, f := range []rules.Fact{state.Removed{Unit: "1 Squadron", Lost: true}, state.Damaged{Unit: "1 Squadron"}, state.WentHome{Unit: "1 Squadron"}} {
		if got := rules.Effects(p, f); len(got) != 1 || got[0].Place != "Lair" {
			t.Errorf("%#v has the effects %v, want one at Lair", f, got)
		}
	}
}

var atSea = regexp.MustCompile(`^(in box|on escort)`)

// Even a side that is in contact learns nothing of the enemy's bases and stocks.
func TestContactShowsNoBaseOrStock(t *testing.T) {
	s, contacts := scenario(t, atlanticPaths), 0
	for m := newMatch(s, withFog(s), 1, nil); m.prompt().End == nil; {
		twin, orders := m.fork(), m.write(t, nil)
		lines := []string{"MONEY germany +7", "SET fuel germany 1"}
		for _, e := range m.seenBy("germany").Ledger() {
			if atSea.MatchString(e.State) && !strings.Contains(e.State, "seen") {
				lines = append(lines, "SET "+e.Subject+" base Bergen")
			}
		}
		for _, line := range lines {
			_, facts, err := twin.position.Adjust(line)
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			applyAll(t, twin.position, []rules.Ruling{{Facts: facts}})
		}
		before, twinBefore := m.position.Clone(), twin.position.Clone()
		first, second := m.resolve(t, orders), twin.resolve(t, orders)
		expectSame(t, m, "commonwealth", effects(t, "commonwealth", before, first), effects(t, "commonwealth", twinBefore, second))
		expectSame(t, m, "commonwealth", told("commonwealth", first), told("commonwealth", second))
		contacts += lo.CountBy(first, func(r rules.Ruling) bool { return strings.Contains(r.Text, "its base") && r.Seat == "germany" })
	}
	if contacts == 0 {
		t.Error("no German unit was sent home from a combat")
	}
}

// So what a side sees owes nothing to a secret of the enemy's, and lacks nothing that it was told.
func TestASideSeesWhatItsRulingsAddUpTo(t *testing.T) {
	for _, s := range []rules.Scenario{scenario(t, atlanticPaths), scenario(t, drillPaths), withoutEscorts(t)} {
		m := newMatch(s, withFog(s), 1, randomOrders(s))
		replays := map[rules.Seat]rules.Position{"": s.Open(), s.Info().Seats[0].Seat: s.Open(), s.Info().Seats[1].Seat: s.Open()}
		for m.prompt().End == nil {
			rulings := m.resolve(t, m.write(t, nil))
			for seat, p := range replays {
				applyAll(t, p, knownTo(seat, rulings))
				if changes := rules.Changes(rules.SeenBy(p, seat, m.options), m.seenBy(seat)); len(changes) > 0 {
					t.Fatalf("%s, phase %d, for %q: %v", s.Info().Name, m.phase, seat, changes)
				}
			}
		}
	}
}

func TestStandInsAreNeverRefusedInFog(t *testing.T) {
	for _, s := range []rules.Scenario{scenario(t, atlanticPaths), scenario(t, drillPaths), withoutEscorts(t)} {
		play(t, s, withFog(s), 1, nil)
	}
}

// A forecast is resolved on what one side sees.
func TestASeenPositionCanBePlayedOn(t *testing.T) {
	s := scenario(t, drillPaths)
	for m := newMatch(s, withFog(s), 2, randomOrders(s)); m.prompt().End == nil; m.resolve(t, m.write(t, nil)) {
		for _, seat := range s.Info().Seats {
			forecast := m.fork()
			forecast.position = m.seenBy(seat.Seat)
			forecast.resolve(t, nil)
			if forecast.prompt().Name == m.prompt().Name {
				t.Fatalf("the forecast of %s stayed in %s", seat.Seat, m.prompt().Name)
			}
		}
	}
}
