// Package sequence is the module of turns whose parts come in another sequence, or not at all (SQ-1).
package sequence

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const rule = "SQ-1"

// parts are the steps that a scenario can put in sequence, as WC-1 has them. The battles follow the combat move.
var parts = []core.StepID{core.PurchaseStep, core.CombatMoveStep, core.NonCombatStep, core.PlacementStep, core.IncomeStep}

// Load switches the module on if the scenario has the key "turn", or any power has "skips".
func Load(s *module.Setup) {
	l, r := s.Loader, s.Registry
	read := func(names []schema.Text, among []core.StepID) []core.StepID {
		return lo.Map(names, func(name schema.Text, _ int) core.StepID {
			return core.StepID(l.OneOf(name, "a part of a turn", words(among)...))
		})
	}
	var sentences []string
	skips := map[*state.Power][]core.StepID{}
	for i, pw := range s.Scenario.Powers {
		if list := read(s.File.Powers[i].Skips, parts[1:4]); len(list) > 0 {
			skips[pw], sentences = list, append(sentences, fmt.Sprintf("%s has no %s.", pw.Subject(), prose.Or(words(list))))
		}
	}
	if len(skips) > 0 {
		r.Hooks.Admissions = append(r.Hooks.Admissions, func(t *core.Turn, o *core.ParsedOrder) *rules.Refusal {
			if _, heading := o.Command.(core.Heading); heading || !slices.Contains(skips[t.Power], o.Step) {
				return nil
			}
			return o.Breaks(rule, "In this game your turn has no %s.", o.Step)
		})
	}
	l.Under("turn")
	if turn := read(s.File.Turn, parts); len(turn) > 0 && l.Require(lo.ElementsMatch(turn, parts) && precedes(turn, core.CombatMoveStep, core.NonCombatStep), s.File.Turn[0].Line,
		"turn lists each of %s once, with the combat move before the non-combat move", prose.And(words(parts))) {
		sentences = append([]string{"In place of the sequence in WC-1, a turn runs: " + strings.Join(words(turn), ", ") + ". The battles follow the combat move."}, append(arrange(r, turn), sentences...)...)
		r.Hooks.Briefings = append(r.Hooks.Briefings, func(*state.Power) string { return "A turn runs: " + strings.Join(words(turn), ", ") + " (SQ-1)." })
	}
	if sentences != nil {
		r.AddRules(core.Rule(rule, "The sequence of a turn", sentences...))
	}
}

func words(steps []core.StepID) []string {
	return lo.Map(steps, func(id core.StepID, _ int) string { return string(id) })
}

func precedes(turn []core.StepID, a, b core.StepID) bool {
	return slices.Index(turn, a) < slices.Index(turn, b)
}

// arrange moves the steps, and says what follows from that.
func arrange(r *core.Registry, turn []core.StepID) (sentences []string) {
	for i, id := range turn {
		switch {
		case id == core.CombatMoveStep, id == core.IncomeStep && i == len(turn)-1:
		case precedes(turn, id, core.CombatMoveStep):
			r.MoveStep(id, core.CombatMoveStep, core.BeforeDice)
		case id == core.IncomeStep: // the steps after the dice can come twice in a turn
			r.MoveStep(id, r.FirstOf(core.AfterDice), core.BeforeDice)
			sentences = append(sentences, "Our design: income is collected as the battles end.")
		default:
			r.MoveStep(id, core.ReturnStep, core.AfterDice)
		}
	}
	if precedes(turn, core.PlacementStep, core.CombatMoveStep) {
		r.AddFacts(unitsReadied{})
		r.AddFirstOpening(core.CombatMoveStep, "placement", ready)
		sentences = append(sentences, "New units can move at once.")
	}
	return sentences
}

func ready(t *core.Turn) {
	if !t.Pos.AfterDice && slices.ContainsFunc(t.Pos.Stacks, func(stack []state.Unit) bool { return slices.ContainsFunc(stack, isNew) }) {
		t.Rule(rules.Ruling{Rule: rule, Text: "The new units are ready to move."}, unitsReadied{})
	}
}

func isNew(u state.Unit) bool { return u.Fresh && u.Type.Move > 0 }

// unitsReadied lets the units that have just been placed move.
type unitsReadied struct{}

// Kind implements rules.Fact.
func (unitsReadied) Kind() (string, int) { return "area.units-readied", 1 }

// Apply implements state.Fact.
func (unitsReadied) Apply(f *state.Applier) {
	f.ChangeUnits(isNew, func(u *state.Unit) { u.TurnState = state.NewTurnState() })
}
