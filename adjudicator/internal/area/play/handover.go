package play

import (
	"fmt"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// handOver begins the next power's turn, or ends the game.
func handOver(t *core.Turn) {
	t.Segment("end of turn")
	round, next := t.Pos.Round, t.Power.Index
	for range t.Pos.Scenario.Powers {
		if next++; next == len(t.Pos.Scenario.Powers) {
			if end := winner(t); end != nil {
				t.Rule(rules.Ruling{Rule: "WC-15", Text: end.Text}, *end)
				return
			}
			round, next = round+1, 0
		}
		if state.InPlay(t.Pos, t.Pos.Scenario.Powers[next]) {
			break
		}
	}
	t.Record(state.TurnBegan{Round: round, Power: t.Pos.Scenario.Powers[next].Seat})
	for _, pw := range t.Pos.Scenario.Powers {
		if !t.Pos.AtWar(pw) && round >= pw.Joins {
			t.Rule(rules.Ruling{Rule: "WC-14", Seat: pw.Seat, Text: fmt.Sprintf("%s joined the war as round %d began.", pw.Subject(), round)}, state.WarSet{Power: pw.Seat})
		}
	}
}

// winner is how the game stands as a round ends (WC-15).
func winner(t *core.Turn) *state.Won {
	for _, side := range t.Pos.Scenario.Sides {
		switch need, byCities := t.Pos.Scenario.CitiesToWin[side]; {
		case byCities && victory.Score(t.Pos, side) >= need:
			return &state.Won{Side: side, Text: fmt.Sprintf("The %s won in round %d, with %d victory cities.", side, t.Pos.Round, victory.Score(t.Pos, side))}
		case !byCities && len(victory.Unconquered(t.Pos, side)) == 0:
			return &state.Won{Side: side, Text: fmt.Sprintf("The %s won in round %d, by conquest.", side, t.Pos.Round)}
		}
	}
	if t.Pos.Round < t.Options.Int(victory.LastRoundOption) {
		return nil
	}
	sides := lists.Falling(t.Pos.Scenario.Sides, func(side string) int { return victory.Score(t.Pos, side) })
	first, second := victory.Score(t.Pos, sides[0]), victory.Score(t.Pos, sides[1])
	if first == second {
		return &state.Won{Text: fmt.Sprintf("The last round ended in a draw, with %d %s each.", first, victory.Measure(t.Pos.Scenario))}
	}
	return &state.Won{Side: sides[0], Text: fmt.Sprintf("The %s won after the last round, with %d %s to %d.", sides[0], first, victory.Measure(t.Pos.Scenario), second)}
}
