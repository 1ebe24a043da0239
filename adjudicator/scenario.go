package adjudicator

import (
	"fmt"

	"umpire/adjudicator/internal/engine"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/report"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/view"
	"umpire/events"
)

// Scenario is a game that can be played: its map, set-up, tables and rules.
type Scenario struct {
	loaded *scenario.Scenario
}

func newScenario(loaded *scenario.Scenario, err error) (*Scenario, error) {
	if err != nil {
		return nil, err
	}
	return &Scenario{loaded: loaded}, nil
}

// Files returns the scenario's text by file name. The first file is named after
// the scenario, as it must be where it is installed.
func (s *Scenario) Files() map[string]string {
	files := map[string]string{s.loaded.Rules.Info().Name + ".yaml": s.loaded.Files[0].Text}
	for _, f := range s.loaded.Files[1:] {
		files[f.Name] = f.Text
	}
	return files
}

// Describe introduces the scenario.
func (s *Scenario) Describe() view.Scenario {
	return report.Scenario(game.AtSetUp(s.loaded).View(game.PublicViewer()))
}

// Played is a whole game between stand-ins.
type Played struct {
	Game   *Game
	Events []events.Event
	// Winner is a side, or empty for a draw.
	Winner        string
	Turns, Phases int
	// Refusals lists the orders that the stand-ins should not have written.
	Refusals []string
	// Notable counts what happened, by the scenario's own tags: "landing", ...
	Notable map[string]int
}

// SelfPlay has stand-ins play every seat of a new game, through the order
// parser. The same name and host give the same game. Each option is as the words after OPTION.
func (s *Scenario) SelfPlay(name string, host Host, options ...string) (Played, error) {
	g, log, err := engine.SelfPlay(s.loaded, name, host.env(), options)
	if err != nil {
		return Played{}, err
	}
	played := Played{Game: &Game{state: *g}, Events: log, Winner: g.End.Winner, Phases: len(g.Phases), Notable: map[string]int{}}
	for _, p := range g.Phases {
		played.Turns = p.Turn
		for _, r := range g.Record(p).Rulings {
			if v := r.Verdict; v == nil {
				for _, tag := range r.Outcome.Tags {
					played.Notable[tag]++
				}
			} else if v.Refused {
				played.Refusals = append(played.Refusals, fmt.Sprintf("%s %s %s: %s %s", name, r.Number, v.Typed, v.Rule, v.Text))
			}
		}
	}
	return played, nil
}
