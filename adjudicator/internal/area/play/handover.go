package play

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/rules"
)

// handOver begins the next power's turn, or ends the game.
func handOver(t *core.Turn) {
	t.Segment("end of turn")
	round, next := t.Pos.Round, t.Power.Index
	for range t.Pos.Scenario.Powers {
		if next++; next == len(t.Pos.Scenario.Powers) {
			endRound(t)
			round, next = round+1, 0
		}
		if t.Pos.End != nil {
			return
		}
		pw := t.Pos.Scenario.Powers[next]
		if state.InPlay(t.Pos, pw) && !sitsOut(t.Pos, pw) {
			break
		}
		for _, play := range t.Registry.Hooks.TurnSkipped {
			play(t, pw)
		}
	}
	if t.Pos.End != nil {
		return
	}
	t.Record(state.TurnBegan{Round: round, Power: t.Pos.Scenario.Powers[next].Seat})
	for _, pw := range t.Pos.Scenario.Powers {
		if !t.Pos.AtWar(pw) && round >= pw.Joins {
			t.Rule(rules.Ruling{Rule: "WC-14", Seat: pw.Seat, Text: fmt.Sprintf("%s joined the war as round %d began.", pw.Subject(), round)}, state.WarSet{Power: pw.Seat})
		}
	}
	t.Power, t.Orders, t.Standing = t.Pos.Mover, nil, nil
	t.Begin()
}

// sitsOut reports whether a power's next turn has no part at all (SQ-1).
func sitsOut(p *state.Position, pw *state.Power) bool {
	return lo.EveryBy(core.TurnParts(), func(part core.StepID) bool { return p.Skips(pw, string(part)) })
}

func endRound(t *core.Turn) {
	if t.Pos.Round%max(1, t.Pos.Scenario.RoundsInCycle) != 0 {
		return
	}
	for _, play := range t.Registry.Hooks.RoundEnds {
		play(t)
	}
	if end := victory.Outcome(t.Pos, t.Options); end != nil && t.Pos.End == nil {
		t.Rule(rules.Ruling{Rule: "WC-15", Text: end.Text}, *end)
	}
}
