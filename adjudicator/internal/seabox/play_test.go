package seabox_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// extraOrders writes orders for a seat, which go before the stand-in's.
type extraOrders func(rules.Position, *rules.SeatContext, *rand.Rand) []rules.Order

// play runs a whole game, and checks what must hold in every phase.
func play(tb testing.TB, s rules.Scenario, seed uint64, extra extraOrders) {
	tb.Helper()
	p, replayed, options, rng := s.Open(), s.Open(), s.Info().Defaults(), rand.New(rand.NewPCG(seed, 0))
	standing := map[rules.Seat]rules.StandingOrders{}
	for phase := 0; p.Prompt(options).End == nil; phase++ {
		orders := map[rules.Seat][]rules.Order{}
		for _, duty := range p.Prompt(options).Acting {
			context := rules.SeatContext{Seat: duty.Seat, Options: options, Standing: standing[duty.Seat]}
			orders[duty.Seat] = writeOrders(tb, p, &context, rng, extra)
			standing[duty.Seat] = context.Standing
		}
		rulings, err := rules.Resolution{Options: options, Orders: orders, Standing: standing}.Play(p, dice.NewKey(nil, fmt.Sprint(seed, phase)))
		if err != nil {
			tb.Fatalf("seed %d, phase %d: %v", seed, phase, err)
		}
		var recent []rules.Fact
		for _, r := range rulings {
			if strings.Contains(r.Text, "%!") || strings.Contains(r.Text, "lapsed") && phase > 0 {
				tb.Errorf("seed %d: %s", seed, r.Text)
			}
			recent = append(recent, r.Facts...)
		}
		for _, f := range recent {
			if err := replayed.Apply(f); err != nil {
				tb.Fatal(err)
			}
		}
		if extra != nil {
			inspect(tb, p, rules.SeatContext{Seat: s.Info().Seats[(phase+1)%2].Seat, Options: options, Recent: recent})
		}
	}
	if !slices.Equal(p.Ledger(), replayed.Ledger()) {
		tb.Errorf("seed %d: the facts replay to another position", seed)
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
			play(t, s, seed, nil)
		}
	}
}

func oneOf[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

// randomOrders waives any rule but SB-10, which would put damaged units to sea.
func randomOrders(s rules.Scenario) extraOrders {
	shapes := []string{
		"SAIL U to P", "SAIL U to P box N", "SAIL U, U to P escort", "SAIL N convoy from P to P", "ESCORT U", "REBASE U to U", "REBASE U to P",
		"SEARCH P", "SEARCH P with U, U", "BOMBARD P with U", "STRIKE P with U", "ATTACK P with U, U", "REPAIR U", "BUILD U", "BUILD N convoy at P",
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
			play(t, s, seed, randomOrders(s))
		}
	}
	s := scenario(t, atlanticPaths)
	play(t, s, 1, randomOrders(s))
}

func BenchmarkCampaign(b *testing.B) {
	s := scenario(b, atlanticPaths)
	for seed := uint64(0); b.Loop(); seed++ {
		play(b, s, seed, nil)
	}
}
