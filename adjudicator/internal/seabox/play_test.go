package seabox_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// extraOrders writes orders for a seat, which go before the stand-in's.
type extraOrders func(rules.Position, *rules.SeatContext, *rand.Rand) []rules.Order

// match is a game between stand-ins, each of which has only what its seat sees.
type match struct {
	position rules.Position
	options  rules.Options
	standing map[rules.Seat]rules.StandingOrders
	seed     uint64
	phase    int
	extra    extraOrders
}

func newMatch(s rules.Scenario, options rules.Options, seed uint64, extra extraOrders) *match {
	return &match{position: s.Open(), options: options, standing: map[rules.Seat]rules.StandingOrders{}, seed: seed, extra: extra}
}

func (m *match) prompt() rules.Prompt { return m.position.Prompt(m.options) }

func (m *match) seenBy(seat rules.Seat) rules.Position {
	return rules.SeenBy(m.position, seat, m.options)
}

// write returns the phase's orders. A seat's luck decides which it chooses.
func (m *match) write(tb testing.TB, luck map[rules.Seat]uint64) map[rules.Seat][]rules.Order {
	tb.Helper()
	orders := map[rules.Seat][]rules.Order{}
	for _, duty := range m.prompt().Acting {
		context := rules.SeatContext{Seat: duty.Seat, Options: m.options, Standing: m.standing[duty.Seat]}
		rng := rand.New(rand.NewPCG(m.seed, luck[duty.Seat]<<32|uint64(m.phase)))
		orders[duty.Seat] = writeOrders(tb, m.seenBy(duty.Seat), &context, rng, m.extra)
		m.standing[duty.Seat] = context.Standing
	}
	return orders
}

func (m *match) resolve(tb testing.TB, orders map[rules.Seat][]rules.Order) []rules.Ruling {
	tb.Helper()
	rulings, err := rules.Resolution{Options: m.options, Orders: orders, Standing: m.standing}.Play(m.position, dice.NewKey(nil, fmt.Sprint(m.seed, m.phase)))
	if err != nil {
		tb.Fatalf("seed %d, phase %d: %v", m.seed, m.phase, err)
	}
	m.phase++
	return rulings
}

// play runs a whole game, and checks what must hold in every phase.
func play(tb testing.TB, s rules.Scenario, options rules.Options, seed uint64, extra extraOrders) *rules.End {
	tb.Helper()
	m, replayed := newMatch(s, options, seed, extra), s.Open()
	for m.prompt().End == nil {
		rulings := m.resolve(tb, m.write(tb, nil))
		for _, r := range rulings {
			// Under fog, an order lapses if its ships are stopped on their way.
			if strings.Contains(r.Text, "%!") || strings.Contains(r.Text, "lapsed") && m.phase > 1 && !options.Fog() {
				tb.Errorf("seed %d: %s", seed, r.Text)
			}
		}
		applyAll(tb, replayed, rulings)
		if seat := s.Info().Seats[m.phase%2].Seat; extra != nil {
			inspect(tb, m.seenBy(seat), rules.SeatContext{Seat: seat, Options: options, Recent: factsOf(knownTo(seat, rulings))})
		}
	}
	if !slices.Equal(m.position.Ledger(), replayed.Ledger()) {
		tb.Errorf("seed %d: the facts replay to another position", seed)
	}
	return m.prompt().End
}

func factsOf(rulings []rules.Ruling) []rules.Fact {
	return lo.FlatMap(rulings, func(r rules.Ruling, _ int) []rules.Fact { return r.Facts })
}

func applyAll(tb testing.TB, p rules.Position, rulings []rules.Ruling) {
	tb.Helper()
	for _, f := range factsOf(rulings) {
		if err := p.Apply(f); err != nil {
			tb.Fatal(err)
		}
	}
}

func writeOrders(tb testing.TB, p rules.Position, context *rules.SeatContext, rng *rand.Rand, extra extraOrders) (accepted []rules.Order) {
	tb.Helper()
	var orders []rules.Order
	if extra != nil {
		orders = extra(p, context, rng)
	}
	for _, line := range rules.StandIn(p, *context, rng) {
		parsed, err := p.Parse(context.Seat, line)
		if err != nil {
			tb.Fatalf("%s: %v", line, err)
		}
		orders = append(orders, parsed...)
	}
	for i, v := range p.Check(*context, orders) {
		switch {
		case v.Refusal == nil:
			accepted = append(accepted, orders[i])
		case extra == nil || strings.Contains(v.Refusal.Text, "%!"):
			tb.Errorf("%s: %v", orders[i].Text, v.Refusal)
		}
	}
	return accepted
}

var impossible = regexp.MustCompile(`-\d|(box|escort|aboard).*damaged`)

func inspect(tb testing.TB, p rules.Position, context rules.SeatContext) {
	tb.Helper()
	for _, e := range p.Ledger() {
		if impossible.MatchString(e.State) {
			tb.Fatalf("%s: %s", e.Subject, e.State)
		}
		if e.Subject == e.Place {
			_, _ = rules.Answer(p, context, rules.AskOdds, e.Place)
		}
	}
	p.Describe(context)
	rules.Map(p, context)
	_, form := rules.Form(p, context)
	for _, line := range form {
		if len(line) >= 64 || !strings.HasPrefix(line, "#") && !strings.Contains(line, view.Blank) {
			tb.Errorf("the form has the line %q", line)
		}
	}
}

func TestStandInsAreNeverRefused(t *testing.T) {
	for _, s := range []rules.Scenario{scenario(t, atlanticPaths), scenario(t, drillPaths), withoutEscorts(t)} {
		for seed := range uint64(3) {
			play(t, s, s.Info().Defaults(), seed, nil)
		}
	}
}

func oneOf[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

// randomOrders waives any rule but SB-10, which would put damaged units to sea.
func randomOrders(s rules.Scenario) extraOrders {
	shapes := []string{
		"SAIL U to P", "SAIL U to P box N", "SAIL U, U to P escort", "SAIL N convoy from P to P", "ESCORT U", "REBASE U to U", "REBASE U to P",
		"SEARCH P", "SEARCH P with U, U", "BOMBARD P with U", "STRIKE P with U", "ATTACK P with U, U", "REPAIR U", "BUILD U", "BUILD N convoy at P",
		"RECON P with U",
	}
	choices, blank := regexp.MustCompile(`"([^"]+)"`), regexp.MustCompile(`\b[UPN]\b`)
	words := map[string][]string{"N": {"1", "2", "3", "4"}}
	for _, e := range s.Open().Ledger()[4:] {
		key := "U"
		if e.Subject == e.Place {
			key = "P"
		}
		words[key] = append(words[key], e.Subject)
	}
	return func(p rules.Position, context *rules.SeatContext, rng *rand.Rand) (orders []rules.Order) {
		fill := func(shape string) string {
			return blank.ReplaceAllStringFunc(shape, func(key string) string { return oneOf(rng, words[key]) })
		}
		for _, topic := range s.Info().Seat(context.Seat).Standing {
			if order, err := p.ParseStanding(context.Seat, fill(oneOf(rng, choices.FindAllStringSubmatch(topic.Help, -1))[1])); err == nil {
				context.Standing = context.Standing.With(order)
			}
		}
		for range 30 {
			parsed, _ := p.Parse(context.Seat, fill(oneOf(rng, shapes)))
			for _, o := range parsed {
				for _, rule := range s.Info().Rules {
					if rule.ID != "SB-10" && rng.IntN(2) == 0 {
						o.Waived = append(o.Waived, rule.ID)
					}
				}
				orders = append(orders, o)
			}
		}
		return orders
	}
}

func TestRandomOrdersAndWaivers(t *testing.T) {
	for _, s := range []rules.Scenario{scenario(t, drillPaths), withoutEscorts(t)} {
		for seed := range uint64(20) {
			play(t, s, s.Info().Defaults(), seed, randomOrders(s))
		}
	}
	s := scenario(t, atlanticPaths)
	play(t, s, s.Info().Defaults(), 1, randomOrders(s))
}

func BenchmarkCampaign(b *testing.B) {
	s := scenario(b, atlanticPaths)
	for seed := uint64(0); b.Loop(); seed++ {
		play(b, s, s.Info().Defaults(), seed, nil)
	}
}
