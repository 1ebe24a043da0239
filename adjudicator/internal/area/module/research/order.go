package research

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// researchOrder is RESEARCH.
type researchOrder struct {
	dice   int
	goal   state.Technology
	config *config
}

func (cfg *config) readResearch(_ *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	i := slices.IndexFunc(w, func(word string) bool { _, err := strconv.Atoi(word); return err == nil })
	if i < 0 {
		return nil, phrase.Usage(cfg.example())
	}
	dice, _ := strconv.Atoi(w[i])
	if dice < 1 || dice > maxDice {
		return nil, rules.Refuse("TE-1", "Research takes from 1 to %d dice.", maxDice)
	}
	goal, err := phrase.ReadTechnology(slices.Concat(w[:i], w[i+1:]).Trim("die", "dice", "roll", "rolls", "x", "for", "on", "at", "toward", "towards", "with"))
	return []core.Command{researchOrder{dice, goal, cfg}}, err
}

func diceText(n int) string { return strconv.Itoa(n) + prose.Plural(n, " die", " dice") }

func (r researchOrder) Order(*state.Scenario) rules.Order {
	return rules.Order{Text: fmt.Sprintf("RESEARCH %s for %s", diceText(r.dice), r.goal), Claims: []string{"research"}}
}

func (researchOrder) Step() core.StepID { return step }

func (r researchOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	if open := r.config.undiscovered(t.Pos, t.Power); !slices.Contains(open, r.goal) {
		cause := "This game has no research into"
		if t.Pos.Knows(t.Power, r.goal) {
			cause = "You already have"
		}
		advice := "You can research " + prose.Or(lo.Map(open, func(t state.Technology, _ int) string { return t.String() })) + "."
		if len(open) == 0 {
			advice = "Nothing is left to research."
		}
		return core.Result{}, rules.Refuse("TE-1", "%s %s. %s", cause, r.goal,
			advice)
	}
	if paidResearch(t) != nil {
		return core.Result{}, rules.Refuse("TE-1", "A turn has one RESEARCH, toward one technology.")
	}
	if reason := noResearch(t); reason != "" {
		if refusal := o.Breaks("TE-1", "%s", reason); refusal != nil {
			return core.Result{}, refusal
		}
	}
	price := r.dice * r.config.cost
	if refusal := t.Spend(o, price, "research"); refusal != nil {
		return core.Result{}, refusal
	}
	return core.Result{
		Rule: "TE-1", Text: fmt.Sprintf("%s spent %s on research into %s.", t.Power.Subject(), t.Pos.Scenario.Cash(price), r.goal),
		Note: fmt.Sprintf("It costs %s, and leaves %d. Its chance is %.0f%%. You order the rest of the turn when you have the result.",
			t.Pos.Scenario.Cash(price), t.Pos.Money(t.Power), 100*chanceOf(t, r.dice)),
	}, nil
}

// noResearch says why the power cannot research now, if it cannot.
func noResearch(t *core.Turn) string {
	switch {
	case !t.Options.On(option):
		return "This game is played without research."
	case t.Pos.Resumed == afterResearch || t.Pos.AfterDice:
		return "Research comes once, as a turn begins. Your next turn can have more."
	case !t.Pos.HoldsCapital(t.Power):
		return "You cannot research while the enemy holds your capital."
	}
	return ""
}

func chanceOf(t *core.Turn, dice int) float64 {
	if t.Pos.Scenario.Profile.LowLuckResearch {
		return min(1, float64(dice)/dieFaces)
	}
	failure := 1.0
	for range dice {
		failure *= (dieFaces - 1.0) / dieFaces
	}
	return 1 - failure
}
