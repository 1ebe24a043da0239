package rulecase

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

// defaultRuns is enough to catch odds that are far out.
const defaultRuns = 60

// shownChance finds a chance, and its margin if it has one.
var shownChance = regexp.MustCompile(`(over |under )?(\d+)%(?: \(sampled, give or take (\d+))?`)

// foretold reads "WORDS => RULE WORDS | WORDS". It expects the first chance that the receipt
// gives after those words to be how often the phase has such a ruling, with real dice.
func (g *game) foretold(text string) error {
	lead, event, _ := strings.Cut(text, " => ")
	if len(g.lines) == 0 || event == "" {
		return errors.New(`write "foretold WORDS => RULE WORDS", after the orders`)
	}
	orders, err := g.checkOrders()
	if err != nil {
		return err
	}
	receipt := g.receipt(orders)
	if again := g.receipt(orders); again != receipt {
		return fmt.Errorf("the receipt was:\n%s\nand then:\n%s", receipt, again)
	}
	least, most, err := shownRange(receipt, lead)
	if err != nil {
		return err
	}
	happened, err := g.howOften(orders, event)
	if err != nil {
		return err
	}
	// Three standard errors of the real runs, at the nearest chance that the receipt allows.
	nearest := min(max(happened, least), most)
	if math.Abs(happened-nearest) > 3*math.Sqrt(nearest*(1-nearest)/float64(g.runs)) {
		return fmt.Errorf("it happened in %.1f%% of %d phases, and the receipt was:\n%s", 100*happened, g.runs, receipt)
	}
	return nil
}

// receipt has the notes, with the odds, for the seat that gave the phase's first order.
func (g *game) receipt(orders map[rules.Seat][]rules.Order) string {
	c := g.seatContext(g.lines[0].seat)
	c.WantsOdds = true
	var notes []string
	for _, verdict := range g.seenBy(c.Seat).Check(c, orders[c.Seat]) {
		notes = append(notes, verdict.Note)
	}
	return strings.Join(notes, "\n")
}

// shownRange returns the chances that a receipt allows. It widens a margin from two standard errors to three.
func shownRange(receipt, lead string) (least, most float64, err error) {
	rest, found := afterWords(receipt, lead)
	match := shownChance.FindStringSubmatch(rest)
	if !found || match == nil {
		return 0, 0, fmt.Errorf("there is no such chance in:\n%s", receipt)
	}
	points, _ := strconv.ParseFloat(match[2], 64)
	margin, _ := strconv.ParseFloat(match[3], 64)
	switch match[1] {
	case "over ":
		return points / 100, 1, nil
	case "under ":
		return 0, points / 100, nil
	}
	margin = cmp.Or(1.5*margin, 0.5)
	return max(0, points-margin) / 100, min(100, points+margin) / 100, nil
}

// howOften resolves the phase on copies of the position, and returns the share that had a ruling.
func (g *game) howOften(orders map[rules.Seat][]rules.Order, event string) (float64, error) {
	rule, words := firstWord(event)
	matches := func(r rules.Ruling) bool {
		return r.Rule == rule && slices.ContainsFunc(strings.Split(words, " | "), func(one string) bool { return containsWords(r.Text, one) })
	}
	count := 0
	for run := range g.runs {
		rulings, err := rules.Resolution{Options: g.options, Orders: orders, Standing: g.standing}.Play(g.position.Clone(), dice.NewKey(nil, strconv.Itoa(run)))
		if err != nil {
			return 0, err
		}
		if slices.ContainsFunc(rulings, matches) {
			count++
		}
	}
	return float64(count) / float64(g.runs), nil
}

// BenchOdds times the receipt of each case in a folder, as it is before the first "foretold".
func BenchOdds(b *testing.B, folder string, scenarios Scenarios) {
	b.Helper()
	for _, c := range readCases(b, folder) {
		g, end := &game{scenarios: scenarios}, slices.IndexFunc(c.steps, func(s step) bool { return s.verb == "foretold" })
		if end < 0 {
			continue
		}
		var err error
		for _, s := range c.steps[:end] {
			err = errors.Join(err, g.do(s))
		}
		orders, refused := g.checkOrders()
		if err = errors.Join(err, refused); err != nil {
			b.Fatal(err)
		}
		b.Run(c.title, func(b *testing.B) {
			for b.Loop() {
				g.receipt(orders)
			}
		})
	}
}
