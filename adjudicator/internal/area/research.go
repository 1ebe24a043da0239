package area

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	researchOption   = "research"
	dieFaces         = 6
	mostResearchDice = 99
)

// laboratory is what a scenario says of research (TE-1).
type laboratory struct {
	cost int
	// goals are in the sequence of their die faces.
	goals   []technology
	delayed bool
}

// researchStep comes before all the steps of the base rules.
const researchStep StepID = "research"

// afterResearch is where a turn goes on once its research is rolled.
const afterResearch = "after research"

// PrepareResearch gives a scenario with research the rules of the technologies.
func PrepareResearch(f *schema.Scenario) {
	f.Profile.Technology = f.Profile.Technology || f.Research != nil
}

// LoadResearch switches research on if the scenario has the section "research".
func LoadResearch(s *Setup) {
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
	r.AddVerbs(verb{
		describeVerb("RESEARCH", "Buys dice toward one technology. Send it alone: you get the result, and then order the rest of the turn.",
			[]string{"TECH", "DEVELOP"}, lab.example()), lab.readResearch,
	})
	r.AddStep(Step{ID: researchStep, Period: TurnStart, EndsPhase: (*turn).awaitResearch})
	r.AddAction(researchStep, "research", (*turn).rollResearch)
	r.AddFacts(researchEnded{})
	r.AddOptions(rules.Switch(researchOption, "on", "Powers may research technologies (TE-1)."))
	r.AddRule("TE-1", "Research", lab.ruleText(s.Scenario))
	s.Present.Offers = append(s.Present.Offers, lab.offer)
	s.StandIn.Alone = append(s.StandIn.Alone, lab.standIn)
	s.Forum.Filters = append(s.Forum.Filters, filterResearchPost)
	s.Forum.Translators = append(s.Forum.Translators, lab.translate)
}

func loadLaboratory(l *loader, f *schema.ResearchConfig) *laboratory {
	l.Under("research")
	lab := &laboratory{cost: l.bounded(f.Cost, "research: its cost", 1), delayed: f.Delayed}
	for _, name := range f.Technologies {
		before, goal := l.Mistakes(), l.technology(name)
		l.require(l.Mistakes() > before || !slices.Contains(lab.goals, goal), name.Line, "%s is listed twice", name.Value)
		lab.goals = append(lab.goals, goal)
	}
	l.require(len(lab.goals) > 0, f.Cost.Line, "research needs a list of technologies")
	return lab
}

func (lab *laboratory) example() string { return "RESEARCH 2 dice for " + lab.goals[0].String() }

func (lab *laboratory) ruleText(s *scenario) string {
	faces := lo.Map(lab.goals, func(goal technology, _ int) string { return fmt.Sprintf("%d for %s", lab.face(goal), goal) })
	test := "It succeeds if any die shows that technology's number: " + prose.And(faces) + "."
	if s.profile.LowLuckResearch {
		test = "Six dice are a success. For fewer, one die is rolled, and must show no more than their number."
	}
	works := "at once"
	if lab.delayed {
		works = "once the turn is over"
	}
	return fmt.Sprintf("As its turn begins, a power that has its capital may buy dice at %s each, toward one "+
		"technology. %s The money is spent either way. A discovery works %s. Our design: research is a mail of its own, "+
		"so that you know the result when you order the rest.", s.cash(lab.cost), test, works)
}

func (lab *laboratory) face(goal technology) int { return slices.Index(lab.goals, goal) + 1 }

// undiscovered lists what a power can still research.
func (lab *laboratory) undiscovered(p *position, pw *power) []technology {
	return lo.Filter(lab.goals, func(goal technology, _ int) bool { return !p.knows(pw, goal) })
}

// research is RESEARCH.
type research struct {
	dice int
	goal technology
	lab  *laboratory
}

func (lab *laboratory) readResearch(_ *scenario, _ *power, w syntax.Words) ([]command, error) {
	i := slices.IndexFunc(w, func(word string) bool { _, err := strconv.Atoi(word); return err == nil })
	if i < 0 {
		return nil, usage(lab.example())
	}
	dice, _ := strconv.Atoi(w[i])
	if dice < 1 || dice > mostResearchDice {
		return nil, rules.Refuse("TE-1", "Research takes from 1 to %d dice.", mostResearchDice)
	}
	goal, err := readTechnology(slices.Concat(w[:i], w[i+1:]).Trim("die", "dice", "roll", "rolls", "x", "for", "on", "at", "toward", "towards", "with"))
	return []command{research{dice, goal, lab}}, err
}

func diceText(n int) string { return strconv.Itoa(n) + prose.Plural(n, " die", " dice") }

func (r research) order(*scenario) rules.Order {
	return rules.Order{Text: fmt.Sprintf("RESEARCH %s for %s", diceText(r.dice), r.goal), Claims: []string{"research"}}
}

func (research) stage() StepID { return researchStep }

func (r research) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	if open := r.lab.undiscovered(t.position, t.power); !slices.Contains(open, r.goal) {
		cause := "This game has no research into"
		if t.knows(t.power, r.goal) {
			cause = "You already have"
		}
		advice := "You can research " + prose.Or(lo.Map(open, func(t technology, _ int) string { return t.String() })) + "."
		if len(open) == 0 {
			advice = "Nothing is left to research."
		}
		return deed{}, rules.Refuse("TE-1", "%s %s. %s", cause, r.goal,
			advice)
	}
	if t.experiment() != nil {
		return deed{}, rules.Refuse("TE-1", "A turn has one RESEARCH, toward one technology.")
	}
	if reason := t.noResearch(); reason != "" {
		if refusal := o.Breaks("TE-1", "%s", reason); refusal != nil {
			return deed{}, refusal
		}
	}
	price := r.dice * r.lab.cost
	if refusal := t.spend(o, price, "research"); refusal != nil {
		return deed{}, refusal
	}
	return deed{
		rule: "TE-1", text: fmt.Sprintf("%s spent %s on research into %s.", t.power.Name(), t.cash(price), r.goal),
		note: fmt.Sprintf("It costs %s, and leaves %d. Its chance is %.0f%%. You order the rest of the turn when you have the result.",
			t.cash(price), t.money(t.power), 100*t.chanceOf(r.dice)),
	}, nil
}

// noResearch says why the power cannot research now, if it cannot.
func (t *turn) noResearch() string {
	switch {
	case !t.options.On(researchOption):
		return "This game is played without research."
	case t.Resumed == afterResearch || t.afterDice:
		return "Research comes once, as a turn begins. Your next turn can have more."
	case !t.holdsCapital(t.power):
		return "You cannot research while the enemy holds your capital."
	}
	return ""
}

func (t *turn) chanceOf(dice int) float64 {
	if t.profile.LowLuckResearch {
		return min(1, float64(dice)/dieFaces)
	}
	failure := 1.0
	for range dice {
		failure *= (dieFaces - 1.0) / dieFaces
	}
	return 1 - failure
}

// experiment returns the RESEARCH that has been paid for in this phase, if any.
func (t *turn) experiment() *filed {
	i := slices.IndexFunc(t.orders, func(o *filed) bool { return o.stage == researchStep && o.carried })
	if i < 0 {
		return nil
	}
	return t.orders[i]
}

// awaitResearch turns down what is ordered along with RESEARCH, and reports
// whether the phase ends with its dice.
func (t *turn) awaitResearch() bool {
	if t.experiment() == nil || t.afterDice {
		return false
	}
	alone := true
	for _, o := range t.orders {
		if _, heading := o.command.(part); heading || o.carried || refused(o) {
			continue
		}
		if r := o.Breaks("TE-1", "RESEARCH is a mail of its own. Send the rest of the turn when you have its result, or CANCEL the research."); r != nil {
			t.refuse(o, r)
		} else {
			alone = false
		}
	}
	return alone
}

// rollResearch leaves a rehearsal without the technology, so that no order can count on it.
func (t *turn) rollResearch() {
	o := t.experiment()
	if o == nil || t.rehearsing() {
		return
	}
	r, _ := o.command.(research)
	roll := func(i int) int {
		return t.resolution.Roll(dice.Label{Rule: "TE-1", Seat: string(t.power.seat), Index: i}, dieFaces)
	}
	var found bool
	var working string
	switch {
	case !t.profile.LowLuckResearch:
		var shown []string
		for i := range r.dice {
			die := roll(i + 1)
			found, shown = found || die == r.lab.face(r.goal), append(shown, strconv.Itoa(die))
		}
		working = fmt.Sprintf("It needed a %d, and rolled %s.", r.lab.face(r.goal), prose.And(shown))
	case r.dice >= dieFaces:
		found, working = true, "With Low Luck, six dice cannot fail."
	default:
		die := roll(1)
		found, working = die <= r.dice, fmt.Sprintf("With Low Luck it needed %d or less, and rolled %d.", r.dice, die)
	}
	ruling := rules.Ruling{Rule: "TE-1", Order: o.Number, Text: fmt.Sprintf("%s failed to discover %s. %s", t.power.Name(), r.goal, working)}
	facts := []rules.Fact{researchEnded{}}
	if found {
		ruling.Text, ruling.Tags = fmt.Sprintf("%s discovered %s (%s). %s", t.power.Name(), r.goal, r.goal.rule(), working), []string{"technology discovered"}
		facts = append(facts, technologySet{Power: t.power.seat, Technology: r.goal.String(), Delayed: r.lab.delayed})
	}
	t.rule(ruling, facts...)
}

// researchEnded closes a turn's research.
type researchEnded struct{}

func (researchEnded) Kind() (string, int) { return "area.research-ended", 1 }

func (researchEnded) apply(f *folding) { f.Resumed, f.begun = afterResearch, true }
