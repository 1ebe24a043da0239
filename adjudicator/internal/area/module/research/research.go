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
	researchOption = "research"
	dieFaces       = 6
	maxDice        = 99
)

// researchConfig is what a scenario says of research (TE-1).
type researchConfig struct {
	cost int
	// goals are in the sequence of their die faces.
	goals   []state.Technology
	delayed bool
}

// researchStep comes before all the steps of the base rules.
const researchStep core.StepID = "research"

// afterResearch is where a turn goes on once its research is rolled.
const afterResearch = "after research"

// PrepareResearch gives a scenario with research the rules of the technologies.
func PrepareResearch(f *schema.Scenario) {
	f.Profile.Technology = f.Profile.Technology || f.Research != nil
}

// LoadResearch switches research on if the scenario has the section "research".
func LoadResearch(s *module.Setup) {
	r := s.Registry
	if s.File.Research == nil {
		r.AddNearMiss("This game has no research.", "research", "tech")
		s.Forum.Translators = append(s.Forum.Translators, refuseResearchLine)
		return
	}
	lab := loadLaboratory(s.Loader, s.File.Research)
	if s.Loader.Failed() {
		return
	}
	r.AddVerbs(core.Verb{
		Verb: core.NewVerb("RESEARCH", "Buys dice toward one technology. Send it alone: you get the result, and then order the rest of the turn.",
			[]string{"TECH", "DEVELOP"}, lab.example()), Read: lab.readResearch,
	})
	r.AddStep(core.Step{ID: researchStep, Period: core.TurnStart, EndsPhase: awaitResearch})
	r.AddAction(researchStep, "research", rollResearch)
	r.AddFacts(researchEnded{})
	r.AddOptions(rules.Switch(researchOption, "on", "Powers may research technologies (TE-1)."))
	r.AddRule("TE-1", "Research", lab.ruleText(s.Scenario))
	s.Present.Offers = append(s.Present.Offers, lab.offer)
	s.StandIn.Alone = append(s.StandIn.Alone, lab.standIn)
	s.Forum.Filters = append(s.Forum.Filters, filterResearchPost)
	s.Forum.Translators = append(s.Forum.Translators, lab.translate)
}

func loadLaboratory(l *load.Loader, f *schema.ResearchConfig) *researchConfig {
	l.Under("research")
	lab := &researchConfig{cost: l.Number(f.Cost, "research: its cost", 1), delayed: f.Delayed}
	for _, name := range f.Technologies {
		before, goal := l.Mistakes(), l.Technology(name)
		l.Require(l.Mistakes() > before || !slices.Contains(lab.goals, goal), name.Line, "%s is listed twice", name.Value)
		lab.goals = append(lab.goals, goal)
	}
	l.Require(len(lab.goals) > 0, f.Cost.Line, "research needs a list of technologies")
	return lab
}

func (lab *researchConfig) example() string { return "RESEARCH 2 dice for " + lab.goals[0].String() }

func (lab *researchConfig) ruleText(s *state.Scenario) string {
	faces := lo.Map(lab.goals, func(goal state.Technology, _ int) string { return fmt.Sprintf("%d for %s", lab.face(goal), goal) })
	test := "It succeeds if any die shows that technology's number: " + prose.And(faces) + "."
	if s.Profile.LowLuckResearch {
		test = "Six dice are a success. For fewer, one die is rolled, and must show no more than their number."
	}
	works := "at once"
	if lab.delayed {
		works = "once the turn is over"
	}
	return fmt.Sprintf("As its turn begins, a power that has its capital may buy dice at %s each, toward one "+
		"technology. %s The money is spent either way. A discovery works %s. Our design: research is a mail of its own, "+
		"so that you know the result when you order the rest.", s.Cash(lab.cost), test, works)
}

func (lab *researchConfig) face(goal state.Technology) int { return slices.Index(lab.goals, goal) + 1 }

// undiscovered lists what a power can still research.
func (lab *researchConfig) undiscovered(p *state.Position, pw *state.Power) []state.Technology {
	return lo.Filter(lab.goals, func(goal state.Technology, _ int) bool { return !p.Knows(pw, goal) })
}
