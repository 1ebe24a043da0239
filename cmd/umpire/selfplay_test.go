package main

import (
	"context"
	"errors"
	"io"
	"testing"
)

func TestACheckEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	interrupted := errors.New("interrupted")
	cancel(interrupted)
	check := &scenarioCheck{namedScenario{Scenario: "malaya"}}
	if err := check.Run(&console{ctx: ctx, out: io.Discard, err: io.Discard}); !errors.Is(err, interrupted) {
		t.Errorf("it ended with %v", err)
	}
}
