package research

import (
	"fmt"
	"slices"
	"strconv"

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
	o := paidResearch(t)
	if o == nil || t.IsDryRun() {
		return
	}
	r, _ := o.Command.(researchOrder)
	roll := func(i int) int {
		return t.Resolution.Roll(dice.Label{Rule: "TE-1", Seat: string(t.Power.Seat), Index: i}, dieFaces)
	}
	var found bool
	var working string
	switch {
	case !t.Pos.Scenario.Profile.LowLuckResearch:
		var shown []string
		for i := range r.dice {
			die := roll(i + 1)
			found, shown = found || die == r.config.face(r.goal), append(shown, strconv.Itoa(die))
		}
		working = fmt.Sprintf("It needed a %d, and rolled %s.", r.config.face(r.goal), prose.And(shown))
	case r.dice >= dieFaces:
		found, working = true, "With Low Luck, six dice cannot fail."
	default:
		die := roll(1)
		found, working = die <= r.dice, fmt.Sprintf("With Low Luck it needed %d or less, and rolled %d.", r.dice, die)
	}
	ruling := rules.Ruling{Rule: "TE-1", Order: o.Number, Text: fmt.Sprintf("%s failed to discover %s. %s", t.Power.Subject(), r.goal, working)}
	facts := []rules.Fact{researchEnded{}}
	if found {
		ruling.Text, ruling.Tags = fmt.Sprintf("%s discovered %s (%s). %s", t.Power.Subject(), r.goal, r.goal.Rule(), working), []string{"technology discovered"}
		facts = append(facts, state.TechnologySet{Power: t.Power.Seat, Technology: r.goal.String(), Delayed: r.config.delayed})
	}
	t.Rule(ruling, facts...)
}

// researchEnded closes a turn's research.
type researchEnded struct{}

func (researchEnded) Kind() (string, int) { return "area.research-ended", 1 }

func (researchEnded) Apply(f *state.Applier) { f.Pos.Resumed, f.Pos.Begun = afterResearch, true }
