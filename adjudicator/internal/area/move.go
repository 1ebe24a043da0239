package area

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// move is MOVE, or an ATTACK or another mission that names its units.
type move struct {
	lots []lot
	// from is nowhere if the player left it to the judge.
	from, to zone
	via      []zone
	bySea    bool
	// empty asks for transports without cargo.
	empty bool
	// airfield is where the aircraft go after the battle, or nowhere.
	airfield zone
	mission  mission
	timing   timing
}

// timing is what a line itself says of when it is carried out.
type timing int

const (
	unsaid timing = iota
	beforeDice
	afterDice
)

// all stands for a count: as many as there are.
const all = -1

func (m move) order(s *scenario) rules.Order {
	from, places := "", []string{s.name(m.to)}
	if m.from != nowhere {
		from, places = " from "+s.name(m.from), append(places, s.name(m.from))
	}
	text := fmt.Sprintf("%s %s with %s%s", strings.ToUpper(string(m.mission)), s.name(m.to), listed(m.lots), from)
	if m.mission == travelling {
		text = fmt.Sprintf("%sMOVE %s%s to %s", [...]string{"", "COMBAT ", "NONCOMBAT "}[m.timing], listed(m.lots), from, s.name(m.to))
	}
	if m.empty {
		text += " empty"
	}
	if m.bySea {
		text += " by sea"
	}
	if len(m.via) > 0 {
		text += " via " + strings.Join(s.names(m.via), ", ")
	}
	if m.airfield != nowhere {
		text += " land " + s.name(m.airfield)
	}
	claims := lo.Map(m.lots, func(l lot, _ int) string {
		later := ""
		if m.timing == afterDice {
			later = " later"
		}
		return fmt.Sprintf("%s%s to %s%s", lot{l.kind, all}, from, s.name(m.to), later)
	})
	return rules.Order{Text: text, Claims: claims, Places: places}
}

func (move) stage() StepID { return CombatMoveStep }

// timing decides whether a move is made before the dice. Ships sail when they
// are told to; troops and aircraft that go among friends wait (WC-1).
func (t *turn) timing(m move, belowHeading bool) StepID {
	switch {
	case m.timing == beforeDice:
		return CombatMoveStep
	case m.timing == afterDice || belowHeading || t.afterDice:
		return NonCombatStep
	case t.provokes(m), t.atSea(m.to) && slices.ContainsFunc(m.lots, func(l lot) bool { return l.kind == nil || l.kind.Domain != battle.Air }):
		return CombatMoveStep
	}
	return NonCombatStep
}

// provokes reports whether a move, made before the dice, would be an attack.
func (t *turn) provokes(m move) bool {
	flies := !slices.ContainsFunc(m.lots, func(l lot) bool { return l.kind == nil || l.kind.Domain != battle.Air })
	hostile := func(z zone) bool { return t.foreign(t.power, z) }
	return hostile(m.to) || !flies && slices.ContainsFunc(m.via, hostile) ||
		t.atSea(m.to) && t.has(m.to, func(u unit) bool { return !t.SameSide(t.power, u.owner) && (t.atWar(u.owner) || t.declaredOn(u.owner)) })
}

// bringForward makes a combat move of a line that only brings up the units of
// an attack that is stuck, as when a tank's two steps stand on two lines.
func (t *turn) bringForward(stuck []*filed) bool {
	for _, o := range t.orders {
		if o.command == (part{afterDice: true}) {
			break
		}
		first, ok := o.command.(move)
		if !ok || o.stage != NonCombatStep || first.timing != unsaid || refused(o) {
			continue
		}
		for _, other := range stuck {
			if then, ok := other.command.(move); ok && then.from == first.to &&
				slices.ContainsFunc(then.lots, func(l lot) bool { return countOf(first.lots, l.kind) != 0 }) {
				o.stage = CombatMoveStep
				return true
			}
		}
	}
	return false
}

func (m move) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	if m.from == nowhere {
		return m.fromWherever(t, o)
	}
	if m.mission == travelling && o.stage == CombatMoveStep {
		m.mission = attacking
	}
	list := t.expand(m)
	if r := t.vetMission(m, o, list); r != nil {
		return deed{}, r
	}
	if len(list) == 0 {
		return deed{}, rules.Refuse("WC-1", "You have no such unit in %s that can still move.", t.name(m.from))
	}
	j, charged := &journey{turn: t, move: m, filed: o}, t.inviolate(m.to)
	r := j.travel(list)
	if r == nil && charged {
		r = j.violate(m.to)
	}
	if r != nil {
		return deed{}, r
	}
	if m.airfield != nowhere && !slices.ContainsFunc(j.went, func(u unit) bool { return u.kind.Domain == battle.Air }) {
		return deed{}, rules.Refuse("WC-4", `Only aircraft land after a battle. Leave out "land %s".`, t.name(m.airfield))
	}
	mission, _ := t.registry.Hooks.Mission(m.mission)
	d := deed{rule: cmp.Or(j.rule, "WC-1"), note: strings.Join(j.notes, " "), tags: j.tags}
	d.text = strings.TrimSpace(fmt.Sprintf("%s went from %s %s %s. %s", spelt(j.went), t.name(m.from), cmp.Or(mission.Purpose, "to"), t.name(m.to), d.note))
	if len(j.crossed) > 0 {
		d.note = strings.TrimSpace(d.note + " " + t.flakWarning(j.crossed))
	}
	if o.stage == NonCombatStep && slices.ContainsFunc(t.orders, func(other *filed) bool { return other.stage == CombatMoveStep }) {
		d.note = strings.TrimSpace("After the dice. " + d.note)
	}
	return d, nil
}

// fromWherever takes the units from the only place that can send them.
func (m move) fromWherever(t *turn, o *filed) (deed, *rules.Refusal) {
	var origins []zone
	for z := range t.everywhere {
		if m.from = z; z != m.to && t.has(z, func(u unit) bool { return u.owner == t.power && u.kind == m.lots[0].kind }) {
			if _, r := m.carry(t.fork(), o); r == nil {
				origins = append(origins, z)
			}
		}
	}
	switch len(origins) {
	case 0:
		return deed{}, rules.Refuse("", `No one place can send %s to %s. Add "from" and the place, to learn why.`, speltLots(m.lots), t.name(m.to))
	case 1:
		m.from = origins[0]
		d, r := m.carry(t, o)
		d.note = strings.TrimSpace("From " + t.name(m.from) + ". " + d.note)
		return d, r
	}
	return deed{}, rules.Refuse("", `They could come from %s. Add "from" and the place.`, some(t.names(origins)))
}

// expand turns "all" into numbers. Aircraft that are told to fly home from a
// battle go as many as are left of them.
func (t *turn) expand(m move) (list []lot) {
	for _, l := range m.lots {
		free := t.units(m.from, func(u unit) bool {
			return u.owner == t.power && (u.left() > 0 || m.from == m.to) && (u.kind == l.kind || l.kind == nil && t.goesWithAll(u, m))
		})
		switch {
		case l.count == all:
			list = append(list, lots(free)...)
		case t.rolled && l.kind.Domain == battle.Air && slices.ContainsFunc(free, func(u unit) bool { return u.fought }):
			list = append(list, lot{l.kind, min(l.count, len(free))})
		default:
			list = append(list, l)
		}
	}
	return list
}

// goesWithAll says which units a bare "all" means: those that the move suits.
func (t *turn) goesWithAll(u unit, m move) bool {
	switch {
	case m.mission == bombing:
		return u.kind.Bombing
	case u.kind.LacksCombatMove() && m.mission == attacking:
		return false
	case t.atSea(m.from) && t.atSea(m.to):
		return u.kind.Domain == battle.Sea || u.kind.Domain == battle.Air && t.provokes(m)
	case t.atSea(m.from) || t.atSea(m.to) || m.bySea:
		return u.kind.Domain == battle.Land
	}
	return true
}

func (t *turn) vetMission(m move, o *filed, going []lot) *rules.Refusal {
	rule, special := t.registry.Hooks.Mission(m.mission)
	switch {
	case m.from == m.to && len(m.via) == 0 && !rule.InPlace && (m.mission != attacking || !t.atSea(m.to)):
		return rules.Refuse("", "The units are in %s already. Name another place.", t.name(m.to))
	case special:
		return rule.Check(t, o, Strike{From: m.from, To: m.to, Ordered: m.lots, Going: going})
	}
	return nil
}

// Takes reports whether the move may take units of a type out of a zone.
func (m move) Takes(k *kind, from zone) bool {
	return m.from == from && countOf(m.lots, k)+countOf(m.lots, nil) != 0
}
