package order

import (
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

// Parse reads one line. Its error is a refusal, or rules.ErrNoOrder if it begins with no verb.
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
	switch {
	case v == nil:
		return nil, rules.ErrNoOrder
	case len(words) > MaxWords:
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	return v.Read(p, rest)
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
