package sentence

import (
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Editable is a rules.Position that takes ADJUST in everyday words.
type Editable interface {
	// Gamemaster returns the lexicon of its Adjuster.
	Gamemaster() *Lexicon
}

// Likeness is how far a line without the word ADJUST reads as an adjustment.
type Likeness int

// The likenesses, in rising order.
const (
	NoEdit Likeness = iota
	// MayEdit could as well be an order: "Put 11 Regt in Patani".
	MayEdit
	// MustEdit adds, removes, sets or hands over, which no order does: "Take 2 inf off Poland".
	MustEdit
)

// LikenessToEdit looks only at a line's words. The position may still refuse the edit.
func LikenessToEdit(p rules.Position, line string) Likeness {
	family, ok := rules.As[Editable](p)
	words := splitWords(line)
	if !ok || len(words) > maxWords {
		return NoEdit
	}
	s := scan(family.Gamemaster(), line, words)
	if s.moodOutsideNames() != syntax.Plain {
		return NoEdit
	}
	tokens := splitEdits(s.tokens)[0]
	e, err := readEdit(s.lexicon, tokens)
	hasVerb := slices.ContainsFunc(tokens, func(t token) bool { return t.class == verb || t.class == copula })
	switch {
	case err != nil && opensWithEditVerb(tokens) && slices.ContainsFunc(tokens, namesPart):
		return MayEdit
	case err != nil || len(e.Forces)+len(e.Figures)+len(e.States) == 0 && e.Action == Set:
		return NoEdit
	case e.Action == Set && !hasVerb: // "Hood!"
		return NoEdit
	case e.Action.Is(Remove, Own), e.Action == Add && e.Place != "", e.Action.Is(Add, Set) && len(e.Figures) > 0:
		return MustEdit
	}
	return MayEdit
}

func opensWithEditVerb(tokens []token) bool {
	i := slices.IndexFunc(tokens, func(t token) bool { return t.class != courtesy && !t.class.isSeparator() })
	return i >= 0 && tokens[i].class == verb && tokens[i].form == present && Action(tokens[i].value).Is(Add, Remove, Put, Move, Take, give, destroy, lower)
}

// namesPart is true of the whole name of something in the position.
func namesPart(t token) bool {
	return !t.guessed && (t.class == unit || t.class == kind || t.class == place || t.class == numbered && t.key != "turn" && t.key != "point")
}
