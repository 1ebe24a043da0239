package everyday

import (
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"
)

// tables is the grammar, ready for matching.
type tables struct {
	phrases                                                                      []compiledPhrase
	cues                                                                         []compiledCue
	spans                                                                        []compiledPhrase
	slots                                                                        map[string]slot
	openers, requests, closers, conditions, reversals, pleasantries, imperatives choices
	fog                                                                          choices
	phraseIndex, cueIndex                                                        index
}

type compiledPhrase struct {
	phrase
	audience
	pattern pattern
}

type compiledCue struct {
	cue
	audience
	pattern  pattern
	anchored bool
}

// audience says whose lines a row is for, and when.
type audience struct {
	role, when State
}

// usableBy also reports whether the writer can only propose the command. A row
// that names Official in its own condition is not for proposing.
func (a audience) usableBy(state State) (proposed, usable bool) {
	proposed = a.role == Official && !state.has(Official) && state.has(Player)
	return proposed, state.has(a.when) && (proposed || state.has(a.role))
}

var (
	compileOnce sync.Once
	compiled    tables
)

// grammar compiles the tables at first use, since most runs of the program read no mail.
func grammar() *tables {
	compileOnce.Do(func() {
		compiled = tables{
			phrases: slices.Concat(compilePhrases(0, openPhrases), compilePhrases(Member, memberPhrases),
				compilePhrases(Player, playerPhrases), compilePhrases(Official, officialPhrases)),
			cues:  slices.Concat(compileCues(Official, officialCues), compileCues(Player, playerCues), compileCues(Member, memberCues)),
			spans: compilePhrases(0, spans), slots: slots(),
			openers: choicesOf(openers), requests: choicesOf(requests), closers: choicesOf(closers),
			conditions: choicesOf(conditions), reversals: choicesOf(reversals),
			pleasantries: choicesOf(pleasantries), imperatives: choicesOf(imperatives), fog: choicesOf("<fog>"),
		}
		compiled.phraseIndex = newIndex(lo.Map(compiled.phrases, func(p compiledPhrase, _ int) pattern { return p.pattern }))
		compiled.cueIndex = newIndex(lo.Map(compiled.cues, func(c compiledCue, _ int) pattern { return c.pattern }))
	})
	return &compiled
}

func compilePhrases(role State, table []phrase) []compiledPhrase {
	var rows []compiledPhrase
	for _, p := range table {
		for _, text := range p.patterns {
			rows = append(rows, compiledPhrase{p, audience{role, p.state}, compile(text)})
		}
	}
	return rows
}

func compileCues(role State, table []cue) []compiledCue {
	var rows []compiledCue
	for _, c := range table {
		for _, text := range c.patterns {
			text, anchored := strings.CutPrefix(text, "^")
			rows = append(rows, compiledCue{c, audience{role, c.state}, compile(text), anchored})
		}
	}
	return rows
}
