package battle

import (
	"fmt"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// AtSea is the kind of every battle that is no raid on a port.
const AtSea = "combat"

// harmTo counts the results that damage or destroy something of a side's.
func harmTo(s *state.Side, kind string, at *state.Place) rules.Figure {
	return rules.Figure{Place: at.Name, What: kind + " harms " + string(s.Seat)}
}

func convoysSunk(at *state.Place) rules.Figure {
	return rules.Figure{Place: at.Name, What: "convoy points sunk"}
}

func (b *Battle) countHarm(s *state.Side) { b.resolver.Resolution.Count(harmTo(s, b.kind, b.at), 1) }

// Odds words what a sample has shown of a battle that a side starts: as a figure, and in sentences.
func Odds(tally chance.Tally, kind string, s *state.Side, at *state.Place) (short, text string) {
	harm := tally.Any(harmTo(s.Enemy, kind, at))
	if kind == Bombardment.String() {
		return harm.Short(), harm.Of("damage the yards")
	}
	text = harm.Of("damage or destroy something, all told") + " " + tally.Any(harmTo(s, kind, at)).Of("suffer the same")
	if sunk := tally.Mean(convoysSunk(at)); sunk > 0 {
		text += fmt.Sprintf(" On average %.1f convoy points sink.", sunk)
	}
	return harm.Short(), text
}
