package combat

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Declaration is DECLARE WAR (WC-14). The target is nil if it names none.
type Declaration struct{ Target *state.Power }

// Order implements core.Command.
func (d Declaration) Order(*state.Scenario) rules.Order {
	if d.Target == nil {
		return rules.Order{Text: "DECLARE WAR"}
	}
	return rules.Order{Text: "DECLARE WAR on " + d.Target.Title}
}

// Step implements core.Command.
func (Declaration) Step() core.StepID { return core.DiplomacyStep }

// Execute implements core.Command.
func (d Declaration) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	pw := t.Power
	done := core.Result{Rule: "WC-14", Tags: []string{"war joined"}}
	switch {
	case d.Target != nil && t.Pos.SameSide(pw, d.Target):
		return done, rules.Refuse("WC-14", "%s is on your own side.", d.Target.Subject())
	case t.Pos.AtWar(pw) && d.Target == nil:
		return done, rules.Refuse("WC-14", "You are at war already. To bring in a power that is at peace, write DECLARE WAR on it.")
	case t.Pos.AtWar(pw) && t.Pos.AtWar(d.Target):
		return done, rules.Refuse("WC-14", "You are at war with %s already.", d.Target.Name)
	case !t.Pos.AtWar(pw) && (pw.MayDeclare == 0 || t.Pos.Round < pw.MayDeclare):
		if r := o.Breaks("WC-14", "%s cannot declare war yet. %s", pw.Subject(), pw.PeaceTerms()); r != nil {
			return done, r
		}
	}
	done.Text = pw.Subject() + " declared war."
	if !t.Pos.AtWar(pw) {
		t.Do(state.WarSet{Power: pw.Seat})
		done.Note = "You are then at war with every power of the other side that is itself at war."
	}
	if d.Target != nil && !t.Pos.AtWar(d.Target) {
		t.Do(state.WarSet{Power: d.Target.Seat, Attacked: true})
		done.Text, done.Note = fmt.Sprintf("%s declared war on %s.", pw.Subject(), d.Target.Name), d.Target.Subject()+" is then at war with your whole side."
	}
	return done, nil
}

// DeclaredOn reports whether one of the turn's orders declares war on a power.
func DeclaredOn(t *core.Turn, pw *state.Power) bool {
	return slices.ContainsFunc(t.Orders, func(o *core.ParsedOrder) bool {
		d, declares := o.Command.(Declarer)
		return declares && d.DeclaresOn(t, pw)
	})
}

// Declarer is a command that can start a war.
type Declarer interface {
	DeclaresOn(*core.Turn, *state.Power) bool
}

// DeclaresOn implements Declarer.
func (d Declaration) DeclaresOn(_ *core.Turn, pw *state.Power) bool { return d.Target == pw }
