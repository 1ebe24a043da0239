package adjudicator

import (
	"errors"
	"fmt"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report"
	"umpire/adjudicator/view"
)

// ReplayAt returns the position after a turn of the live line, or after any
// phase, and how it came about. With neither it returns the present position.
// With a seat, it includes the verdicts on that seat's orders, and under fog shows play as that seat sees it.
func (g *Game) ReplayAt(turn, phase int, seat string) (view.Replay, error) {
	viewer := game.PublicViewer()
	if seat != "" {
		id, err := g.state.Scenario.FindSeat(seat)
		if err != nil {
			return view.Replay{}, err
		}
		viewer = game.SeatViewer(id)
	}
	return report.Replay(g.state.View(viewer), turn, phase)
}

// ReplaySeenBy is ReplayAt as a seat saw play in a game with fog, without the verdicts on its
// orders. Anyone may be shown it, since it is refused until the fog has lifted.
func (g *Game) ReplaySeenBy(turn, phase int, seat string) (view.Replay, error) {
	id, err := g.state.Scenario.FindSeat(seat)
	switch {
	case !g.state.Options.Fog():
		return view.Replay{}, errors.New("this game has no fog of war, so every side saw the same")
	case g.state.FogHolds():
		return view.Replay{}, errors.New("fog of war hides what each side sees until the game ends")
	case err != nil:
		return view.Replay{}, err
	}
	return report.Replay(g.state.View(game.PublicViewer().Through(id)), turn, phase)
}

// Overview lists what anyone may see of a game's phases, its book of rulings and its rules.
func (g *Game) Overview() view.Overview { return report.Overview(g.publicView()) }

// Ruling sets out one outcome: its rule, its dice, what it changed and the
// audit's verdict. The verdict on an order is private, and so is not found.
func (g *Game) Ruling(number string) (phase int, page view.Report, err error) {
	v := g.publicView()
	found, rest, err := v.Phases.ReadNumber(number)
	ruling, visible := v.Ruling(found)
	if err != nil || rest != "" || !visible {
		return 0, view.Report{}, fmt.Errorf("there is no public ruling %s", prose.Quote(number))
	}
	return ruling.Number.Phase, report.Ruling(v, ruling, audit.Ruling(&g.state, ruling)), nil
}

// Graphs follows the live line: the family's gauges, such as strength and
// income, and each seat's luck. A turn has no sample until it or the game is over.
func (g *Game) Graphs() []view.Graph { return report.Graphs(g.publicView()) }

func (g *Game) publicView() *game.View { return g.state.View(game.PublicViewer()) }
