package research

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// paidResearch returns the RESEARCH that has been paid for in this phase, if any.
func paidResearch(t *core.Turn) *core.ParsedOrder {
	i := slices.IndexFunc(t.Orders, func(o *core.ParsedOrder) bool { return o.Step == step && o.Executed && !o.IsLeftOut() })
	if i < 0 {
		return nil
	}
	return t.Orders[i]
}

// awaitResearch turns down what is ordered along with RESEARCH, and reports
// whether the phase ends with its dice.
func awaitResearch(t *core.Turn) bool {
	if paidResearch(t) == nil || t.Pos.AfterDice {
		return false
	}
	alone := true
	for _, o := range t.Orders {
		if _, heading := o.Command.(core.Heading); heading || o.Executed || core.Refused(o) {
			continue
		}
		if r := o.Breaks("TE-1", "RESEARCH is a mail of its own. Send the rest of the turn when you have its result, or CANCEL the research."); r != nil {
			t.Refuse(o, r)
		} else {
			alone = false
		}
	}
	return alone
}

// rollResearch leaves a dry run without the technology, so that no order can count on it.
func rollResearch(t *core.Turn) {
	if o := paidResearch(t); o != nil && !t.IsDryRun() {
		r, _ := o.Command.(researchOrder)
		r.roll(t, o.Number, "", researchEnded{})
	}
}

// roll rolls the dice, which are labelled as being of a kind, and rules on them with some facts of the caller's.
func (r researchOrder) roll(t *core.Turn, order rules.Number, kind string, facts ...rules.Fact) {
	label := dice.Label{Rule: "TE-1", Seat: string(t.Power.Seat), Unit: kind}
	roll := func(sides int) int { label.Index++; return t.Resolution.Roll(label, sides) }
	successes, working := r.successes(t, roll)
	open, found := r.goal.lacking(t.Pos, t.Power), []string(nil)
	for range min(successes, len(open), lo.Ternary(r.config.eachSix, successes, 1)) {
		picked := open[0]
		if len(open) > 1 {
			picked = open[roll(len(open))-1]
		}
		open, found = lo.Without(open, picked), append(found, fmt.Sprintf("%s (%s)", picked, picked.Rule))
		facts = append(facts, state.TechnologySet{Power: t.Power.Seat, Technology: picked.Name, Delayed: r.config.delayed})
	}
	ruling := rules.Ruling{Rule: "TE-1", Order: order, Text: fmt.Sprintf("%s failed to discover %s. %s", t.Power.Subject(), lo.Ternary(r.config.aimed, r.goal.name, "anything"), working)}
	if found != nil {
		ruling.Text, ruling.Tags = fmt.Sprintf("%s discovered %s. %s", t.Power.Subject(), prose.And(found), working), []string{"technology discovered"}
	}
	if r.config.keepsDice {
		kept := diceKept{Power: t.Power.Seat}
		if found == nil {
			kept.Goal, kept.Dice = r.goal.name, r.dice+lo.Ternary(kind == keptDice, 0, state.Of[laboratories](t.Pos).kept[t.Power.Seat].Dice)
			ruling.Text += fmt.Sprintf(" It keeps %s for its next turn.", diceText(kept.Dice))
		}
		facts = append(facts, kept)
	}
	t.Rule(ruling, facts...)
}

func (r researchOrder) successes(t *core.Turn, roll func(sides int) int) (n int, working string) {
	face, sure, rest := r.config.face(r.goal), r.dice/dieFaces, r.dice%dieFaces
	switch {
	case !t.Pos.Scenario.Profile.LowLuckResearch:
		shown := lo.Times(r.dice, func(int) int { return roll(dieFaces) })
		return lo.Count(shown, face), fmt.Sprintf("It needed a %d, and rolled %s.", face, prose.And(lo.Map(shown, func(die, _ int) string { return strconv.Itoa(die) })))
	case sure > 0 && (rest == 0 || !r.config.eachSix):
		return sure, "With Low Luck, six dice cannot fail."
	}
	die := roll(dieFaces)
	return sure + lo.Ternary(die <= rest, 1, 0), fmt.Sprintf("With Low Luck it needed %d or less, and rolled %d.", rest, die)
}

// researchEnded closes a turn's research.
type researchEnded struct{}

func (researchEnded) Kind() (string, int) { return "area.research-ended", 1 }

func (researchEnded) Apply(f *state.Applier) { f.Pos.Resumed, f.Pos.Begun = afterResearch, true }
