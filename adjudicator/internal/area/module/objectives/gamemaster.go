package objectives

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// setUses reads "POWER NAME used N".
func (all objectivesByPower) setUses(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := phrase.CutPlayer(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	name, used, err := phrase.CutUses(w, "ADJUST SET objective POWER NAME used 1")
	if err != nil {
		return "", nil, err
	}
	names := syntax.NewNames[objective]("objective")
	for _, o := range all[pw] {
		names.Add(o, o.name)
	}
	o, err := names.Find(name.String())
	switch {
	case err != nil:
		return "", nil, err
	case o.uses == 0:
		return "", nil, rules.Refuse("LG-3", "%q has no number of uses: it pays whenever it is met.", o.name)
	case used > o.uses:
		return "", nil, rules.Refuse("LG-3", "%q has only %s.", o.name, prose.Count(o.uses, "use"))
	}
	payment := o.payment(pw)
	more := used - lo.Count(*state.Of[payments](p), payment)
	payment.Returned = more < 0
	return fmt.Sprintf("The objective %q of %s has %s left.", o.name, pw.Name, prose.Count(o.uses-used, "use")), slices.Repeat([]rules.Fact{payment}, max(more, -more)), nil
}
