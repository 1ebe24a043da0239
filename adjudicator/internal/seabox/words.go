package seabox

import (
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	comma       = syntax.Comma
	longestLine = 2000 // bytes: bounds the work that one line can cause
)

var (
	// glued finds "box3" and "13cp".
	glued = regexp.MustCompile(`(?i)\b(box)(\d)|(\d)x?(cp|conv)`)
	// unsigned is for a game in which no number has a sign, and no name an underscore.
	unsigned = strings.NewReplacer("+", comma, "#", " ", "−", " ", "_", " ")
)

func clipped(line string) string { return line[:min(len(line), longestLine)] }

// tokens parts a line into words. Whatever separates items becomes a comma.
func tokens(line string) []string {
	words := syntax.Split(unsigned.Replace(glued.ReplaceAllString(line, "$1$3 $2$4")))
	for i, word := range words {
		if words[i] = strings.TrimPrefix(word, "-"); is(word, "and") {
			words[i] = comma
		}
	}
	return words
}

func is(word string, choices ...string) bool { return syntax.Is(word, choices...) }

// part is a clause of an order.
type part int

const (
	subject part = iota
	origin
	target
	means
	boxPart
	escortPart
	parts
)

var (
	keywords = map[string]part{
		"from": origin, "to": target, "into": target, "at": target, "in": target, "on": target, "onto": target, "for": target,
		"with": means, "using": means, "by": means, "box": boxPart,
		"escorted": escortPart, "escort": escortPart, "escorts": escortPart, "escorting": escortPart,
	}
	fillers     = []string{"the", "please", "as", "hms", "duty", "back", "patrol"}
	convoyWords = []string{"convoy", "convoys", "conv", "cp", "cps"}
)

func reserved(word string) bool {
	_, keyword := keywords[strings.ToLower(word)]
	return keyword || word == comma || is(word, fillers...) || is(word, convoyWords...)
}

// clauses is an order's words, sorted by the keyword before them. A clause is
// nil if its keyword is not there.
type clauses [parts][]string

func sortWords(words []string) (c clauses) {
	now := subject
	for _, word := range words {
		if next, ok := keywords[strings.ToLower(word)]; ok {
			now, word = next, comma
		}
		if !is(word, fillers...) {
			c[now] = append(c[now], word)
		}
	}
	return c
}

// items parts a clause at its commas.
func (c *clauses) items(which part) []string {
	list := lists.Each(strings.Split(strings.Join(c[which], " "), comma), strings.TrimSpace)
	return slices.DeleteFunc(list, func(item string) bool { return item == "" })
}

func (c *clauses) text(which part) string { return strings.Join(c.items(which), " ") }

// withoutConvoys drops "the convoys" from clauses in which they go without saying.
func (c *clauses) withoutConvoys(which ...part) {
	for _, p := range which {
		c[p] = slices.DeleteFunc(c[p], func(w string) bool { return is(w, convoyWords...) })
	}
}

// only refuses words in a clause that the verb has no use for.
func (c *clauses) only(used ...part) error {
	for which := range parts {
		if !slices.Contains(used, which) && (c.text(which) != "" || which == escortPart && c[which] != nil) {
			return rules.Refuse("", "%s has no place in this order.", prose.Quote(lists.Either(c.text(which) == "", "escort", c.text(which))))
		}
	}
	return nil
}
