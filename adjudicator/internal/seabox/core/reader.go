package core

import (
	"slices"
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
		return nil, r.refuseVerbless(words)
	}
	if len(line) > grammar.MaxLineBytes {
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	c := grammar.Sort(words[1:])
	commands, err := v.Read(r, c)
	if err == nil {
		return commands, nil
	}
	if inCapitals := words[0] == strings.ToUpper(words[0]); !inCapitals && !r.Names.NamesSomething(c) {
		return nil, rules.ErrNoOrder
	}
	refusal := rules.AsRefusal(err)
	if refusal.Rule != "" || strings.HasSuffix(refusal.Text, "?") {
		return nil, refusal
	}
	return nil, rules.Refuse("", "%s The order is written like %s.", refusal.Text, v.Examples[0])
}

// refuseVerbless refuses "Hood to Faroes Gap" and "Then sail Hood to Faroes Gap",
// which are hardly chat. Any other line that begins with no verb is chat.
func (r Reader) refuseVerbless(words syntax.Words) error {
	if i := slices.IndexFunc(words, func(w string) bool { return r.verb(w) != nil }); i > 0 && r.leadsToCommand(words[:i]) {
		v := r.verb(words[i])
		if _, err := v.Read(r, grammar.Sort(words[i+1:])); err == nil {
			return rules.Refuse("", "Begin the order with its verb, as in %s.", v.Examples[0])
		}
	}
	c := grammar.Sort(words.Without("sail", "sails", "fly", "flies", "move", "moves"))
	_, _, noUnits := r.Names.Force(c.Items(grammar.Subject))
	to, noPlace := r.Names.Place(c, grammar.To)
	if noUnits != nil || noPlace != nil || to == nil && !c.Has(grammar.Escort) {
		return rules.ErrNoOrder
	}
	return rules.Refuse("", "Begin the order with its verb, such as SAIL for ships or FLY for aircraft.")
}

// leadsToCommand reports whether the words before a verb are units, or say
// nothing. "Lucky search in Biscay" is chat.
func (r Reader) leadsToCommand(words syntax.Words) bool {
	c := grammar.Sort(words.Without("i", "i'll", "i’ll", "will", "then", "now", "also", "first", "next", "finally", "ok"))
	_, _, err := r.Names.Force(c.Items(grammar.Subject))
	return err == nil || c.Text(grammar.Subject) == ""
}
