// Package research is the module of buying dice toward a technology (TE-1). What
// the technologies do is in the base rules.
package research

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	option   = "research"
	dieFaces = 6
	maxDice  = 99
)

// config is what a scenario says of research (TE-1).
type config struct {
	cost int
	// goals are what RESEARCH can name. With aimed, each is one technology, and they are in the sequence of their die faces.
	goals                              []*goal
	aimed, eachSix, keepsDice, delayed bool
	without                            []*state.Power
}

// goal is a technology, or a chart of them of which chance picks one.
type goal struct {
	name         string
	technologies []*state.Technology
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
	line := giftLine(s.File)
	s.Loader.Require(line == 0 || s.File.Research != nil && s.File.Research.KeepsDice, line, "research-dice needs research with keeps-dice")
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
		Verb: core.NewVerb("RESEARCH", "Buys dice toward "+lo.Ternary(cfg.aimed, "one technology", "a discovery")+". Send it alone: you get the result, and then order the rest of the turn.",
			[]string{"TECH", "DEVELOP"}, cfg.example()), Read: cfg.readResearch,
	})
	r.AddStep(core.Step{ID: step, Period: core.TurnStart, EndsPhase: awaitResearch})
	r.AddAction(step, "research", rollResearch)
	if cfg.keepsDice {
		state.Attach(s.Scenario.Opening, laboratories{})
		r.AddFacts(diceKept{})
		cfg.addGifts(s)
		r.AddSetting("research POWER N dice [for NAME]|none", cfg.setKept)
		r.Hooks.TurnBegins, r.Hooks.Ledger = append(r.Hooks.TurnBegins, cfg.rollKept), append(r.Hooks.Ledger, ledger)
	}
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
	cfg := &config{
		cost: l.Number(f.Cost, "research: its cost", 1), aimed: f.Charts == nil,
		eachSix: f.EachSix, keepsDice: f.KeepsDice, delayed: f.Delayed, without: l.Powers(f.Without),
	}
	add := func(name schema.Text, technologies []schema.Text) {
		before, g := l.Mistakes(), &goal{name.Value, l.Technologies(technologies)}
		l.Require(l.Mistakes() > before || !slices.ContainsFunc(cfg.goals, func(other *goal) bool { return syntax.Fold(other.name) == syntax.Fold(g.name) }), name.Line, "%s is listed twice", name.Value)
		l.Require(syntax.Fold(g.name) != "" && g.technologies != nil, name.Line, "a chart needs a name and a list of technologies")
		cfg.goals = append(cfg.goals, g)
	}
	for _, name := range f.Technologies {
		add(name, []schema.Text{name})
	}
	for _, chart := range f.Charts {
		add(chart.Name, chart.Technologies)
	}
	l.Require((len(f.Technologies) > 0) != (len(f.Charts) > 0), f.Cost.Line, "research needs a list of technologies, or else one of charts")
	l.Require(len(f.Technologies) <= dieFaces, f.Cost.Line, "research can aim at %d technologies at most, one for each face of a die", dieFaces)
	return cfg
}

func (cfg *config) example() string { return researchOrder{2, cfg.goals[0], cfg}.Order(nil).Text }

// hasChoice is false if all technologies are on one chart, which an order then need not name.
func (cfg *config) hasChoice() bool { return cfg.aimed || len(cfg.goals) > 1 }

func names(goals []*goal) []string {
	return lo.Map(goals, func(g *goal, _ int) string { return g.name })
}

func (cfg *config) ruleText(s *state.Scenario) string {
	faces := lo.Map(cfg.goals, func(g *goal, _ int) string { return fmt.Sprintf("%d for %s", cfg.face(g), g.name) })
	test := "It succeeds if any die shows that technology's number: " + prose.And(faces) + "."
	toward, spent := "one technology", "The money is spent either way."
	if !cfg.aimed {
		charts := lo.Map(cfg.goals, func(g *goal, _ int) string {
			return g.name + " (" + strings.Join(state.NameTechnologies(g.technologies), ", ") + ")"
		})
		toward, test = "one chart: "+prose.Or(charts), lo.Ternary(cfg.eachSix, "Each 6 is a success.", "It succeeds if any die shows a 6.")
	}
	if s.Profile.LowLuckResearch {
		test = "Six dice are a success. For fewer, one die is rolled, and must show no more than their number."
	}
	if !cfg.aimed {
		test += " Another die then picks among the chart's technologies that the power lacks."
	}
	if cfg.keepsDice {
		spent = "Dice that fail are rolled again as each later turn begins, before any more are bought, until they succeed."
	}
	works := "at once"
	if cfg.delayed {
		works = "once the turn is over"
	}
	return fmt.Sprintf("As its turn begins, a power that has its capital may buy dice at %s each, toward %s. "+
		"%s %s A discovery works %s. Our design: research is a mail of its own, "+
		"so that you know the result when you order the rest.", s.Cash(cfg.cost), toward, test, spent, works)
}

// face is the roll that is a success.
func (cfg *config) face(g *goal) int {
	return lo.Ternary(cfg.aimed, slices.Index(cfg.goals, g)+1, dieFaces)
}

// lacking lists the goal's technologies that a power has yet to discover.
func (g *goal) lacking(p *state.Position, pw *state.Power) []*state.Technology {
	return lo.Filter(g.technologies, func(t *state.Technology, _ int) bool {
		return !p.Knows(pw, t) && !p.Awaits(pw, t)
	})
}

// undiscovered lists what a power can still research.
func (cfg *config) undiscovered(p *state.Position, pw *state.Power) []*goal {
	return lo.Filter(cfg.goals, func(g *goal, _ int) bool { return len(g.lacking(p, pw)) > 0 })
}
