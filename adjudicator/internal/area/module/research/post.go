package research

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func spendsOnResearch(l *forum.PostLine) bool { return l.Kind == forum.Spent }

// filterPost keeps a post's research apart from the rest of its turn (TE-1).
func filterPost(t *forum.PostedTurn) (settled bool) {
	switch moving := t.Turn.Power == t.Turn.Pos.Mover; {
	case moving && t.Turn.Pos.Resumed == afterResearch && !t.Turn.Pos.AfterDice:
		t.LeaveOut(spendsOnResearch, "This turn's research has been rolled, so the post's was left out.")
		return true
	case t.Turn.Options.On(option) && (!moving || !t.Turn.Pos.AfterDice) && slices.ContainsFunc(t.Lines, spendsOnResearch):
		t.LeaveOut(func(l *forum.PostLine) bool { return l.Step > forum.Research },
			"Research is a mail of its own, so only that was read. When you have its result, send the post again (TE-1).")
		return true
	}
	return false
}

// refusePostLine is for a game without research.
func refusePostLine(_ *forum.PostedTurn, l *forum.PostLine) bool {
	if !spendsOnResearch(l) {
		return false
	}
	l.Err = rules.Refuse("", "This game has no research. Leave this line out, and spend the money on units.")
	return true
}

// translate makes a RESEARCH of a sum that is spent, and of the line that names its aim.
func (cfg *config) translate(t *forum.PostedTurn, l *forum.PostLine) bool {
	if !spendsOnResearch(l) {
		return false
	}
	// Two treasuries may share the price (TT-1).
	shares := lo.Filter(t.Lines, func(other *forum.PostLine, _ int) bool { return spendsOnResearch(other) })
	if l != shares[0] {
		return true
	}
	sum := lo.SumBy(shares, func(share *forum.PostLine) int {
		n, _ := strconv.Atoi(share.Rest) // the post's reader has found digits
		return n
	})
	count := sum / cfg.cost
	g, named := cfg.aimOf(t.Turn.Pos.Scenario, t.Lines)
	switch {
	case count == 0 || sum%cfg.cost != 0:
		l.Err = rules.Refuse("TE-1", "A research die costs %s here. Write it like this: %s.", t.Turn.Pos.Scenario.Cash(cfg.cost), cfg.example())
	case !named:
		l.Err = rules.Refuse("TE-1", "The post does not say what the research is for. Write it like this: %s.", researchOrder{count, cfg.goals[0], cfg}.Order(t.Turn.Pos.Scenario).Text)
	default:
		l.Commands = []core.Command{researchOrder{count, g, cfg}}
	}
	return true
}

// aimOf finds what a post's research is for.
func (cfg *config) aimOf(s *state.Scenario, lines []*forum.PostLine) (*goal, bool) {
	if !cfg.aimed {
		return cfg.chartOf(s, lines)
	}
	for _, l := range lines {
		// One of these is in each of the names that TripleA has had for a technology, and in ours.
		for _, mark := range []string{"jet", "rocket", "super", "range", "bombard", "heavy"} {
			t, known := lo.Find(s.Technologies, func(t *state.Technology) bool { return strings.Contains(t.Name, mark) })
			if known && l.Kind == forum.Aim && strings.Contains(strings.ToLower(l.Rest), mark) {
				g, err := cfg.readGoal(s, syntax.Split(t.Name))
				return g, err == nil
			}
		}
	}
	return nil, false
}

// chartOf finds the chart of the technology that a post discovers. One that discovers none names no chart.
func (cfg *config) chartOf(s *state.Scenario, lines []*forum.PostLine) (*goal, bool) {
	for _, l := range lo.Filter(lines, func(l *forum.PostLine, _ int) bool { return l.Kind == forum.Aim }) {
		if t, err := phrase.ReadTechnology(s, syntax.Split(l.Rest)); err == nil {
			return lo.Find(cfg.goals, func(g *goal) bool { return slices.Contains(g.technologies, t) })
		}
	}
	return cfg.goals[0], !cfg.hasChoice()
}
