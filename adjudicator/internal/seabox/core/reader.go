package core

import (
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// Reader reads one side's orders in one position.
type Reader struct {
	Pos   *state.Position
	Names grammar.Finder
	verbs []Verb
}

func (g Game) reader(s *state.Side) Reader {
	return Reader{Pos: g.Pos, Names: grammar.Finder{Scenario: g.Pos.Scenario, Side: s}, verbs: g.Registry.Verbs}
}

func (r Reader) verb(word string) *Verb { return syntax.FindVerb(r.verbs, word) }

func (r Reader) read(line string) ([]Command, error) {
	words := grammar.Split(grammar.Clip(line))
	if words.Starts("please") {
		words = words[1:]
	}
	// "Port attack", "ground strike" and "shore bombardment".
	if len(words) > 1 && words.Starts("port", "ground", "shore") && r.verb(words[1]) != nil {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil, rules.ErrNoOrder
	}
	v := r.verb(words[0])
	if v == nil {
		return nil, rules.ErrNoOrder
	}
	if len(line) > grammar.MaxLineBytes {
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	commands, err := v.Read(r, grammar.Sort(words[1:]))
	if err == nil {
		return commands, nil
	}
	refusal := rules.AsRefusal(err)
	if refusal.Rule != "" || strings.HasSuffix(refusal.Text, "?") {
		return nil, refusal
	}
	return nil, rules.Refuse("", "%s The order is written like %s.", refusal.Text, v.Examples[0])
}
