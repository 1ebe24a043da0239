// Package sentence reads an order in everyday words, in any rule family: "Hit
// Denmark with 3 inf from West Germany".
//
// [Read] has package condition take any condition off a line. It first offers the rest
// to the family's own parser, which knows the manual's spellings.
// If that fails, the line goes through four steps:
//
//   - scan.go looks up each word, in the tables of english.go and actions.go and
//     in the family's [Lexicon].
//   - phrase.go groups the words into forces, places and verbs.
//   - clause.go parts those into one [Clause] for each order.
//   - The family's [Dialect] writes each clause in the manual's words, using the
//     position where a word leaves a choice. The family's parser then reads those.
//
// Every word must find its use, so a line is never played in part. What is not
// understood is refused, unless remark.go finds that it is plainly a remark.
//
// [Adjust] reads a gamemaster's ADJUST with the same scanner and phrases, into an
// [Edit] for each change. question.go does so for the words after STATUS and ODDS.
package sentence

import (
	"errors"
	"slices"
	"strings"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Interpreter is a rules.Position that takes orders in everyday words.
type Interpreter interface {
	// Dialect is for one seat. The context's Orders are those that come before the line.
	Dialect(rules.SeatContext) Dialect
}

// Reader is a rules.Wrapper with words of its own, which it takes out of a line before
// it has the rest read.
type Reader interface {
	Read(c rules.SeatContext, line string) ([]rules.Order, error)
}

// Dialect is what a family makes of everyday words, for one seat in one position.
type Dialect interface {
	Lexicon() *Lexicon
	// Orders writes a clause as lines for rules.Position.Parse. There are none for
	// a clause that changes nothing. Its error is a refusal, or ErrUnclear.
	Orders(Clause) ([]string, error)
}

// Corrector is a Dialect in which the position can show that a line's literal
// reading is not meant, as "Send 21 Regt to Patani" is no MOVE from off the map.
type Corrector interface {
	Impossible([]rules.Order) bool
}

// ErrUnclear is the answer to words that are all known, and make no order.
var ErrUnclear = errors.New("the words make no order")

// maxWords bounds the work of reading one line in everyday words.
const maxWords = 120

// Read returns the orders that a line gives, for the seat of a context. Its error
// is rules.ErrNoOrder if the line is plainly a remark, and otherwise a refusal.
func Read(p rules.Position, c rules.SeatContext, line string) ([]rules.Order, error) {
	if own, ok := p.(Reader); ok {
		return own.Read(c, line)
	}
	family, takesConditions := p.(condition.Position)
	if !takesConditions || strings.Contains(line, "?") {
		return readOrders(p, c, line)
	}
	return condition.Read(func() condition.Vocabulary { return family.Vocabulary(c.Seat) }, line,
		func(line string) ([]rules.Order, error) { return readOrders(p, c, line) })
}

func readOrders(p rules.Position, c rules.SeatContext, line string) ([]rules.Order, error) {
	orders, literalErr := p.Parse(c.Seat, line)
	asked := strings.Contains(line, "?")
	if literalErr == nil && !asked && beginsInCapitals(line) {
		return orders, nil
	}
	r := reader{position: p, context: c, dialect: manualOnly{}}
	if family, ok := p.(Interpreter); ok && c.Seat != "" {
		r.dialect = family.Dialect(c)
	}
	switch corrector, corrects := r.dialect.(Corrector); {
	case literalErr != nil:
		return r.read(line, literalErr)
	case asked:
		return nil, refuseMood(syntax.Asked)
	case corrects && corrector.Impossible(orders):
		if corrected, err := r.read(line, rules.ErrNoOrder); err == nil {
			return corrected, nil
		}
	}
	return orders, nil
}

// reader reads one line that the family's parser did not take as it stands.
type reader struct {
	position rules.Position
	context  rules.SeatContext
	dialect  Dialect
}

// read takes the error that the family's parser gave for the line.
func (r reader) read(line string, literalErr error) ([]rules.Order, error) {
	words := splitWords(line)
	if len(words) > maxWords {
		// The length alone does not make it a remark, but it is only searched for names.
		if errors.Is(literalErr, rules.ErrNoOrder) && !r.dialect.Lexicon().namesAny(words) {
			return nil, literalErr
		}
		return nil, refuseLong(literalErr)
	}
	s := scan(r.dialect.Lexicon(), line, words)
	orders, err := r.interpret(s)
	if err == nil || errors.Is(err, rules.ErrNoOrder) {
		return orders, err
	}
	for _, shorter := range s.withoutAsides() {
		if orders, err := r.interpret(shorter); err == nil {
			return orders, nil
		}
	}
	// The grammar has no rule for most verbs of modules, but "I'll" may stand before any.
	if bare := s.withoutCourtesies(); bare != "" && bare != line && !s.asked {
		if orders, literalErr = r.position.Parse(r.context.Seat, bare); literalErr == nil {
			return orders, nil
		}
	}
	if s.isRemark(r.context.Orders) {
		return nil, rules.ErrNoOrder
	}
	return nil, s.advise(literalErr, err)
}

func (r reader) interpret(s scanned) (orders []rules.Order, err error) {
	// A shortened name could hide a word that shows the mood, as "was" would be Washington.
	if s.asked || slices.ContainsFunc(s.tokens, func(t token) bool { return t.guessed }) && s.mood() != syntax.Plain {
		return nil, ErrUnclear
	}
	phrases, err := group(s.tokens)
	if err != nil {
		return nil, err
	}
	clauses, err := divide(phrases)
	if err != nil {
		return nil, err
	}
	for _, clause := range clauses {
		lines, err := r.dialect.Orders(clause)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			more, err := r.position.Parse(r.context.Seat, line)
			if errors.Is(err, rules.ErrNoOrder) { // the scenario lacks the verb
				return nil, ErrUnclear
			} else if err != nil {
				return nil, err
			}
			orders = append(orders, more...)
		}
	}
	if len(orders) == 0 {
		return nil, rules.ErrNoOrder
	}
	return orders, nil
}

// beginsInCapitals is true of an order as the manual and the order form write it.
func beginsInCapitals(line string) bool {
	const shortestVerb = 3
	first, _, _ := strings.Cut(line, " ")
	return len(first) >= shortestVerb && strings.Trim(first, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// manualOnly is the Dialect of a family that has none. Its lines are still sorted
// into doubts and remarks.
type manualOnly struct{}

func (manualOnly) Lexicon() *Lexicon               { return NewLexicon(nil) }
func (manualOnly) Orders(Clause) ([]string, error) { return nil, ErrUnclear }
