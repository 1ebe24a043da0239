package order

import (
	"slices"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Parser reads one side's orders in one position.
type Parser struct {
	Pos     *state.Position
	Map     *terrain.Map
	Side    *state.Side
	grammar *Grammar
}

// Parser returns a parser for a side.
func (g *Grammar) Parser(p *state.Position, s *state.Side) Parser {
	return Parser{Pos: p, Map: p.Map, Side: s, grammar: g}
}

// Parse reads one line. Its error is a refusal, or rules.ErrNoOrder for chat.
func (p Parser) Parse(line string) ([]Command, error) { return syntax.ReadLinked(line, p.parse) }

func (p Parser) parse(line string) ([]Command, error) {
	words := Split(p.Pos.Scenario, line).Trim("please")
	if len(words) == 0 {
		return nil, rules.ErrNoOrder
	}
	if len(words) <= MaxWords {
		words = p.paraphrase(words)
	}
	v, rest := p.Verb(words[0]), words[1:]
	if len(words) > MaxWords {
		if v == nil {
			return nil, rules.ErrNoOrder
		}
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	if v == nil {
		if v, rest = p.unitsFirst(words); v == nil {
			return nil, verblessError(p, words)
		}
	}
	commands, err := v.Read(p, rest)
	if err != nil && !meantAsOrder(p, v, rest) {
		return nil, rules.ErrNoOrder
	}
	return commands, err
}

func (p Parser) paraphrase(words syntax.Words) syntax.Words {
	for _, rewrite := range p.grammar.Paraphrases {
		if rewritten := rewrite(p, words); rewritten != nil {
			return rewritten
		}
	}
	return words
}

// Verb finds a verb by any of its words, also as in "moves" and "marches", or returns nil.
func (p Parser) Verb(word string) *Verb { return syntax.FindVerb(p.grammar.Verbs, word, "S", "ES") }

// unitsFirst rearranges "11 Regt attacks Jitra" or "11 Regt to Jitra".
func (p Parser) unitsFirst(words syntax.Words) (*Verb, syntax.Words) {
	i := slices.IndexFunc(words, func(word string) bool { return p.Verb(word) != nil })
	if i < 0 {
		subject, _, found := words.Cut(directionWords...)
		switch {
		case !found || !p.startsWithUnit(subject):
			return nil, nil
		case syntax.Is(words[len(subject)], "to"):
			return p.Verb("MOVE"), words
		}
		return p.Verb("MARCH"), words
	}
	subject, v, rest := words[:i].Trim("will", "to"), p.Verb(words[i]), words[i+1:]
	switch {
	case !p.startsWithUnit(subject):
		return nil, nil
	case v.Link == "":
		return v, slices.Concat(subject, rest)
	default:
		return v, slices.Concat(syntax.Words{v.Link}, subject, syntax.Words{"at"}, rest)
	}
}

func (p Parser) startsWithUnit(subject syntax.Words) bool {
	subject, _, _ = subject.Cut(fromWords...)
	items := subject.NumberedItems()
	if len(items) == 0 {
		return false
	}
	_, exact := p.Side.UnitIndex.Exact(items[0].String())
	return exact || syntax.Numeric(items[0][0]) || p.Side.Group(items[0].String()) != nil
}
