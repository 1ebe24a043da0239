// Package objectives is the module of national objectives, which add to income
// (LG-3).
package objectives

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/need"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const objectivesOption = "objectives"

// objective pays a power each turn in which its terms are met (LG-3).
type objective struct {
	name  string
	value int
	// uses is how many times it pays, or 0 for no limit.
	uses  int
	terms *need.Terms
}

// objectivesByPower has the objectives of each power that has any.
type objectivesByPower map[*state.Power][]objective

// Load switches objectives on if any power has the key "objectives".
func Load(s *module.Setup) {
	l, r, all := s.Loader, s.Registry, objectivesByPower{}
	var items []string
	for i, own := range s.File.Economies() {
		pw := s.Scenario.Economies[i]
		for _, w := range own.Objectives {
			l.Require(w.Name.Value != "" && w.Value.Value != 0 && len(w.Needs) > 0, max(w.Name.Line, w.Value.Line), "an objective needs a name, a value and a list of needs")
			o := objective{name: w.Name.Value, value: l.Number(w.Value, "an objective's value", -state.MaxNumber), uses: l.Number(w.Uses, "uses", 0), terms: s.Needs.Read(w.Name, w.Terms, pw)}
			all[pw] = append(all[pw], o)
			items = append(items, fmt.Sprintf("%s, %s (%s): %s", pw.Title, o.name, o.reward(), o.terms.Text(s.Scenario)))
		}
	}
	if len(items) == 0 {
		return
	}
	r.AddOptions(rules.Switch(objectivesOption, "on", "National objectives add to income (LG-3)."))
	r.AddTables(compose.SectionIfAny("Objectives", compose.List(items...))...)
	r.AddRule("LG-3", "National objectives", "When a power collects its income, each of its objectives that is met at that moment "+
		"adds its value. Land that an ally holds counts, unless the objective says otherwise. Submarines and transports are no warships. A power "+
		"that has lost its capital gets nothing. HELP OBJECTIVES lists them.")
	state.Attach(s.Scenario.Opening, payments{})
	r.AddFacts(objectivePaid{})
	if lo.SomeBy(lo.Flatten(lo.Values(all)), func(o objective) bool { return o.uses > 0 }) {
		r.AddSetting("objective POWER NAME used N", all.setUses)
	}
	r.AddAction(core.IncomeStep, "income", all.countPayments)
	r.Hooks.Income = append(r.Hooks.Income, all.reward)
	r.Hooks.Ledger = append(r.Hooks.Ledger, ledger)
	r.Hooks.Briefings = append(r.Hooks.Briefings, all.briefing)
	s.Present.IncomeNotes = append(s.Present.IncomeNotes, all.unmet)
}

func (o objective) reward() string {
	if o.uses == 0 {
		return fmt.Sprintf("%+d", o.value)
	}
	return fmt.Sprintf("%+d, %s", o.value, prose.Count(o.uses, "time"))
}

func (all objectivesByPower) briefing(pw *state.Power) string {
	if len(all[pw]) == 0 {
		return ""
	}
	return "You have national objectives (LG-3)."
}

// open lists the objectives that can still pay a power.
func (all objectivesByPower) open(p *state.Position, pw *state.Power, options rules.Options) []objective {
	return lo.Filter(all[pw], func(o objective, _ int) bool {
		return options.On(objectivesOption) && (o.uses == 0 || lo.Count(*state.Of[payments](p), o.payment(pw)) < o.uses)
	})
}

func (all objectivesByPower) reward(p *state.Position, options rules.Options, s *core.Statement) {
	check := need.NewCheck(p)
	for _, o := range all.open(p, s.Power, options) {
		if times := check.Times(o.terms); times > 0 {
			s.Add("LG-3", "objective met: "+o.name, times*o.value)
		}
	}
}

// unmet follows an income statement, which has those that are met.
func (all objectivesByPower) unmet(p *state.Position, pw *state.Power, options rules.Options) view.Block {
	var items []string
	check := need.NewCheck(p)
	for _, o := range all.open(p, pw, options) {
		if check.Times(o.terms) == 0 {
			items = append(items, fmt.Sprintf("%s (%s) is not met. Still needed: %s", o.name, o.reward(), check.Lacks(o.terms)))
		}
	}
	return compose.List(items...)
}

// objectivePaid uses up one payment of an objective that has a limit.
type objectivePaid struct {
	Power     rules.Seat `json:"power"`
	Objective string     `json:"objective"`
	// Returned is set if a gamemaster gives one back instead.
	Returned bool `json:"returned,omitempty"`
}

func (o objective) payment(pw *state.Power) objectivePaid {
	return objectivePaid{Power: pw.Seat, Objective: o.name}
}

// payments is the module's state.
type payments []objectivePaid

// Kind implements rules.Fact.
func (objectivePaid) Kind() (string, int) { return "area.objective-paid", 1 }

// Apply implements state.Fact.
func (o objectivePaid) Apply(f *state.Applier) {
	all := state.Of[payments](f.Pos)
	if !o.Returned {
		*all = append(slices.Clip(*all), o)
	} else if i := slices.Index(*all, objectivePaid{Power: o.Power, Objective: o.Objective}); i >= 0 {
		*all = slices.Delete(slices.Clone(*all), i, i+1)
	}
}

// countPayments follows the collection of income.
func (all objectivesByPower) countPayments(t *core.Turn) {
	check := need.NewCheck(t.Pos)
	for _, pw := range t.Power.Economies() {
		for _, o := range all.open(t.Pos, pw, t.Options) {
			if o.uses > 0 && !pw.NoIncome && t.Pos.HoldsCapital(pw) && check.Times(o.terms) > 0 {
				t.Record(o.payment(pw))
			}
		}
	}
}

func ledger(p *state.Position) []rules.Entry {
	all := *state.Of[payments](p)
	return lo.Map(lo.Uniq(all), func(o objectivePaid, _ int) rules.Entry {
		return rules.Entry{Subject: fmt.Sprintf("objective %s of %s", o.Objective, o.Power), State: "paid " + prose.Count(lo.Count(all, o), "time")}
	})
}
