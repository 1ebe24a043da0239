package area

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/rules"
)

func spendsOnResearch(l *postLine) bool { return l.Kind == forum.Spent }

// filterResearchPost keeps a post's research apart from the rest of its turn (TE-1).
func filterResearchPost(t *postedTurn) (settled bool) {
	switch moving := t.power == t.mover; {
	case moving && t.Resumed == afterResearch && !t.afterDice:
		t.leave(spendsOnResearch, "This turn's research has been rolled, so the post's was left out.")
		return true
	case t.options.On(researchOption) && (!moving || !t.afterDice) && slices.ContainsFunc(t.lines, spendsOnResearch):
		t.leave(func(l *postLine) bool { return l.Step > forum.Research },
			"Research is a mail of its own, so only that was read. When you have its result, send the post again (TE-1).")
		return true
	}
	return false
}

// refuseResearchLine is for a game without research.
func refuseResearchLine(_ *postedTurn, l *postLine) bool {
	if !spendsOnResearch(l) {
		return false
	}
	l.err = rules.Refuse("", "This game has no research. Leave this line out, and spend the money on units.")
	return true
}

// translate makes a RESEARCH of a sum that is spent, and of the line that names its aim.
func (lab *laboratory) translate(t *postedTurn, l *postLine) bool {
	if !spendsOnResearch(l) {
		return false
	}
	sum, _ := strconv.Atoi(l.Rest) // the post's reader has found digits
	count := sum / lab.cost
	goal, named := aimOf(t.lines)
	switch {
	case count == 0 || sum%lab.cost != 0:
		l.err = rules.Refuse("TE-1", "A research die costs %s here. Write it like this: %s.", t.cash(lab.cost), lab.example())
	case !named:
		l.err = rules.Refuse("TE-1", "The post does not say what the research is for. Write it like this: %s.", research{count, lab.goals[0], lab}.order(t.scenario).Text)
	default:
		l.commands = []command{research{count, goal, lab}}
	}
	return true
}

// aimOf finds the technology that a post's research is for.
func aimOf(lines []*postLine) (technology, bool) {
	// These are in each of the names that TripleA has had for a technology.
	marks := []string{jets: "jet", rockets: "rocket", superSubmarines: "super", longRange: "range", destroyerBombardment: "bombard", heavyBombers: "heavy"}
	for _, l := range lines {
		for goal, mark := range marks {
			if l.Kind == forum.Aim && strings.Contains(strings.ToLower(l.Rest), mark) {
				return technology(goal), true
			}
		}
	}
	return 0, false
}
