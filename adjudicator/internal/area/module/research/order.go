package research

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	goal   *goal
	config *config
}

func (cfg *config) readResearch(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	i := slices.IndexFunc(w, func(word string) bool { _, err := strconv.Atoi(word); return err == nil })
	if i < 0 {
		return nil, phrase.Usage(cfg.example())
	}
	dice, _ := strconv.Atoi(w[i])
	if dice < 1 || dice > maxDice {
		return nil, rules.Refuse("TE-1", "Research takes from 1 to %d dice.", maxDice)
	}
	g, err := cfg.readGoal(s, slices.Concat(w[:i], w[i+1:]).Trim("die", "dice", "roll", "rolls", "token", "tokens", "x", "for", "on", "at", "toward", "towards", "with"))
	return []core.Command{researchOrder{dice, g, cfg}}, err
}

// readGoal makes a goal of a technology that cannot be researched, so that the order is refused with that cause.
func (cfg *config) readGoal(s *state.Scenario, w syntax.Words) (*goal, error) {
	if cfg.aimed {
		t, err := phrase.ReadTechnology(s, w)
		return lo.FindOrElse(cfg.goals, &goal{name: t.Name}, func(g *goal) bool { return g.name == t.Name }), err
	}
	if len(w) == 0 && !cfg.hasChoice() {
		return cfg.goals[0], nil
	}
	index := syntax.NewNames[*goal]("chart")
	for _, g := range cfg.goals {
		index.Add(g, g.name)
	}
	g, err := index.Find(w.String())
	if err != nil {
		return cfg.goals[0], rules.Refuse("TE-1", "In this game chance picks the technology. Write it like this: %s.%s", cfg.example(),
			lo.Ternary(cfg.hasChoice(), " The charts are "+strings.Join(names(cfg.goals), "; ")+".", ""))
	}
	return g, nil
}

func diceText(n int) string { return strconv.Itoa(n) + prose.Plural(n, " die", " dice") }

func (r researchOrder) Order(*state.Scenario) rules.Order {
	return rules.Order{Text: "RESEARCH " + diceText(r.dice) + lo.Ternary(r.config.hasChoice(), " for "+r.goal.name, ""), Claims: []string{"research"}}
}

func (researchOrder) Step() core.StepID { return step }

func (r researchOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	if open := r.config.undiscovered(t.Pos, t.Power); !slices.Contains(open, r.goal) {
		cause := "This game has no research into"
		if r.goal.technologies != nil {
			cause = "You already have"
		}
		advice := "You can research " + prose.Or(names(open)) + "."
		if len(open) == 0 {
			advice = "Nothing is left to research."
		}
		return core.Result{}, rules.Refuse("TE-1", "%s %s. %s", cause, r.goal.name, advice)
	}
	if paidResearch(t) != nil {
		return core.Result{}, rules.Refuse("TE-1", "A turn has one RESEARCH, toward one technology.")
	}
	if reason := r.config.noResearch(t); reason != "" {
		if refusal := o.Breaks("TE-1", "%s", reason); refusal != nil {
			return core.Result{}, refusal
		}
	}
	price := r.dice * r.config.cost
	// Its treasuries make up what the power lacks (TT-1).
	own := price
	for _, pw := range t.Power.Treasuries {
		if share := min(own-t.Spendable(), t.Pos.Money(pw)); share > 0 {
			own -= share
			t.Do(state.Paid{From: pw.Seat, Amount: share, For: "research"})
		}
	}
	if refusal := t.Spend(o, own, "research"); refusal != nil {
		return core.Result{}, refusal
	}
	return core.Result{
		Rule: "TE-1", Text: fmt.Sprintf("%s spent %s on research into %s.", t.Power.Subject(), t.Pos.Scenario.Cash(price), r.goal.name),
		Note: fmt.Sprintf("It costs %s, and leaves %d. Its chance is %.0f%%. You order the rest of the turn when you have the result.",
			t.Pos.Scenario.Cash(price), t.Pos.Money(t.Power), 100*chanceOf(t, r.dice)),
	}, nil
}

// noResearch says why the power cannot research now, if it cannot.
func (cfg *config) noResearch(t *core.Turn) string {
	switch {
	case slices.Contains(cfg.without, t.Power):
		return t.Power.Subject() + " does no research in this game."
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
