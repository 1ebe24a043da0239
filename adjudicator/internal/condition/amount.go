package condition

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// comparison is how a value is set against a figure.
type comparison int

const (
	unsaid comparison = iota
	atLeast
	above
	atMost
	below
)

func (how comparison) test(m Measure, n int) Test {
	if how == above || how == atMost {
		n++
	}
	return Test{Measure: m, Least: n, Under: how == atMost || how == below}
}

var comparisons = []struct {
	how     comparison
	pattern *regexp.Regexp
}{
	{atLeast, regexp.MustCompile(`^(?:at least|no (?:fewer|less|worse) than) | or (?:more|better|higher|above)\b`)},
	{atMost, regexp.MustCompile(`^(?:at most|no (?:more|better) than|only|just|(?:down|reduced) to(?: only| just)?) | or (?:fewer|less|worse|lower|below)\b`)},
	{above, regexp.MustCompile(`^(?:(?:more|better|higher|greater) than|over|above) `)},
	{below, regexp.MustCompile(`^(?:(?:fewer|less|worse|lower) than|under|below) `)},
}

// cutComparison takes words such as "at least" or "or fewer" out of a text.
func cutComparison(text string) (comparison, string) {
	for _, c := range comparisons {
		if c.pattern.MatchString(text) {
			return c.how, c.pattern.ReplaceAllString(text, "")
		}
	}
	return unsaid, text
}

// readAmount reads "at most 2 tanks", "a fighter", "no units" or just "tanks".
func readAmount(text string) (how comparison, n int, noun string) {
	how, text = cutComparison(strings.TrimSpace(text))
	first, rest, _ := strings.Cut(text, " ")
	if n, ok := readNumber(first); ok {
		return how, n, rest
	}
	switch first {
	case "no", "none", "nothing":
		return atMost, 0, rest
	case "a", "an", "any", "anything":
		text = rest
	}
	return cmp.Or(how, atLeast), 1, text
}

const maxNumber = 999

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

func readNumber(word string) (int, bool) {
	if n, err := strconv.Atoi(word); err == nil {
		return n, n <= maxNumber
	}
	n := slices.Index(numberWords, word)
	return n, n >= 0
}
