package web

import (
	"strings"
	"testing"

	"umpire/adjudicator"
)

func TestGraphsUseTheGamesWordForATurn(t *testing.T) {
	library := adjudicator.NewLibrary(nil)
	for name, want := range map[string]string{"malaya": ">after turn<", "world-1942": ">after round<"} {
		s, err := library.Scenario(name)
		if err != nil {
			t.Fatal(err)
		}
		played, err := s.SelfPlay("test", adjudicator.Host{Master: []byte("master"), Library: library})
		if err != nil {
			t.Fatal(err)
		}
		p, err := graphsPage(&visit{game: played.Game, Chronicle: played.Game.Chronicle()}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if err := pages.ExecuteTemplate(&out, p.template, p); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("the graphs of %s lack %s: %v", name, want, err)
		}
	}
}
