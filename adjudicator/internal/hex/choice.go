package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// choice is an option that the second side can buy at set-up with victory
// points (HX-9). It is made while the first side writes its orders, so nothing
// that it brings may bear on whether those are legal.
type choice struct {
	id         int
	name, help string
	price      int
	// die modifies attacks on the fortified hexes.
	fortifies []place
	die       int
}

type choose struct{ choice *choice }

func (c choose) order(*scenario) rules.Order {
	return rules.Order{Text: "CHOOSE " + c.choice.name, Claims: []string{"option " + c.choice.name}}
}

func (s *scenario) choiceCalled(name string) *choice {
	if i := slices.IndexFunc(s.choices, func(c *choice) bool { return c.name == name }); i >= 0 {
		return s.choices[i]
	}
	return nil
}

func (s *scenario) findChoice(typed string) (*choice, error) {
	names := syntax.NewNames[*choice]("option")
	for _, c := range s.choices {
		names.Add(c, c.name)
	}
	c, err := names.Find(typed)
	if err != nil && len(s.choices) > 0 {
		return nil, rules.Refuse("", "%s The options are %s.", err, prose.And(lists.Each(s.choices, func(c *choice) string { return c.name })))
	}
	return c, err
}

func readChoose(r reader, ph phrase.Words) ([]command, error) {
	choices, err := phrase.List(ph.Trim("option", "options"), r.findChoice)
	return lists.Each(lists.Distinct(choices), func(c *choice) command { return choose{c} }), err
}

func (t *turn) choosing() {
	for o, c := range ordersOf[choose](t) {
		if refusal := t.mayChoose(o, c.choice); refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		price := fmt.Sprintf("%s %s", t.side.enemy.name, prose.Count(c.choice.price, "victory point"))
		t.accept(o, "HX-9", fmt.Sprintf("It gives %s. %s", price, c.choice.help))
		t.rule(o, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s chose %s, which gave %s.", prose.Capitalise(t.side.name), c.choice.name, price)},
			optionChosen{Option: c.choice.name, Chosen: true})
	}
}

func (t *turn) mayChoose(o *filed, c *choice) *rules.Refusal {
	switch buyer := t.sides[1]; {
	case t.side != buyer:
		return rules.Refuse("HX-9", "The option %s is for %s to choose. You have none to buy.", c.name, buyer.name)
	case t.bought[c.id]:
		return rules.Refuse("HX-9", "The option %s is already chosen.", c.name)
	case !t.settingUp():
		return o.Breaks("HX-9", "Options are bought at set-up, before the first die is rolled. Now only the gamemaster can grant one.")
	}
	return nil
}

// fortification is what the options that a defender bought add to the die.
func (p *position) fortification(defender *side, at place) int {
	die := 0
	for _, c := range p.choices {
		if defender == p.sides[1] && p.bought[c.id] && slices.Contains(c.fortifies, at) {
			die += c.die
		}
	}
	return die
}
