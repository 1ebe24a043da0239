package hex_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// wildGame plays sensible orders mixed with wild ones, and waives rules at random.
type wildGame struct {
	*game
	forms, units, places []string
}

func (c wildGame) pick(list []string) string { return list[c.rng.IntN(len(list))] }

func (c wildGame) wildOrders(seat rules.Seat) []rules.Order {
	var orders []rules.Order
	for range max(25, len(c.units)/2) {
		parsed, _ := c.Parse(seat, fmt.Sprintf(c.pick(c.forms), c.pick(c.units), c.pick(c.units), c.pick(c.places), c.pick(c.places)))
		orders = append(orders, parsed...)
	}
	return orders
}

// fileOrders waives some refusals, as a gamemaster would, and drops the rest.
func (c wildGame) fileOrders(seat rules.Seat, orders []rules.Order, waivers int) []rules.Order {
	for round := 0; ; round++ {
		var kept []rules.Order
		for i, verdict := range c.Check(c.context(seat), orders) {
			o := orders[i]
			switch r := verdict.Refusal; {
			case r == nil:
			case round < waivers && c.rng.IntN(4) > 0:
				o.Waived = append(slices.Clone(o.Waived), r.Rule)
			default:
				continue
			}
			kept = append(kept, o)
		}
		if orders = kept; round == waivers {
			c.mustPass(seat, orders)
			return orders
		}
	}
}

// inspect checks the position through what a player is shown of it.
func (c wildGame) inspect(seatContext rules.SeatContext) {
	sides := map[view.Point]int{}
	for _, counter := range rules.Map(c.Position, seatContext).Counters {
		if side, taken := sides[counter.At]; taken && side != counter.Side {
			c.Fatalf("both sides are at %v", counter.At)
		}
		sides[counter.At] = counter.Side
	}
	sections, form := rules.Form(c.Position, seatContext)
	for _, line := range form {
		if len(line) >= 64 || !strings.HasPrefix(line, "#") && !strings.Contains(line, view.Blank) {
			c.Errorf("the form has the line %q", line)
		}
	}
	for _, question := range []rules.Question{rules.AskStatus, rules.AskMap, rules.AskOdds} {
		words := c.pick([]string{c.pick(c.units), c.pick(c.places), c.pick(c.places) + " with " + c.pick(c.units)})
		answer, _ := rules.Answer(c.Position, seatContext, question, words)
		sections = append(sections, answer...)
	}
	for _, section := range append(sections, c.Describe(seatContext)...) {
		for _, block := range section.Blocks {
			if width := tableWidth(block.Table); width > 72 {
				c.Errorf("a table under %q is %d wide", section.Title, width)
			}
		}
	}
}

func tableWidth(t *view.Table) (width int) {
	for column := 0; t != nil && column < len(t.Head); column++ {
		widest := len(t.Head[column])
		for _, row := range t.Rows {
			widest = max(widest, len(row[column]))
		}
		width += widest + 2
	}
	return width
}

func TestWildOrdersAndWaiversLeaveASoundPosition(t *testing.T) {
	s, forms := malaya(t), []string{
		"SAIL %[1]s to %[3]s", "SAIL %[1]s, %[2]s to %[3]s", "MOVE %[1]s to %[3]s", "MOVE %[1]s to %[3]s via %[4]s", "MARCH %[1]s toward %[3]s",
		"ATTACK %[3]s with %[1]s advance", "ATTACK %[3]s with %[1]s, %[2]s", "ATTACK %[3]s", "HOLD %[1]s",
	}
	for seed := range *games / 4 {
		playWildGame(t, s, seed, forms, nil, "Indochina", "0403", "1406", "2026")
	}
}

// playWildGame plays a game with wild orders of some forms, for the towns and some more places.
func playWildGame(t *testing.T, s rules.Scenario, seed int, forms []string, options rules.Options, places ...string) {
	t.Helper()
	c := wildGame{game: newGame(t, s, rand.New(rand.NewPCG(uint64(seed), 2))), forms: forms, places: places}
	maps.Copy(c.options, options)
	for _, entry := range c.Ledger() {
		if strings.HasPrefix(entry.State, "held by") {
			c.places = append(c.places, entry.Subject)
		} else if strings.HasPrefix(entry.State, "at ") || entry.State == "not arrived" {
			c.units = append(c.units, entry.Subject)
		}
	}
	replica := s.Open()
	var recent []rules.Fact
	for c.Prompt(c.options).End == nil {
		orders := c.standIns()
		for _, info := range s.Info().Seats {
			seat := info.Seat
			orders[seat] = c.fileOrders(seat, append(c.wildOrders(seat), orders[seat]...), seed%4)
			c.inspect(rules.SeatContext{Seat: seat, Options: c.options, Orders: orders[seat], Recent: recent})
		}
		c.inspect(rules.SeatContext{Options: c.options})
		if !slices.Equal(replica.Ledger(), c.Ledger()) {
			t.Fatalf("seed %d: the position differs from the sum of its facts", seed)
		}
		recent = nil
		for _, ruling := range c.resolve(orders) {
			recent = append(recent, ruling.Facts...)
		}
		for _, f := range recent {
			if err := replica.Apply(f); err != nil {
				t.Fatal(err)
			}
		}
	}
}
