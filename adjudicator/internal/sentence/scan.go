package sentence

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/syntax"
)

// word is a run of letters, a number or a mark.
type word struct {
	key, typed string
	// start and end are its bytes in the line.
	start, end int
}

// wordPattern parts "3inf" and "box2", but keeps "56th" whole. Any symbol is a
// word too, since one that is not known could change the sense.
var wordPattern = regexp.MustCompile(`(?i)\d+(?:(?:st|nd|rd|th)\b)?|\pL[\pL\pM]*(?:['’]\pL+)*|[-=–—]*[>→⇒➔➜➡]+|<-+|[-–—]+|\.+|[,&+/!;:=<←×~%]`)

func splitWords(line string) (words []word) {
	for _, span := range wordPattern.FindAllStringIndex(line, -1) {
		w := word{typed: line[span[0]:span[1]], start: span[0], end: span[1]}
		switch w.key = syntax.Fold(w.typed); {
		case w.key != "":
		case strings.ContainsAny(w.typed, ">→⇒➔➜➡"):
			w.key = ">"
		case strings.ContainsAny(w.typed, "<←"): // "Poland <- 6 inf"
			w.key = ":"
		case strings.ContainsAny(w.typed, "-–—"):
			w.key = "-"
		case w.typed == "×":
			w.key = "x"
		default:
			w.key = w.typed[:1]
		}
		words = append(words, w)
	}
	return words
}

// inName is true of the marks that a name can have in it: St. John's, U-boat, I/KG 40.
func (w word) inName() bool { return w.key == "." || w.key == "-" || w.key == "/" }

func (w word) isMark() bool { return marks[w.key] != unknown }

// token is one or more words, with their meaning.
type token struct {
	term
	word
	number  int
	ordinal bool
	// guessed is set for a shortened name.
	guessed bool
	// These are further meanings of the word.
	target               Target
	isOwn, isDesignation bool
}

// scanned is a line whose words have been looked up.
type scanned struct {
	lexicon *Lexicon
	line    string
	words   []word
	tokens  []token
	asked   bool
}

func scan(l *Lexicon, line string, words []word) scanned {
	s := scanned{lexicon: l, line: line, words: words, asked: strings.Contains(line, "?")}
	for len(words) > 0 {
		t, length := s.next(words)
		if t.class == terms {
			length = len(words)
		}
		t.start, t.end = words[0].start, words[length-1].end
		t.typed, t.target = line[t.start:t.end], l.targets[t.key]
		t.isOwn, t.isDesignation = l.ownNames[t.key], l.designations[t.key]
		s.tokens, words = append(s.tokens, t), words[length:]
	}
	s.settleByNeighbours()
	return s
}

// next reads the token that the words begin with, and says how many it takes.
func (s scanned) next(words []word) (token, int) {
	w, l := words[0], s.lexicon
	if w.isMark() {
		return token{term: term{class: marks[w.key]}, word: w}, 1
	}
	t, length := l.longest(words, len(s.tokens) == 0)
	// In "from WE" the capitals show a code. In "WE ATTACK" they show nothing.
	coded := w.typed == strings.ToUpper(w.typed) && (t.class == courtesy || t.class == own) && s.last().class.isPreposition()
	if length <= 1 && (t.class == unknown || coded) && l.Code != nil {
		if name, ok := l.Code(w.typed); ok {
			return token{term: term{class: place, value: name}, word: w}, 1
		}
	}
	isInitial := len(w.typed) == 1 && t.class != article && t.class != courtesy // "W Germany"
	if length <= 1 && (t.class == unknown || t.class == compass || t.class == own || isInitial) {
		if guess, n := s.shortened(words, t.class == unknown); n > 0 {
			return guess, n
		}
	}
	if t.class != unknown {
		return t, length
	}
	if n, ok := readDigits(w); ok {
		n.word = w
		return n, 1
	}
	return token{word: w}, 1
}

func (s scanned) last() token {
	if len(s.tokens) == 0 {
		return token{}
	}
	return s.tokens[len(s.tokens)-1]
}

// longest finds the most words at the front that have a meaning together.
func (l *Lexicon) longest(words []word, first bool) (found token, length int) {
	const maxTermWords = 9 // with the marks among them
	key, lastKey := "", ""
	for i, w := range words[:min(len(words), maxTermWords)] {
		if w.inName() && i > 0 {
			continue
		}
		if w.isMark() || syntax.Numeric(w.key) && syntax.Numeric(lastKey) { // "1 1 Flotilla" is not 11 Flotilla
			break
		}
		key, lastKey = key+w.key, w.key
		if l.names.SpacesMatter(key) {
			if t, ok := l.names.Exact(strings.Join(lo.Map(words[:i+1], func(w word, _ int) string { return w.key }), " ")); ok {
				t.plural = l.terms[key].plural
				found, length = token{term: t, word: word{key: key}}, i+1
			}
		} else if t := l.lookup(key, first); t.class != unknown {
			found, length = token{term: t, word: word{key: key}}, i+1
		} else if n, ok := numberWords[key]; ok {
			found, length = n, i+1
		} else if t := l.terms[strings.TrimSuffix(key, "s")]; strings.ContainsAny(w.typed, "'’") && (t.class == place || t.class == own || t.class == unit && l.sides != nil) {
			found, length = token{term: t, word: word{key: key}}, i+1 // Hungary's
		}
	}
	return found, length
}

// shortened finds the one name that the words at the front are short for. Alone
// is set if the first may stand for it by itself.
func (s scanned) shortened(words []word, alone bool) (token, int) {
	const maxShortWords = 3
	var keys []string
	var lengths []int
	for i, w := range words {
		if w.inName() && w.key != "-" {
			continue
		}
		t, _ := s.lexicon.longest(words[i:], false)
		goesOn := t.class == unknown && !syntax.Numeric(w.key) || t.class == place || t.class == own || t.class == compass
		if w.isMark() || len(keys) == maxShortWords || i > 0 && !goesOn {
			break
		}
		keys, lengths = append(keys, w.key), append(lengths, i+1)
	}
	for n := len(keys); n > 1 || n == 1 && alone && !syntax.Numeric(keys[0]); n-- {
		// "fight" could be short for a fighter, so a kind needs its number.
		t, ok := s.lexicon.names.Shortened(keys[:n])
		if !ok && n == 1 && (s.last().class == determiner || len(s.tokens) == 0) { // "the Slovaks"
			t, ok = s.lexicon.names.Shortened([]string{strings.TrimSuffix(keys[0], "s")})
		}
		if ok && (t.class != kind || s.last().class == number) {
			return token{term: t, word: word{key: strings.Join(keys[:n], "")}, guessed: true}, lengths[n-1]
		}
	}
	return token{}, 0
}

func (s scanned) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{term: term{class: stop}}
	}
	return s.tokens[i]
}

// mood leaves out a clause's terms, which can have an "if" or a "never".
func (s scanned) mood() syntax.Mood {
	line := s.line
	if t := s.last(); t.class == terms && !s.asked {
		line = line[:t.start]
	}
	mood := syntax.MoodOf(line)
	if mood == syntax.Plain && slices.ContainsFunc(s.tokens, func(t token) bool { return t.class == verb && t.form == past }) {
		return syntax.Past
	}
	return mood
}

// withoutCourtesies is the line less any "I'll" before it and "thanks" after it.
func (s scanned) withoutCourtesies() string {
	needed := func(t token) bool {
		return t.class != courtesy && !t.class.isSeparator() && t.class != colon && t.class != dash
	}
	first, last := slices.IndexFunc(s.tokens, needed), len(s.tokens)-1
	if first < 0 {
		return ""
	}
	for !needed(s.tokens[last]) {
		last--
	}
	if first == 0 && last == len(s.tokens)-1 {
		return s.line
	}
	return s.line[s.tokens[first].start:s.tokens[last].end]
}
