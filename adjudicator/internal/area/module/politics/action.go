package politics

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/need"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// action is one thing that a power can do in politics (PO-2). It is the command POLITICS.
type action struct {
	name  string
	power *state.Power
	cost  int
	terms *need.Terms
	// consent has the powers that must agree to it (PO-5).
	consent []*state.Power
	changes []state.Pairing
}

func loadActions(s *module.Setup) map[*state.Power][]*action {
	l, actions := s.Loader, map[*state.Power][]*action{}
	for _, w := range s.File.Politics.Actions {
		a := &action{name: w.Name.Value, power: l.Power(w.Power), cost: l.Number(w.Cost, "a cost", 0)}
		a.terms, a.changes = s.Needs.Read(w.Name, w.Terms, a.power), lo.Map(w.Changes, func(g schema.Pairing, _ int) state.Pairing { return l.Pairing(g) })
		a.consent = lo.Without(lists.UniqMap(w.Consent, func(seat schema.Text, _ int) *state.Power { return l.Power(seat) }), a.power)
		for _, pw := range append([]*state.Power{a.power}, a.consent...) {
			taken := slices.ContainsFunc(actions[pw], func(other *action) bool { return syntax.Fold(other.name) == syntax.Fold(a.name) })
			l.Require(syntax.Fold(a.name) != "" && !taken && len(a.changes) > 0, max(w.Name.Line, w.Power.Line), "each action of a power needs a name of its own, and a list of changes")
			actions[pw] = append(actions[pw], a)
		}
	}
	return actions
}

// effects lists the relationships that the action would change.
func (a *action) effects(p *state.Position) []rules.Fact {
	return lo.FlatMap(a.changes, func(g state.Pairing, _ int) []rules.Fact { return g.Changes(p) })
}

// wars lists the pairs that the action would set at war, and that are not yet.
func (a *action) wars(p *state.Position) (pairs [][2]*state.Power) {
	for _, g := range a.changes {
		for _, other := range g.With {
			if g.Are.Relation == state.War && !p.Enemies(g.Power, other) && g.Were(p.Relationship(g.Power, other)) {
				pairs = append(pairs, [2]*state.Power{g.Power, other})
			}
		}
	}
	return pairs
}

// enemies lists those with whom the action would at once set its own power at war.
func (a *action) enemies(p *state.Position) []*state.Power {
	if len(a.consent) > 0 {
		return nil
	}
	return lo.FlatMap(a.wars(p), func(pair [2]*state.Power, _ int) []*state.Power {
		return lo.Ternary(slices.Contains(pair[:], a.power), lo.Without(pair[:], a.power), nil)
	})
}

// offered lists the actions that a power can take, and that would change something.
func (cfg *config) offered(p *state.Position, pw *state.Power) []*action {
	check := need.NewCheck(p)
	return lo.Filter(cfg.actions[pw], func(a *action, _ int) bool {
		return (a.power == pw || a.awaits(p, pw)) && check.Times(a.terms) > 0 && len(a.effects(p)) > 0
	})
}

// Order implements core.Command.
func (a *action) Order(*state.Scenario) rules.Order {
	return rules.Order{Text: "POLITICS " + a.name, Claims: []string{"politics " + a.name}}
}

// Step implements core.Command.
func (*action) Step() core.StepID { return core.DiplomacyStep }

// DeclaresOn implements combat.Declarer.
func (a *action) DeclaresOn(t *core.Turn, pw *state.Power) bool {
	return slices.Contains(a.enemies(t.Pos), pw)
}

// Execute implements core.Command.
func (a *action) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	if len(a.consent) > 0 {
		return a.negotiate(t, o)
	}
	note, refusal := a.take(t, o)
	return core.Result{Rule: "PO-2", Note: note, Text: fmt.Sprintf("%s took the action %q. %s", t.Power.Subject(), a.name, note), Tags: []string{"politics"}}, refusal
}

// take carries out the action, and says what it changed.
func (a *action) take(t *core.Turn, o *core.ParsedOrder) (string, *rules.Refusal) {
	facts, cost, r := a.begin(t, o)
	if r != nil {
		return "", r
	}
	t.Do(facts...)
	return t.Pos.Scenario.TellRelations(facts) + cost, nil
}

// begin tests the action, and has its own power pay for it. It returns what it would change, and a sentence on any cost.
func (a *action) begin(t *core.Turn, o *core.ParsedOrder) (facts []rules.Fact, cost string, r *rules.Refusal) {
	if check := need.NewCheck(t.Pos); check.Times(a.terms) == 0 {
		if r := o.Breaks("PO-2", "You cannot do that now. It needs: %s", check.Lacks(a.terms)); r != nil {
			return nil, "", r
		}
	}
	if facts = a.effects(t.Pos); len(facts) == 0 {
		return nil, "", rules.Refuse("PO-2", "That would change nothing.")
	}
	if a.cost == 0 || t.Power != a.power {
		return facts, "", nil
	}
	return facts, " It costs " + t.Pos.Scenario.Cash(a.cost) + ".", t.Spend(o, a.cost, "politics")
}

// declaration is DECLARE WAR. Which actions it takes depends on the position.
type declaration struct {
	cfg     *config
	targets []*state.Power
}

// Order implements core.Command.
func (d declaration) Order(*state.Scenario) rules.Order {
	titles := lo.Map(d.targets, func(pw *state.Power, _ int) string { return pw.Title })
	return rules.Order{Text: "DECLARE WAR on " + strings.Join(titles, ", "), Claims: lo.Map(titles, func(title string, _ int) string { return "war on " + title })}
}

// Step implements core.Command.
func (declaration) Step() core.StepID { return core.DiplomacyStep }

// actionAgainst returns the action that starts a war with a country and the fewest others. One
// whose terms are met comes first. It is nil if the power has none.
func (cfg *config) actionAgainst(p *state.Position, pw, target *state.Power) *action {
	check := need.NewCheck(p)
	a, _ := lists.MaxBy(lo.Filter(cfg.actions[pw], func(a *action, _ int) bool { return slices.Contains(a.enemies(p), target) }), func(a *action) int {
		return lo.Ternary(check.Times(a.terms) > 0, state.Far, 0) - len(a.wars(p))
	})
	return a
}

// DeclaresOn implements combat.Declarer.
func (d declaration) DeclaresOn(t *core.Turn, pw *state.Power) bool {
	return slices.ContainsFunc(d.targets, func(target *state.Power) bool {
		a := d.cfg.actionAgainst(t.Pos, t.Power, target)
		return a != nil && a.DeclaresOn(t, pw)
	})
}

// Execute implements core.Command.
func (d declaration) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	var notes []string
	for _, target := range d.targets {
		if t.Pos.Enemies(t.Power, target) {
			continue
		}
		a := d.cfg.actionAgainst(t.Pos, t.Power, target)
		if a == nil {
			return core.Result{}, rules.Refuse("PO-2", "In this game %s cannot declare war on %s.", t.Power.Name, target.Name)
		}
		note, r := a.take(t, o)
		if r != nil {
			return core.Result{}, r
		}
		notes = append(notes, note)
	}
	names, note := prose.And(state.NamePowers(d.targets)), strings.Join(notes, " ")
	if len(notes) == 0 { // another line or a trigger came first, which spoils nothing
		return core.Result{Rule: "PO-2", Note: "You are at war with " + names + " by then."}, nil
	}
	return core.Result{Rule: "PO-2", Note: note, Text: fmt.Sprintf("%s declared war on %s. %s", t.Power.Subject(), names, note), Tags: []string{"war joined"}}, nil
}
