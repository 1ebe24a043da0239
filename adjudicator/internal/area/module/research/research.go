// Package research is the module of buying dice toward a technology (TE-1). What
// the technologies do is in the base rules.
package research

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const (
	option   = "research"
	dieFaces = 6
	maxDice  = 99
)

// config is what a scenario says of research (TE-1).
type config struct {
	cost int
	// goals are in the sequence of their die faces.
	goals   []state.Technology
	delayed bool
}

// step comes before all the steps of the base rules.
const step core.StepID = "research"

// afterResearch is where a turn goes on once its research is rolled.
const afterResearch = "after research"

// Prepare gives a scenario with research the rules of the technologies.
func Prepare(f *schema.Scenario) {
	f.Profile.Technology = f.Profile.Technology || f.Research != nil
}

// Load switches research on if the scenario has the section "research".
func Load(s *module.Setup) {
	r := s.Registry
	if s.File.Research == nil {
		r.AddNearMiss("This game has no research.", "research", "tech")
		s.Forum.Translators = append(s.Forum.Translators, refusePostLine)
		return
	}
	cfg := loadConfig(s.Loader, s.File.Research)
	if s.Loader.Failed() {
		return
	}
	r.AddVerbs(core.Verb{
		Verb: core.NewVerb("RESEARCH", "Buys dice toward one technology. Send it alone: you get the result, and then order the rest of the turn.",
			[]string{"TECH", "DEVELOP"}, cfg.example()), Read: cfg.readResearch,
	})
	r.AddStep(core.Step{ID: step, Period: core.TurnStart, EndsPhase: awaitResearch})
	r.AddAction(step, "research", rollResearch)
	r.AddFacts(researchEnded{})
	r.AddOptions(rules.Switch(option, "on", "Powers may research technologies (TE-1)."))
	r.AddRule("TE-1", "Research", cfg.ruleText(s.Scenario))
	s.Present.Offers = append(s.Present.Offers, cfg.offer)
	s.Choices.Panels = append(s.Choices.Panels, cfg.panel)
	s.StandIn.Alone = append(s.StandIn.Alone, cfg.standIn)
	s.Forum.Filters = append(s.Forum.Filters, filterPost)
	s.Forum.Translators = append(s.Forum.Translators, cfg.translate)
}

func loadConfig(l *load.Loader, f *schema.ResearchConfig) *config {
	l.Under("research")
	cfg := &config{cost: l.Number(f.Cost, "research: its cost", 1), delayed: f.Delayed}
	for _, name := range f.Technologies {
		before, goal := l.Mistakes(), l.Technology(name)
		l.Require(l.Mistakes() > before || !slices.Contains(cfg.goals, goal), name.Line, "%s is listed twice", name.Value)
		cfg.goals = append(cfg.goals, goal)
	}
	l.Require(len(cfg.goals) > 0, f.Cost.Line, "research needs a list of technologies")
	return cfg
}

func (cfg *config) example() string { return "RESEARCH 2 dice for " + cfg.goals[0].String() }

func (cfg *config) ruleText(s *state.Scenario) string {
	faces := lo.Map(cfg.goals, func(goal state.Technology, _ int) string { return fmt.Sprintf("%d for %s", cfg.face(goal), goal) })
	test := "It succeeds if any die shows that technology's number: " + prose.And(faces) + "."
	if s.Profile.LowLuckResearch {
		test = "Six dice are a success. For fewer, one die is rolled, and must show no more than their number."
	}
	works := "at once"
	if cfg.delayed {
		works = "once the turn is over"
	}
	return fmt.Sprintf("As its turn begins, a power that has its capital may buy dice at %s each, toward one "+
		"technology. %s The money is spent either way. A discovery works %s. Our design: research is a mail of its own, "+
		"so that you know the result when you order the rest.", s.Cash(cfg.cost), test, works)
}

func (cfg *config) face(goal state.Technology) int { return slices.Index(cfg.goals, goal) + 1 }

// undiscovered lists what a power can still research.
func (cfg *config) undiscovered(p *state.Position, pw *state.Power) []state.Technology {
	return lo.Filter(cfg.goals, func(goal state.Technology, _ int) bool { return !p.Knows(pw, goal) })
}
