package adjudicator_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/internal/syntax"
)

var damagedLines = flag.Int("damaged-lines", 50, "how many damaged orders to try in each scenario")

// A valid order with a word dropped, swapped or misspelt holds the turn back, or is
// played as what it still says. The turn is never played without it.
func TestDamagedOrdersAreHeldBackOrPlayedAsWritten(t *testing.T) { tryDamagedLines(t, *damagedLines) }

func tryDamagedLines(t *testing.T, count int) {
	t.Helper()
	for _, o := range openings {
		t.Run(o.scenario, func(t *testing.T) {
			t.Parallel()
			turn := o.start()
			valid := validLines(o.scenario)
			rng := rand.New(rand.NewPCG(1, 1))
			for range count {
				line := valid[rng.IntN(len(valid))]
				damaged, sameWords := damage(rng, strings.Fields(line))
				if problem := turn.judgeDamage(line, damaged, sameWords); problem != "" {
					t.Errorf("%q, damaged to %q, %s", line, damaged, problem)
				}
			}
		})
	}
}

// validLines has orders in everyday words, and in the manual's.
func validLines(scenario string) (lines []string) {
	for _, p := range readPhrases(scenario) {
		if p.meaning != doubt && p.meaning != remark {
			lines = append(append(lines, p.line), p.orders()...)
		}
	}
	return lo.Filter(lo.Uniq(lines), func(line string, _ int) bool { return strings.Contains(line, " ") })
}

// damage also reports whether the line still has all its words in their sequence.
func damage(rng *rand.Rand, words []string) (line string, sameWords bool) {
	i := rng.IntN(len(words))
	word := []rune(words[i])
	at := rng.IntN(len(word))
	switch kind := []string{"drop", "swap", "omit letter", "wrong letter", "swap letters"}[rng.IntN(5)]; {
	case kind == "swap":
		next := (i + 1) % len(words)
		words[i], words[next] = words[next], words[i]
	case kind == "drop" || len(word) < 3 || slices.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
		words = slices.Delete(words, i, i+1) // another digit would be another number, and no misspelling
	case kind == "omit letter":
		words[i], sameWords = string(slices.Delete(word, at, at+1)), true
	case kind == "wrong letter":
		word[at] = 'a' + rng.Int32N(26)
		words[i], sameWords = string(word), true
	default:
		at = min(at, len(word)-2)
		word[at], word[at+1] = word[at+1], word[at]
		words[i], sameWords = string(word), true
	}
	return strings.Join(words, " "), sameWords
}

func (f firstTurn) judgeDamage(line, damaged string, sameWords bool) (problem string) {
	got, played := f.ordersPlayed(damaged)
	if !played {
		return ""
	}
	meant, understood := f.ordersPlayed(line)
	said, was, is := syntax.FoldedWords(damaged), namesIn(meant), namesIn(got)
	switch lost := lo.Without(lo.Intersect(said, was), is...); {
	case len(got) == 0:
		return "was passed over"
	case sameWords && understood && !slices.Equal(got, meant) && !f.playAlike(line, damaged):
		return "gave other orders: " + strings.Join(got, "; ")
	case len(lost) > 0:
		return "lost " + strings.Join(lost, " ") + ": " + strings.Join(got, "; ")
	}
	return ""
}

// playAlike is true of a MOVE to the enemy and an ATTACK, say.
func (f firstTurn) playAlike(a, b string) bool {
	first, _ := f.outcomeOf(a)
	second, _ := f.outcomeOf(b)
	return first == second
}

// ordersPlayed returns the orders that a line adds to the turn, unless it is held back.
func (f firstTurn) ordersPlayed(line string) (orders []string, played bool) {
	d := f.play(line)
	receipt, _ := lo.Find(d.Mails, func(n adjudicator.Outgoing) bool { return n.To == f.opening.seat+"@example.org" })
	for _, section := range receipt.Report.Sections {
		for _, block := range section.Blocks {
			for _, ruling := range block.Rulings {
				if section.Title == "Accepted" && ruling.Number != "" {
					orders = append(orders, ruling.Order)
				}
			}
		}
	}
	return lo.Drop(orders, 1), len(d.Results) > 0
}

// namesIn lists the words of the names and counts in some orders.
func namesIn(orders []string) []string {
	return lo.FlatMap(strings.Fields(strings.Join(orders, " ")), func(word string, _ int) []string {
		if first := []rune(word)[0]; unicode.IsLower(first) || unicode.IsUpper(first) && word == strings.ToUpper(word) {
			return nil
		}
		return syntax.FoldedWords(word)
	})
}
