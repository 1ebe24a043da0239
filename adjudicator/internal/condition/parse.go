package condition

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

// These bound the work of reading one condition.
const (
	maxTests = 4
	maxWords = 60
)

// errUnknown is the answer to words that fit no phrase.
var errUnknown = errors.New("no such test")

// openers has the words that begin a condition.
const openers = `(?:but\s+)?(?:only\s+)?(?:except\s+(?:if|when)|if|unless|when|whenever|once|provid(?:ed|ing)(?:\s+that)?|(?:as|so)\s+long\s+as|as\s+soon\s+as|on\s+condition\s+that)\b`

var (
	opener        = regexp.MustCompile(`(?i)\b` + openers)
	leadingOpener = regexp.MustCompile(`(?i)^\W*` + openers)
	signs         = strings.NewReplacer("%", " percent ", "<=", " at most ", "≤", " at most ", ">=", " at least ", "≥", " at least ")
	lessSign      = regexp.MustCompile(`<\s*(\d)`)
)

// SpellSigns writes out the signs that syntax.Split would drop. It leaves ">", which in an
// order means "to".
func SpellSigns(text string) string {
	return lessSign.ReplaceAllString(signs.Replace(text), " below $1")
}

// Parse reads a condition, with its "if" or "unless". Its error is a refusal.
func (v Vocabulary) Parse(text string) (Condition, error) {
	words := syntax.Words(syntax.FoldedWords(strings.ReplaceAll(SpellSigns(text), ">", " above ")))
	if len(words) > maxWords {
		return Condition{}, v.refuse("The condition is too long: it can have %d words.", maxWords)
	}
	words, unless := cutOpener(words.Trim("please", "thanks"))
	c, err := v.parseList(words, nil, maxTests)
	switch {
	case errors.Is(err, errUnknown):
		return c, v.refuse("The condition %s is not understood. It can go only by what you could see at that moment, and never by secret orders. %s",
			prose.Quote(strings.TrimSpace(text)), v.advice())
	case unless:
		return c.negated(), err
	}
	return c, err
}

func cutOpener(words syntax.Words) (rest syntax.Words, negates bool) {
	found := syntax.Words(strings.Fields(leadingOpener.FindString(words.String())))
	return words[len(found):], found.Has("unless", "except")
}

// parseList reads up to room tests. It tries each "and" and "or" as the end of the first,
// since a name or "or more" can have one too.
func (v Vocabulary) parseList(words, before syntax.Words, room int) (Condition, error) {
	var failure error
	for i := 1; i < len(words); i++ {
		if !syntax.Is(words[i], "and", "or", "but") {
			continue
		}
		first, whole, err := v.parseItem(words[:i], before, words[i+1:])
		if err == nil && room == 1 {
			return Condition{}, v.refuse("A condition can have %d parts at most.", maxTests)
		}
		if err == nil {
			var c Condition
			if c, err = v.join(first, whole, words[i:], room); err == nil {
				return c, nil
			}
		}
		if !errors.Is(err, errUnknown) {
			failure = cmp.Or(failure, err)
		}
	}
	only, _, err := v.parseItem(words, before, nil)
	if err != nil {
		return Condition{}, cmp.Or(failure, err)
	}
	return Condition{Tests: []Test{only}}, nil
}

// join puts a test before those of the rest, which begins with "and" or "or".
func (v Vocabulary) join(first Test, firstWords, rest syntax.Words, room int) (Condition, error) {
	either := rest.Starts("or")
	rest, unless := cutOpener(rest[1:])
	c, err := v.parseList(rest, firstWords, room-1)
	switch {
	case err != nil:
		return c, err
	case len(c.Tests) > 1 && (unless || c.Any != either):
		return c, v.refuse(`The condition could be read in two ways. Join all its parts with "and", or all with "or".`)
	case unless:
		c = c.negated()
	}
	// Both halves of "Trinidad and Tobago" can be short for the whole.
	tests := lo.Uniq(slices.Insert(c.Tests, 0, first))
	return Condition{Tests: tests, Any: either && len(tests) > 1}, nil
}

// parseItem reads a test that may leave words to its neighbours: "I lose a fighter or a
// bomber", "Poland and Denmark fall". It also returns the test's words in full.
func (v Vocabulary) parseItem(words, before, after syntax.Words) (Test, syntax.Words, error) {
	t, err := v.parseTest(words)
	if !errors.Is(err, errUnknown) || len(words) == 0 {
		return t, words, err
	}
	// After a "not", English turns "or" into "and", so nothing is supplied there.
	var fuller []syntax.Words
	if _, negated := plainWords(after); !negated && len(after) > 0 && syntax.Is(after[len(after)-1], "fall", "falls") {
		fuller = append(fuller, slices.Concat(words, after[len(after)-1:]))
	}
	if _, negated := plainWords(before); !negated && !before.Has("no") {
		for n := 2; n < len(before); n++ {
			fuller = append(fuller, slices.Concat(before[:n], words))
		}
	}
	for _, whole := range fuller {
		if t, err := v.parseTest(whole); err == nil {
			return t, whole, nil
		}
	}
	return t, words, err
}

var (
	contractions = map[string]string{
		"dont": "not", "doesnt": "not", "didnt": "not", "hasnt": "has not", "havent": "have not", "isnt": "is not", "arent": "are not",
		"wasnt": "was not", "ive": "i have", "weve": "we have", "theyve": "they have", "im": "i am", "its": "it is",
	}
	negation = regexp.MustCompile(`\b(?:(?:do|does|did) not|not|never|no longer|fails? to)\b`)
	filler   = regexp.MustCompile(`\b(?:still|yet|already|been|both|either|by then|so far|this turn)\b`)
)

// plainWords takes out the negation, and the words that make no difference.
func plainWords(words syntax.Words) (text string, negated bool) {
	for _, word := range words {
		text += " " + cmp.Or(contractions[word], word)
	}
	negated = len(negation.FindAllString(text, -1))%2 == 1
	return strings.Join(strings.Fields(filler.ReplaceAllString(negation.ReplaceAllString(text, ""), "")), " "), negated
}

func (v Vocabulary) parseTest(words syntax.Words) (Test, error) {
	text, negated := plainWords(words)
	t, err := v.readTest(text)
	if negated {
		t = t.negated()
	}
	return t, err
}

// readTest returns what the first phrase that fits makes of some plain words.
func (v Vocabulary) readTest(text string) (Test, error) {
	if t, ok := v.readEvent(text); ok {
		return t, nil
	}
	var failure error
	for _, p := range phrases {
		parts := p.pattern.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		t, err := p.read(v, parts[1:])
		if err = v.admit(t, err); err == nil {
			return t, nil
		}
		if !errors.Is(err, errUnknown) {
			failure = cmp.Or(failure, err)
		}
	}
	return Test{}, cmp.Or(failure, errUnknown)
}

// admit refuses a test that is understood, and has no answer in the vocabulary's scope.
// That says more than the error, if any, of reading it.
func (v Vocabulary) admit(t Test, err error) error {
	switch inBattle := v.Scope == OfBattle; {
	case errors.Is(err, errUnknown):
		return err
	case !v.knows(t.Quantity) && (t.Quantity == Chance || t.Quantity == Column):
		return v.refuse("Such odds are not known when this is decided. %s", v.advice())
	case inBattle && (!v.knows(t.Quantity) || t.Place != ""):
		return v.refuse("These terms go only by the battle itself. %s", v.advice())
	case !v.knows(t.Quantity):
		return v.refuse("That is not known when this is decided. %s", v.advice())
	case err != nil:
		return err
	case !inBattle && t.Quantity == Units && t.Place == "":
		return v.refuse(`Say where the units are counted, with "in" and a place.`)
	case t.Result && v.Scope == OfStanding:
		return v.refuse(`A standing order lasts beyond any one battle. Write "if I hold %s" or "if the enemy holds %[1]s".`, t.Place)
	case t.Least < 1 || t.Quantity == Chance && t.Least > 100:
		return v.refuse("That figure makes the condition always hold, or never.")
	}
	return nil
}

func (v Vocabulary) readEvent(text string) (Test, bool) {
	gist := func(text string) string {
		return syntax.Words(syntax.FoldedWords(text)).Without("the", "has", "have", "is", "was", "gets").String()
	}
	typed := gist(text)
	says := func(phrase string) bool { return gist(phrase) == typed }
	for _, e := range v.Events {
		if denies := slices.ContainsFunc(e.Opposites, says); denies || says(e.Name) || slices.ContainsFunc(e.Synonyms, says) {
			return Test{Measure: Measure{Quantity: Happened, Name: e.Name}, Least: 1, Under: denies}, true
		}
	}
	return Test{}, false
}
