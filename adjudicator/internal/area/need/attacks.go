package need

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// attackNoted remembers an attack that some need asks about.
type attackNoted struct {
	By    rules.Seat `json:"by"`
	On    rules.Seat `json:"on"`
	Zone  string     `json:"zone"`
	Round int        `json:"round"`
}

// attacks is the state: the latest of those for each attacker, defender and zone.
type attacks []attackNoted

// Kind implements rules.Fact.
func (attackNoted) Kind() (string, int) { return "area.attack-noted", 1 }

// Apply implements state.Fact.
func (a attackNoted) Apply(f *state.Applier) {
	all := state.Of[attacks](f.Pos)
	*all = append(lo.Reject(*all, func(old attackNoted, _ int) bool { return old.By == a.By && old.On == a.On && old.Zone == a.Zone }), a)
}

func (r *Reader) readAttack(w schema.Attack) need {
	l := r.loader
	by, on, zones := l.Country(w.By), l.Country(w.On), l.Zones(w.In)
	if l.Require(len(zones) > 0, w.By.Line, "attacked needs a list of zones under in") && r.watched == nil {
		state.Attach(l.Scenario.Opening, attacks{})
		r.registry.AddFacts(attackNoted{})
		r.registry.AddOpening(core.BattleStep, "attacks", r.noteAttacks)
		r.registry.Hooks.Ledger = append(r.registry.Hooks.Ledger, attackLedger)
	}
	r.watched = lo.Union(r.watched, zones)
	names := l.Scenario.Board.Names(zones)
	return statement(func(p *state.Position) bool {
		return slices.ContainsFunc(*state.Of[attacks](p), func(a attackNoted) bool {
			return a.By == by.Seat && a.On == on.Seat && slices.Contains(names, a.Zone) && (!w.ThisRound || a.Round == p.Round)
		})
	}, by.Name+" has", fmt.Sprintf("attacked %s in %s%s", on.Name, prose.Or(names), lo.Ternary(w.ThisRound, " this round", "")))
}

// noteAttacks comes before the battles, since an attacker may leave no trace in them.
func (r *Reader) noteAttacks(t *core.Turn) {
	for _, z := range r.watched {
		defender := t.Pos.Owner(z)
		if foes := t.Pos.Foes(t.Power, z); defender == nil && len(foes) > 0 {
			defender = foes[0].Owner
		}
		if defender != nil && t.Pos.Enemies(t.Power, defender) && (len(combat.Attackers(t, z)) > 0 || combat.Invades(t, z)) {
			name := t.Pos.Scenario.Board.Name(z)
			t.Rule(rules.Ruling{Rule: "WC-2", Text: fmt.Sprintf("%s attacked %s in %s.", t.Power.Subject(), defender.Name, name)},
				attackNoted{By: t.Power.Seat, On: defender.Seat, Zone: name, Round: t.Pos.Round})
		}
	}
}

func attackLedger(p *state.Position) []rules.Entry {
	return lo.Map(*state.Of[attacks](p), func(a attackNoted, _ int) rules.Entry {
		return rules.Entry{Subject: fmt.Sprintf("attack of %s on %s in %s", a.By, a.On, a.Zone), State: fmt.Sprint("round ", a.Round)}
	})
}
