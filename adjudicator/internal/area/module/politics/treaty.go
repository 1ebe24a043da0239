package politics

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const treatyRule = "PO-5"

// proposal is an action that waits for consent. As a fact it replaces the same action's, and it ends one if nobody is awaited.
type proposal struct {
	Power   rules.Seat   `json:"power"`
	Action  string       `json:"action"`
	Round   int          `json:"round,omitempty"`
	Awaited []rules.Seat `json:"awaited,omitempty"`
}

// proposals is the state: those that stand.
type proposals []proposal

// Kind implements rules.Fact.
func (proposal) Kind() (string, int) { return "area.proposal-set", 1 }

// Apply implements state.Fact.
func (p proposal) Apply(f *state.Applier) {
	all := state.Of[proposals](f.Pos)
	if *all = lo.Reject(*all, func(old proposal, _ int) bool { return old.Power == p.Power && old.Action == p.Action }); len(p.Awaited) > 0 {
		*all = append(*all, p)
	}
}

func (p proposal) awaited(s *state.Scenario) string {
	return prose.And(lo.Map(p.Awaited, func(seat rules.Seat, _ int) string { return s.OwnerOf(seat).Name }))
}

func addTreaties(s *module.Setup) {
	r := s.Registry
	state.Attach(s.Scenario.Opening, proposals{})
	r.AddFacts(proposal{})
	r.AddOpening(core.DiplomacyStep, "proposals", lapse)
	r.AddRule(treatyRule, "Treaties", "Some political actions need the consent of other powers. To take one is to propose it, and any cost is paid then. "+
		"Each of those powers agrees by ordering POLITICS with the same name in its own turn, and it takes effect with the last of them, if its terms are still met. "+
		"A proposal lapses in its proposer's next turn. A stand-in agrees to none.")
	r.Hooks.Ledger = append(r.Hooks.Ledger, func(p *state.Position) []rules.Entry {
		return lo.Map(*state.Of[proposals](p), func(w proposal, _ int) rules.Entry {
			return rules.Entry{Subject: fmt.Sprintf("proposal %s of %s", w.Action, s.Scenario.OwnerOf(w.Power).Title), State: fmt.Sprintf("round %d, awaits %s", w.Round, w.awaited(s.Scenario))}
		})
	})
	s.Present.Sections = append(s.Present.Sections, func(p *state.Position, _ *state.Power) []view.Section {
		return compose.SectionIfAny("Proposals", compose.List(lo.Map(*state.Of[proposals](p), func(w proposal, _ int) string {
			return fmt.Sprintf("%s proposes %q, which awaits %s (%s).", s.Scenario.OwnerOf(w.Power).Subject(), w.Action, w.awaited(s.Scenario), treatyRule)
		})...))
	})
}

// lapse ends the mover's proposals of earlier rounds.
func lapse(t *core.Turn) {
	for _, w := range *state.Of[proposals](t.Pos) {
		if w.Power == t.Power.Seat && w.Round < t.Pos.Round {
			t.Rule(rules.Ruling{Rule: treatyRule, Text: fmt.Sprintf("The proposal %q of %s lapsed.", w.Action, t.Power.Name)}, proposal{Power: w.Power, Action: w.Action})
		}
	}
}

// standing is the zero proposal unless the action waits for consent.
func (a *action) standing(p *state.Position) proposal {
	return lo.FindOrElse(*state.Of[proposals](p), proposal{}, func(w proposal) bool { return w.Power == a.power.Seat && w.Action == a.name })
}

func (a *action) awaits(p *state.Position, pw *state.Power) bool {
	return slices.Contains(a.standing(p).Awaited, pw.Seat)
}

// negotiate has the action's own power propose it, or another agree to it.
func (a *action) negotiate(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	s, w, did := t.Pos.Scenario, a.standing(t.Pos), "agreed to"
	switch {
	case t.Power == a.power:
		w, did = proposal{Power: a.power.Seat, Action: a.name, Round: t.Pos.Round, Awaited: lo.Map(a.consent, func(pw *state.Power, _ int) rules.Seat { return pw.Seat })}, "proposed"
	case !a.awaits(t.Pos, t.Power):
		return core.Result{}, rules.Refuse(treatyRule, "%s has not proposed that to you.", a.power.Subject())
	}
	facts, cost, r := a.begin(t, o)
	if r != nil {
		return core.Result{}, r
	}
	note := s.TellRelations(facts)
	if w.Awaited = lo.Without(w.Awaited, t.Power.Seat); len(w.Awaited) > 0 {
		note, facts = fmt.Sprintf("It awaits %s, and would bring this. %s", w.awaited(s), note), nil
	}
	t.Do(append(facts, w)...)
	return core.Result{Rule: treatyRule, Note: note + cost, Text: fmt.Sprintf("%s %s %q. %s", t.Power.Subject(), did, a.name, note+cost), Tags: []string{"politics"}}, nil
}
