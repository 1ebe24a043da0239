// Package sequence is the module of turns whose parts come in another sequence, or not at all (SQ-1).
package sequence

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
)

const rule = "SQ-1"

// Load switches the module on if the scenario has the key "turn" or "rounds-in-cycle", or any power has "turn", "skips" or "pauses".
func Load(s *module.Setup) {
	l, r := s.Loader, s.Registry
	var sentences []string
	l.Under("turn")
	usual, turns := loadTurn(l, s.File.Turn), map[*state.Power][]core.StepID{}
	if usual != nil {
		sentences = append(sentences, "In place of the sequence in WC-1, a turn runs: "+describe(usual))
	}
	l.Under("powers")
	for i, pw := range s.Scenario.Powers {
		w := s.File.Powers[i]
		if turns[pw] = loadTurn(l, w.Turn); turns[pw] != nil {
			sentences = append(sentences, fmt.Sprintf("The turn of %s runs: %s", pw.Name, describe(turns[pw])))
		} else {
			turns[pw] = usual
		}
		if turns[pw] != nil {
			r.Rearrange(pw, func(own *core.Registry) { arrange(own, turns[pw]) })
		}
		pw.Pauses = loadPauses(l, w)
	}
	sentences = append(sentences, describePauses(s.Scenario)...)
	if s.Scenario.RoundsInCycle = l.Number(s.File.RoundsInCycle, "rounds-in-cycle", 0); s.Scenario.RoundsInCycle > 1 {
		sentences = append(sentences, fmt.Sprintf("Victory is tested only after every %d rounds.", s.Scenario.RoundsInCycle))
	}
	if sentences == nil {
		return
	}
	if slices.ContainsFunc(lo.Values(turns), placesFirst) {
		r.AddFacts(unitsReadied{})
		r.AddFirstOpening(core.CombatMoveStep, "placement", func(t *core.Turn) {
			if placesFirst(turns[t.Power]) {
				ready(t)
			}
		})
	}
	r.AddRules(core.Rule(rule, "The sequence of a turn", sentences...))
	r.Hooks.Briefings = append(r.Hooks.Briefings, func(pw *state.Power) string {
		if turns[pw] != nil {
			return "A turn runs: " + strings.Join(words(turns[pw]), ", ") + " (SQ-1)."
		}
		return lo.Ternary(pw.Pauses == nil, "", "Your turn does not always have all its parts (SQ-1).")
	})
}

func loadParts(l *load.Loader, names []schema.Text, among []core.StepID) []core.StepID {
	return lo.Map(names, func(name schema.Text, _ int) core.StepID {
		return core.StepID(l.OneOf(name, "a part of a turn", words(among)...))
	})
}

// loadTurn returns nil for a list that is empty or wrong.
func loadTurn(l *load.Loader, names []schema.Text) []core.StepID {
	parts := core.TurnParts()
	turn := loadParts(l, names, parts)
	if len(turn) == 0 || !l.Require(lo.ElementsMatch(turn, parts) && precedes(turn, core.CombatMoveStep, core.NonCombatStep), names[0].Line,
		"turn lists each of %s once, with the combat move before the non-combat move", prose.And(words(parts))) {
		return nil
	}
	return turn
}

func loadPauses(l *load.Loader, w schema.Power) (pauses []state.Pause) {
	for _, written := range append([]schema.Pause{{Skips: w.Skips}}, w.Pauses...) {
		if len(written.Skips) > 0 {
			pauses = append(pauses, state.Pause{
				Parts: words(loadParts(l, written.Skips, append(core.TurnParts(), "research"))),
				From:  l.Number(load.OrDefault(written.From, 1), "from", 1), Every: l.Number(load.OrDefault(written.Every, 1), "every", 1),
			})
		}
	}
	return pauses
}

// describePauses has one sentence for the powers that pause alike.
func describePauses(s *state.Scenario) (sentences []string) {
	for _, alike := range lo.PartitionBy(s.Powers, func(pw *state.Power) string { return fmt.Sprint(pw.Pauses) }) {
		for _, pause := range alike[0].Pauses {
			when := ""
			if pause.Every > 1 {
				when = fmt.Sprintf(" in rounds %d, %d, %d and so on", pause.From, pause.From+pause.Every, pause.From+2*pause.Every)
			} else if pause.From > 1 {
				when = fmt.Sprintf(" from round %d on", pause.From)
			}
			sentences = append(sentences, fmt.Sprintf("%s %s no %s%s.", prose.Capitalise(prose.And(state.NamePowers(alike))), prose.Plural(len(alike), "has", "have"), prose.Or(pause.Parts), when))
		}
	}
	return sentences
}

// describe says what follows from a sequence, too.
func describe(turn []core.StepID) string {
	early := turn[len(turn)-1] != core.IncomeStep && precedes(turn, core.CombatMoveStep, core.IncomeStep)
	return prose.Join(" ", strings.Join(words(turn), ", ")+". The battles follow the combat move.",
		lo.Ternary(early, "Our design: income is collected as the battles end.", ""), lo.Ternary(placesFirst(turn), "New units can move at once.", ""))
}

func placesFirst(turn []core.StepID) bool {
	return precedes(turn, core.PlacementStep, core.CombatMoveStep)
}

func words(steps []core.StepID) []string {
	return lo.Map(steps, func(id core.StepID, _ int) string { return string(id) })
}

func precedes(turn []core.StepID, a, b core.StepID) bool {
	return slices.Index(turn, a) < slices.Index(turn, b)
}

func arrange(r *core.Registry, turn []core.StepID) {
	for i, id := range turn {
		switch {
		case id == core.CombatMoveStep, id == core.IncomeStep && i == len(turn)-1:
		case precedes(turn, id, core.CombatMoveStep):
			r.MoveStep(id, core.CombatMoveStep, core.BeforeDice)
		case id == core.IncomeStep: // the steps after the dice can come twice in a turn
			r.MoveStep(id, r.FirstOf(core.AfterDice), core.BeforeDice)
		default:
			r.MoveStep(id, core.ReturnStep, core.AfterDice)
		}
	}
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
