package syntax

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Names finds things by what a player calls them, without regard to case,
// accents, punctuation or unambiguous shortening. It never guesses.
type Names[T comparable] struct {
	noun    string
	entries []named[T]
	exact   map[string]int
	// alike has, by key, the entries that only their spaces tell apart.
	alike map[string][]int
}

type named[T comparable] struct {
	// key is the words run together.
	name, key string
	words     []string
	letters   letterSet
	value     T
	// whole is set for a spelling that cannot be shortened further.
	whole bool
}

// letterSet has a bit for each byte of a word. It rules out most names at little cost.
type letterSet uint64

func lettersOf(word string) (set letterSet) {
	for i := range len(word) {
		set |= 1 << (word[i] % 64)
	}
	return set
}

const (
	minNameLetters = 3  // letters: "to" must not pass for a town
	maxTypedBytes  = 80 // bytes: bounds the work of a suggestion
	maxCandidates  = 6
)

// NewNames makes an empty index. The noun, such as "unit", is for refusals.
func NewNames[T comparable](noun string) *Names[T] {
	return &Names[T]{noun: noun, exact: map[string]int{}, alike: map[string][]int{}}
}

// Add files a value under its name and aliases. It reports false if one of
// them already stands for something else.
func (n *Names[T]) Add(value T, name string, aliases ...string) bool {
	for _, alias := range append([]string{name}, aliases...) {
		words := FoldedWords(alias)
		key := strings.Join(words, "")
		if i, taken := n.exact[key]; taken {
			if n.entries[i].value != value {
				return false
			}
			continue
		}
		n.exact[key] = len(n.entries)
		n.entries = append(n.entries, named[T]{name: name, key: key, words: words, letters: lettersOf(key), value: value})
	}
	return true
}

// AddApart is Add for a spelling that may differ from another thing's only in its spaces,
// as "New Bern" does from "Newbern". Each is then found by its own words alone.
func (n *Names[T]) AddApart(value T, name, spelling string) bool {
	if n.Add(value, name, spelling) {
		return true
	}
	words := FoldedWords(spelling)
	key := strings.Join(words, "")
	others := lo.ValueOr(n.alike, key, []int{n.exact[key]})
	if i, taken := n.withWords(others, words); taken {
		return n.entries[i].value == value
	}
	n.alike[key] = append(others, len(n.entries))
	n.entries = append(n.entries, named[T]{name: name, key: key, words: words, letters: lettersOf(key), value: value})
	return true
}

// SpacesMatter reports whether several things have spellings that fold to a key.
func (n *Names[T]) SpacesMatter(key string) bool { return n.alike[key] != nil }

func (n *Names[T]) withWords(entries []int, words []string) (int, bool) {
	return lo.Find(entries, func(i int) bool { return slices.Equal(n.entries[i].words, words) })
}

// AddShortForm files a value under what its counter shows, unless that stands for
// something else. A short form is not shortened again.
func (n *Names[T]) AddShortForm(value T, name, short string) {
	if _, taken := n.exact[Fold(short)]; !taken && Fold(short) != "" {
		n.exact[Fold(short)] = len(n.entries)
		n.entries = append(n.entries, named[T]{name: name, key: Fold(short), value: value, whole: true})
	}
}

// Exact finds a whole name or alias, with no shortening.
func (n *Names[T]) Exact(typed string) (value T, ok bool) {
	words := FoldedWords(typed)
	key := strings.Join(words, "")
	i, ok := n.exact[key]
	if n.SpacesMatter(key) {
		i, ok = n.withWords(n.alike[key], words)
	}
	if ok {
		value = n.entries[i].value
	}
	return value, ok
}

// Find returns what the player means, or a *rules.Refusal with the candidates.
func (n *Names[T]) Find(typed string) (T, error) {
	value, ok := n.Exact(typed)
	if ok {
		return value, nil
	}
	typed = strings.TrimSpace(typed)
	words := FoldedWords(typed)
	if len(words) == 0 {
		return value, rules.Refuse("", "The %s is missing.", n.noun)
	}
	if alike := n.alike[strings.Join(words, "")]; alike != nil {
		names := lo.Map(alike, func(i, _ int) string { return n.entries[i].name })
		return value, rules.Refuse("", "%s could be %s. Put the spaces as the name has them.", prose.Quote(typed), prose.Or(names))
	}
	switch found := n.shortenedTo(words); len(found) {
	case 0:
	case 1:
		return found[0].value, nil
	default:
		return value, rules.Refuse("", "%s could be %s. Write more of the name.", prose.Quote(typed), prose.Or(candidates(found)))
	}
	if near := n.nearest(strings.Join(words, "")); len(near) > 0 {
		return value, rules.Refuse("", "There is no %s called %s. Did you mean %s?", n.noun, prose.Quote(typed), prose.Or(candidates(near)))
	}
	return value, rules.Refuse("", "There is no %s called %s.", n.noun, prose.Quote(typed))
}

// Suggest returns the names that a text is short for or, if there are none, those that it is near.
func (n *Names[T]) Suggest(typed string) []string {
	words := FoldedWords(typed)
	if len(words) == 0 {
		return nil
	}
	if found := n.shortenedTo(words); len(found) > 0 {
		return candidates(found)
	}
	return candidates(n.nearest(strings.Join(words, "")))
}

// Spellings yields each thing with each of its names and aliases, folded, in the
// sequence in which they were added.
func (n *Names[T]) Spellings() iter.Seq2[T, string] {
	return func(yield func(T, string) bool) {
		for _, e := range n.entries {
			if !e.whole && !yield(e.value, strings.Join(e.words, " ")) {
				return
			}
		}
	}
}

// Shortened finds the one thing that some folded words are short for.
func (n *Names[T]) Shortened(words []string) (value T, ok bool) {
	if found := n.shortenedTo(words); len(found) == 1 {
		return found[0].value, true
	}
	return value, false
}

// Misspelt returns a name that a folded word is a misspelling of. It allows a typo for
// every five letters, so that short words of English do not pass for names.
func (n *Names[T]) Misspelt(folded string) (name string, ok bool) {
	const lettersPerTypo, maxTypos = 5, 2
	typos, letters := min(len(folded)/lettersPerTypo, maxTypos), lettersOf(folded)
	for i := 0; i < len(n.entries) && typos > 0; i++ {
		e := &n.entries[i]
		near := bits.OnesCount64(uint64(letters&^e.letters)) <= typos && max(len(e.key)-len(folded), len(folded)-len(e.key)) <= typos
		if near && e.key != folded && Distance(folded, e.key) <= typos {
			return e.name, true
		}
	}
	return "", false
}

func (n *Names[T]) shortenedTo(words []string) []named[T] {
	joined := strings.Join(words, "")
	if len(joined) < minNameLetters && !isNumber(joined) {
		return nil
	}
	var found []named[T]
	letters := lettersOf(joined)
	for i := range n.entries {
		if e := &n.entries[i]; letters&^e.letters == 0 && !e.whole && shortens(words, e.words) {
			found = appendOnce(found, *e)
		}
	}
	return found
}

// shortens reports whether each typed word begins a word of the name, in
// order. A number must be whole: "1" is not short for "11".
func shortens(typed, name []string) bool {
	for _, word := range name {
		if len(typed) > 0 && (word == typed[0] || !isNumber(word) && strings.HasPrefix(word, typed[0])) {
			typed = typed[1:]
		}
	}
	return len(typed) == 0
}

func (n *Names[T]) nearest(typed string) []named[T] {
	if len(typed) > maxTypedBytes {
		return nil
	}
	best := max(2, len(typed)/3)
	var near []named[T]
	for _, e := range n.entries {
		d := Distance(typed, e.key)
		if d >= len(typed) || d > best {
			continue
		}
		if d < best {
			best, near = d, nil
		}
		near = appendOnce(near, e)
	}
	return near
}

func appendOnce[T comparable](list []named[T], e named[T]) []named[T] {
	if slices.ContainsFunc(list, func(other named[T]) bool { return other.value == e.value }) {
		return list
	}
	return append(list, e)
}

func candidates[T comparable](list []named[T]) []string {
	var names []string
	for _, e := range list[:min(len(list), maxCandidates)] {
		names = append(names, e.name)
	}
	if len(list) > maxCandidates {
		names = append(names, "others")
	}
	return names
}

// Distance counts the typos between two words. Swapped neighbours, the
// commonest typo on a keyboard, count as one.
func Distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && len(a) == len(b) {
		i := 0
		for a[i] == b[i] {
			i++
		}
		if i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
			return 1
		}
	}
	return d
}

// FoldedWords folds text to lower-case words without accents or punctuation.
// Numbers are words of their own, and lose an ordinal's ending: "56th Regt."
// and "56regt" both give "56", "regt".
func FoldedWords(text string) []string {
	var words []string
	var word []rune
	glued := false // whether word follows a number with nothing between
	flush := func() {
		if w := string(word); w != "" && (!glued || !slices.Contains([]string{"st", "nd", "rd", "th"}, w)) {
			words = append(words, w)
		}
		word, glued = word[:0], false
	}
	for _, r := range norm.NFKD.String(text) {
		switch {
		case r > unicode.MaxASCII && unicode.Is(unicode.Mn, r), r == '\'', r == '’':
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			flush()
		default:
			if len(word) > 0 && unicode.IsDigit(r) != unicode.IsDigit(word[0]) {
				flush()
				glued = !unicode.IsDigit(r)
			}
			word = append(word, unicode.ToLower(r))
		}
	}
	flush()
	return words
}

// Fold is [FoldedWords] run together, so that spaces in a name make no difference.
func Fold(text string) string { return strings.Join(FoldedWords(text), "") }

// Initials is the first letters of a name's folded words.
func Initials(words []string) string {
	return string(lo.Map(words, func(word string, _ int) rune { return []rune(word)[0] }))
}

func isNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }
