//go:build integration

package adjudicator

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/events"
)

func TestIntegrationQuestionsKeepReplayAndSecrets(t *testing.T) {
	for _, setting := range randomSettings {
		if slices.Contains(askingScenarios, setting.scenario) {
			t.Run(setting.scenario, func(t *testing.T) { playAskingGames(t, setting, 4) })
		}
	}
}

// playAskingGames is random play in which everybody wants to be asked, and answers at random.
func playAskingGames(t *testing.T, setting randomSetting, games int) {
	t.Helper()
	questions := 0
	for seed := range games {
		r := startRandomGame(t, setting, seed)
		h := r.h
		for _, id := range h.state().Roster.AllSeats() {
			h.write(r.somePlayer(id), "AS "+string(id), "STANDING ask me about everything")
		}
		r.beforeStep = func() {
			for p := h.state().Phases.Open(); p.IsQuestion() && r.rng.IntN(3) > 0; p = h.state().Phases.Open() {
				h.write(r.somePlayer(p.Seats()[0]), fmt.Sprint(1+r.rng.IntN(3)))
			}
		}
		g := r.play(t)
		questions += lo.CountBy(g.Phases, (*game.Phase).IsQuestion)
		if slices.ContainsFunc(h.log, func(e events.Event) bool { return strings.Contains(string(e.Data), `"restarts"`) }) {
			t.Errorf("seed %d: an interrupted phase did not come out as before", seed)
		}
	}
	if t.Logf("%d questions", questions); questions == 0 {
		t.Error("nobody was asked")
	}
}
