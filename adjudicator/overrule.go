package adjudicator

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// overruling is the one change with which a phase is decided again.
type overruling struct {
	// form is ALLOW, REFUSE, DICE, REROLL or OPTION.
	form string
	// index is that of the verdict at stake, or 0. It is the same in the phase
	// that decides it again.
	index  int
	waived []string
	option optionSet
	set    []dice.Die
	reroll []string
	// did says what the change is, without naming the order.
	did string
}

func (r *reading) overrule(c command) error {
	g := r.g
	p, ruled, rest, err := g.findRuling(c.args)
	if err != nil {
		return err
	}
	if g.abandoned(p) || p.closed && p.decision == nil {
		return g.cannotOverrule(p)
	}
	change, err := g.readOverruling(p, ruled, rest)
	act := r.signed(c, gamemasterRuled{Text: "overruled " + ruled.number.String() + " and " + change.did, About: ruled.number, Topics: topicsOf(ruled)})
	switch {
	case err != nil:
	case p.closed:
		err = r.decideAgain(c, p, change, act)
	default:
		err = r.refile(change, act)
	}
	if err != nil && ruled.verdict != nil && !slices.Contains(r.seatsSeen(), ruled.verdict.Seat) && (g.sealed(ruled) || !g.isDisputed(ruled.number)) {
		return rules.Refuse("", "That cannot be done to %s. It is another seat's order, so the judge cannot say why; its player can tell you.", ruled.number)
	}
	return err
}

func (g *Game) isDisputed(number rules.Number) bool {
	return slices.ContainsFunc(g.disputes, func(d dispute) bool { return d.About == number })
}

func (g *Game) cannotOverrule(p *phase) error {
	for _, other := range g.live() {
		for again := other; again != nil && again.redoes != 0; again = g.phase(again.redoes) {
			if again.redoes == p.number {
				return rules.Refuse("", "Phase %d was decided again as phase %d, so rule on that: REPLAY PHASE %[2]d lists its rulings.", p.number, other.number)
			}
		}
	}
	return rules.Refuse("", "Phase %d was abandoned or never resolved, so its rulings have no force. ROLLBACK TO PHASE %[1]d goes back to it.", p.number)
}

func (g *Game) readOverruling(p *phase, ruled ruling, typed string) (o overruling, err error) {
	form, args, _ := strings.Cut(typed, " ")
	o.form = strings.ToUpper(form)
	v, hasOrder := p.verdictBehind(ruled)
	if hasOrder {
		o.index = v.number.Index
	}
	switch o.form {
	case "ALLOW":
		switch {
		case !hasOrder || !v.verdict.Refused:
			return o, rules.Refuse("", "%s refused no order, so there is nothing to allow.", ruled.number)
		case v.verdict.Order == nil:
			return o, rules.Refuse("", "%s was not understood as an order, so no rule can be waived for it. FOR %s enters the order that was meant.", ruled.number, v.verdict.Seat)
		}
		o.waived = []string{v.verdict.Rule}
		for _, rule := range rulesIn(g.sheet(), args) {
			o.waived = append(o.waived, rule.ID)
		}
		o.did = "allowed the order of " + g.title(v.verdict.Seat) + ", this once"
	case "REFUSE", "STRIKE":
		if !hasOrder || p.filing(v.verdict.Seat).find(v.number) < 0 {
			return o, rules.Refuse("", "%s is not an order on file, nor the outcome of one, so there is nothing to strike.", ruled.number)
		}
		o.form, o.did = "REFUSE", "struck the order of "+g.title(v.verdict.Seat)
	case "DICE", "DIE", "REROLL":
		return o, o.readDice(p, ruled, args)
	case "OPTION":
		o.option, err = readOption(g.sheet(), args)
		o.did = fmt.Sprintf("set the option %s to %s", o.option.Name, o.option.Value)
	default:
		return o, rules.Refuse("", "After the number comes ALLOW, REFUSE, DICE and their values, REROLL, or OPTION with a name and value.")
	}
	return o, err
}

func (o *overruling) readDice(p *phase, ruled ruling, args string) error {
	if ruled.outcome == nil || len(ruled.outcome.Dice) == 0 {
		var with []string
		for _, other := range p.outcomes() {
			if len(other.outcome.Dice) > 0 {
				with = append(with, other.number.String())
			}
		}
		return rules.Refuse("", "%s rolled no dice. In phase %d, those that did are: %s.", ruled.number, p.number, cmp.Or(prose.And(with), "none"))
	}
	rolled := ruled.outcome.Dice
	if o.form == "REROLL" {
		for _, die := range rolled {
			o.reroll = append(o.reroll, die.Label)
		}
		o.did = "had its dice rolled again"
		return nil
	}
	values := strings.Fields(strings.ReplaceAll(args, ",", " "))
	if len(values) != len(rolled) {
		return rules.Refuse("", "%s rolled %v. Give %s, in that sequence.", ruled.number, ruled.view().Dice, prose.Count(len(rolled), "value"))
	}
	for i, die := range rolled {
		value, err := strconv.Atoi(values[i])
		if err != nil || value < 1 || value > die.Sides {
			return rules.Refuse("", "%s is not on a die, which shows 1 to %d.", prose.Quote(values[i]), die.Sides)
		}
		die.Value, die.Origin = value, dice.Set
		o.set = append(o.set, die)
	}
	o.did = "set its dice to " + strings.Join(values, " ")
	return nil
}

// apply makes the change to what is on file in the open phase. It returns the
// seat whose order is at stake, if any, and what became of its file.
func (s *sitting) apply(o overruling) (id rules.Seat, result filed, err error) {
	if o.form == "OPTION" {
		s.emit(o.option)
	}
	if o.index == 0 {
		return "", result, nil
	}
	p := s.g.open()
	ruled := p.rulings[o.index-1]
	v := ruled.verdict
	switch f := p.filing(v.Seat); {
	case o.form == "REFUSE":
		s.emit(orderWithdrawn{Number: ruled.number, Seat: v.Seat})
		struck := rules.Refuse("", "It was on file as %s, and has been struck by a ruling.", ruled.number)
		result = s.file(v.Seat, []submission{{typed: v.Typed, order: v.Order, refusal: struck}}, manner{by: v.By})
	case v.Refused && v.Order != nil && !slices.Contains(orderTexts(f.orders), v.Order.Text):
		order := *v.Order
		order.Waived = distinct(order.Waived, o.waived)
		below := lists.Only(f.orders, func(other rules.Order) bool { // the one that it stood above, or any added to the end since
			i := other.Number.Index
			return i == v.Above || i > o.index && p.rulings[i-1].verdict.Above == 0
		})
		result = s.file(v.Seat, []submission{{typed: v.Typed, order: &order, above: indexesOf(below)}}, manner{by: v.By})
		if o.form == "ALLOW" && len(result.accepted) == 0 {
			return id, result, stillRefused(order, result.refused[len(result.refused)-1])
		}
	case o.form == "ALLOW":
		return id, result, rules.Refuse("", "That order is on file already, under a later number.")
	}
	return v.Seat, result, nil
}

func stillRefused(order rules.Order, again view.Ruling) error {
	if again.Rule == "" || slices.Contains(order.Waived, again.Rule) {
		return rules.Refuse(again.Rule, "The order cannot be carried out, whatever is waived: %s ADJUST can change the position instead.", again.Text)
	}
	return rules.Refuse(again.Rule, "The order also breaks this rule: %s To waive it too, write ALLOW %s after the number.",
		again.Text, strings.Join(append(order.Waived, again.Rule), " "))
}

// refile overrules a verdict of the open phase, which only changes the file.
func (r *reading) refile(o overruling, act gamemasterRuled) error {
	id, result, err := r.apply(o)
	if err != nil {
		return err
	}
	r.sitting.enact(act, compose.Text("The phase is still open, so only the orders on file change."))
	if id != "" {
		if result.doubtful() {
			r.mark(r.g.open().filing(id), false, true)
		}
		r.tellSeat(id, "", compose.Rulings(slices.Concat(result.refused, result.accepted)...), compose.List(result.notes...))
	}
	r.stale = r.stale || o.form == "OPTION"
	return nil
}
