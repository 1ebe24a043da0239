package order

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Choose is a CHOOSE of one option.
type Choose struct{ Choice *state.Choice }

// Order implements Command.
func (c Choose) Order(*terrain.Map) rules.Order {
	return rules.Order{Text: "CHOOSE " + c.Choice.Name, Claims: []string{"option " + c.Choice.Name}}
}

// ReadChoose reads the words after CHOOSE.
func ReadChoose(p Parser, words syntax.Words) ([]Command, error) {
	choices, err := syntax.FindAll(words.Trim("option", "options"), p.Pos.Scenario.FindChoice)
	return lo.Map(lo.Uniq(choices), func(c *state.Choice, _ int) Command { return Choose{c} }), err
}
