package battle

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	// MaxUnitCount bounds a number in a list of units.
	MaxUnitCount = 999
	maxListBytes = 1000
	maxNameWords = 6
)

// Item is one part of a list of units.
type Item struct {
	Type *Type
	// Count is 0 if All is set, as in "all tanks".
	Count int
	All   bool
}

func (i Item) String() string {
	if i.All {
		return "all " + i.Type.Noun(2)
	}
	return i.Type.Count(i.Count)
}

// Parse reads a list such as "3 inf, 1 art and a tank", "3inf 2x arm", "tank x2"
// or "all fighters". It keeps the sequence, and a type may come twice. A name
// with no number is one unit, unless it could be a plural.
func (x *TypeIndex) Parse(text string) ([]Item, error) {
	entries, err := x.entries(text, false)
	items := make([]Item, len(entries))
	for i, e := range entries {
		if items[i] = e.Item; e.All || e.Count > 0 {
			continue
		}
		if e.Type.Noun(1) == e.Type.Noun(2) || strings.HasSuffix(e.typed, "s") {
			return nil, rules.Refuse("", "How many %s? Put a number first, as in %q.", e.Type.Noun(2), e.Type.Count(2))
		}
		items[i].Count = 1
	}
	return items, err
}

// ParseTypes reads a list without numbers, such as an order of losses.
func (x *TypeIndex) ParseTypes(text string) ([]*Type, error) {
	entries, err := x.entries(text, true)
	var types []*Type
	for _, e := range entries {
		if e.Count > 0 {
			return nil, rules.Refuse("", "Name the kinds of unit without numbers, as in %q.", e.Type.Name)
		}
		if !slices.Contains(types, e.Type) {
			types = append(types, e.Type)
		}
	}
	return types, err
}

type entry struct {
	Item
	typed string
}

var (
	notWhole = regexp.MustCompile(`(^|[\s,])[-−]\d|\d[./]\d|\d,\d{3}`)
	joiners  = []string{"and", "plus", "then", "the", "my"}
	numerals = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// entries reads a list. Only if it is bare, with no numbers, may one name follow
// another with nothing between: a "tank destroyer" is not a tank and a ship.
func (x *TypeIndex) entries(text string, bare bool) (entries []entry, err error) {
	if len(text) > maxListBytes {
		return nil, rules.Refuse("", "That list of units is too long. Name each kind once, with its number.")
	}
	if notWhole.MatchString(text) {
		return nil, badNumber()
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;+&>", r) }) {
		for words := syntax.FoldedWords(part); len(words) > 0; {
			if slices.Contains(joiners, words[0]) {
				words = words[1:]
				continue
			}
			var e entry
			if e, words, err = x.entry(words, bare); err != nil {
				return nil, err
			}
			entries = append(entries, e)
		}
	}
	if len(entries) == 0 {
		return nil, rules.Refuse("", `The units are missing. List them with their numbers, as in "3 infantry, 1 artillery".`)
	}
	return entries, nil
}

// entry reads one number and name from the front of words.
func (x *TypeIndex) entry(words []string, bare bool) (e entry, rest []string, err error) {
	count, counted := number(words[0])
	if e.All = words[0] == "all"; counted || e.All {
		words = words[1:]
		for len(words) > 1 && slices.Contains([]string{"x", "of", "the", "my"}, words[0]) {
			words = words[1:]
		}
	}
	length := x.nameLength(words, bare)
	e.typed, rest = strings.Join(words[:length], " "), words[length:]
	if e.Type, err = x.Find(e.typed); err != nil {
		return e, nil, err
	}
	if !counted && !e.All && len(rest) > 1 && rest[0] == "x" {
		if count, counted = number(rest[1]); counted {
			rest = rest[2:]
		}
	}
	if e.Count = count; counted && (count < 1 || count > MaxUnitCount) {
		return e, nil, badNumber()
	}
	return e, rest, nil
}

// nameLength is the longest run of words that is a whole name, or else the run
// up to the next number or joining word.
func (x *TypeIndex) nameLength(words []string, bare bool) int {
	run := slices.IndexFunc(words, func(word string) bool {
		_, counted := number(word)
		return counted || word == "x" || word == "all" || slices.Contains(joiners, word)
	})
	if run < 0 {
		run = len(words)
	}
	for n := min(len(words), maxNameWords); n > 0 && (n >= run || bare); n-- {
		if _, ok := x.Exact(strings.Join(words[:n], " ")); ok {
			return n
		}
	}
	return run
}

func number(word string) (int, bool) {
	if word == "a" || word == "an" {
		return 1, true
	}
	if n := slices.Index(numerals, word); n >= 0 {
		return n, true
	}
	if strings.Trim(word, "0123456789") != "" {
		return 0, false
	}
	n, _ := strconv.Atoi(word) // too large a number gives the largest, which is refused
	return n, true
}

func badNumber() error {
	return rules.Refuse("", "A number of units must be a whole number from 1 to %d.", MaxUnitCount)
}
