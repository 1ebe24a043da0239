package state

import (
	"cmp"
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Victory says how the first side scores (HX-9). The second wins by keeping it short.
type Victory struct {
	// The game ends at once when the first side takes the Goal.
	Goal terrain.Place
	// The first side loses at once if its Capital, where it has one, falls.
	Capital terrain.Place
	Prizes  []Prize
	Needed  int
	// Points for each step that the enemy loses, against it for each of its own,
	// and for each turn left when the goal falls.
	EnemyStep, OwnStep, TurnLeft int
}

// Prize is a town that scores for the first side while it holds it.
type Prize struct {
	At     terrain.Place
	Points int
	// Due, if it is not 0, is the turn before which each turn that ends with it held scores a point more.
	Due int
}

// AheadOfTime lists the prizes that the first side holds before they are due.
func (p *Position) AheadOfTime() []terrain.Place {
	return lo.FilterMap(p.Scenario.Victory.Prizes, func(z Prize, _ int) (terrain.Place, bool) {
		return z.At, p.Turn < z.Due && p.Holder(z.At) == p.Scenario.Sides[0]
	})
}

// Worth is the points of a hex, or 0 if it is no prize.
func (v *Victory) Worth(at terrain.Place) int {
	for _, prize := range v.Prizes {
		if prize.At == at {
			return prize.Points
		}
	}
	return 0
}

// PrizeHexes lists where the prizes are.
func (v *Victory) PrizeHexes() []terrain.Place {
	return lo.Map(v.Prizes, func(z Prize, _ int) terrain.Place { return z.At })
}

// The gamemaster's options that change how a game ends.
const (
	LastTurnOption    = "last-turn"
	PointsToWinOption = "points-to-win"
)

// LastTurn is the turn after which the points are counted.
func (s *Scenario) LastTurn(options rules.Options) int {
	return cmp.Or(options.Int(LastTurnOption), s.Calendar.Turns)
}

// PointsToWin is what the first side needs.
func (s *Scenario) PointsToWin(options rules.Options) int {
	return cmp.Or(options.Int(PointsToWinOption), s.Victory.Needed)
}

// Score is the first side's points by their source, without those for time.
type Score struct{ Places, Losses, Choices, Awards int }

// Total adds the sources up.
func (s Score) Total() int { return s.Places + s.Losses + s.Choices + s.Awards }

// Score counts the points as they stand.
func (p *Position) Score() Score {
	v := &p.Scenario.Victory
	score := Score{Losses: p.Losses[1]*v.EnemyStep - p.Losses[0]*v.OwnStep, Awards: p.awards}
	for _, prize := range v.Prizes {
		if p.Holder(prize.At) == p.Scenario.Sides[0] {
			score.Places += prize.Points
		}
	}
	for _, c := range p.Scenario.Choices {
		if p.Bought(c) {
			score.Choices += c.Price
		}
	}
	return score
}

// PointsForTime is what the turns that are left earn, once the goal has fallen.
func (p *Position) PointsForTime(options rules.Options) int {
	s := p.Scenario
	if p.Holder(s.Victory.Goal) != s.Sides[0] {
		return 0
	}
	return max(0, s.LastTurn(options)-p.Turn) * s.Victory.TurnLeft
}

// Outcome returns how the game ended, or nil. It is worked out afresh, so that
// it follows a gamemaster's change of an option or of the position.
func (p *Position) Outcome(options rules.Options) *rules.End {
	s, v := p.Scenario, &p.Scenario.Victory
	first, goal, last := s.Sides[0], p.Map.Name(v.Goal), s.LastTurn(options)
	points := p.Score().Total()
	var how string
	switch {
	case p.Holder(v.Goal) == first:
		bonus := p.PointsForTime(options)
		points += bonus
		how = fmt.Sprintf("%s fell on turn %d, which earned %s for time.", goal, min(p.Turn, last), prose.Count(bonus, "point"))
	case v.Capital != terrain.Nowhere && p.Holder(v.Capital) != first:
		return &rules.End{Winner: first.Enemy.Title, Text: fmt.Sprintf("%s fell on turn %d, so %s wins.", p.Map.Name(v.Capital), min(p.Turn, last), first.Enemy.Name)}
	case p.Turn > last:
		how = fmt.Sprintf("%s held out to the end of turn %d.", goal, last)
	default:
		return nil
	}
	winner, needed := first, s.PointsToWin(options)
	if points < needed {
		winner = first.Enemy
	}
	return &rules.End{Winner: winner.Title, Text: fmt.Sprintf("%s %s has %s and needed %d, so %s wins.",
		how, prose.Capitalise(first.Name), prose.Count(points, "victory point"), needed, winner.Name)}
}
