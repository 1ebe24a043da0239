package politics

import (
	"slices"

	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
)

// roundsOfPeace is how long a stand-in builds up before it starts a war of its own.
const roundsOfPeace = 2

// declare has a stand-in join its side's wars as soon as it may, and start the others once it is ready.
// It leaves minors alone, since an attack on one can turn the rest against it.
func (cfg *config) declare(s *standin.Planner) {
	pw := s.Turn.Power
	for _, c := range cfg.commands(s.Turn) {
		d, declares := c.(declaration)
		if !declares {
			continue
		}
		p, target := s.Turn.Pos, d.targets[0]
		fought := slices.ContainsFunc(p.Scenario.Powers, func(ally *state.Power) bool { return ally.Side == pw.Side && p.Enemies(ally, target) })
		attacks := pw.Side == p.Scenario.Sides[0] // the side that moves first gains by keeping the others out
		if p.Scenario.Seated(target) && target.Side != pw.Side && !p.Enemies(pw, target) && (fought && !attacks || p.Round > roundsOfPeace) {
			s.Try(d)
		}
	}
}

// claim sends one unit into each neighbouring territory that a stand-in can take over.
func claim(s *standin.Planner) {
	board, pw := s.Turn.Pos.Scenario.Board, s.Turn.Power
	for z := range board.Zones {
		if is := s.Turn.Pos.Relationship(pw, s.Turn.Pos.Owner(z)); is == nil || !is.TakeOver || is.Relation == state.War {
			continue
		}
		for _, from := range board.Neighbours(z) {
			troops := s.Idle(from, standin.IsTroop)
			if len(troops) > 0 && !board.IsSea(from) && s.Try(movement.Move{Lots: state.LotsOf(troops[:1]), From: from, To: z, Airfield: state.Nowhere}) {
				break
			}
		}
	}
}
