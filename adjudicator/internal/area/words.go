package area

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/kernel"
	"umpire/internal/lists"
)

// words is a line, or part of one, in the player's own spelling. A comma is a word.
type words []string

var (
	arrow    = regexp.MustCompile(`\s*(-+>|=>|→|>)\s*`)
	wordLike = regexp.MustCompile(`[,;&]|[^\s,;&:()"!?]+`)
)

func split(line string) words {
	if strings.ContainsAny(line, ">→") {
		line = arrow.ReplaceAllString(line, " to ")
	}
	return lists.Only(lists.Each(wordLike.FindAllString(line, -1), func(word string) string {
		return lists.Either(word == ";" || word == "&", ",", strings.TrimRight(word, "."))
	}), func(word string) bool { return word != "" })
}

func (w words) String() string { return strings.ReplaceAll(strings.Join(w, " "), " ,", ",") }

// is reports whether a word is one of some keywords, which spaces part.
func is(word, keywords string) bool {
	for keyword := range strings.SplitSeq(keywords, " ") {
		if strings.EqualFold(word, keyword) {
			return true
		}
	}
	return false
}

func (w words) index(keywords string) int {
	return slices.IndexFunc(w, func(word string) bool { return is(word, keywords) })
}

func (w words) starts(keywords string) bool { return len(w) > 0 && is(w[0], keywords) }

// bare drops commas, small words and the given ones from both ends.
func (w words) bare(keywords string) words {
	keywords += " , and then the"
	for w.starts(keywords) {
		w = w[1:]
	}
	for len(w) > 0 && is(w[len(w)-1], keywords) {
		w = w[:len(w)-1]
	}
	return w
}

// around parts the words at the first of the keywords.
func (w words) around(keywords string) (before, after words, found bool) {
	if i := w.index(keywords); i >= 0 {
		return w[:i].bare(""), w[i+1:].bare(""), true
	}
	return w.bare(""), nil, false
}

// items parts a list at its commas.
func (w words) items() (items []words) {
	for len(w) > 0 {
		var item words
		if item, w, _ = w.around(", and then"); len(item) > 0 {
			items = append(items, item)
		}
	}
	return items
}

// clause is a keyword's group, and the words up to the next keyword.
type clause struct {
	key   string
	words words
}

// clauses parts the words at keywords. A clause's key is the first word of its
// keyword's group, and the first clause has none.
func (w words) clauses(groups ...string) []clause {
	list := []clause{{}}
	for _, word := range w {
		if i := slices.IndexFunc(groups, func(group string) bool { return is(word, group) }); i >= 0 {
			key, _, _ := strings.Cut(groups[i], " ")
			list = append(list, clause{key: key})
		} else {
			list[len(list)-1].words = append(list[len(list)-1].words, word)
		}
	}
	for i := range list {
		list[i].words = list[i].words.bare("")
	}
	return list
}

// mostOfAnything bounds a number in an order.
const mostOfAnything = 9999

// number reads a whole number from least up. The subject is for a refusal.
func (w words) number(subject string, least int) (int, error) {
	n, err := strconv.Atoi(strings.TrimPrefix(w.bare("to").String(), "#"))
	if err != nil || n < least || n > mostOfAnything {
		return 0, kernel.Refuse("", "%s must be a whole number from %d to %d, not %s.", subject, least, mostOfAnything, kernel.Quote(w.String()))
	}
	return n, nil
}

// place finds a zone. Names that the judge wrote itself take the quick way.
func (s *scenario) place(w words) (zone, error) {
	typed := w.bare("").String()
	if z, ok := s.zones[typed]; ok {
		return z, nil
	}
	return s.atlas.Find(typed)
}

func (s *scenario) places(w words) (list []zone, err error) {
	for _, item := range w.items() {
		z, err := s.place(item)
		if err != nil {
			return nil, err
		}
		list = append(list, z)
	}
	if list == nil {
		_, err = s.place(nil)
	}
	return list, err
}

func (s *scenario) territory(w words) (zone, error) {
	z, err := s.place(w)
	if err == nil && s.atSea(z) {
		err = kernel.Refuse("", "%s is a sea zone. Name a territory.", s.name(z))
	}
	return z, err
}

// readLots reads "3 inf, 1 tank", "all tanks" or "all".
func (s *scenario) readLots(w words) ([]lot, error) {
	if w = w.bare("my units"); len(w) == 1 && is(w[0], "all everything") {
		return []lot{{nil, all}}, nil
	}
	items, err := s.arsenal.Parse(w.String())
	if err != nil {
		return nil, err
	}
	return added(nil, lists.Each(items, func(item battle.Item) lot { return lot{s.kindOf(item.Type), lists.Either(item.All, all, item.Count)} })...), nil
}

// added returns a list with more lots in it, each kind once, in the scenario's sequence.
func added(list []lot, more ...lot) []lot {
	list = slices.Clone(list)
	for _, l := range more {
		switch i := slices.IndexFunc(list, func(other lot) bool { return other.kind == l.kind }); {
		case i < 0:
			list = append(list, l)
		case l.count == all || list[i].count == all:
			list[i].count = all
		default:
			list[i].count = min(list[i].count+l.count, mostOfAKind)
		}
	}
	// A bare "all" has no kind.
	rank := func(l lot) int {
		if l.kind == nil {
			return -1
		}
		return l.kind.id
	}
	slices.SortFunc(list, func(a, b lot) int { return rank(a) - rank(b) })
	return list
}

// readCounted reads lots that must each have a number.
func (s *scenario) readCounted(w words) ([]lot, error) {
	list, err := s.readLots(w)
	if slices.ContainsFunc(list, func(l lot) bool { return l.count == all }) {
		return nil, kernel.Refuse("", `Give a number for each kind of unit, as in "3 infantry, 1 tank".`)
	}
	return list, err
}

// mentions reports whether some run of up to three words passes a test.
func (w words) mentions(test func(string) bool) bool {
	for i := range w {
		for n := 1; n <= 3 && i+n <= len(w); n++ {
			if test(w[i : i+n].String()) {
				return true
			}
		}
	}
	return false
}
