package everyday

import (
	"slices"
	"strings"
)

const (
	// maxGap is how many words "..." can stand for.
	maxGap = 6
	// maxFillers is how many fillers can stand before an item.
	maxFillers = 3
)

// pattern is a sequence of items, which the tables write with spaces between:
//
//	stop|put_off   one of these words; _ joins the words of one choice
//	<game>         a class of vocabulary.go, which can be one of the choices
//	[again]        an item that may be left out
//	{date}         a slot of slots.go
//	...            a few words of any kind
//	$              nothing more but closers
//
// Articles and their like are passed over, and a verb may end in -ing.
type pattern []item

type item struct {
	choices  choices
	optional bool
	// mark is a slot's name in braces, or "..." or "$".
	mark string
}

// choices has the further words of each choice under its first.
type choices map[string][][]string

func compile(text string) pattern {
	var p pattern
	for field := range strings.FieldsSeq(text) {
		if field == "..." || field == "$" || field[0] == '{' {
			p = append(p, item{mark: field})
		} else {
			p = append(p, item{choices: choicesOf(strings.Trim(field, "[]")), optional: field[0] == '['})
		}
	}
	return p
}

func choicesOf(text string) choices {
	all := choices{}
	all.add(text)
	return all
}

func (c choices) add(text string) {
	for choice := range strings.SplitSeq(text, "|") {
		if choice[0] == '<' {
			c.add(classes[choice])
			continue
		}
		words := strings.Split(choice, "_")
		for _, form := range withParticiples(words[0]) {
			c[form] = append(c[form], words[1:])
		}
	}
}

// withParticiples adds the three ways to end in -ing: ending, pausing, stopping.
// Those that are wrong for the word are no words, and match nothing.
func withParticiples(word string) []string {
	if len(word) < 3 && word != "go" { // being, doing
		return []string{word}
	}
	return slices.Compact([]string{word, word + "ing", strings.TrimSuffix(word, "e") + "ing", word + word[len(word)-1:] + "ing"})
}

// each calls then with what follows each choice that the words begin with, until it returns true.
func (c choices) each(words clause, then func(after clause) bool) bool {
	for n := 0; n <= maxFillers && len(words) > 0; n, words = n+1, words[1:] {
		for _, further := range c[words[0].text] {
			if after, ok := cutWords(words[1:], further); ok && then(after) {
				return true
			}
		}
		if !isFiller(words[0]) {
			break
		}
	}
	return false
}

func cutWords(words clause, expected []string) (after clause, ok bool) {
	for _, text := range expected {
		for len(words) > 0 && words[0].text != text && isFiller(words[0]) {
			words = words[1:]
		}
		if len(words) == 0 || words[0].text != text {
			return nil, false
		}
		words = words[1:]
	}
	return words, true
}

// cut returns the words after the longest choice that they begin with.
func (c choices) cut(words clause) (after clause, ok bool) {
	after = words
	c.each(words, func(rest clause) bool {
		if len(rest) < len(after) {
			after = rest
		}
		return false
	})
	return after, len(after) < len(words)
}

func (c choices) cutAll(words clause) clause {
	for ok := true; ok; {
		words, ok = c.cut(words)
	}
	return words
}

func (c choices) occursIn(words clause) bool {
	for i := range words {
		if _, ok := c.cut(words[i:]); ok {
			return true
		}
	}
	return false
}

// fill matches the start of the words, and puts the values of the slots into a
// template. What is left over must pass the test.
func (p pattern) fill(template string, words clause, ctx Context, test func(left clause) bool) (filled string, ok bool) {
	if len(p) == 0 {
		return template, test(words)
	}
	next := func(template string, after clause) bool {
		filled, ok = p[1:].fill(template, after, ctx, test)
		return ok
	}
	switch it := p[0]; it.mark {
	case "":
		ok = it.choices.each(words, func(after clause) bool { return next(template, after) }) || it.optional && next(template, words)
	case "$":
		ok = isClosing(words) && next(template, nil)
	case "...":
		for n := 0; n <= min(maxGap, len(words)) && !ok; n++ {
			next(template, words[n:])
		}
	default:
		s := grammar().slots[it.mark]
		for n := min(s.maxWords, len(words)); n > 0 && !ok; n-- {
			if value := s.read(words[:n], ctx); value != "" {
				next(strings.Replace(template, it.mark, value, 1), words[n:])
			}
		}
	}
	return filled, ok
}
