package sentence

import (
	"cmp"
	"errors"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// ReadAttack reads the words after ODDS as one attack, with or without its verb.
// Its error is a refusal, or ErrUnclear.
func ReadAttack(l *Lexicon, line string) (Clause, error) {
	words := splitWords(line)
	for len(words) > 0 && syntax.Is(words[0].key, "of", "for", "if", "on") {
		words = words[1:]
	}
	if len(words) > maxWords {
		return Clause{}, ErrUnclear
	}
	phrases, err := group(scan(l, line, words).tokens)
	if err != nil {
		return Clause{}, err
	}
	clauses, err := divide(phrases)
	if err != nil {
		return Clause{}, err
	}
	if c := clauses[0]; len(clauses) == 1 && c.Goal != "" && c.Simple() && c.Action.Is("", Attack, Take, Invade, Move, Search) {
		return c, nil
	}
	return Clause{}, ErrUnclear
}

// ReadSubject returns the name of the one unit or place that the words after STATUS
// or MAP mean, by a gamemaster's lexicon. The asker's own units come first, and "the
// Singora stack" is its place. Piece is nil where units have no names.
// Its error is a refusal, or ErrUnclear.
func ReadSubject(l *Lexicon, line, asker string, piece func(name string) Piece) (string, error) {
	words := splitWords(line)
	r := editReader{lexicon: l}
	if len(words) > maxWords || !r.takeIn(scan(l, line, words).tokens) || !r.readSide() || !r.readUnitsAndPlaces() || r.From != "" {
		return "", ErrUnclear
	}
	forces := r.Located()
	switch {
	case len(forces) == 0 && r.Place != "":
		return r.Place, nil
	case len(forces) != 1:
		return "", ErrUnclear
	case len(forces[0].At) == 1 && (forces[0].Plural || piece == nil):
		return forces[0].At[0], nil
	case piece == nil:
		return "", ErrUnclear
	}
	names, err := l.PickAny(forces, cmp.Or(r.Side, asker), false, piece)
	if err != nil {
		names, err = l.PickAny(forces, r.Side, false, piece)
	}
	if err == nil && len(names) > 1 {
		err = rules.Refuse("", "Ask about one unit or place at a time.")
	}
	return lo.FirstOrEmpty(names), err
}

// Answer puts a question as it was typed and, if that is refused, as restate writes
// it in the manual's words.
func Answer(line string, restate func(string) (string, error), answer func(string) ([]view.Section, error)) ([]view.Section, error) {
	sections, manualErr := answer(line)
	if manualErr == nil {
		return sections, nil
	}
	switch restated, err := restate(line); {
	case errors.Is(err, ErrUnclear):
		return nil, manualErr
	case err != nil:
		return nil, err
	default:
		return answer(restated)
	}
}
