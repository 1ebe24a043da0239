package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

type attack struct {
	target place
	units  []*unit
	// advancing lists those of the units that go into the hex if they clear it.
	advancing []*unit
	// groups join in with whichever of their units can, and follow says that those advance.
	groups []*group
	follow bool
}

func (a attack) order(s *scenario) rules.Order {
	target := s.name(a.target)
	o := rules.Order{Text: "ATTACK " + target, Claims: []string{"attack on " + target}, Places: []string{target}}
	for _, u := range a.units {
		o.Claims = append(o.Claims, attackClaim(u))
	}
	if names := append(unitNames(a.units), lists.Each(a.groups, func(g *group) string { return g.name })...); len(names) > 0 {
		o.Text += " with " + strings.Join(names, ", ")
	}
	if a.follow {
		o.Text += " advance"
	} else if len(a.advancing) > 0 {
		o.Text += " advance"
		if a.groups != nil || !slices.Equal(a.advancing, a.units) {
			o.Text += " " + strings.Join(unitNames(a.advancing), ", ")
		}
	}
	return o
}

func attackClaim(u *unit) string { return "attack by " + u.name }

func readAttack(r reader, ph phrase.Words) ([]command, error) {
	ph, advancing, advance := ph.Cut("advance", "advances", "advancing")
	if kept := ph.Trim("no", "not", "do", "don't", "dont", "without", "but"); advance && len(kept) < len(ph.Trim()) {
		ph, advance = kept, false
	}
	c := ph.Clauses(withWords, toWords, fromWords)
	where := slices.Concat(c[""], c["to"])
	target, err := r.destination(where)
	a := attack{target: target}
	if err != nil {
		var ok bool
		if a.target, a.units, ok = phrase.Divide(where, r.destination, r.units); !ok {
			return nil, err
		}
	}
	if !onMap(a.target) {
		return nil, rules.Refuse("HX-6", "%s is off the map, and cannot be attacked.", r.name(a.target))
	}
	with, named := c["with"]
	if a.groups, with = r.side.groupsIn(with); named && (a.groups == nil || len(with) > 0) {
		units, err := r.units(with)
		if err != nil {
			return nil, err
		}
		a.units = lists.Distinct(append(a.units, units...))
	}
	if !advance {
		return []command{a}, nil
	}
	advancing = advancing.Trim("with", "all", "after", "combat")
	a.follow = a.groups != nil && len(advancing) == 0
	a.advancing, err = r.advancing(advancing, a.units)
	return []command{a}, err
}

func (r reader) advancing(ph phrase.Words, attackers []*unit) ([]*unit, error) {
	if len(ph) == 0 {
		return attackers, nil
	}
	units, err := r.units(ph)
	for _, u := range units {
		if !slices.Contains(attackers, u) {
			return nil, rules.Refuse("HX-7", "Only attackers can advance, and %s is not one. Name it after \"with\" as well.", u.name)
		}
	}
	return units, err
}

// battles fights the ordered attacks in turn, and then the landings that no
// order joined.
func (t *turn) battles() {
	for o, a := range ordersOf[attack](t) {
		a = t.callUp(a)
		if b, refusal := t.muster(o, a); refusal != nil {
			t.refuse(o, refusal)
		} else {
			t.fight(o, b, a.advancing)
		}
	}
	for _, l := range t.landings {
		if t.at(l.unit) == inTransit && !slices.Contains(t.fought, l.to) {
			t.fight(nil, t.battle(l.to, nil), nil)
		}
	}
}

func (t *turn) noEnemy(rule string, target place) *rules.Refusal {
	return rules.Refuse(rule, "There is no enemy unit in %s. %s", t.label(target),
		lists.Either(t.occupies(t.side, target), "Your own units are there: name a hex that the enemy holds.", "An empty hex is taken by moving into it."))
}

// muster judges an attack (HX-6). Once dice have been rolled, it goes in
// without the attackers that they have taken from it.
func (t *turn) muster(o *filed, a attack) (battle, *rules.Refusal) {
	if !t.occupies(t.side.enemy, a.target) {
		return battle{}, t.noEnemy("HX-6", a.target)
	}
	if slices.Contains(t.fought, a.target) {
		if r := o.Breaks("HX-6", "A hex is attacked once a turn, and %s already is. Name all its attackers in one order.", t.label(a.target)); r != nil {
			return battle{}, r
		}
	}
	var able []*unit
	var excuses []*rules.Refusal
	for _, u := range a.units {
		if r := t.unable(o.Order, u, a.target); r != nil {
			excuses = append(excuses, r)
		} else if t.at(u) != inTransit {
			able = append(able, u)
		}
	}
	b := t.battle(a.target, able)
	if len(excuses) > 0 && (t.rehearsing() || len(b.attackers) == 0) {
		return b, rules.Refuse(excuses[0].Rule, "%s %s", excuses[0].Text, t.whoCouldAttack(a.target))
	}
	if len(b.attackers) == 0 {
		return b, rules.Refuse("HX-6", "The order names no attackers after \"with\". %s", t.whoCouldAttack(a.target))
	}
	if b.hopeless && len(b.landings) == 0 {
		if r := o.Breaks("HX-6", "%d against %d is worse than %s, the lowest odds allowed. %s",
			b.attack, b.defence, t.combat.columns[0], t.whoCouldAttack(a.target)); r != nil {
			return b, r
		}
	}
	for _, r := range excuses {
		t.rule(o, rules.Ruling{Rule: r.Rule, Text: fmt.Sprintf("%s The attack on %s went in without it.", r.Reason(), t.name(a.target))})
	}
	return b, nil
}

// unable returns what keeps a unit out of an attack, if anything does.
func (t *turn) unable(o rules.Order, u *unit, target place) *rules.Refusal {
	at := t.at(u)
	for _, l := range t.landings {
		if l.unit == u && at == inTransit {
			if l.to == target {
				return nil
			}
			return rules.Refuse(l.rule, "%s lands at %s, and can attack nothing else.", u.name, t.name(l.to))
		}
	}
	if !onMap(at) {
		return rules.Refuse("HX-6", "%s.%s", t.absence(u), t.otherMeans(u))
	}
	switch e, adjacent := t.exit(at, target); {
	case t.engaged[u.id] && t.curbs[u.id].rule == "EF-3":
		return o.Breaks("ET-7", "%s goes by train this turn, and so cannot attack.", u.name)
	case t.engaged[u.id]:
		return o.Breaks("HX-6", "A unit attacks once a turn, and %s is in another attack.", u.name)
	case !adjacent:
		return o.Breaks("HX-6", "%s ends its move at %s, which is not next to %s.", u.name, t.label(at), t.label(target))
	case e.cost[u.kind] == barred:
		return o.Breaks("HX-6", "%s is %s, and no road or railway leads from %s into %s.", u.name, kindNames[u.kind], t.label(at), t.label(target))
	}
	return nil
}

// whoCouldAttack advises on an attack from where the moves leave the units.
func (t *turn) whoCouldAttack(target place) string {
	var ready, near []string
	f := t.front(t.side)
	for _, u := range lists.Only(t.fielded(t.side), func(u *unit) bool { return !u.engineer }) {
		if t.unable(rules.Order{}, u, target) == nil {
			ready = append(ready, u.name)
		} else if !t.engaged[u.id] && !t.hasMove(u) {
			if posts := t.posts(u, target, t.destinations(u, f)); len(posts) > 0 {
				near = append(near, u.name+" to "+t.name(posts[0]))
			}
		}
	}
	var advice []string
	if ready != nil {
		advice = append(advice, prose.And(ready)+" can attack it.")
	}
	if near != nil {
		advice = append(advice, "To bring up attackers, MOVE "+prose.Or(near)+".")
	}
	if advice == nil {
		return "No unit that is still free can attack it by land this turn."
	}
	return strings.Join(advice, " ")
}

func (t *turn) hasMove(u *unit) bool {
	for _, m := range ordersOf[move](t) {
		if m.unit == u {
			return true
		}
	}
	return false
}
