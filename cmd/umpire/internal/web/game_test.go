package web

import (
	"strings"
	"testing"

	"umpire/adjudicator"
)

func selfPlayed(t *testing.T, scenario string) *gameView {
	t.Helper()
	library := adjudicator.NewLibrary(nil)
	s, err := library.Scenario(scenario)
	if err != nil {
		t.Fatal(err)
	}
	played, err := s.SelfPlay("test", adjudicator.Host{Master: []byte("master"), Library: library})
	if err != nil {
		t.Fatal(err)
	}
	return &gameView{game: played.Game, Overview: played.Game.Overview(), Base: "/"}
}

func TestGraphsUseTheGamesWordForATurn(t *testing.T) {
	for name, want := range map[string]string{"malaya": ">after turn<", "world-1942": ">after round<"} {
		p, err := graphsPage(selfPlayed(t, name), nil)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if err := pages.ExecuteTemplate(&out, p.template, p); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("the graphs of %s lack %s: %v", name, want, err)
		}
	}
}

func TestAnEmptyBookSaysWhereTheJudgesRulingsAre(t *testing.T) {
	p, err := bookPage(selfPlayed(t, "malaya"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if body := string(p.Data.(articleView).Body); !strings.Contains(body, "under Map on the game&#39;s pages") {
		t.Errorf("the book is:\n%s", body)
	}
}
