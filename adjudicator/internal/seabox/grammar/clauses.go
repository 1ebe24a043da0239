// Package grammar parts a sea-box order into its clauses, and finds the units,
// convoy points and places that they name. It knows no verbs, and judges no rule
// but that a side orders only what is its own.
package grammar

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// MaxLineBytes bounds the work that one line can cause.
const MaxLineBytes = 2000

// Clip cuts a line to [MaxLineBytes].
func Clip(line string) string { return line[:min(len(line), MaxLineBytes)] }

var (
	// runTogether finds "box3" and "13cp".
	runTogether = regexp.MustCompile(`(?i)\b(box)(\d)|(\d)x?(cp|conv)`)
	// No number in this game has a sign, and no name an underscore.
	unsigned = strings.NewReplacer("+", syntax.Comma, "#", " ", "−", " ", "_", " ")
)

// Split is [syntax.Split] for this game: it parts "box3" and "13cp", drops the
// signs of numbers, and takes "and" for a comma.
func Split(line string) syntax.Words {
	words := syntax.Split(unsigned.Replace(runTogether.ReplaceAllString(line, "$1$3 $2$4")))
	for i, word := range words {
		if words[i] = strings.TrimPrefix(word, "-"); syntax.Is(word, "and") {
			words[i] = syntax.Comma
		}
	}
	return words
}

// Clause is one part of an order, known by the keyword that opens it.
type Clause int

// The clauses of "SAIL Hood from Halifax to Faroes Gap with Repulse box 3 escort".
// Subject is the words before any keyword.
const (
	Subject Clause = iota
	From
	To
	With
	Box
	Escort
	clauseCount
)

var (
	keywords = map[string]Clause{
		"from": From, "to": To, "into": To, "at": To, "in": To, "on": To, "onto": To, "for": To,
		"with": With, "using": With, "by": With, "box": Box,
		"escorted": Escort, "escort": Escort, "escorts": Escort, "escorting": Escort,
	}
	fillers = []string{"the", "please", "as", "hms", "duty", "back", "patrol"}
)

// IsFiller reports whether a word adds nothing to an order, as "the" and "HMS" do.
func IsFiller(word string) bool { return syntax.Is(word, fillers...) }

// IsConvoyWord reports whether a word stands for convoy points.
func IsConvoyWord(word string) bool { return syntax.Is(word, "convoy", "convoys", "conv", "cp", "cps") }

// CanSpell reports whether an order could name a unit or place that is so called.
func CanSpell(name string) bool {
	words := Split(name)
	return syntax.Fold(name) != "" && strings.Join(words, " ") == name && !slices.ContainsFunc(words, func(word string) bool {
		_, keyword := keywords[strings.ToLower(word)]
		return keyword || word == syntax.Comma || IsFiller(word) || IsConvoyWord(word)
	})
}

// Clauses is an order's words, sorted by the keyword before them. A keyword
// leaves a comma in its clause, so that one with nothing after it still shows.
type Clauses [clauseCount]syntax.Words

// Sort files each word of an order under its clause, and drops the fillers.
func Sort(words syntax.Words) *Clauses {
	var c Clauses
	current := Subject
	for _, word := range words {
		if next, ok := keywords[strings.ToLower(word)]; ok {
			current, word = next, syntax.Comma
		}
		if !IsFiller(word) {
			c[current] = append(c[current], word)
		}
	}
	return &c
}

// Has reports whether a clause's keyword was written, even with nothing after it.
func (c *Clauses) Has(which Clause) bool { return c[which] != nil }

// Items parts clauses at their commas.
func (c *Clauses) Items(which ...Clause) (items []string) {
	for _, clause := range which {
		for rest := c[clause]; len(rest) > 0; {
			var item syntax.Words
			if item, rest, _ = rest.Cut(syntax.Comma); len(item) > 0 {
				items = append(items, item.String())
			}
		}
	}
	return items
}

// Text is a clause without its commas.
func (c *Clauses) Text(which Clause) string { return strings.Join(c.Items(which), " ") }

// DropConvoys takes "the convoys" out of clauses in which they go without saying.
func (c *Clauses) DropConvoys(which ...Clause) {
	for _, clause := range which {
		c[clause] = slices.DeleteFunc(c[clause], IsConvoyWord)
	}
}

// ReadAsTo takes some more words for keywords of the clause To, as "over" in "RECON over Brest".
func (c *Clauses) ReadAsTo(words ...string) {
	for _, clause := range []Clause{To, Subject, With} {
		if i := slices.IndexFunc(c[clause], func(word string) bool { return syntax.Is(word, words...) }); i >= 0 {
			place := slices.Clone(c[clause][i+1:])
			c[clause] = c[clause][:i]
			c[To] = append(c[To], place...)
		}
	}
}

// CutHome takes "home" or "to base" out of an order, and reports whether it did.
func (c *Clauses) CutHome() bool {
	if syntax.Is(c.Text(To), "home", "base") {
		c[To] = nil
		return true
	}
	if last := len(c[Subject]) - 1; !c.Has(To) && last >= 0 && syntax.Is(c[Subject][last], "home") {
		c[Subject] = c[Subject][:last]
		return true
	}
	return false
}

// Only refuses words in any clause but those that the verb has a use for.
func (c *Clauses) Only(used ...Clause) error {
	for which := range clauseCount {
		if text := c.Text(which); !slices.Contains(used, which) && (text != "" || which == Escort && c.Has(Escort)) {
			return rules.Refuse("", "%s has no place in this order.", prose.Quote(cmp.Or(text, "escort")))
		}
	}
	return nil
}
