package core

import (
	"fmt"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// playChoices buys the options that the second side has chosen (HX-9).
func playChoices(t *Turn) {
	for o, c := range OrdersOf[order.Choose](t) {
		if refusal := checkChoice(t, o, c.Choice); refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		price := fmt.Sprintf("%s %s", t.Side.Enemy.Name, prose.Count(c.Choice.Price, "victory point"))
		t.Accept(o, "HX-9", fmt.Sprintf("It gives %s. %s", price, c.Choice.Help))
		t.Announce(o, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s chose %s, which gave %s.", prose.Capitalise(t.Side.Name), c.Choice.Name, price)},
			state.OptionChosen{Option: c.Choice.Name, Chosen: true})
	}
}

func checkChoice(t *Turn, o *ParsedOrder, c *state.Choice) *rules.Refusal {
	switch {
	case t.Side.First():
		return rules.Refuse("HX-9", "The option %s is for %s to choose. You have none to buy.", c.Name, t.Side.Enemy.Name)
	case t.Pos.Bought(c):
		return rules.Refuse("HX-9", "The option %s is already chosen.", c.Name)
	case !t.Pos.SettingUp():
		return o.Breaks("HX-9", "Options are bought at set-up, before the first die is rolled. Now only the gamemaster can grant one.")
	}
	return nil
}
