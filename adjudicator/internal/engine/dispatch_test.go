package engine

import (
	"testing"

	"umpire/adjudicator/internal/command"
)

func TestEveryVerbHasARunner(t *testing.T) {
	for _, verb := range append(command.Verbs(), command.Order) {
		if runnerFor(verb) == nil {
			t.Errorf("nothing runs %s", verb)
		}
	}
}
