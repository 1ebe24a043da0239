package hex

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// victory says how the first side scores (HX-9). The second wins by keeping it short.
type victory struct {
	// The game ends at once when the first side takes the goal.
	goal place
	// The first side loses at once if its capital, where it has one, falls.
	capital place
	prizes  []prize
	needed  int
	// Points for each step that the enemy loses, against it for each of its own,
	// and for each turn left when the goal falls.
	enemyStep, ownStep, turnLeft int
}

type prize struct {
	at     place
	points int
}

const (
	lastTurnOption = "last-turn"
	neededOption   = "points-to-win"
)

func (s *scenario) lastTurn(options rules.Options) int {
	return cmp.Or(options.Int(lastTurnOption), s.turns)
}

func (s *scenario) needed(options rules.Options) int {
	return cmp.Or(options.Int(neededOption), s.victory.needed)
}

func (s *scenario) worth(at place) int {
	for _, prize := range s.victory.prizes {
		if prize.at == at {
			return prize.points
		}
	}
	return 0
}

// tally is the first side's points by their source, without those for time.
type tally struct{ places, losses, options, awards int }

func (p *position) tally() tally {
	t := tally{losses: p.losses[1]*p.victory.enemyStep - p.losses[0]*p.victory.ownStep, awards: p.awards}
	for _, prize := range p.victory.prizes {
		if p.holder(prize.at) == p.sides[0] {
			t.places += prize.points
		}
	}
	for _, c := range p.choices {
		if p.bought[c.id] {
			t.options += c.price
		}
	}
	return t
}

func (p *position) points() int {
	t := p.tally()
	return t.places + t.losses + t.options + t.awards
}

// outcome returns how the game ended, or nil. It is worked out afresh, so that
// it follows a gamemaster's change of an option or of the position.
func (p *position) outcome(options rules.Options) *rules.End {
	first, goal, last := p.sides[0], p.name(p.victory.goal), p.lastTurn(options)
	points := p.points()
	var how string
	switch {
	case p.holder(p.victory.goal) == first:
		bonus := max(0, last-p.turn) * p.victory.turnLeft
		points += bonus
		how = fmt.Sprintf("%s fell on turn %d, which earned %s for time.", goal, min(p.turn, last), prose.Count(bonus, "point"))
	case p.victory.capital != nowhere && p.holder(p.victory.capital) != first:
		return &rules.End{Winner: first.enemy.title, Text: fmt.Sprintf("%s fell on turn %d, so %s wins.", p.name(p.victory.capital), min(p.turn, last), first.enemy.name)}
	case p.turn > last:
		how = fmt.Sprintf("%s held out to the end of turn %d.", goal, last)
	default:
		return nil
	}
	winner := lists.Either(points >= p.needed(options), first, first.enemy)
	return &rules.End{Winner: winner.title, Text: fmt.Sprintf("%s %s has %s and needed %d, so %s wins.",
		how, prose.Capitalise(first.name), prose.Count(points, "victory point"), p.needed(options), winner.name)}
}
