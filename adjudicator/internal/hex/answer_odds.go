package hex

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// odds works out an attack after the asker's orders on file. A unit that is not
// then next to the hex is supposed to have moved up, or to land there.
func (p *position) odds(b rules.SeatContext, ph phrase.Words) ([]view.Section, error) {
	where, who, _ := ph.Trim("attack", "on").Cut(withWords...)
	target, err := p.findHex(where.Trim(toWords...).String())
	if err != nil {
		return nil, rules.Refuse("", "%s Ask like this: ODDS place with unit, unit.", err)
	}
	i := slices.IndexFunc(p.sides[:], func(s *side) bool { return p.occupies(s.enemy, target) })
	if i < 0 {
		return nil, rules.Refuse("HX-6", "There is no unit in %s to attack.", p.label(target))
	}
	t := p.prospects(b, p.sides[i])
	if len(who) == 0 && len(t.battle(target, nil).attackers) == 0 {
		return nil, rules.Refuse("", "Name the attackers: ODDS %s with unit, unit. %s", p.name(target), t.whoCouldAttack(target))
	}
	units, err := t.supposedAttackers(who.Trim("advance"), target)
	if err != nil {
		return nil, err
	}
	suppositions, err := t.suppose(units, target)
	if err != nil {
		return nil, err
	}
	t.play(airStage, airStage) // for the air support on file
	battle := t.battle(target, lists.Only(units, func(u *unit) bool { return onMap(t.at(u)) }))
	table := &view.Table{Head: []string{"Roll", "Attackers lose", "Defenders lose"}}
	for die := 1; die <= faces; die++ {
		r := t.result(battle, die)
		table.Rows = append(table.Rows, []string{strconv.Itoa(die), strconv.Itoa(r.attacker), strconv.Itoa(r.defender) + lists.Either(r.retreat, ", and retreat", "")})
	}
	text := t.forecast(battle) + suppositions
	if battle.hopeless && len(battle.landings) == 0 {
		text += " Those odds are too low for the attack to be allowed (HX-6)."
	}
	return []view.Section{{Title: "Odds at " + p.label(target), Blocks: []view.Block{{Text: text}, {Table: table}}}}, nil
}

// supposedAttackers reads the units of an ODDS. As in an attack, a group stands
// for those that the orders on file leave next to the hex (ET-14).
func (t *turn) supposedAttackers(who phrase.Words, target place) (units []*unit, err error) {
	groups, who := t.side.groupsIn(who)
	if len(who) > 0 {
		if units, err = (reader{t.position, t.side}).units(who); err != nil {
			return nil, err
		}
	}
	if groups == nil {
		return units, nil
	}
	planned := t.afterMoves()
	for _, g := range groups {
		units = append(units, lists.Only(g.units, func(u *unit) bool { return planned.canJoin(u, target) })...)
	}
	if len(units) == 0 {
		return nil, rules.Refuse("ET-14", "No unit of %s ends its move next to %s. %s", groups[0].name, t.label(target), t.whoCouldAttack(target))
	}
	return lists.Distinct(units), nil
}

// afterMoves is a draft of the turn with the moves on file made.
func (t *turn) afterMoves() *turn {
	planned := t.clone().begin(t.side, t.options, nil, nil)
	planned.curbs, planned.orders = slices.Clone(t.curbs), t.orders
	planned.movement()
	return planned
}

// suppose puts units where they could attack from, and says what it supposed.
// A unit whose move on file brings it next to the hex attacks from there.
func (t *turn) suppose(units []*unit, target place) (string, error) {
	planned, f, text := t.afterMoves(), t.front(t.side), ""
	postsOf := func(u *unit) []place {
		if !onMap(t.at(u)) {
			return nil
		}
		return t.posts(u, target, t.destinations(u, f))
	}
	for _, u := range units {
		var steps []string
		for _, m := range t.modules {
			if len(postsOf(u)) == 0 {
				steps = append(steps, m.deliver(t, u, target))
			}
		}
		if posts := postsOf(u); len(posts) > 0 {
			post := lists.Either(slices.Contains(posts, planned.at(u)), planned.at(u), posts[0])
			steps = append(steps, lists.Either(post == t.at(u), "", "move to "+t.name(post)))
			t.pieces[u.id].at = post
		} else if t.unable(rules.Order{}, u, target) != nil {
			return "", rules.Refuse("HX-6", "%s cannot get to attack %s this turn. STATUS %s shows what it can do.", u.name, t.label(target), u.name)
		}
		if steps = lists.Only(steps, func(step string) bool { return step != "" }); len(steps) > 0 {
			text += fmt.Sprintf(" %s is taken to %s.", u.name, prose.And(steps))
		}
	}
	return text, nil
}
