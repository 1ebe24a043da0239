package module

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

// A defender's standing order that weighs the attack (AD-1, AD-3).

// Threshold reads "if it lowers their odds by 20%", and returns the answer in full. It reports false for other words.
func Threshold(w syntax.Words) (string, bool) {
	if !w.Has("lowers", "lower", "cuts", "reduces", "drops") || !w.Has("odds", "chance", "chances") {
		return "", false
	}
	_, figure, _ := w.Around("by")
	n, ok := figure.Trim("at", "least", "or", "more", "percent", "per", "cent", "points", "point", "%").Number(1, 100)
	return ThresholdText(n), ok
}

// ThresholdText is the answer that asks for a drop of so many points.
func ThresholdText(points int) string { return fmt.Sprintf("if it lowers their odds by %d%%", points) }

// ThresholdOf returns the points of such an answer, or 0 for another.
func ThresholdOf(answer string) int {
	figure, _ := strings.CutPrefix(answer, strings.TrimSuffix(ThresholdText(0), "0%"))
	points, _ := strconv.Atoi(strings.TrimSuffix(figure, "%"))
	return points
}

// TellProspects words the mover's chances, as combat.Prospects lists them for a zone.
func TellProspects(t *core.Turn, z state.Zone, chances []float64) string {
	places := append([]state.Zone{z}, lo.Ternary(t.Pos.Scenario.Board.IsSea(z), combat.Beaches(t, z), nil)...)
	return prose.And(lo.Map(places, func(at state.Zone, i int) string {
		return chance.Percent(lo.NthOrEmpty(chances, i)) + " in " + t.Pos.Scenario.Board.Name(at)
	}))
}

// Situation tells a defender who is asked what the mover has in a zone, and where it lands from there.
func Situation(t *core.Turn, z state.Zone) []string {
	sentences := []string{
		"Attacking: " + cmp.Or(state.NameForces(combat.Attackers(t, z)), "nothing") + ".",
		"Defending: " + cmp.Or(state.NameForces(t.Pos.Foes(t.Power, z)), "nothing") + ".",
	}
	for _, beach := range combat.Beaches(t, z) {
		troops := t.Pos.Units(z, func(u state.Unit) bool { return u.Aboard != 0 && u.Beach == beach })
		sentences = append(sentences, fmt.Sprintf("Landing in %s: %s.", t.Pos.Scenario.Board.Name(beach), state.NameUnits(troops)))
	}
	return sentences
}
